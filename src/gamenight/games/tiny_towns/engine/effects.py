"""An ability with its terms laid out as fields, since bots score thousands of towns a move."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import ANY_COMMON, BLUE, NONE
from gamenight.sdk import Ability, Term, value_of

_ON_THE_TOWN: Final = v.IF_COINS_UNLIKE
"""The last of the conditions on what stands where, and on the chest."""

# Where it matters which homes are fed, and not only how many.
NOWHERE: Final = 0
NEXT_DOOR: Final = 1
EVERYWHERE: Final = 2


def by_count(points: list[int], n: i64) -> i64:
    """The last entry stands for any higher count too."""
    return points[min(n, len(points)) - 1] if n > 0 and points else 0


@final
class Test:
    """A condition on what stands where, or on the chest."""

    def __init__(self, term: Term) -> None:
        self.word: i64 = term.word
        self.n: i64 = term.n


@final
class Effect:
    """A switch among the conditions is 1, 0, or `NONE` if it is not asked."""

    def __init__(self, ability: Ability, colour: int) -> None:
        self.colour: i64 = colour
        self.when: i64 = ability.when

        conditions = ability.conditions
        self.conditional: bool = len(conditions) > 0
        self.tests: list[Test] = [Test(term) for term in conditions if term.word <= _ON_THE_TOWN]
        self.fed: i64 = value_of(conditions, v.IF_FED, NONE)
        self.fed_beside: i64 = value_of(conditions, v.IF_FED_BESIDE)
        self.ahead: i64 = value_of(conditions, v.IF_AHEAD, NONE)
        self.as_rich: i64 = value_of(conditions, v.IF_AS_RICH, NONE)
        self.new: i64 = value_of(conditions, v.IF_NEW)
        self.resources: i64 = value_of(conditions, v.IF_RESOURCE)
        self.foreign: i64 = value_of(conditions, v.IF_FOREIGN, NONE)
        self.held: i64 = value_of(conditions, v.IF_HELD, NONE)

        self.points: i64 = value_of(ability.gain, v.VP) - value_of(ability.lose, v.VP)
        self.series: list[int] = ability.gain[0].numbers if ability.gain else []
        self.scale: i64 = ability.gain[0].word if self.series else NONE
        """What picks an entry of the series."""
        self.uneven: bool = len(self.series) > 0 and [0, *self.series] != sorted([0, *self.series])
        """A later entry of the series is lower than an earlier one."""
        self.coins: i64 = value_of(ability.gain, v.COINS) - value_of(ability.lose, v.COINS)
        self.to_rivals: bool = ability.who == v.RIVALS
        self.price: i64 = value_of(ability.pay, v.COINS)
        self.is_choice: bool = ability.is_choice

        self.count: i64 = ability.count
        self.set_size: i64 = value_of(ability.count_details, v.AMOUNT)
        self.where: i64 = value_of(ability.count_details, v.WHERE, NONE)
        self.counted_colours: i64 = value_of(ability.count_details, v.OF_COLOURS)
        self.every: i64 = ability.every
        self.most: i64 = ability.most

        self.values: list[int] = [0] * len(v.VOCABULARY.numbers)
        """By power."""
        self.powers: i64 = 0
        for term in ability.changes:
            self.powers |= 1 << term.word
            self.values[term.word] = term.n

        self.action: i64 = ability.action
        self.amount: i64 = value_of(ability.details, v.AMOUNT)
        self.choices: i64 = value_of(ability.details, v.OF_COLOURS, ANY_COMMON)
        """The colours that the action may bring."""
        self.place: i64 = value_of(ability.details, v.WHERE, NONE)
        self.waits: bool = self.action != NONE or self.is_choice
        """It takes its turn among the owner's steps."""

    def needs_fortune(self) -> bool:
        on_coins = [test for test in self.tests if test.word >= v.IF_COINS]
        return (
            self.when in (v.BOUGHT, v.CHEST_FILLED)
            or len(on_coins) > 0
            or self.as_rich != NONE
            or self.coins != 0
            or self.is_choice
            or self.powers >> v.CHEST != 0
            or self.action in (v.BURY, v.LAY)
            or (self.action == v.GIVE and self.amount > 0)
        )

    def begs(self) -> bool:
        """Whether it gives rivals coins if its building arrives to an empty chest (TT-208)."""
        broke = [test for test in self.tests if test.word == v.IF_COINS and test.n == 0]
        return self.when == v.BUILT and self.to_rivals and len(broke) > 0

    def times(self, counted: i64) -> i64:
        """How often the amounts apply, when the count comes to so many."""
        times = counted if self.every == 1 else counted // self.every
        return times if self.most == NONE or times < self.most else self.most

    def value(self, power: i64) -> i64:
        return self.values[power]

    def counts_food(self) -> bool:
        return self.count == v.PER_FED or self.count == v.PER_UNFED

    def hangs_on_food(self) -> bool:
        return self.fed != NONE or self.fed_beside > 0 or self.counts_food()

    def food_range(self) -> int:
        """Where it tells one fed cottage from another."""
        placed = len(self.tests) > 0 or self.fed_beside > 0 or self.count != NONE
        if self.fed != NONE and self.colour == BLUE and placed:
            return EVERYWHERE
        if self.counts_food() and self.where != NONE:
            return NEXT_DOOR if self.where == v.BESIDE else EVERYWHERE
        return NEXT_DOOR if self.fed_beside > 0 else NOWHERE
