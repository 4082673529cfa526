"""Goods. A *bundle* has a byte for each kind, so bundles add up."""

from typing import Final

from mypy_extensions import i64

GOODS: Final[tuple[str, ...]] = ("gold", "wood", "stone")
GOLD: Final = 1 << 16
WOOD: Final = 1 << 8
STONE: Final = 1
SINGLES: Final[list[int]] = [GOLD, WOOD, STONE]
ONE_OF_EACH: Final = GOLD + WOOD + STONE
MOST_CHOSEN: Final = 4
"""The moves that choose goods name up to so many of each kind, as a number in base 5."""


def bundle(gold: i64, wood: i64, stone: i64) -> i64:
    return GOLD * gold + WOOD * wood + stone


def amounts(goods: i64) -> tuple[i64, i64, i64]:
    """The gold, wood and stone in a bundle."""
    return goods >> 16, goods >> 8 & 255, goods & 255


def size(goods: i64) -> i64:
    gold, wood, stone = amounts(goods)
    return gold + wood + stone


def add_mixes(moves: list[int], base: i64, n: i64, gold: i64, wood: i64, stone: i64) -> None:
    """Append `base` plus each choice of `n` goods within these limits, in rising order."""
    g: i64 = 0
    while g <= gold and g <= n:
        w: i64 = 0
        while w <= wood and g + w <= n:
            if n - g - w <= stone:
                moves.append(base + 25 * g + 5 * w + n - g - w)
            w += 1
        g += 1


def as_offset(goods: i64) -> i64:
    gold, wood, stone = amounts(goods)
    return 25 * gold + 5 * wood + stone


def chosen(offset: i64) -> i64:
    """The bundle that a move names."""
    return bundle(offset // 25, offset // 5 % 5, offset % 5)
