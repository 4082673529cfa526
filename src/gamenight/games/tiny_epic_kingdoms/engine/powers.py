"""What a faction's abilities add up to at each magic level (TEK-10 to TEK-24)."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine import vocabulary as words
from gamenight.games.tiny_epic_kingdoms.engine.figures import Figures
from gamenight.sdk import ALWAYS, NO_LIMIT, NONE, OWNER, Ability, Term, bit, value_of

ANYWHERE: Final = -1


@final
class Gain:
    """Resources to receive. The owner picks the type of each `free` one."""

    def __init__(self, ore: int = 0, mana: int = 0, food: int = 0, free: int = 0) -> None:
        self.ore = ore
        self.mana = mana
        self.food = food
        self.free = free

    def add(self, other: Gain) -> None:
        self.ore += other.ore
        self.mana += other.mana
        self.food += other.food
        self.free += other.free

    def total(self) -> int:
        return self.ore + self.mana + self.food + self.free


@final
class Yield:
    def __init__(self, gain: Gain, place: int) -> None:
        self.gain = gain
        self.place = place


@final
class Powers:
    """All that a faction's first `level` levels give. Shared, so never changed.

    Plain gains are added up, so that the rules and the bots read each deed's in one step.
    """

    def __init__(self, abilities: list[Ability], level: int, figures: Figures) -> None:
        self.figures = figures
        self.abilities = abilities
        """All of the faction's. The `thing` of each is its level, from 0."""
        self.level = level
        self.yields: list[Yield] = []
        self.rewards = [Gain() for _ in tables.DEEDS]
        self.triggers: list[list[Ability]] = [[] for _ in tables.DEEDS]
        """For each deed, the abilities that are no plain gain."""
        self.discounts = [0] * len(tables.DEEDS)
        self.swaps = [0] * len(tables.DEEDS)
        """For each deed, a bit for each further resource that may pay for it."""
        self.bonuses: list[Ability] = []
        self.ore_worth = figures.worth[0]
        self.mana_worth = figures.worth[1]
        self.food_worth = figures.worth[2]
        self.gaits = 0
        self.scores: list[Ability] = []
        self.limited = [0, 0, 0]
        """A mask of the abilities that work once a turn, once a round and once a game."""
        self._next: Powers | None = None
        for ability in abilities:
            if ability.thing == level - 1 or (
                ability.thing < level and ability.when != tables.GRANT
            ):
                self._learn(ability)

    def next_level(self) -> Powers:
        if self._next is None:
            self._next = Powers(self.abilities, self.level + 1, self.figures)
        return self._next

    def _learn(self, ability: Ability) -> None:
        if ability.limit != NO_LIMIT:
            self.limited[ability.limit] |= bit(ability.number)
        if ability.when == ALWAYS:
            for change in ability.changes:
                self._change(ability, change.word, change.n)
        elif ability.when == words.SCORING:
            self.scores.append(ability)
        elif not is_plain(ability):
            self.triggers[ability.when].append(ability)
        elif ability.when == tables.HARVEST:
            place = value_of(ability.conditions, words.OCCUPY, ANYWHERE)
            self.yields.append(Yield(gain_of(ability.gain, 1), place))
        else:
            self.rewards[ability.when].add(gain_of(ability.gain, 1))

    def _change(self, ability: Ability, number: int, n: int) -> None:
        if number in words.DISCOUNTS:
            self.discounts[words.COSTS[words.DISCOUNTS.index(number)]] += n
        elif number in words.SWAPS:
            self.swaps[words.COSTS[words.SWAPS.index(number)]] |= 1 << n
        elif number in words.GAITS:
            self.gaits |= 1 << words.GAITS.index(number)
        elif number == words.WAR_BONUS:
            self.bonuses.append(ability)
        elif number == words.WORTHS[tables.ORE]:
            self.ore_worth = n
        elif number == words.WORTHS[tables.MANA]:
            self.mana_worth = n
        else:
            self.food_worth = n


def is_plain(ability: Ability) -> bool:
    """Whether it only gives its owner resources, come what may or for a place that is held."""
    tests = [test.word for test in ability.conditions]
    return (
        ability.when not in (tables.RETREAT, tables.EXPLORE)
        and (not tests or (tests == [words.OCCUPY] and ability.when == tables.HARVEST))
        and not (ability.is_choice or ability.lose or ability.steal)
        and (ability.who, ability.count, ability.limit) == (OWNER, NONE, NO_LIMIT)
        and value_of(ability.gain, words.VP) == 0
    )


def asks(ability: Ability) -> bool:
    return ability.is_choice or value_of(ability.gain, words.ANY) > 0


def gain_of(amounts: list[Term], times: int) -> Gain:
    n = [0, 0, 0, 0, 0]
    for amount in amounts:
        n[amount.word] = amount.n * times
    return Gain(n[tables.ORE], n[tables.MANA], n[tables.FOOD], n[words.ANY])
