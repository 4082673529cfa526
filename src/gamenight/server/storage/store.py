"""Reads and writes tables. Every call runs on a thread, off the event loop."""

import asyncio
import json
import logging
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from gamenight.core.formats.documents import compact
from gamenight.core.rules.events import Event
from gamenight.server.errors import Unavailable
from gamenight.server.storage.database import POOL_SIZE, cause
from gamenight.server.storage.schema import journal, tables
from gamenight.server.tables.model import Draft, Entry

T = TypeVar("T")
CHANNEL = "gamenight"
LOG_ENTRIES = 400
TAKE_OVER_SECONDS = 3.0
"""A bot's move is the job of the server that made it due; any server's after this long."""

log = logging.getLogger(__name__)

_NEWER = sa.select(tables.c.document, tables.c.state).where(
    tables.c.id == sa.bindparam("table"), tables.c.version > sa.bindparam("known")
)
_ADVANCE = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("known"))
    .returning(tables.c.id)
)
_APPEND = journal.insert()


class Row(NamedTuple):
    document: str
    state: str | None


class _Write(NamedTuple):
    draft: Draft
    row: Row
    stored: asyncio.Future[bool]


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        self._readers = ThreadPoolExecutor(POOL_SIZE, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    async def newer(self, table_id: str, known: int) -> Row | None:
        """The table, if it exists with a version above `known`."""
        rows = await self._select(_NEWER, table=table_id, known=known)
        return Row(rows[0].document, rows[0].state) if rows else None

    async def save(self, draft: Draft, row: Row) -> bool:
        """Store a draft durably. False if someone else changed or made the table first."""
        write = _Write(draft, row, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(write.stored)

    async def since(self, table_id: str, after: int, upto: int) -> list[Event]:
        """The events of the latest live entries in a span of versions, oldest first."""
        query = (
            sa.select(journal.c.events)
            .where(_live(table_id), journal.c.version > after, journal.c.version <= upto)
            .order_by(journal.c.version.desc())
            .limit(LOG_ENTRIES)
        )
        rows = await self._select(query)
        return [event for row in reversed(rows) for event in _events(row.events)]

    async def positions(self, table_id: str, start: int = 0) -> list[Entry]:
        """The set-up and the moves that stand, from the last one before version `start`."""
        stands = sa.and_(_live(table_id), journal.c.state.is_not(None))
        first = sa.select(sa.func.max(journal.c.version)).where(stands, journal.c.version < start)
        since = sa.func.coalesce(first.correlate(None).scalar_subquery(), 0)
        query = journal.select().where(stands, journal.c.version >= since)
        return [_entry(row) for row in await self._select(query.order_by(journal.c.version))]

    async def last_move(self, table_id: str, seat: int) -> int | None:
        """The version of the seat's latest move that stands."""
        query = sa.select(sa.func.max(journal.c.version))
        rows = await self._select(query.where(_live(table_id), journal.c.seat == seat))
        version: int | None = rows[0][0]
        return version

    async def answer_to(self, table_id: str, seat: int, prompt: str) -> str | None:
        """The move that the seat made for a prompt, if it made one."""
        query = sa.select(journal.c.move).where(
            journal.c.table_id == table_id, journal.c.seat == seat, journal.c.prompt == prompt
        )
        rows = await self._select(query)
        return rows[0].move if rows else None

    async def due(self, when: float) -> list[str]:
        """The tables where a bot or a clock has waited until `when`."""
        query = sa.select(tables.c.id).where(tables.c.wake_at <= when).order_by(tables.c.wake_at)
        return [row.id for row in await self._select(query)]

    async def notify(self, message: dict[str, Any]) -> None:
        def send() -> None:
            with self.engine.begin() as connection:
                _notify(connection, message)

        await self._run(self._readers, send)

    async def _flush(self) -> None:
        """Drafts that arrive during one commit share the next, so a slow disk slows none twice."""
        while self._waiting:
            # In one order, so that two servers' transactions cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda w: w.draft.table.id), []
            try:
                outcomes = await self._run(self._writer, partial(self._commit, batch))
            except Exception as error:
                for write in batch:
                    write.stored.set_exception(error)
            else:
                for write, stored in zip(batch, outcomes, strict=True):
                    write.stored.set_result(stored)
        self._flushing = None

    def _commit(self, batch: list[_Write]) -> list[bool]:
        with self.engine.begin() as connection:
            return [self._write(connection, write.draft, write.row) for write in batch]

    def _write(self, connection: sa.Connection, draft: Draft, row: Row) -> bool:
        table = draft.table
        known = draft.entries[0].version - 1
        wake_at = draft.now + TAKE_OVER_SECONDS if table.bot_seats() else table.deadline()
        values = {"version": table.version, "wake_at": wake_at, "updated_at": draft.now}
        values |= row._asdict()
        if known == 0:
            new = (postgresql if self.shared else sqlite).insert(tables).on_conflict_do_nothing()
            done = connection.execute(new.returning(tables.c.id), {"id": table.id, **values}).all()
        else:
            done = connection.execute(_ADVANCE, {"table": table.id, "known": known, **values}).all()
        if not done:
            return False
        if draft.undone_from is not None:
            moves = sa.and_(journal.c.version >= draft.undone_from, journal.c.move.is_not(None))
            connection.execute(journal.update().where(_live(table.id), moves).values(undone=True))
        connection.execute(_APPEND, [_row(table.id, entry) for entry in draft.entries])
        if self.shared:
            _notify(connection, {"table": table.id, "version": table.version})
        return True

    async def _select(self, query: sa.Select[Any], **values: object) -> Sequence[sa.Row[Any]]:
        def read() -> Sequence[sa.Row[Any]]:
            with self.engine.connect() as connection:
                return connection.execute(query, values).all()

        return await self._run(self._readers, read)

    async def _run(self, threads: ThreadPoolExecutor, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, job)
        except sa.exc.DBAPIError as error:
            log.error("The database refused: %s", cause(error))
            said = "it is locked or out of reach" if self.shared else cause(error)
            raise Unavailable(
                f"The server cannot use its database ({said}), so nothing was changed. Try again."
            ) from None


def _live(table_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(journal.c.table_id == table_id, sa.not_(journal.c.undone))


def _notify(connection: sa.Connection, message: dict[str, Any]) -> None:
    connection.execute(sa.select(sa.func.pg_notify(CHANNEL, compact(message))))


def _row(table_id: str, entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {
        "table_id": table_id,
        "events": compact([event._asdict() for event in entry.events]),
        "state": zlib.compress(entry.state.encode(), 1) if entry.state else None,
        "undone": False,
    }


def _entry(row: sa.Row[Any]) -> Entry:
    state = zlib.decompress(row.state).decode()
    return Entry(
        row.version, _events(row.events), row.seat, row.move, row.prompt, row.reseed, state
    )


def _events(text: str) -> list[Event]:
    return [Event(**event) for event in json.loads(text)]
