"""All that one player has."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.actions import amounts, bundle
from gamenight.games.tiny_epic_kingdoms.engine.powers import Powers
from gamenight.games.tiny_epic_kingdoms.engine.tables import MANA, ORE
from gamenight.sdk import bit, size

_NO_TOKENS: Final[list[int]] = []


@final
class Kingdom:
    """Meeples are masks of regions. A pair with one standing and one lying is in all three."""

    def __init__(self, seat: int, powers: Powers) -> None:
        self.seat = seat
        self.faction = -1
        self.powers = powers
        self.ore = 0
        self.mana = 0
        self.food = 0
        self.tower = 0
        self.magic = 0
        self.standing = 0
        self.lying = 0
        self.paired = 0
        self.population = 0
        self.peak = 0
        """The highest population so far (TEK-59)."""
        self.wins = 0
        self.captives = 0
        self.glory = 0
        """The VP that its abilities have gained or lost it in play."""
        self.spent = 0
        """A bit for each of its abilities that has reached its limit."""
        self.asked = 0
        """How often its abilities have asked it something (TEK-87)."""
        self.kept: list[int] = _NO_TOKENS
        """Exploration tokens. Copies share the list: replace it, never change it."""

    def copy(self) -> Kingdom:
        twin = Kingdom(self.seat, self.powers)
        twin.faction = self.faction
        twin.ore = self.ore
        twin.mana = self.mana
        twin.food = self.food
        twin.tower = self.tower
        twin.magic = self.magic
        twin.standing = self.standing
        twin.lying = self.lying
        twin.paired = self.paired
        twin.population = self.population
        twin.peak = self.peak
        twin.wins = self.wins
        twin.captives = self.captives
        twin.glory = self.glory
        twin.spent = self.spent
        twin.asked = self.asked
        twin.kept = self.kept
        return twin

    def held(self, resource: int) -> int:
        return self.ore if resource == ORE else self.mana if resource == MANA else self.food

    def stock(self) -> int:
        """The resources as a bundle."""
        return bundle(self.ore, self.mana, self.food)

    def gain(self, ore: int, mana: int, food: int) -> None:
        """TEK-1: whatever passes the limit is lost."""
        limit = self.powers.figures.max_stock
        self.ore = min(limit, self.ore + ore)
        self.mana = min(limit, self.mana + mana)
        self.food = min(limit, self.food + food)

    def adjust(self, resource: int, n: int) -> None:
        if resource == ORE:
            self.ore += n
        elif resource == MANA:
            self.mana += n
        else:
            self.food += n

    def pay(self, payment: int) -> None:
        ore, mana, food = amounts(payment)
        self.ore -= ore
        self.mana -= mana
        self.food -= food

    def present(self) -> int:
        """The regions that it occupies."""
        return self.standing | self.lying

    def meeples_in(self, regions: int) -> int:
        return size(self.present() & regions) + size(self.paired & regions)

    def place(self, region: int, ruins: int) -> None:
        """Put a meeple down; it lies if the region is among the `ruins` (TEK-27)."""
        here = bit(region)
        self.paired |= self.present() & here
        if here & ruins:
            self.lying |= here
        else:
            self.standing |= here
        self.population += 1

    def lift(self, region: int, lying: bool = False) -> None:
        """Pick a meeple up. Of a standing and a lying one, `lying` says which."""
        here = bit(region)
        if self.paired & here == 0:
            self.standing &= ~here
            self.lying &= ~here
        elif self.standing & self.lying & here:
            if lying:
                self.lying &= ~here
            else:
                self.standing &= ~here
        self.paired &= ~here
        self.population -= 1

    def stand(self, region: int) -> None:
        self.lift(region, True)
        self.place(region, 0)
