"""Sends what is in the outbox, well away from any move."""

import asyncio
import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from gamenight.core.game import load
from gamenight.core.languages import ENGLISH, best, translated
from gamenight.core.messages import say
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.players.push_services import TIMEOUT_SECONDS, PushServices
from gamenight.server.players.standing import Call
from gamenight.server.storage import outbox
from gamenight.server.storage.tables import parse
from gamenight.server.tables.model import Table

AT_ONCE = 8
TRIES = 12
LOOK_AGAIN_SECONDS = 5
"""A notification waits while its player looks at the table, and goes if they answer it."""

log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, tables: OpenTables, services: PushServices) -> None:
        self._tables = tables
        self._database = tables.database
        self._services = services
        self._threads = ThreadPoolExecutor(AT_ONCE, "push")

    async def send_what_is_due(self) -> None:
        while notices := await self._database.read(partial(outbox.due, limit=AT_ONCE)):
            await asyncio.gather(*map(self._send, notices))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _send(self, notice: Any) -> None:
        """It is put off first: that claims it, and a crash then only makes it late."""
        write = self._database.write
        put_off = partial(outbox.put_off, notice=notice)
        table, now = parse(notice.document), time.time()
        looking = self._tables.presence.looking(table.id, self._tables.by_id.get(table.id))
        if looking.intersection(table.seats_of(notice.player_id)):
            await write(partial(put_off, until=now + LOOK_AGAIN_SECONDS, tries=notice.tries))
            return
        again = now + 3 * TIMEOUT_SECONDS * 2**notice.tries
        if not await write(partial(put_off, until=again, tries=notice.tries + 1)):
            return
        language = best(filter(None, (notice.chosen, notice.language))) or ENGLISH
        message = _message(table, notice.player_id, notice.call, language)
        post = partial(self._services.post, dict(notice._mapping), message, table.id)
        delivery, wait = await asyncio.get_running_loop().run_in_executor(self._threads, post)
        if delivery == "gone":
            gone = partial(outbox.unsubscribe, player=notice.player_id, endpoint=notice.endpoint)
            await write(gone)
        elif delivery != "later" or notice.tries + 1 >= TRIES:
            if delivery != "sent":
                log.warning("A push service would not take a notification.")
            await write(partial(outbox.remove, notice=notice, due_at=again))
        if wait:
            await write(partial(outbox.hold, notice=notice, until=time.time() + wait))


def _message(table: Table, player: str, call: Call, language: str) -> str:
    """Only what a spectator knows."""
    others = [seat.name for seat in table.seats if seat.name and player not in seat.players]
    game, body = load(table.game).name, say(f"call-{call}")
    title = say("call-title", game=game, others=others) if others else game
    words = {"title": translated(title, language), "body": translated(body, language)}
    return json.dumps({"table": table.id, "call": call, **words})
