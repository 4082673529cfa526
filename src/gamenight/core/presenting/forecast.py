"""What a game tells the coach to count in play-outs, so that it can say why a move is better."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gamenight.core.messages import Argument, Message, say

AMOUNT = "#"
"""Stands for the figure in a measure's words. A message takes it as its argument `amount`."""


class Measure(NamedTuple):
    """Something to read from the state in which a play-out stopped."""

    words: str
    """A clause. With a `#` it is an amount, "you end the year with # VP"; without, it is
    something that happens or not, "you lose this winter's battle"."""
    read: Callable[[Any], int | float]
    good: bool = True
    """Whether the seat wants more of it."""

    @property
    def is_amount(self) -> bool:
        if isinstance(self.words, Message):
            return "amount" in self.words.args
        return AMOUNT in self.words

    def at(self, amount: Argument) -> str:
        """Its words, with the figure in its place."""
        if isinstance(self.words, Message) and "amount" in self.words.args:
            return self.words.but(amount=amount)
        return self.words.replace(AMOUNT, str(amount)) if self.is_amount else self.words


class Forecast(NamedTuple):
    """Play-outs stop once they have `reached` the moment that the measures speak of, or the end."""

    reached: Callable[[Any], bool]
    measures: Sequence[Measure]
    totals: Sequence[Measure] = ()
    """Those that say little, such as the score. They are used only if no other will do."""
    at_once: Sequence[Measure] = ()
    """Read just after the turn, if play-outs show nothing. The first in its favour is given."""


def never(state: Any) -> bool:
    return False


def to_the_end(seat: int) -> Forecast:
    """What can be said of any game."""
    score = Measure(say("measure-score", amount=AMOUNT), lambda s: s.result().scores[seat])
    return Forecast(never, [score])
