"""The running server's parts, and its background chores."""

import asyncio
import contextlib
import logging
import threading
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from gamenight.core.messages import say
from gamenight.server.errors import NotFound, TooMany, Unavailable
from gamenight.server.limits import Limits, Rates
from gamenight.server.live.bot_turns import BotTurns
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.live.presence import REPEAT_SECONDS, Presence
from gamenight.server.players.accounts import Accounts
from gamenight.server.players.notifier import Notifier
from gamenight.server.players.push_services import PushServices
from gamenight.server.storage.database import Database
from gamenight.server.storage.notifications import listen
from gamenight.server.storage.packer import pack_finished_games
from gamenight.server.storage.schema import site
from gamenight.server.storage.tables import TAKE_OVER_SECONDS
from gamenight.server.storage.uptime import Uptime
from gamenight.server.tables.model import Table
from gamenight.server.workers.lanes import Lanes

TICK_SECONDS = 0.5
PUSH_SECONDS = 1.0
_PRUNINGS = sa.select(site.c.prunings)

log = logging.getLogger(__name__)


class Settings(NamedTuple):
    """What the host chose. `base_path` is empty, or like `/games`."""

    limits: Limits = Limits()
    base_path: str = ""
    push_services: Collection[str] = ()
    bots: Mapping[str, str] = {}
    """The specs of the host's own bots, by the names that tables know them by."""


class Service:
    def __init__(self, database: Database, settings: Settings, lan_url: str | None = None) -> None:
        with database.engine.connect() as connection:
            ours = connection.execute(site.select()).one()
        self.database = database
        self.limits = settings.limits
        self.base_path = settings.base_path
        self.lan_url = lan_url
        self.cookie = f"gamenight-{ours.id[:8]}"
        """A browser sends a cookie to every port of a host, so each database names its own."""
        self.uptime = Uptime(database)
        self.presence = Presence(self.limits.absence_seconds)
        self.tables = OpenTables(database, self.presence, self.uptime.now)
        self.lanes = Lanes(self.limits, settings.bots)
        self.bots = BotTurns(self.tables, self.lanes)
        self.accounts = Accounts(self.tables)
        self.push = PushServices(ours.push_key, settings.push_services)
        self.tables.on_change, self.tables.on_news = self.bots.wake, self.accounts.tell
        self.rates = Rates(self.limits)
        self.sockets: Counter[tuple[str, bool]] = Counter()
        """By address, or "" for all of them; and by whether they are seated people's."""
        self._notifier = Notifier(self.tables, self.push)
        self._prunings: int = ours.prunings
        self._chores: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        await self.uptime.beat()
        if self.database.shared:
            listening = (
                self.database.engine,
                lambda message: loop.call_soon_threadsafe(self._hear, message),
                lambda: loop.call_soon_threadsafe(self._catch_up),
                stop,
            )
            threading.Thread(target=listen, args=listening, daemon=True).start()
        rounds = min(REPEAT_SECONDS, self.limits.absence_seconds, self.limits.idle_seconds)
        self._start(self.bots.sweep(ahead=TAKE_OVER_SECONDS))
        self._start(_every(TICK_SECONDS, self._tick))
        self._start(_every(rounds, self._do_the_rounds))
        self._start(_every(TICK_SECONDS, partial(pack_finished_games, self.database)))
        self._start(_every(PUSH_SECONDS, self._notifier.send_what_is_due))
        try:
            yield
        finally:
            stop.set()
            for chore in self._chores:
                chore.cancel()
            self._notifier.close()
            await self.bots.close()
            await self.lanes.close()
            self.database.close()

    def admit_table(self, address: str, table: Table) -> None:
        """Tables of bots alone have a queue of their own, and keep no person out."""
        busy = self.bots.thinking[table.has_people] >= self.limits.bot_queue
        if busy and any(seat.bot for seat in table.seats):
            raise TooMany(say("refuse-bots-busy"))
        self.rates.tables.take(address)

    def followers_changed(self, opened: OpenTable, always: bool = True) -> None:
        self.presence.show(opened, always)
        self._report(opened)

    def _report(self, opened: OpenTable) -> None:
        if self.database.shared:
            self._start(self.database.tell_others(self.presence.report(opened)))

    def _start(self, chore: Awaitable[object]) -> None:
        task = asyncio.create_task(_forgiving(chore))
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _tick(self) -> None:
        await self.uptime.beat()
        await self.bots.sweep()
        [[prunings]] = await self.database.rows(_PRUNINGS)
        if prunings != self._prunings:
            self._prunings = prunings
            for opened in self.tables.by_id.values():
                self._start(self.tables.refresh(opened))
            self.accounts.tell(self.accounts.at_home)

    async def _do_the_rounds(self) -> None:
        self.tables.drop_idle(self.limits.idle_seconds)
        self.presence.forget_the_silent()
        for opened in [each for each in self.tables.by_id.values() if each.followers]:
            self.presence.show(opened)
            if self.database.shared:
                await self.database.tell_others(self.presence.report(opened))
            await asyncio.sleep(0)

    def _hear(self, message: dict[str, Any]) -> None:
        if "revoked" in message:
            self.accounts.cut_off(message["revoked"])
            return
        opened = self.tables.by_id.get(message["table"])
        opened = opened if opened and opened.followers else None
        if "process" in message:
            if self.presence.hear(message) and opened:
                self._report(opened)
            if opened:
                self.presence.show(opened)
        else:
            self.accounts.tell(message["players"])
            if opened and message["version"] > opened.table.version:
                self._start(self.tables.refresh(opened))

    def _catch_up(self) -> None:
        self.accounts.tell(self.accounts.at_home)
        for opened in self.tables.by_id.values():
            if opened.followers:
                self._start(self.tables.refresh(opened))


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _forgiving(chore())


async def _forgiving(chore: Awaitable[object]) -> None:
    try:
        await chore
    except (Unavailable, NotFound):
        pass  # the database has logged the first, and the next tick tries again
    except Exception:
        log.exception("A background chore failed.")
