"""The 4x4 grid as bit masks: square 0 is r1c1 and square 15 is r4c4 (TT-5, TT-6).

A *chart* gives every square a number from 0 to 7. It is three masks in one int, a mask for
each bit of the number, so that two whole grids are compared in a few instructions.
"""

from typing import Final

from mypy_extensions import i64

SIDE: Final = 4
SQUARES: Final = 16
ALL: Final = 0xFFFF
CORNERS: Final = 0x9009
CENTRE: Final = 0x0660
SQUARE_NAMES: Final = [f"r{n // SIDE + 1}c{n % SIDE + 1}" for n in range(SQUARES)]


def count(mask: i64) -> i64:
    """`bits.size` for 16 squares, without a loop: bots spend much of their time here."""
    mask -= mask >> 1 & 0x5555
    mask = (mask & 0x3333) + (mask >> 2 & 0x3333)
    mask = (mask + (mask >> 4)) & 0x0F0F
    return (mask + (mask >> 8)) & 0x1F


def first(mask: i64) -> i64:
    """The index of the lowest bit."""
    return count((mask & -mask) - 1)


def row(square: i64) -> i64:
    return 0x000F << (square & 12)


def column(square: i64) -> i64:
    return 0x1111 << (square & 3)


def lines(square: i64) -> i64:
    return row(square) | column(square)


def sideways(mask: i64) -> i64:
    return (mask << 1 & 0xEEEE) | (mask >> 1 & 0x7777)


def beside(mask: i64) -> i64:
    """The squares that share a side with any of these."""
    return sideways(mask) | (mask << 4 & ALL) | mask >> 4


def around(mask: i64) -> i64:
    """These squares, and all that touch them by a side or a corner."""
    wide = mask | sideways(mask)
    return wide | (wide << 4 & ALL) | wide >> 4


def first_group(mask: i64) -> i64:
    """The lowest square of the mask, and all that are linked to it."""
    group = mask & -mask
    while True:
        grown = group | (beside(group) & mask)
        if grown == group:
            return group
        group = grown


def chart(number: i64, mask: i64) -> i64:
    """The chart with this number on these squares, and 0 elsewhere."""
    return mask * ((number & 1) | (number & 2) << 15 | (number & 4) << 30)


def erased(numbers: i64, mask: i64) -> i64:
    return numbers & ~chart(7, mask)


def number_at(numbers: i64, square: i64) -> i64:
    numbers >>= square
    return (numbers & 1) | (numbers >> 15 & 2) | (numbers >> 30 & 4)


def differences(ours: i64, theirs: i64) -> i64:
    """The squares on which two charts differ."""
    bits = ours ^ theirs
    return (bits | bits >> 16 | bits >> 32) & ALL
