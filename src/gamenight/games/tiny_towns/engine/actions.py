"""Actions as ints: each kind has a range, and the comment gives the offset within it."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.grid import first

AREAS_PER_CARD: Final = 48
"""The most sets of squares that any one pattern can cover."""

DONE: Final = 0
NAME: Final = 1  # resource
PLACE: Final = 6  # resource * 16 + square
STORE: Final = 86  # the square of a warehouse or cottage
SWAP: Final = 102  # resource brought out * 16 + the square of the warehouse
CAVERN: Final = 182
SITE: Final = 183  # square
MARK: Final = 199  # resource
REPLACE: Final = 204  # colour * 16 + square
GAIN: Final = 316  # colour * 16 + square
RESERVE: Final = 428  # colour
KEEP: Final = 435  # monument, from 0
BUILD: Final = 450  # card * AREAS_PER_CARD + area
# Added cards lengthen that range, and the actions that keep added monuments come after it.

# The modules' come after all of those, and count from `Content.modular`.
SOW: Final = 0  # square
PAY: Final = 16
STOCK: Final = 17  # resource
LAY: Final = 22  # square
SELL: Final = 38  # the square of a museum
FETCH: Final = 54  # (the rival's seat * 5 + resource) * 16 + square
MODULAR_END: Final = 534


def add_range(moves: list[int], start: i64, offsets: i64) -> None:
    """An action for each bit of a mask."""
    while offsets:
        moves.append(start + first(offsets))
        offsets &= offsets - 1
