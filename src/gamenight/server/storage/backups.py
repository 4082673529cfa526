"""Backups. Each is one SQLite file, whichever kind of database it was taken from."""

import logging
import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from gamenight.core.errors import GameError
from gamenight.server.storage import connecting
from gamenight.server.storage.schema import tables
from gamenight.server.storage.sqlite_file import PRIVATE, SqliteFile, check_whole, dated

_STOP_IT = "Stop it, and then restore."
_ROWS_AT_ONCE = 500
_DATED = re.compile(r"gamenight-\d{8}T\d{6}Z\.db")

log = logging.getLogger(__name__)


def backup(where: str, target: Path, replace: bool = False) -> tuple[int, Path | None]:
    """Copy the database as it is at one moment.

    Gives the number of tables, and where an earlier backup of that name is kept.
    """
    url, target = connecting.locate(where), target.resolve()
    if target == connecting.file_of(url):
        raise GameError(f"{target} is the database itself; name another file.")
    if target.exists() and not _is_backup(target):
        raise GameError(f"{target} exists and is not a backup; name another file.")
    earlier = not replace and target.exists() and target.stat().st_size > 0
    kept = dated(target, "replaced") if earlier else None
    with existing(url) as connection:
        try:
            with _drafted(target) as draft:
                _back_up(connection, draft)
                if kept:
                    target.rename(kept)
        except OSError as error:
            raise GameError(f"Cannot write {target}: {connecting.cause(error)}.") from None
    return _count(target), kept


def rotate(where: str, folder: Path, keep: int) -> tuple[int, Path, list[Path]]:
    """A dated backup. Only when it is whole do the oldest go, and no file with another name.

    Gives the number of tables, the new file, and those that were deleted.
    """
    target = folder / time.strftime("gamenight-%Y%m%dT%H%M%SZ.db", time.gmtime())
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        count, _ = backup(where, target, replace=True)
        others = [
            file for file in folder.iterdir() if _DATED.fullmatch(file.name) and file != target
        ]
        surplus = sorted(others, reverse=True)[keep - 1 :]
        for old in surplus:
            old.unlink()
    except OSError as error:
        raise GameError(
            f"Cannot keep backups in the folder {folder}: {connecting.cause(error)}."
        ) from None
    return count, target, surplus


@contextmanager
def kept_for_going_back(engine: sa.Engine) -> Iterator[None]:
    """Around a migration: an earlier release's database is backed up first, or left as it is."""
    path = connecting.file_of(engine.url)
    with engine.connect() as turn, engine.connect() as connection:
        if path is None:  # servers that start together go one after another
            turn.exec_driver_sql("SET LOCAL lock_timeout = 0")
            turn.execute(sa.select(sa.func.pg_advisory_xact_lock(connecting.UPGRADE_LOCK)))
        old = connecting.check_ours(connection) and not connecting.is_current(connection)
        connection.rollback()
        if not old:
            yield
            return
        kept = dated(path or connecting.default_file().with_name("postgresql.db"), "before-upgrade")
        try:
            kept.parent.mkdir(0o700, parents=True, exist_ok=True)
            _back_up(connection, kept)
        except OSError as error:
            raise GameError(
                f"The database is not upgraded, since no copy of it can be kept as {kept}: "
                f"{connecting.cause(error)}."
            ) from None
        connection.rollback()
        try:
            yield
        except (GameError, sa.exc.DBAPIError):  # nothing has changed
            kept.unlink()
            raise
    log.warning(
        "The database was upgraded. To go back, restore %s with the earlier release%s.",
        kept,
        "" if path else ", into an empty database",
    )


def restore(where: str, source: Path) -> tuple[int, Path | None]:
    """Replace the database. Gives the number of tables, and where what it held is kept."""
    url, source = connecting.locate(where), source.resolve()
    path = connecting.file_of(url)
    if source == path:
        raise GameError(f"{source} is the database itself; name a backup.")
    with TemporaryDirectory() as scratch, connecting.explained(url):
        copy = Path(scratch, "backup")
        with existing(connecting.locate(str(source))) as connection:
            _back_up(connection, copy)
        with _engine(connecting.locate(str(copy))) as engine:
            connecting.migrate(engine)
        kept = _replace_file(path, copy) if path else _replace_rows(url, copy, source)
        return _count(copy), kept


