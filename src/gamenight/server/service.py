"""The running server's parts, and its background chores."""

import asyncio
import contextlib
import logging
import threading
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from gamenight.core.messages import say
from gamenight.server.capacity import Capacity
from gamenight.server.club.alerts import Alerts, Destination
from gamenight.server.club.leagues import Leagues
from gamenight.server.club.wire import Door
from gamenight.server.errors import NotFound, TooMany, Unavailable
from gamenight.server.limits import Limits, Rates
from gamenight.server.live.bot_turns import BotTurns
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.live.presence import REPEAT_SECONDS, Presence
from gamenight.server.logs import Refusals
from gamenight.server.players.accounts import Accounts
from gamenight.server.players.notifier import Notifier
from gamenight.server.players.push_services import PushServices
from gamenight.server.storage import alerts, edits
from gamenight.server.storage.database import Database
from gamenight.server.storage.notifications import listen
from gamenight.server.storage.packer import pack_finished_games
from gamenight.server.storage.schema import site
from gamenight.server.storage.tables import TAKE_OVER_SECONDS
from gamenight.server.storage.uptime import Uptime
from gamenight.server.tables.model import Table
from gamenight.server.watch_links import WatchLinks
from gamenight.server.workers.lanes import Lanes
from gamenight.server.workshop.runner import TrialRunner

TICK_SECONDS = 0.5
PUSH_SECONDS = 1.0

log = logging.getLogger(__name__)


class Settings(NamedTuple):
    """What the host chose. `base_path` is empty, or like `/games`."""

    limits: Limits = Limits()
    base_path: str = ""
    push_services: Collection[str] = ()
    bots: Mapping[str, str] = {}
    """The specs of the host's own bots, by the names that tables know them by."""
    door: Door = "open"
    url: str | None = None
    """Where members reach the server, if the host has said."""
    alerts: Sequence[Destination] = ()
    metrics_port: int | None = None


class Service:
    def __init__(
        self, database: Database, settings: Settings, own_url: str, lan_url: str | None = None
    ) -> None:
        url = settings.url or lan_url or own_url
        with database.engine.begin() as connection:
            connection.execute(site.update().values(url=url))
            ours = connection.execute(site.select()).one()
        self.database = database
        self.limits = settings.limits
        self.base_path = settings.base_path
        self.door = settings.door
        self.shared_url = settings.url or lan_url
        """For links to other devices that are asked for on this machine."""
        self.secret: str = ours.secret
        self.watch_links = WatchLinks(ours.secret)
        self.cookie = f"gamenight-{ours.id[:8]}"
        """A browser sends a cookie to every port of a host, so each database names its own."""
        self.uptime = Uptime(database)
        self.presence = Presence(self.limits.absence_seconds)
        self.tables = OpenTables(database, self.presence, self.uptime.now)
        self.lanes = Lanes(self.limits, settings.bots)
        self.bots = BotTurns(self.tables, self.lanes)
        self.accounts = Accounts(self.tables, distinct_names=self.door == "members")
        self.capacity = Capacity(database, self.limits)
        self.leagues = Leagues(self.tables, self.capacity)
        self.alerts = Alerts(self.tables, settings.alerts, url, self.limits.turn_alert_seconds)
        self.trials = TrialRunner(database, self.lanes)
        self.refusals = Refusals()
        self.push = PushServices(ours.push_key, settings.push_services)
        self.tables.on_change, self.tables.on_news = self.bots.wake, self.accounts.tell
        self.rates = Rates(self.limits)
        self.sockets: Counter[tuple[str, bool]] = Counter()
        """By address, or "" for all of them; and by whether they are seated people's."""
        self._notifier = Notifier(self.tables, self.push)
        self._edits: int = ours.heeded
        self._chores: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        await self.uptime.beat()
        await self.capacity.measure()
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
        self._start(_every(rounds, self.capacity.measure))
        self._start(_every(rounds, self.leagues.start_what_is_due))
        self._start(_every(TICK_SECONDS, self.trials.run_next))
        self._start(self.database.write(alerts.drop_forsaken))
        for destination in self.alerts.destinations:
            self._start(_every(PUSH_SECONDS, partial(self.alerts.send_next, destination)))
        try:
            yield
        finally:
            stop.set()
            for chore in self._chores:
                chore.cancel()
            self._notifier.close()
            self.alerts.close()
            await self.bots.close()
            await self.lanes.close()
            self.database.close()
            log.info("Stopped.")

    async def admit_table(self, address: str, table: Table) -> None:
        """Tables of bots alone have a queue of their own, and keep no person out."""
        busy = self.bots.thinking[table.has_people] >= self.limits.bot_queue
        if busy and any(seat.bot for seat in table.seats):
            raise TooMany(say("refuse-bots-busy"))
        self.rates.tables.take(address)
        await self.capacity.admit("tables", address)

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
        await self.heed_edits()

    async def heed_edits(self) -> None:
        """Take on what a command has changed, and tell it so."""
        [[count]] = await self.database.rows(edits.COUNT)
        if count != self._edits:
            await self.accounts.look_again()
            stale = [self.tables.refresh(opened) for opened in self.tables.by_id.values()]
            await asyncio.gather(*map(_forgiving, stale))
            await self.database.execute(site.update().values(heeded=count))
            self._edits = count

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
            self.accounts.cut_off({message["revoked"]})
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
        self._start(self.accounts.look_again())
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
