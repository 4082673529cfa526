"""Where the sites lie: the standard map and random ones (RM-6, RM-71, RM-72)."""

from typing import Final, final

from gamenight.games.the_realm.engine.grid import (
    CELLS,
    EMPTY,
    OFF,
    SITE,
    SIZE,
    WALL,
    cell_at,
    distance,
    in_mira,
    turned,
)
from gamenight.sdk import Rng

MAX_TRIES: Final = 1000
_NEAR_A_GATE: Final = [(7, 2), (12, 2), (6, 3), (7, 3), (8, 3), (11, 3), (12, 3), (13, 3)]
CANDIDATES: Final = [
    cell_at(x, y) for y in range(1, 4) for x in range(1, 15) if (x, y) not in _NEAR_A_GATE
]
_BARE: Final = bytes([WALL if cell == OFF or in_mira(cell) else EMPTY for cell in range(CELLS + 1)])


@final
class Land:
    """A map. It never changes, so states share it."""

    def __init__(self, anchors: list[int], places: list[tuple[int, int]]) -> None:
        self.anchors = anchors
        self.places = places
        """For each site: which anchor it follows, and by how many quarter turns."""
        self.sites = [turned(anchors[anchor], turns) for anchor, turns in places]
        """The cell of each site."""
        cells, numbers = bytearray(_BARE), bytearray(CELLS)
        for site, cell in enumerate(self.sites):
            cells[cell] = SITE
            numbers[cell] = site
        self.cells = bytes(cells)
        """The board before the first move."""
        self.site_at = bytes(numbers)


def land_with(sites: list[int]) -> Land:
    """A site's anchor is the first cell of its four turns. Anchors go from west to east."""
    firsts = [min([(turned(cell, n), -n % 4) for n in range(4)]) for cell in sites]
    anchors = [cell for _, cell in sorted({(cell % SIZE, cell) for cell, _ in firsts})]
    return Land(anchors, [(anchors.index(cell), turns) for cell, turns in firsts])


def random_land(standard: Land, spacing: int, rng: Rng) -> Land:
    for _ in range(MAX_TRIES):
        anchors = [rng.pick(CANDIDATES) for _ in standard.anchors]
        if well_spaced([turned(anchors[at], turns) for at, turns in standard.places], spacing):
            return Land(anchors, standard.places)
    return standard


def well_spaced(cells: list[int], spacing: int) -> bool:
    return all(distance(cells[i], cells[j]) >= spacing for i in range(len(cells)) for j in range(i))
