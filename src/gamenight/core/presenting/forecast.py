"""What a game tells the coach to count in play-outs, so that it can say why a move is better."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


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
        return "#" in self.words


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
    score = Measure("you finish the game with # points", lambda s: s.result().scores[seat])
    return Forecast(never, [score])
