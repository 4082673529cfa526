"""Actions as ints: each kind has a range, and the comment gives the offset within it."""

from typing import Final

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
