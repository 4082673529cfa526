"""Moves as ints: the first of a block, plus an offset."""

from typing import Final

PLACE: Final = 0  # see `place`
SETTLE: Final = 1600  # + cell
PASS: Final = 2000
CLAIM: Final = 2001  # + site: a resource, or a passive alliance
ATTACK: Final = 2017  # see `attack`
PROMOTE_HUNTER: Final = 2089
PROMOTE_ENGINEER: Final = 2090
END_TURN: Final = 2091
NUM_ACTIONS: Final = 2092

MAX_STAKE: Final = 9


def place(cell: int, rotation: int) -> int:
    return PLACE + 4 * cell + rotation


def placed(action: int) -> tuple[int, int]:
    """The cell and the rotation of a placement."""
    return (action - PLACE) >> 2, (action - PLACE) & 3


def attack(village: int, stake: int) -> int:
    return ATTACK + MAX_STAKE * village + stake - 1


def attacked(action: int) -> tuple[int, int]:
    """The village and the stake of an attack."""
    return (action - ATTACK) // MAX_STAKE, (action - ATTACK) % MAX_STAKE + 1
