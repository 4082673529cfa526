"""The fields of a game in progress."""

from __future__ import annotations

from typing import Final

from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.land import Land
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.terms import NO_TILE, NOT_ENDED
from gamenight.sdk import Setup, State

_BYTES: Final = bytes(range(256))


class Position(State):
    def __init__(self, setup: Setup, source: Position | None = None) -> None:
        super().__init__(setup, source)
        c: Content = setup.content
        self.content: Content = c
        self.sites_are_pieces: bool = (
            bool(setup.options["build_from_sites"]) if source is None else source.sites_are_pieces
        )
        self.land: Land = c.land if source is None else source.land
        self.cells: bytes = c.land.cells if source is None else source.cells
        """A byte for each cell, as `grid` describes. Being immutable, it is free to copy."""
        self.seats: list[Player] = (
            [Player(c, 0), Player(c, 1)]
            if source is None
            else [Player(c, 0, source.seats[0]), Player(c, 1, source.seats[1])]
        )
        self.unclaimed: int = (1 << c.sites) - 1 if source is None else source.unclaimed
        self.month: int = 1 if source is None else source.month
        self.ending: int = NOT_ENDED if source is None else source.ending

        self.active: int = 0 if source is None else source.active
        self.tile: int = NO_TILE if source is None else source.tile
        """The tile on The Deck. There is one just as long as the build step lasts."""
        self.repelled: int = 0 if source is None else source.repelled
        """The villages that have beaten off an attack in this turn (RM-53)."""
        self.new_hunters: int = 0 if source is None else source.new_hunters
        """With `new_engineers`, the run of promotions since the last move of another kind."""
        self.new_engineers: int = 0 if source is None else source.new_engineers

    def fill(self, cell: int, content: int) -> None:
        self.cells = self.cells[:cell] + _BYTES[content : content + 1] + self.cells[cell + 1 :]
