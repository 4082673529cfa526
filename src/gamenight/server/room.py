"""A table while it is in memory, with the sockets that follow it."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from gamenight.core.formats import documents
from gamenight.core.registry import load
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server import pictures, wire
from gamenight.server.storage.store import Row
from gamenight.server.tables.model import FORMAT, Draft, Table

BACKLOG = 512


@dataclass(eq=False)
class Follower:
    """One socket. It sees one seat, and may hold more when people share a device."""

    seat: int | None = None
    holds: frozenset[int] = frozenset()
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def send(self, text: str) -> None:
        """Queue a frame. A client that falls far behind is cut off, and reconnects."""
        waiting = self.outbox.qsize()
        if waiting <= BACKLOG:
            self.outbox.put_nowait(text if waiting < BACKLOG else None)


class Room:
    """`table` and `state` are always what is on disk, and are never changed in place."""

    def __init__(self, row: Row) -> None:
        self.lock = asyncio.Lock()
        self.followers: set[Follower] = set()
        self.used_at = time.monotonic()
        self.read(row)

    def read(self, row: Row) -> None:
        try:
            document = from_json(row.document)
            documents.check_version("table", document.get("format"), FORMAT)
            table = Table.model_validate(document)
        except (ValueError, AttributeError) as error:
            cause = "its details are invalid" if isinstance(error, ValidationError) else error
            raise documents.damaged("table", cause) from None
        self.adopt(row, table, load(table.game).from_json(row.state) if row.state else None)

    def adopt(self, row: Row, table: Table, state: State | None) -> None:
        self.row, self.table, self.state = row, table, state

    def draft(self) -> Draft:
        return Draft(Table.model_validate_json(self.row.document), self.state, time.time())

    def picture(self, seat: int | None) -> wire.Picture:
        return pictures.picture(self.table, self.state, seat, time.time())

    def frame(self, seat: int | None, events: Sequence[Event], log: bool = False) -> str:
        """The seat's picture, with events that just happened or else with its whole log."""
        seen = pictures.visible(events, seat)
        told = {"events": [], "log": seen} if log else {"events": seen}
        return to_json({"type": "picture", **self.picture(seat), **told}).decode()

    def broadcast(self, events: Sequence[Event]) -> None:
        frames = {seat: self.frame(seat, events) for seat in {f.seat for f in self.followers}}
        for follower in self.followers:
            follower.send(frames[follower.seat])
