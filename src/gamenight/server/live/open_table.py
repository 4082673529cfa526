"""A table while it is in memory, with the sockets that follow it."""

import asyncio
from collections.abc import Callable, Sequence

from gamenight.core.game import load
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server import pictures, wire
from gamenight.server.encoding import encode
from gamenight.server.live.followers import Follower
from gamenight.server.storage.tables import Row, parse
from gamenight.server.tables.model import CHAT, Draft, Table
from gamenight.server.watch_links import Watching


def read(row: Row) -> tuple[Table, State | None]:
    table = parse(row.document)
    return table, load(table.game).from_json(row.state) if row.state else None


class OpenTable:
    """`table` and `state` are always what is on disk, and are never changed in place."""

    def __init__(
        self, row: Row, table: Table, state: State | None, now: Callable[[], float]
    ) -> None:
        self.row, self.table, self.state, self.now = row, table, state, now
        self.lock = asyncio.Lock()
        self.followers: set[Follower] = set()
        self.opened_at = self.used_at = now()
        self.looked_at: dict[int, float] = {}

    def draft(self, connected: frozenset[int] = frozenset()) -> Draft:
        return Draft(parse(self.row.document), self.state, self.now(), connected)

    def picture(
        self, seat: int | None, yours: Sequence[int], watching: Watching | None
    ) -> wire.Picture:
        shown = pictures.picture(self.table, self.state, seat, yours, self.now())
        return watching.disguise(shown) if watching else shown

    def frame(self, follower: Follower, events: Sequence[Event], recent: int | None = None) -> str:
        """A picture, with events that just happened or, given `recent`, with the seat's log."""
        muted = follower.muted(self.table) if _has_chat(events) else frozenset()
        heard = (event for event in events if event.kind != CHAT or event.seat not in muted)
        seen = pictures.visible(heard, follower.seat)
        told = {"events": seen} if recent is None else {"events": [], "log": seen, "recent": recent}
        shown = self.picture(follower.seat, follower.holds, follower.watching)
        return encode({"type": "picture", **shown, **told}, follower.messages).decode()

    def advance(self, row: Row, table: Table, state: State | None, events: Sequence[Event]) -> bool:
        """Take on what has been stored, and show it. True if a socket's seats have changed."""
        self.row, self.table, self.state, self.used_at = row, table, state, self.now()
        frames: dict[tuple[object, ...], str] = {}
        reseated, chatty = False, _has_chat(events)
        for follower in self.followers:
            if follower.watching and follower.watching.edition != table.watch_link:
                follower.cut_off()
                continue
            reseated |= follower.check_keys(table)
            muted = chatty and follower.muted(table)
            alike = (follower.seat, follower.holds, follower.messages, follower.watching, muted)
            if alike not in frames:
                frames[alike] = self.frame(follower, events)
            follower.send(frames[alike])
        return reseated


def _has_chat(events: Sequence[Event]) -> bool:
    return any(event.kind == CHAT for event in events)
