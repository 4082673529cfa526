"""Fortune's part of a town: its coins, and what its cards have under way."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import NONE

_NO_PAIRS: Final[list[int]] = []


@final
class Chest:
    """Each copy of a town has its own."""

    def __init__(self, old: Chest | None = None) -> None:
        self.solo: bool = False if old is None else old.solo
        self.coins: i64 = i64(0) if old is None else old.coins
        self.won: i64 = i64(0) if old is None else old.won
        """All that ever went in."""
        self.due: i64 = i64(0) if old is None else old.due
        """The coins that come as the round closes (TT-203)."""
        self.owed: i64 = i64(0) if old is None else old.owed
        """Those that every rival gets then (TT-218)."""
        self.laid: i64 = i64(0) if old is None else old.laid
        """The squares with a coin that waits for a cube (TT-235)."""
        self.buried: i64 = i64(0) if old is None else old.buried
        """Those with a coin that waits for a building (TT-230)."""

        # In this round.
        self.constructed: i64 = i64(0) if old is None else old.constructed
        self.fetched: bool = False if old is None else old.fetched
        """The Master Builder has taken a rival's cube (TT-221)."""
        self.has_shared: bool = False if old is None else old.has_shared
        """Two patterns have shared cubes (TT-236)."""
        self.pairs: list[int] = _NO_PAIRS if old is None else old.pairs
        """The constructions that may share cubes with the last one, as actions."""
        self.shared: i64 = i64(0) if old is None else old.shared
        """The squares that those cubes came from."""
        self.stocking: int = NONE if old is None else old.stocking
        """The square of a new building that waits for its cubes (TT-220)."""

        # Of the ability under way.
        self.square: int = 0 if old is None else old.square
        """Where its building stands."""
        self.left: i64 = i64(0) if old is None else old.left
        """How many more coins it lays, or buildings it gives."""
        self.given: i64 = i64(0) if old is None else old.given
        """The colours that it has given."""

    def add(self, coins: i64, capacity: i64) -> bool:
        """Those that do not fit are lost (TT-202). Say whether they filled it."""
        fitting = min(coins, capacity - self.coins)
        if fitting <= 0:
            return False
        self.coins += fitting
        self.won += fitting
        return self.coins == capacity

    def spend(self, coins: i64) -> None:
        self.coins -= min(coins, self.coins)

    def spent(self) -> i64:
        """All that ever came out."""
        return self.won - self.coins

    def begin_round(self) -> None:
        self.constructed = 0
        self.fetched = self.has_shared = False

    def forget_pairs(self) -> None:
        self.pairs = _NO_PAIRS
        self.shared = 0
