"""Keeps the tables in use in memory, and makes every change to one.

A change is made on a draft, stored in one transaction that names the version it built on,
and only then shown. If another process came first, it is made again on the newer table.
"""

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from inspect import iscoroutine
from typing import TypeVar, overload

import sqlalchemy as sa
from msgspec import json

from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict, NotFound, Unavailable
from gamenight.server.live.open_table import OpenTable, read
from gamenight.server.live.presence import Presence
from gamenight.server.storage import alerts, journal, tables
from gamenight.server.storage.database import Database, Job, notify
from gamenight.server.storage.tables import Row
from gamenight.server.tables import ending
from gamenight.server.tables.model import Draft, Table

T = TypeVar("T")
ATTEMPTS = 20
_TABLES_AT_ONCE = 20
_ID = re.compile(r"[0-9a-f]{32}")


class OpenTables:
    def __init__(self, database: Database, presence: Presence, now: Callable[[], float]) -> None:
        self.database = database
        self.presence = presence
        self.now = now
        self.by_id: dict[str, OpenTable] = {}
        self.on_change: Callable[[OpenTable], None] = lambda opened: None
        self.on_news: Callable[[set[str]], None] = lambda players: None
        """Called with the players whose home pages a change may touch."""
        self.alerts = alerts.Wanted()

    async def create(self, *drafts: Draft, claim: Job[bool] = lambda _: True) -> bool:
        """Store new tables, all or none: none if `claim`, in the same transaction, gives False."""
        for draft in drafts:
            ending.conclude(draft)
        rows = [_row(draft, None) for draft in drafts]

        def save(connection: sa.Connection) -> bool:
            if claimed := claim(connection):
                for draft, row in zip(drafts, rows, strict=True):
                    tables.save(connection, draft, row, None, self.alerts)
            return claimed

        made = await self.database.write(save, drafts[0].table.id if drafts else "")
        for draft in drafts if made else ():
            self._admit(draft)
        return made

    async def open(self, table_id: str) -> OpenTable:
        """The table as it is on disk now."""
        opened = self.by_id.get(table_id)
        if opened is None:
            fetch = partial(tables.fetch, table_id=table_id)
            row = await self.database.read(fetch) if _ID.fullmatch(table_id) else None
            if row is None:
                raise NotFound(say("refuse-no-table"))
            try:
                opened = self.by_id.setdefault(table_id, OpenTable(row, *read(row), self.now))
            except GameError as error:
                raise Conflict(str(error)) from None
        elif self.database.shared:
            await self.refresh(opened)
        opened.used_at = self.now()
        return opened

    @overload
    async def change(self, opened: OpenTable, edit: Callable[[Draft], Awaitable[T]]) -> T: ...

    @overload
    async def change(self, opened: OpenTable, edit: Callable[[Draft], T]) -> T: ...

    async def change(self, opened: OpenTable, edit: Callable[[Draft], object]) -> object:
        """Make a change durable and show it. An `edit` that needs the journal may be async.

        Nothing may cancel this while the server goes on, and a client that hangs up does not.
        """
        async with opened.lock:
            for _ in range(ATTEMPTS):
                draft = opened.draft(self.presence.connected(opened))
                result = edit(draft)
                if iscoroutine(result):
                    result = await result
                if not draft.entries:
                    return result
                if row := await self._store(draft, opened):
                    events = [event for entry in draft.entries for event in entry.events]
                    self._advance(opened, row, draft.table, draft.state, events)
                    self.on_change(opened)
                    if draft.rematch:
                        self._admit(draft.rematch)
                    return result
                await self.catch_up(opened)
        raise Unavailable(say("refuse-too-fast"))

    async def delete(self, opened: OpenTable, check: Callable[[Table], None]) -> None:
        """Delete a table, unless `check` refuses it as it then stands."""
        async with opened.lock:
            for _ in range(ATTEMPTS):
                check(opened.table)
                if await self.database.write(partial(_delete, table=opened.table), opened.table.id):
                    return self._drop(opened)
                await self.catch_up(opened)
        raise Unavailable(say("refuse-too-fast"))

    async def at_each(
        self, ids: Sequence[str], visit: Callable[[OpenTable], Awaitable[object]]
    ) -> None:
        async def at(table_id: str) -> None:
            with contextlib.suppress(NotFound, Conflict):  # pruned, or damaged
                await visit(await self.open(table_id))

        for start in range(0, len(ids), _TABLES_AT_ONCE):
            await asyncio.gather(*map(at, ids[start : start + _TABLES_AT_ONCE]))

    async def refresh(self, opened: OpenTable) -> None:
        async with opened.lock:
            await self.catch_up(opened)

    async def catch_up(self, opened: OpenTable) -> None:
        """Take on what other processes stored. The caller holds the table's lock."""
        table_id, known = opened.table.id, opened.table.version
        row = await self.database.read(partial(tables.fetch, table_id=table_id))
        if row is None:
            self._drop(opened)
            raise NotFound(say("refuse-no-table"))
        if row.version > known:
            since = partial(journal.events, table_id=table_id, after=known, upto=row.version)
            self._advance(opened, row, *read(row), await self.database.read(since))

    def drop_idle(self, seconds: float) -> None:
        limit = self.now() - seconds
        for table_id, opened in list(self.by_id.items()):
            busy = opened.followers or opened.lock.locked() or opened.table.bot_seats()
            if opened.used_at < limit and not busy:
                del self.by_id[table_id]

    def _store(self, draft: Draft, opened: OpenTable) -> asyncio.Future[Row | None]:
        for each in filter(None, (draft, draft.rematch)):
            ending.conclude(each)
        row, before = _row(draft, opened), opened.table

        def save(connection: sa.Connection) -> Row | None:
            if not tables.save(connection, draft, row, before, self.alerts):
                return None
            if draft.rematch:
                tables.save(connection, draft.rematch, _row(draft.rematch, None), None, self.alerts)
            return row

        return self.database.write(save, draft.table.id)

    def _admit(self, draft: Draft) -> None:
        """Take on a new table that has been stored."""
        opened = OpenTable(_row(draft, None), draft.table, draft.state, self.now)
        self.on_change(self.by_id.setdefault(draft.table.id, opened))
        self.on_news(draft.table.players())

    def _advance(
        self, opened: OpenTable, row: Row, table: Table, state: State | None, told: Sequence[Event]
    ) -> None:
        players = opened.table.players() | table.players()
        if opened.advance(row, table, state, told) or self.presence.names_absent(opened):
            self.presence.show(opened)
        if players:
            self.on_news(players)

    def _drop(self, opened: OpenTable) -> None:
        self.by_id.pop(opened.table.id, None)
        for follower in opened.followers:
            follower.cut_off()
        self.on_news(opened.table.players())


def _row(draft: Draft, opened: OpenTable | None) -> Row:
    if opened and draft.state is opened.state:
        state = opened.row.state
    else:
        state = draft.entries[-1].state or (draft.state.to_json() if draft.state else None)
    return Row(draft.table.version, json.encode(draft.table).decode(), state)


def _delete(connection: sa.Connection, table: Table) -> bool:
    news = {"table": table.id, "version": table.version + 1, "players": sorted(table.players())}
    notify(connection, news)
    return tables.delete(connection, table.id, table.version)