@contextmanager
def existing(url: sa.URL) -> Iterator[sa.Connection]:
    """A connection to one of our databases, beside any server that is using it."""
    path = connecting.file_of(url)
    if path and not path.is_file():
        raise GameError(f"There is no database at {path}.")
    with connecting.explained(url), _engine(url) as engine:
        if path and SqliteFile(path).stamp.exists():
            SqliteFile(path).inspect()
        with engine.connect() as connection:
            if connecting.check_ours(connection) is None:
                raise GameError(f"The database {connecting.shown(url)} is empty.")
            connection.rollback()
            yield connection


def copy_out(source: sqlite3.Connection, target: Path) -> None:
    with _drafted(target) as draft, closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE").fetchall()
        copy.execute("PRAGMA user_version=0")


def _back_up(connection: sa.Connection, target: Path) -> None:
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):
        copy_out(driver, target)
        return
    connection.execution_options(isolation_level="REPEATABLE READ")
    revision = connecting.check_ours(connection) or "head"
    with _drafted(target) as draft, _engine(connecting.locate(str(draft))) as engine:
        connecting.migrate(engine, revision)
        with engine.begin() as copy:
            _copy_rows(connection, copy)


def _replace_file(path: Path, copy: Path) -> Path | None:
    file, kept = SqliteFile(path), None
    file.claim(_STOP_IT)
    with ExitStack() as stack:
        stack.callback(file.release)
        ready = Path(f"{path}.restoring")
        with closing(sqlite3.connect(copy)) as source:
            copy_out(source, ready)
        if path.exists() or file.wal.exists():
            kept = dated(path, "before-restore")
            for old, end in ((path, ""), (file.wal, "-wal"), (file.stamp, "-stamp")):
                if old.exists():
                    old.rename(f"{kept}{end}")
        for stale in (file.shm, file.stamp, Path(f"{path}-journal")):
            stale.unlink(missing_ok=True)
        ready.rename(path)
    return kept


def _replace_rows(url: sa.URL, copy: Path, source: Path) -> Path | None:
    with _engine(url) as engine, _engine(connecting.locate(str(copy))) as backup_engine:
        with engine.begin() as connection:
            alone = sa.func.pg_try_advisory_lock(connecting.SERVING_LOCK)  # until we disconnect
            if not connection.scalar(sa.select(alone)):
                raise GameError(f"A gamenight server is using {connecting.shown(url)}. {_STOP_IT}")
            kept = dated(source, "before-restore") if connecting.check_ours(connection) else None
        if kept:
            with engine.connect() as connection:
                _back_up(connection, kept)
        connecting.migrate(engine)
        with backup_engine.connect() as rows, engine.begin() as connection:
            _copy_rows(rows, connection)
    return kept


def _copy_rows(source: sa.Connection, target: sa.Connection) -> None:
    """Between two databases of one revision, whichever that is."""
    found = sa.MetaData()
    found.reflect(source if source.dialect.name == "sqlite" else target)
    for table in reversed(found.sorted_tables):
        target.execute(table.delete())
    for table in found.sorted_tables:
        rows = source.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])


@contextmanager
def _drafted(target: Path) -> Iterator[Path]:
    """A private file that takes the target's place only when it is whole and on disk."""
    draft = Path(f"{target}.{os.getpid()}.part")
    try:
        draft.touch(PRIVATE)
        yield draft
        check_whole(draft)
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _engine(url: sa.URL) -> Iterator[sa.Engine]:
    engine = connecting.make_engine(url)
    try:
        yield engine
    finally:
        engine.dispose()


def _is_backup(path: Path) -> bool:
    """An earlier backup may be replaced, but no database that a server has used."""
    if path.is_file() and path.stat().st_size == 0:
        return True
    try:
        with existing(connecting.locate(str(path))) as connection:
            return connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal"
    except GameError:
        return False


def _count(path: Path) -> int:
    with existing(connecting.locate(str(path))) as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(tables)) or 0
