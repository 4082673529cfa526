"""`gamenight backup`, `restore` and `prune`."""

import os
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from gamenight.core.messages import say

Db = Annotated[
    str | None, typer.Option(metavar="PATH_OR_URL", help="A SQLite file or a PostgreSQL URL.")
]
_TABLES_AT_ONCE = 50
"""A running server's moves wait for each transaction, so they are kept short."""


def chosen(db: str | None) -> str:
    from gamenight.server.storage.connecting import default_file

    return db or os.environ.get("GAMENIGHT_DB") or str(default_file())


def backup(
    file: Path,
    db: Db = None,
    replace: Annotated[bool, typer.Option("--replace", help="Keep no earlier FILE.")] = False,
    keep: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="Take FILE as a folder of the latest N dated backups."
        ),
    ] = None,
) -> None:
    """Copy all games and players to a file. Safe while the server runs."""
    from gamenight.server.storage import backups

    if keep:
        count, file, deleted = backups.rotate(chosen(db), file, keep)
        print(f"{file} now holds {_tables(count)}.", *(f"Deleted {old.name}." for old in deleted))
        return
    count, kept = backups.backup(chosen(db), file, replace)
    print(
        f"{file} now holds {_tables(count)}. Keep it private.",
        *([f"The earlier backup is now {kept}."] if kept else []),
    )


def restore(file: Path, db: Db = None) -> None:
    """Put a backup in the database's place, and keep what was there."""
    from gamenight.server.storage import backups

    count, kept = backups.restore(chosen(db), file)
    print(
        f"Restored {_tables(count)}.",
        *([f"What was there is in {kept}."] if kept else []),
    )


def prune(
    older_than: Annotated[
        float, typer.Option(min=0, metavar="DAYS", help="Days since anything happened there.")
    ],
    db: Db = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask at a terminal.")] = False,
) -> None:
    """Delete idle and finished tables. Players keep their figures and ratings."""
    from gamenight.server.storage import backups, connecting, tables

    with backups.existing(connecting.locate(chosen(db))) as connection:
        connecting.require_current(connection)
        found = tables.idle(connection, time.time() - older_than * 86_400)
        connection.rollback()
        print(f"{_tables(len(found))} finished or idle for over {older_than:g} days.")
        if dry_run or not found:
            return
        if not yes and sys.stdin.isatty() and not typer.confirm("Delete for good?"):
            return
        deleted = 0
        for start in range(0, len(found), _TABLES_AT_ONCE):
            began = time.monotonic()
            with connection.begin():
                deleted += tables.prune(connection, found[start : start + _TABLES_AT_ONCE])
            time.sleep(time.monotonic() - began)  # the server's turn to write
        print(f"Deleted {_tables(deleted)}.")


def _tables(count: int) -> str:
    return say("count-tables", count=count)
