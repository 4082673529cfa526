"""The board's geometry (RM-1, RM-3, RM-5), and the byte that says what a cell holds.

A *cell* is `20 * y + x`. Sides are 0 to 3, clockwise from north, and a set of *arms* or *sides*
has a bit for each. An *opening* is a cell that a tile may go on, packed with the sides of
which the tile must reach at least one.
"""

from typing import Final

SIZE: Final = 20
CELLS: Final = 400
OFF: Final = CELLS
"""Beyond the edge. A board has one more byte for it, which is never empty."""
NOWHERE: Final = -1

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
ALL_SIDES: Final = 15

# A cell's byte: the arms of the piece on it, and these bits.
EMPTY: Final = 0
PIECE: Final = 16  # << seat
SITE: Final = 64
WALL: Final = 128  # Mira, or the edge

MIRA_FIRST: Final = 5
MIRA_LAST: Final = 14


def cell_at(x: int, y: int) -> int:
    return SIZE * y + x


def neighbour(cell: int, side: int) -> int:
    if side == NORTH:
        return cell - SIZE if cell >= SIZE else OFF
    if side == SOUTH:
        return cell + SIZE if cell < CELLS - SIZE else OFF
    if side == EAST:
        return cell + 1 if cell % SIZE < SIZE - 1 else OFF
    return cell - 1 if cell % SIZE > 0 else OFF


def opposite(side: int) -> int:
    return side ^ 2


def quarter_turn(cell: int) -> int:
    """The cell after a quarter turn of the board, clockwise."""
    return cell_at(SIZE - 1 - cell // SIZE, cell % SIZE)


def distance(a: int, b: int) -> int:
    return abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE)


def opening(cell: int, sides: int) -> int:
    """Openings sort by cell."""
    return cell << 4 | sides


def cell_of(packed: int) -> int:
    return packed >> 4


def sides_of(packed: int) -> int:
    return packed & ALL_SIDES


GATES: Final = [
    opening(cell_at(x, y), 1 << side)
    for x, y, side in [
        (7, 4, SOUTH),
        (12, 4, SOUTH),
        (4, 7, EAST),
        (15, 7, WEST),
        (4, 12, EAST),
        (15, 12, WEST),
        (7, 15, NORTH),
        (12, 15, NORTH),
    ]
]
"""Each with the side on which Mira lies, sorted."""
