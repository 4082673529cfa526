"""Tells the host's destinations, through Apprise, of open tables, results and members' turns."""

import asyncio
import logging
import re
import string
import time
import unicodedata
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, cast, get_args

from gamenight.core.errors import GameError
from gamenight.core.game import load
from gamenight.core.messages import say
from gamenight.server.errors import Conflict, NotFound
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.storage import alerts
from gamenight.server.storage.alerts import Kind
from gamenight.server.storage.schema import players
from gamenight.server.tables import ending
from gamenight.server.tables.model import token_hash

KINDS: tuple[Kind, ...] = get_args(Kind)
TRIES = 10
RETRY_SECONDS = 60
LOOK_AGAIN_SECONDS = 30
_FULL_WIDTH = str.maketrans({c: ord(c) + 0xFEE0 for c in string.punctuation if c not in "'-"})

log = logging.getLogger(__name__)


class Destination(NamedTuple):
    key: str
    """What the database knows it by, as its URL is a secret."""
    name: str
    kinds: tuple[Kind, ...]
    service: Any


def destination(given: str, number: int) -> Destination:
    """From `[KIND,KIND=]URL`. A refusal does not repeat the URL, since that would reach the log."""
    from apprise import Apprise

    named = re.match(r"([\w,]+)=(?=[\w+]+://)", given)
    kinds, url = (
        named[1].lower().split(",") if named else KINDS,
        given[named.end() if named else 0 :],
    )
    if not set(kinds) <= set(KINDS):
        raise GameError(f"Alert {number} names an unknown kind; choose from {', '.join(KINDS)}.")
    service = Apprise.instantiate(url)
    if service is None:
        raise GameError(
            f"Apprise cannot read the URL of alert {number}. One is like ntfys://ntfy.sh/TOPIC."
        )
    name = f"{number} ({service.service_name})"
    return Destination(
        token_hash(url)[:32], name, cast("tuple[Kind, ...]", tuple(kinds)), Apprise(service)
    )


def inert(name: str | None) -> str:
    """Mentions, links and markup are all made of ASCII signs. Their wide twins only look alike."""
    return unicodedata.normalize("NFKC", name or "").translate(_FULL_WIDTH)


class Alerts:
    """Each destination has its own thread, so that none holds up another or a move."""

    def __init__(
        self, tables: OpenTables, destinations: Sequence[Destination], url: str, turn_seconds: float
    ) -> None:
        self.destinations = destinations
        self.failing: set[str] = set()
        self._tables = tables
        self._database = tables.database
        self._url = url
        self._threads = ThreadPoolExecutor(max(1, len(destinations)), "alert")
        keys = {kind: [d.key for d in destinations if kind in d.kinds] for kind in KINDS}
        tables.alerts = alerts.Wanted(
            {kind: some for kind, some in keys.items() if some}, turn_seconds
        )

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def send_next(self, to: Destination) -> None:
        """It is put off first: that claims it, and a crash then only makes it late."""
        alert = await self._database.read(partial(alerts.next_due, destination=to.key))
        if alert is None:
            return
        write, put_off = self._database.write, partial(alerts.put_off, alert=alert)
        try:
            opened = await self._tables.open(alert.table_id)
        except (NotFound, Conflict):
            await write(partial(alerts.remove, alert=alert, due_at=alert.due_at))
            return
        looking = self._tables.presence.looking(alert.table_id, opened)
        if looking.intersection(opened.table.seats_of(alert.about)):
            await write(partial(put_off, until=time.time() + LOOK_AGAIN_SECONDS, tries=alert.tries))
            return
        again = time.time() + RETRY_SECONDS * 2**alert.tries
        if not await write(partial(put_off, until=again, tries=alert.tries + 1)):
            return
        text = await self._words(alert, opened)
        if (
            text is None
            or await self._send(to, load(opened.table.game).name, text)
            or alert.tries + 1 >= TRIES
        ):
            await write(partial(alerts.remove, alert=alert, due_at=again))

    async def _send(self, to: Destination, title: str, text: str) -> bool:
        notify = partial(to.service.notify, text, title, body_format="text")
        sent = bool(await asyncio.get_running_loop().run_in_executor(self._threads, notify))
        if not sent and to.key not in self.failing:
            log.warning("Alert destination %s fails. Its alerts are tried again later.", to.name)
        (self.failing.discard if sent else self.failing.add)(to.key)
        return sent

    async def _words(self, alert: Any, opened: OpenTable) -> str | None:
        """Only an open table's link is given, since any other table's id would let people in."""
        table, game = opened.table, load(opened.table.game).name
        if (alert.kind, alert.about) not in alerts.worth_telling(table, self._tables.alerts):
            return None  # a command has changed the table
        names = [inert(seat.name) for seat in table.seats]
        if alert.kind == "turns":
            asking = players.c.id == alert.about, players.c.alerts, ~players.c.banned
            rows = await self._database.rows(players.select().where(*asking))
            return (
                say("alert-turn", name=inert(rows[0].name), game=game, link=f"{self._url}/")
                if rows
                else None
            )
        if alert.kind == "tables":
            link, free = f"{self._url}/t/{table.id}", names.count("")
            host = None if table.host is None else names[table.host]
            return say(
                "alert-table" if host else "alert-table.empty",
                host=host,
                game=game,
                count=free,
                link=link,
            )
        end = ending.of(table, opened.state) if opened.state else None
        if end is None or end.result is None or not table.has_people:
            return None
        scores, ranks, _ = end.result
        places = [
            say(
                "alert-place.resigned" if n in end.resigned else "alert-place",
                rank=ranks[n],
                name=names[n],
                score=scores[n],
            )
            for n in sorted(range(len(names)), key=ranks.__getitem__)
        ]
        return say("alert-result", game=game, places=places)
