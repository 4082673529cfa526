"""The board's geometry (RM-1, RM-3, RM-5), and the byte that says what a cell holds.

A *cell* is `20 * y + x`. Sides are 0 to 3, clockwise from north, and a set of *arms* or *sides*
has a bit for each. An *opening* is a cell that a tile may go on, packed with the sides of
which the tile must reach at least one.
"""

from typing import Final

from mypy_extensions import i64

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


def parse_cell(text: str) -> int:
    x, y = text.split(",")
    return cell_at(int(x), int(y))


def in_mira(cell: int) -> bool:
    return MIRA_FIRST <= cell % SIZE <= MIRA_LAST and MIRA_FIRST <= cell // SIZE <= MIRA_LAST


def neighbour(cell: i64, side: i64) -> i64:
    if side == NORTH:
        return cell - SIZE if cell >= SIZE else i64(OFF)
    if side == SOUTH:
        return cell + SIZE if cell < CELLS - SIZE else i64(OFF)
    if side == EAST:
        return cell + 1 if cell % SIZE < SIZE - 1 else i64(OFF)
    return cell - 1 if cell % SIZE > 0 else i64(OFF)


def opposite(side: i64) -> i64:
    return side ^ 2


def turned(cell: int, turns: int) -> int:
    """The cell after so many quarter turns of the board, clockwise."""
    return turned(cell_at(SIZE - 1 - cell // SIZE, cell % SIZE), turns - 1) if turns else cell


def distance(a: int, b: int) -> int:
    return abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE)


def opening(cell: i64, sides: i64) -> i64:
    """Openings sort by cell."""
    return cell << 4 | sides


def cell_of(packed: i64) -> i64:
    return packed >> 4


def sides_of(packed: i64) -> i64:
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
