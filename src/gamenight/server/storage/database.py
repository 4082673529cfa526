"""A running server's database. Every call runs on a thread, off the event loop."""

import asyncio
import contextlib
import json
import logging
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, TypeVar, cast

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.server.errors import Unavailable
from gamenight.server.storage import backups, connecting
from gamenight.server.storage.schema import players
from gamenight.server.storage.sqlite_file import Displaced, SqliteFile, dated

T = TypeVar("T")
Job = Callable[[sa.Connection], T]
CHANNEL = "gamenight"
_IF_FROZEN = f"SET LOCAL idle_in_transaction_session_timeout = '{connecting.FROZEN_SECONDS}s'"
_DEADLOCK = "40P01"

log = logging.getLogger(__name__)


class Database:
    def __init__(self, where: str, beside: bool = False) -> None:
        """A command opens it `beside` any server, and so neither makes nor migrates it."""
        url = connecting.locate(where)
        path = connecting.file_of(url)
        self.shared = path is None
        """Other server processes may be using it too."""
        self.engine = connecting.make_engine(url)
        self._file = SqliteFile(path) if path and not beside else None
        self.displaced = False
        """Its file was deleted or replaced. Its connections must then never be closed."""
        self._readers = ThreadPoolExecutor(connecting.POOL_SIZE, "read")
        self._batches: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._keep_writing, name="write", daemon=True)
        self._writer.start()
        self._kept: sa.Connection | None = None
        self._waiting: list[tuple[str, Job[Any], asyncio.Future[Any]]] = []
        self._committing = False
        try:
            if beside:
                with backups.existing(url) as connection:
                    connecting.require_current(connection)
            else:
                with connecting.explained(url):
                    self._open()
        except GameError:
            self.close()
            raise

    def _open(self) -> None:
        if self._file:
            self._file.claim("Open its page, stop it, or give this one a database of its own.")
            self._file.inspect()
            self._file.stamp.unlink(missing_ok=True)  # a crash before the next must blame no log
        with backups.kept_for_going_back(self.engine):
            connecting.migrate(self.engine)
        if self._file:  # last, as it rewrites the file's header
            self._kept = self.engine.connect()
            _driver(self._kept).execute("PRAGMA journal_mode=WAL").fetchall()
            self._file.watch(_driver(self._kept))

    def close(self) -> None:
        self._readers.shutdown()
        self._batches.put(None)
        self._writer.join()
        if self._kept:
            with contextlib.suppress(Displaced):
                self._verify(self._kept)
            if self.displaced:  # closing would write our log into whatever file is there now
                return
            self._kept.close()
        self.engine.dispose()
        if self._file:
            self._file.release()

    async def read(self, job: Job[T]) -> T:
        def run() -> T:
            try:
                with self.engine.connect() as connection:
                    return job(connection)
            except sa.exc.DBAPIError as error:
                raise self._refusal(error) from None

        if self.displaced:
            raise self._refusal(Displaced())
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def rows(self, query: sa.Select[Any], **values: object) -> Sequence[Any]:
        return await self.read(lambda connection: connection.execute(query, values).all())

    def write(self, job: Job[T], order: str = "") -> asyncio.Future[T]:
        """Run a job in a transaction, and give its result once that is on disk.

        Jobs that arrive during one commit share the next, so a slow disk slows none twice.
        They run by `order`, so that two servers take their rows' locks in the same one.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((order, job, done))
        if not self._committing:
            self._commit_next()
        return done

    async def execute(self, statement: sa.Executable) -> int:
        """Write one statement, and give the number of rows that it touched."""
        return await self.write(lambda connection: connection.execute(statement).rowcount)

    async def tell_others(self, message: dict[str, Any]) -> None:
        def send(connection: sa.Connection) -> None:
            notify(connection, message)
            connection.commit()

        if self.shared:
            await self.read(send)

    async def wipe_log(self) -> None:
        """What was deleted lives on in SQLite's write-ahead log, until that is emptied."""
        if not self.shared:
            await self.read(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    def _keep_writing(self) -> None:
        while commit := self._batches.get():
            commit()

    def _commit_next(self) -> None:
        batch, self._waiting = sorted(self._waiting, key=lambda write: write[0]), []
        loop, self._committing = asyncio.get_running_loop(), True

        def commit() -> None:
            try:
                outcomes = self._commit([job for _, job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            with contextlib.suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(answer, outcomes)

        def answer(outcomes: list[Any]) -> None:
            for (_, _, done), outcome in zip(batch, outcomes, strict=True):
                if not done.cancelled():
                    failed = isinstance(outcome, Exception)
                    (done.set_exception if failed else done.set_result)(outcome)
            self._committing = False
            if self._waiting:
                self._commit_next()

        self._batches.put(commit)

    def _commit(self, jobs: list[Job[Any]], tries: int = 3) -> list[Any]:
        in_doubt = False
        try:
            kept = contextlib.nullcontext(self._kept) if self._kept else self.engine.connect()
            with kept as connection:
                self._verify(connection)
                with connection.begin():
                    if self.shared:
                        connection.exec_driver_sql(_IF_FROZEN)
                    outcomes = [job(connection) for job in jobs]
                    in_doubt = self.shared  # the answer to COMMIT can be lost on its way
                self._verify(connection)
                return outcomes
        except (sa.exc.DBAPIError, self.engine.dialect.loaded_dbapi.Error, Displaced) as error:
            if tries > 1 and getattr(getattr(error, "orig", error), "sqlstate", "") == _DEADLOCK:
                return self._commit(jobs, tries - 1)  # two servers' games have players in common
            raise self._refusal(error, in_doubt) from None

    def _verify(self, connection: sa.Connection) -> None:
        if self.displaced:
            raise Displaced
        try:
            if self._file:
                self._file.verify()
        except Displaced:
            self.displaced = True
            self._rescue(connection)
            raise

    def _rescue(self, connection: sa.Connection) -> None:
        """A deleted file can still be read through our connection, so its games can be saved."""
        assert self._file
        rescued = dated(self._file.path, "rescued")
        try:
            backups.copy_out(_driver(connection), rescued)
            saved = f"Its games are in {rescued}, which `gamenight restore` takes."
        except (GameError, sqlite3.Error, OSError):
            saved = "Its games could not be rescued."
        log.critical("%s was deleted or replaced. %s Stop this server.", self._file.path, saved)

    def _refusal(self, error: Exception, in_doubt: bool = False) -> Unavailable:
        if isinstance(error, Displaced):
            return Unavailable(say("database-lost", cause=str(error)))
        log.error("The database refused: %s", connecting.cause(error))
        if in_doubt:
            return Unavailable(say("database-in-doubt"))
        said = say("database-unreachable") if self.shared else connecting.cause(error)
        return Unavailable(say("database-refused", cause=said))


def insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def add_for(connection: sa.Connection, into: sa.Table, player: str, row: dict[str, Any]) -> None:
    """Insert a player's row, unless it is there or the player has just been forgotten."""
    values = [sa.literal(value, into.c[name].type) for name, value in row.items()]
    source = sa.select(players.c.id, *values).where(players.c.id == player)
    statement = insert(connection, into).from_select(["player_id", *row], source)
    connection.execute(statement.on_conflict_do_nothing())


def lock_player(connection: sa.Connection, player: str) -> None:
    """Until the commit, no other server writes what counts against this player's limits."""
    connection.execute(sa.select(players.c.id).filter_by(id=player).with_for_update(key_share=True))


def notify(connection: sa.Connection, message: dict[str, Any]) -> None:
    """Tell the other server processes, if there can be any, when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_notify(CHANNEL, json.dumps(message))))


def _driver(connection: sa.Connection) -> sqlite3.Connection:
    return cast("sqlite3.Connection", connection.connection.driver_connection)
