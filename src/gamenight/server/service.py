"""The running server's parts, and its background chores."""

import asyncio
import contextlib
import logging
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from typing import Any

from gamenight.server.errors import TooMany, Unavailable
from gamenight.server.hub import Hub
from gamenight.server.limits import Limits, Rate
from gamenight.server.minder import Minder
from gamenight.server.presence import REPEAT_SECONDS, Presence
from gamenight.server.room import Room
from gamenight.server.storage.notifications import listen
from gamenight.server.storage.store import TAKE_OVER_SECONDS, Store
from gamenight.server.tables import seating
from gamenight.server.thinking.minds import Minds

TICK_SECONDS = 0.5

log = logging.getLogger(__name__)


class Service:
    def __init__(self, store: Store, limits: Limits, lan_url: str | None = None) -> None:
        self.store = store
        self.limits = limits
        self.lan_url = lan_url
        self.hub = Hub(store)
        self.minds = Minds(limits)
        self.minder = Minder(self.hub, self.minds)
        self.hub.on_change = self.minder.wake
        self.presence = Presence()
        self.sockets: Counter[str] = Counter()
        self.requests = Rate(limits.requests_per_minute, "requests")
        self._new_tables = Rate(limits.tables_per_minute, "new tables")
        self.chats = Rate(limits.chats_per_minute, "chat messages")
        self.hints = Rate(limits.hints_per_minute, "hints")
        self.replays = Rate(limits.replays_per_minute, "replays and reviews")
        self.records = Rate(limits.records_per_minute, "record downloads")
        self._chores: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        if self.store.shared:
            listening = (
                self.store.engine,
                lambda message: loop.call_soon_threadsafe(self._hear, message),
                lambda: loop.call_soon_threadsafe(self._catch_up),
                stop,
            )
            threading.Thread(target=listen, args=listening, daemon=True).start()
        self._start(self.minder.sweep(ahead=TAKE_OVER_SECONDS))
        self._start(self._tick())
        try:
            yield
        finally:
            stop.set()
            for chore in self._chores:
                chore.cancel()
            await self.minder.close()
            await self.minds.close()
            self.store.close()

    def admit_table(self, address: str, bots: bool) -> None:
        if bots and self.minder.thinking >= self.limits.bot_queue:
            raise TooMany("The server's bots are all busy. Try again in a minute.")
        self._new_tables.take(address)

    def followers_changed(self, room: Room) -> None:
        self.presence.show(room, always=True)
        self._report(room)

    def _report(self, room: Room) -> None:
        if self.store.shared:
            self._start(self.store.notify(self.presence.report(room)))

    def _start(self, chore: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(_forgiving(chore))
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _tick(self) -> None:
        next_round = 0.0
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await _forgiving(self.minder.sweep())
            if time.monotonic() >= next_round:
                shortest = min(self.limits.absence_seconds, self.limits.idle_seconds)
                next_round = time.monotonic() + min(REPEAT_SECONDS, shortest)
                await _forgiving(self._do_the_rounds())

    async def _do_the_rounds(self) -> None:
        self.hub.drop_idle(self.limits.idle_seconds)
        for room in [room for room in self.hub.rooms.values() if room.followers]:
            self.presence.show(room)
            if self.store.shared:
                await self.store.notify(self.presence.report(room))
            for seat in self.presence.keeping_others_waiting(room, self.limits.absence_seconds):
                mind = partial(seating.set_away, number=seat, why="disconnected")
                self._start(self.hub.change(room, mind))
            await asyncio.sleep(0)

    def _hear(self, message: dict[str, Any]) -> None:
        room = self.hub.rooms.get(message["table"])
        if room is None or not room.followers:
            return
        if "process" in message:
            if self.presence.hear(message):
                self._report(room)
            self.presence.show(room)
        elif message["version"] > room.table.version:
            self._start(self.hub.room(room.table.id))

    def _catch_up(self) -> None:
        for room in self.hub.rooms.values():
            if room.followers:
                self._start(self.hub.room(room.table.id))


async def _forgiving(chore: Coroutine[Any, Any, object]) -> None:
    try:
        await chore
    except Unavailable:
        pass  # logged by the store; the next tick tries again
    except Exception:
        log.exception("A background chore failed.")
