"""Sets of regions are bit masks."""

from mypy_extensions import i64


def count(mask: i64) -> int:
    n: i64 = 0
    while mask != 0:
        mask &= mask - 1
        n += 1
    return n


def members(mask: i64, base: i64 = 0) -> list[int]:
    """`base` plus the number of each set bit, in rising order."""
    found: list[int] = []
    while mask != 0:
        if mask & 1:
            found.append(base)
        mask >>= 1
        base += 1
    return found


def bit(n: i64) -> int:
    one: i64 = 1
    return one << n
