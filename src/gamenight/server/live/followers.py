"""A socket, and what its client has shown to prove who it is."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from gamenight.server.tables.model import Table
from gamenight.server.watch_links import Watching

BACKLOG = 512


class Keys(NamedTuple):
    """The hashes of seats' tokens, and a player's id."""

    tokens: tuple[str, ...] = ()
    player: str | None = None

    def seats(self, table: Table) -> tuple[int, ...]:
        return tuple(
            number
            for number, seat in enumerate(table.seats)
            if seat.token_hash in self.tokens or self.player in seat.players
        )


@dataclass(eq=False)
class Follower:
    """One socket. It sees one seat, and may hold more when people share a device."""

    keys: Keys
    seat: int | None = None
    holds: tuple[int, ...] = ()
    looking: bool = True
    """Its page is in front of somebody, and not a forgotten tab."""
    messages: bool = False
    """It words messages itself."""
    watching: Watching | None = None
    blocked: frozenset[str] = frozenset()
    """The players whose chat it is not sent."""
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def send(self, text: str) -> None:
        """Queue a frame. A client that falls far behind is cut off, and reconnects."""
        waiting = self.outbox.qsize()
        if waiting <= BACKLOG:
            self.outbox.put_nowait(text if waiting < BACKLOG else None)

    def cut_off(self) -> None:
        """What it has shown may no longer hold, so it has to connect again."""
        self.keys = Keys()
        self.outbox.put_nowait(None)

    def players(self, table: Table) -> set[str]:
        """Those whom it speaks for: its own player, or the holders of its tokens' seats."""
        if self.keys.player:
            return {self.keys.player}
        return {player for number in self.holds for player in table.seats[number].holders}

    def muted(self, table: Table) -> frozenset[int]:
        """The seats whose chat it is not sent."""
        shut = not self.holds and table.chat_open_from is None
        return frozenset(
            number
            for number, seat in enumerate(table.seats)
            if shut or (number not in self.holds and not self.blocked.isdisjoint(seat.players))
        )

    def check_keys(self, table: Table) -> bool:
        """A seat can be given or taken away under an open socket. True if one has been."""
        holds = self.keys.seats(table)
        if holds == self.holds:
            return False
        self.holds = holds
        if self.seat not in holds:
            self.seat = holds[0] if holds else None
        return True
