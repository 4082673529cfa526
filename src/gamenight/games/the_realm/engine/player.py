"""A player: people, points, open ends and claimed sites."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.terms import WORKED


@final
class Holding:
    """A claimed site. Copies of a state share it: replace it, never change it."""

    def __init__(self, site: int = 0, how: int = WORKED, month: int = 0, growth: int = 0) -> None:
        self.site = site
        self.how = how
        self.month = month
        self.growth = growth


MOST_PROMOTIONS: Final = 1000  # RM-83
_NOTHING: Final[list[Holding]] = []


@final
class Player:
    """Copies share `holdings`: replace it, never change it."""

    def __init__(self, c: Content, seat: int = 0, source: Player | None = None) -> None:
        self.seat = seat
        self.officials = c.officials
        self.hunters: int = c.hunters if source is None else source.hunters
        self.engineers: int = c.engineers if source is None else source.engineers
        self.villagers: int = c.villagers if source is None else source.villagers
        self.score: int = 0 if source is None else source.score
        self.holdings: list[Holding] = _NOTHING if source is None else source.holdings
        self.latest: int = NOWHERE if source is None else source.latest
        """The cell that the player last built on."""

        # The ledger that RM-69 is checked against.
        self.passes: int = 0 if source is None else source.passes
        self.boosted: int = 0 if source is None else source.boosted
        self.fallen: int = 0 if source is None else source.fallen

        self.promoted: int = 0 if source is None else source.promoted
        """It follows from that ledger."""

        # These follow from the board, and are kept up to date as it fills.
        self.tiles: int = 0 if source is None else source.tiles
        """The number of road tiles placed."""
        self.village: int = NOWHERE if source is None else source.village
        self.links: int = 0 if source is None else source.links
        self.ends: list[int] = [] if source is None else source.ends.copy()
        """The open ends (RM-31), as sorted openings."""

    def population(self) -> int:
        return self.officials + self.hunters + self.engineers + self.villagers

    def promotable(self) -> int:
        """How many Villagers could be promoted now (RM-40, RM-83)."""
        if self.village == NOWHERE or self.promoted >= MOST_PROMOTIONS:
            return 0
        return min(self.villagers, MOST_PROMOTIONS - self.promoted)

    def resources(self) -> int:
        count = 0
        for holding in self.holdings:
            if holding.how == WORKED:
                count += 1
        return count

    def growth(self) -> int:
        total = 0
        for holding in self.holdings:
            total += holding.growth
        return total
