"""Opens a database and brings its schema up to date, or says why it cannot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from gamenight.core.errors import GameError

LOCK_WAIT_SECONDS = 2
FROZEN_SECONDS = 3
"""PostgreSQL ends a transaction that stands still for so long. Others wait a little longer."""
POOL_SIZE = 4
MIGRATION_LOCK, SERVING_LOCK, UPGRADE_LOCK = 0x67616D65, 0x67616D66, 0x67616D67
"""PostgreSQL's advisory locks. Every running server shares the second."""
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON")
"""macOS reaches the disk only with `fullfsync`."""
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "10",
    # A firewall that forgets an idle connection would otherwise silence LISTEN for hours.
    "keepalives_idle": "20",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}


def default_file() -> Path:
    return platformdirs.user_data_path("gamenight", appauthor=False) / "gamenight.db"


def locate(where: str) -> sa.URL:
    """`where` is a file's path, or a `sqlite://` or `postgresql://` URL."""
    if "://" not in where:
        return sa.URL.create("sqlite", database=str(Path(where).expanduser().resolve()))
    try:
        url = sa.make_url(where)
    except (sa.exc.ArgumentError, ValueError):
        raise GameError("The database URL cannot be read.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        theirs = url.normalized_query.get("options", ())
        options = " ".join([f"-c lock_timeout={FROZEN_SECONDS + 1}s", *theirs])
        query = {**_POSTGRESQL_DEFAULTS, **url.query, "options": options}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.drivername == "sqlite" and url.database:
        return locate(url.database)
    raise GameError("The database must be a file's path or a postgresql:// URL.")


def file_of(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def shown(url: sa.URL) -> str:
    """Its name for people, without any password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}).render_as_string())


def cause(error: Exception) -> str:
    """What the driver or the system said, in one line and without the statement."""
    said = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
    return said.strip().split("\n")[0].rstrip(".")


@contextmanager
def explained(url: sa.URL) -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise GameError(f"Cannot use the database {shown(url)}: {cause(error)}.") from None


def make_engine(url: sa.URL) -> sa.Engine:
    if file_of(url) is None:
        try:
            return sa.create_engine(
                url, pool_size=2 * POOL_SIZE, pool_pre_ping=True, hide_parameters=True
            )
        except ImportError:
            raise GameError("PostgreSQL needs psycopg: pip install 'psycopg[binary]'") from None
    waiting = {"timeout": LOCK_WAIT_SECONDS}
    engine = sa.create_engine(
        url, connect_args=waiting, pool_size=2 * POOL_SIZE, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def check_ours(connection: sa.Connection) -> str | None:
    """The schema's revision, None for an empty database, or a refusal."""
    name = shown(connection.engine.url)
    found = MigrationContext.configure(connection).get_current_heads()
    present = set(sa.inspect(connection).get_table_names())
    if not present:
        return None
    if len(found) != 1 or not {"tables", "journal"} <= present:
        raise GameError(f"The database {name} holds another program's data; choose another.")
    scripts = ScriptDirectory.from_config(_alembic(connection)).walk_revisions()
    if found[0] not in {script.revision for script in scripts}:
        raise GameError(f"The database {name} comes from a newer gamenight; upgrade to open it.")
    return found[0]


def is_current(connection: sa.Connection) -> bool:
    head = ScriptDirectory.from_config(_alembic(connection)).get_current_head()
    return check_ours(connection) == head


def require_current(connection: sa.Connection) -> None:
    if not is_current(connection):
        raise GameError("This database is from an earlier release. Start the server once first.")


def migrate(engine: sa.Engine, revision: str = "head") -> None:
    """In one transaction, so that it happens whole or not at all."""
    with engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            if check_ours(connection) is None:  # so that the file shrinks with what it holds
                connection.exec_driver_sql("PRAGMA auto_vacuum=FULL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        check_ours(connection)
        command.upgrade(_alembic(connection), revision)
        # A database that cannot be written should fail now, and not at the first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _alembic(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "gamenight.server.storage:migrations")
    return config
