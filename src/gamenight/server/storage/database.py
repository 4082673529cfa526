"""Opens a database and brings its schema up to date, or says why it cannot."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from gamenight.core.errors import GameError

LOCK_WAIT_SECONDS = 2
POOL_SIZE = 4
_MIGRATION_LOCK = 0x67616D65


def open_database(where: str) -> sa.Engine:
    """`where` is a file's path, or a `sqlite://` or `postgresql://` URL."""
    url = _url(where)
    shown = url.database if url.drivername == "sqlite" else url.render_as_string()
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        with engine.begin() as connection:
            _migrate(connection, str(shown))
        if url.drivername == "sqlite":
            with engine.connect() as connection:  # last, as it rewrites the file's header
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (sa.exc.DBAPIError, OSError) as error:
        raise GameError(f"Cannot use the database {shown}: {cause(error)}.") from None
    return engine


def cause(error: Exception) -> str:
    """What the driver or the system said, in one line and without the statement."""
    said = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
    return said.strip().split("\n")[0].rstrip(".")


def _url(where: str) -> sa.URL:
    if "://" not in where:
        return sa.URL.create("sqlite", database=str(Path(where).expanduser().absolute()))
    try:
        url = sa.make_url(where)
    except (sa.exc.ArgumentError, ValueError):
        raise GameError("The database URL cannot be read.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database:
        return _url(url.database)
    raise GameError("The database must be a file's path or a postgresql:// URL.")


def _sqlite(url: sa.URL) -> sa.Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(
        url, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def sync_every_commit(connection: Any, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(
            url,
            pool_size=2 * POOL_SIZE,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={
                "connect_timeout": 10,
                "options": f"-c lock_timeout={LOCK_WAIT_SECONDS}s",
            },
        )
    except ImportError:
        raise GameError("PostgreSQL needs psycopg: pip install 'psycopg[binary]'") from None


def _migrate(connection: sa.Connection, shown: str) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "gamenight.server.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is None and sa.inspect(connection).get_table_names():
        raise GameError(f"The database {shown} holds another program's data; choose another.")
    if found is not None and found not in known:
        raise GameError(f"The database {shown} comes from a newer gamenight; upgrade to open it.")
    command.upgrade(config, "head")
    # A database that cannot be written should fail now, and not at the first move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
