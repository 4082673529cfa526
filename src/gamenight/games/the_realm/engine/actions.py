"""Moves as ints: the first of a block, plus an offset."""

from typing import Final

PLACE: Final = 0  # see `place`
SETTLE: Final = 1600  # + cell
PASS: Final = 2000
CLAIM: Final = 2001  # one for each released site: a resource, or a passive alliance
ATTACK: Final = 2017  # `STAKES` for each released village
PROMOTE_HUNTER: Final = 2089
PROMOTE_ENGINEER: Final = 2090
END_TURN: Final = 2091
ADDED: Final = 2092  # the claims and attacks that a variant adds

STAKES: Final = 9


def place(cell: int, rotation: int) -> int:
    return PLACE + 4 * cell + rotation


def placed(action: int) -> tuple[int, int]:
    """The cell and the rotation of a placement."""
    return (action - PLACE) >> 2, (action - PLACE) & 3
