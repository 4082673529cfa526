"""Which homes are fed (TT-100 to TT-102, TT-145, TT-206).

A *feeding* is the mask of the fed homes, with the number of coins that it costs in the bits above.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import BLUE, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.coins import coin_worth
from gamenight.games.tiny_towns.engine.effects import EVERYWHERE, NEXT_DOOR
from gamenight.games.tiny_towns.engine.grid import (
    SIDE,
    SQUARES,
    beside,
    column,
    count,
    first_group,
    row,
)
from gamenight.games.tiny_towns.engine.points import points_for
from gamenight.games.tiny_towns.engine.powers import greatest, has, reach, total
from gamenight.games.tiny_towns.engine.town import Town

FOR_COINS: Final = 1 << v.COIN_FEEDS | 1 << v.COIN_FEEDS_LINE
_POINT: Final = 16
"""In a feeding's merit, where each fed home counts 1."""


def coins_paid(feeding: i64) -> i64:
    return feeding >> SQUARES


def homes(town: Town) -> i64:
    return town.of(BLUE) | town.bearing(v.COTTAGES) | town.bearing(v.EATS)


def best_feeding(town: Town, rivals: i64, place: i64) -> i64:
    """The one that gives the highest total."""
    everyone = homes(town)
    if everyone == 0:
        return 0
    fed = everyone & reach(town)
    meals = total(town, v.FEEDS)
    if town.powers & FOR_COINS and town.coins() > 0 and fed != everyone:
        return Purchase(town, everyone, meals, rivals, place).best(fed)
    return _served(town, everyone, fed, meals, rivals, place)


def _served(town: Town, everyone: i64, fed: i64, meals: i64, rivals: i64, place: i64) -> i64:
    """These homes, and the best use of the groups and of so many meals."""
    groups = total(town, v.FEEDS_GROUPS)
    if meals == 0 and groups == 0:
        return fed
    if count(everyone & ~fed) <= meals:
        return everyone
    search = Search(town, everyone, meals, rivals, place)
    hungry: i64 = 0
    passes = -groups
    rest = everyone if groups else i64(0)
    while rest:
        group = first_group(rest)
        if group & ~fed:
            hungry |= group
            passes += 1
        rest &= ~group
    return search.by_groups(fed, hungry, groups, passes)


@final
class Search:
    """Tries the ways to hand out a town's food. None is held back."""

    def __init__(self, town: Town, everyone: i64, meals: i64, rivals: i64, place: i64) -> None:
        self.town = town
        self.everyone = everyone
        self.meals = meals
        self.rivals = rivals
        self.place = place

    def by_groups(self, fed: i64, hungry: i64, groups: i64, passes: i64) -> i64:
        """Feed so many of the hungry groups, pass over so many, and then serve the meals."""
        if groups == 0 or hungry == 0:
            return self._one_by_one(fed) if self.meals else fed
        group = first_group(hungry)
        taken = self.by_groups(fed | group, hungry & ~group, groups - 1, passes)
        if passes <= 0:
            return taken
        passed = self.by_groups(fed, hungry & ~group, groups, passes - 1)
        return taken if self._merit(taken) >= self._merit(passed) else passed

    def _one_by_one(self, already: i64) -> i64:
        """Most cottages are all alike, so only sets of the other homes are tried."""
        hungry = self.everyone & ~already
        if count(hungry) <= self.meals:
            return self.everyone
        special = hungry & self._special()
        fewest = self.meals - count(hungry & ~special)
        best: i64 = 0
        best_merit: i64 = 0
        chosen = special
        while True:
            if fewest <= count(chosen) <= self.meals:
                served = chosen
                plain = hungry & ~special
                while count(served) < self.meals:
                    served |= plain & -plain
                    plain &= plain - 1
                merit = self._merit(already | served)
                if best == 0 or merit > best_merit:
                    best = already | served
                    best_merit = merit
            if chosen == 0:
                return best
            chosen = (chosen - 1) & special

    def _special(self) -> i64:
        """The squares on which a fed home may be worth more, or less, than any fed cottage."""
        town = self.town
        squares = ~town.of(BLUE)
        for colour in range(i64(MONUMENT + 1)):
            food_range = town.card(colour).food_range
            if food_range == NEXT_DOOR:
                squares |= beside(town.of(colour))
            elif food_range == EVERYWHERE and town.of(colour):
                return self.everyone
        return squares

    def _merit(self, fed: i64) -> i64:
        return _merit_of(self.town, fed, self.rivals, self.place)


@final
class Purchase:
    """Tries the ways to buy food: some coins for whole lines, and some for meals (TT-206)."""

    def __init__(self, town: Town, everyone: i64, meals: i64, rivals: i64, place: i64) -> None:
        self.town = town
        self.everyone = everyone
        self.meals = meals
        self.rivals = rivals
        self.place = place
        self.meals_a_coin = greatest(town, v.COIN_FEEDS)
        self.lines: i64 = 2 * SIDE if has(town, v.COIN_FEEDS_LINE) else 0
        self.coin = coin_worth(town) * _POINT
        self.feeding: i64 = NONE
        self.merit: i64 = 0

    def best(self, fed: i64) -> i64:
        self._buy_lines(fed, 0, 0)
        return self.feeding

    def _buy_lines(self, fed: i64, start: i64, paid: i64) -> None:
        self._buy_meals(fed, paid)
        if paid < self.town.coins():
            for line in range(start, self.lines):
                squares = row(line * SIDE) if line < SIDE else column(line)
                if squares & self.everyone & ~fed:
                    self._buy_lines(fed | squares & self.everyone, line + 1, paid + 1)

    def _buy_meals(self, already: i64, paid: i64) -> None:
        town, meals = self.town, self.meals
        while True:
            fed = _served(town, self.everyone, already, meals, self.rivals, self.place)
            merit = _merit_of(town, fed, self.rivals, self.place) - paid * self.coin
            if self.feeding == NONE or merit > self.merit:
                self.feeding = fed | paid << SQUARES
                self.merit = merit
            if fed == self.everyone or paid == town.coins() or self.meals_a_coin == 0:
                return
            paid += 1
            meals += self.meals_a_coin


def _merit_of(town: Town, fed: i64, rivals: i64, place: i64) -> i64:
    """The points that hang on feeding; between equals, feeding more homes looks right."""
    points: i64 = 0
    for colour in range(i64(MONUMENT + 1)):
        for effect in town.card(colour).by_food:
            points += points_for(town, effect, town.of(colour), fed, rivals, place)
    return points * _POINT + count(fed)
