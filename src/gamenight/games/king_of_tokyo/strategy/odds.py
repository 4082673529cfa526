"""The chances of a roller that hunts for one face."""

from math import comb
from typing import Final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine.dice import MAX_DICE

MOST_ROLLS: Final = 6
_SIDE: Final = 9


def _tail(need: int, dice: int, rolls: int) -> float:
    miss = (5 / 6) ** rolls
    exactly = [comb(dice, n) * (1 - miss) ** n * miss ** (dice - n) for n in range(dice + 1)]
    return float(sum(exactly[need:]))


_TAILS: Final = [
    _tail(need, dice, rolls)
    for rolls in range(MOST_ROLLS + 1)
    for dice in range(MAX_DICE + 1)
    for need in range(MAX_DICE + 1)
]


def at_least(need: i64, dice: i64, rolls: i64) -> float:
    """The chance that so many of the dice end on the face, if the others are rolled again."""
    if need <= 0:
        return 1.0
    if need > dice:
        return 0.0
    return _TAILS[(min(rolls, i64(MOST_ROLLS)) * _SIDE + dice) * _SIDE + need]
