"""Sets of small numbers as bit masks, of up to 63 members."""

from mypy_extensions import i64


def bit(n: i64) -> i64:
    one: i64 = 1
    return one << n


def has(mask: i64, n: i64) -> bool:
    return mask >> n & 1 != 0


def size(mask: i64) -> i64:
    n: i64 = 0
    while mask != 0:
        mask &= mask - 1
        n += 1
    return n


def lowest(mask: i64) -> i64:
    """The least member of a set that has one."""
    n: i64 = 0
    while mask & 255 == 0:
        mask >>= 8
        n += 8
    while mask & 1 == 0:
        mask >>= 1
        n += 1
    return n


def members(mask: i64) -> list[int]:
    """In rising order."""
    found: list[int] = []
    n: i64 = 0
    while mask != 0:
        if mask & 1 != 0:
            found.append(n)
        mask >>= 1
        n += 1
    return found


def mask_of(numbers: list[int]) -> i64:
    mask: i64 = 0
    for n in numbers:
        mask |= bit(n)
    return mask


def next_subset(subset: i64, of: i64) -> i64:
    """Steps through the subsets of a mask in rising order, from 0 and back to 0."""
    return subset - of & of
