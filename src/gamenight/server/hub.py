"""Keeps the tables in use in memory, and makes every change to one.

A change is made on a draft, stored in one transaction that names the version it built on,
and only then shown. If another process came first, it is made again on the newer table.
"""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, overload

from gamenight.core.errors import GameError
from gamenight.server.errors import Conflict, NotFound, Unavailable
from gamenight.server.room import Room
from gamenight.server.storage.store import Row, Store
from gamenight.server.tables.model import Draft

T = TypeVar("T")
ATTEMPTS = 20
_ID = re.compile(r"[0-9a-f]{32}")


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Room], None] = lambda room: None

    async def create(self, draft: Draft) -> None:
        """Store a new table. One that exists under that id is left as it is."""
        row = _row(draft, None)
        if await self.store.save(draft, row):
            self.on_change(self.rooms.setdefault(draft.table.id, Room(row)))

    async def room(self, table_id: str) -> Room:
        """The table as it is on disk now."""
        room = self.rooms.get(table_id)
        if room is None:
            row = await self.store.newer(table_id, 0) if _ID.fullmatch(table_id) else None
            if row is None:
                raise NotFound("There is no such table. Check the link.")
            try:
                room = self.rooms.setdefault(table_id, Room(row))
            except GameError as error:
                raise Conflict(str(error)) from None
        elif self.store.shared:
            async with room.lock:
                await self.catch_up(room)
        room.used_at = time.monotonic()
        return room

    @overload
    async def change(self, room: Room, edit: Callable[[Draft], Awaitable[None]]) -> None: ...

    @overload
    async def change(self, room: Room, edit: Callable[[Draft], T]) -> T: ...

    async def change(self, room: Room, edit: Callable[[Draft], object]) -> object:
        """Make a change durable and show it. A client that hangs up cannot cut it in half.

        An `edit` that needs the journal may be async.
        """
        return await asyncio.shield(self._change(room, edit))

    async def _change(self, room: Room, edit: Callable[[Draft], object]) -> object:
        async with room.lock:
            for _ in range(ATTEMPTS):
                draft = room.draft()
                result = edit(draft)
                if isinstance(result, Awaitable):
                    result = await result
                if not draft.entries:
                    return result
                row = _row(draft, room)
                if await self.store.save(draft, row):
                    room.adopt(row, draft.table, draft.state)
                    room.used_at = time.monotonic()
                    room.broadcast([event for entry in draft.entries for event in entry.events])
                    self.on_change(room)
                    return result
                await self.catch_up(room)
        raise Unavailable("The table is changing too fast, so nothing was changed. Try again.")

    async def catch_up(self, room: Room) -> None:
        """Take on what other processes stored. The caller holds the room's lock."""
        known = room.table.version
        row = await self.store.newer(room.table.id, known)
        if row is not None:
            newer = Room(row)
            events = await self.store.since(newer.table.id, known, newer.table.version)
            room.adopt(row, newer.table, newer.state)
            room.broadcast(events)

    def drop_idle(self, seconds: float) -> None:
        limit = time.monotonic() - seconds
        for table_id, room in list(self.rooms.items()):
            busy = room.followers or room.lock.locked() or room.table.bot_seats()
            if room.used_at < limit and not busy:
                del self.rooms[table_id]


def _row(draft: Draft, room: Room | None) -> Row:
    if room and draft.state is room.state:
        state = room.row.state
    else:
        state = draft.entries[-1].state or (draft.state.to_json() if draft.state else None)
    return Row(draft.table.model_dump_json(), state)
