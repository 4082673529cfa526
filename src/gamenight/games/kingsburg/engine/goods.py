"""Goods. A *bundle* packs up to 4 of each kind into the digits of a base-5 number."""

from typing import Final

from mypy_extensions import i64

GOODS: Final[tuple[str, ...]] = ("gold", "wood", "stone")
GOLD: Final = 25
WOOD: Final = 5
STONE: Final = 1
SINGLES: Final[list[int]] = [GOLD, WOOD, STONE]


def bundle(gold: i64, wood: i64, stone: i64) -> i64:
    return GOLD * gold + WOOD * wood + stone


def amounts(goods: i64) -> tuple[i64, i64, i64]:
    """The gold, wood and stone in a bundle."""
    return goods // GOLD, goods // WOOD % 5, goods % 5


def size(goods: i64) -> i64:
    gold, wood, stone = amounts(goods)
    return gold + wood + stone


def add_mixes(moves: list[int], base: i64, n: i64, gold: i64, wood: i64, stone: i64) -> None:
    """Append `base` plus each bundle of `n` goods within these limits, in rising order."""
    g: i64 = 0
    while g <= gold and g <= n:
        w: i64 = 0
        while w <= wood and g + w <= n:
            if n - g - w <= stone:
                moves.append(base + bundle(g, w, n - g - w))
            w += 1
        g += 1


def any_goods(n: int) -> list[int]:
    """Every bundle of `n` goods."""
    bundles: list[int] = []
    add_mixes(bundles, 0, n, n, n, n)
    return bundles
