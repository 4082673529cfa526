"""Where the sites lie: the standard map and random ones (RM-6, RM-71, RM-72)."""

from __future__ import annotations

from typing import Final, final

from gamenight.core.rng import Rng
from gamenight.games.the_realm.engine.grid import (
    CELLS,
    MIRA_FIRST,
    MIRA_LAST,
    OFF,
    SITE,
    WALL,
    cell_at,
    distance,
    quarter_turn,
)

MIN_SPACING: Final = 4
MAX_TRIES: Final = 1000
_NEAR_A_GATE: Final = [(7, 2), (12, 2), (6, 3), (7, 3), (8, 3), (11, 3), (12, 3), (13, 3)]
CANDIDATES: Final = [
    cell_at(x, y) for y in range(1, 4) for x in range(1, 15) if (x, y) not in _NEAR_A_GATE
]


@final
class Land:
    """A map, made from the four cells A to D. It never changes, so states share it."""

    def __init__(self, anchors: list[int]) -> None:
        self.anchors = anchors
        a, b, c, d = [_turns(anchor) for anchor in anchors]
        self.sites = a + c + b[0::2] + b[1::2] + d[0::2] + d[1::2]
        """The cell of each site."""
        cells = bytearray(CELLS + 1)
        cells[OFF] = WALL
        for y in range(MIRA_FIRST, MIRA_LAST + 1):
            for x in range(MIRA_FIRST, MIRA_LAST + 1):
                cells[cell_at(x, y)] = WALL
        numbers = bytearray(CELLS)
        for site, cell in enumerate(self.sites):
            cells[cell] = SITE
            numbers[cell] = site
        self.cells = bytes(cells)
        """The board before the first move."""
        self.site_at = bytes(numbers)


def _turns(cell: int) -> list[int]:
    cells = [cell]
    for _ in range(3):
        cells.append(quarter_turn(cells[-1]))
    return cells


STANDARD: Final = Land([cell_at(2, 2), cell_at(6, 1), cell_at(10, 2), cell_at(14, 1)])


def random_land(rng: Rng) -> Land:
    for _ in range(MAX_TRIES):
        anchors = [rng.pick(CANDIDATES) for _ in range(4)]
        if well_spaced(anchors):
            return Land(anchors)
    return STANDARD


def well_spaced(anchors: list[int]) -> bool:
    cells = [cell for anchor in anchors for cell in _turns(anchor)]
    return all(
        distance(cells[i], cells[j]) >= MIN_SPACING for i in range(len(cells)) for j in range(i)
    )
