"""A *haul* is what some advisors will give, packed into an int so that hauls add up.

Each name here is one unit of a four-bit field.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import goods
from gamenight.games.kingsburg.engine.advisors import ADVISORS, ALCHEMIST
from gamenight.games.kingsburg.engine.buildings import STABLE
from gamenight.games.kingsburg.engine.rewards import soldiers_from

GOLD: Final = 1
WOOD: Final = 1 << 4
STONE: Final = 1 << 8
MAYBE_WOOD: Final = 1 << 12  # a good of one's choice that may be wood
MAYBE_STONE: Final = 1 << 16
CHOSEN: Final = 1 << 20  # any good of one's choice; each of them may be gold
VP: Final = 1 << 24
TOLL: Final = 1 << 28  # a VP paid
TOKEN: Final = 1 << 32
SOLDIER: Final = 1 << 36
PEEK: Final = 1 << 40
ALCHEMY: Final = 1 << 44
EARLY_GOLD: Final = 1 << 48  # it arrives in time for the alchemist
EARLY_WOOD: Final = 1 << 52


def count(haul: i64, unit: i64) -> i64:
    return haul // unit & 15


def of_bundle(bundle: i64) -> i64:
    gold, wood, stone = goods.amounts(bundle)
    return GOLD * gold + WOOD * wood + STONE * stone


def besides_goods(number: i64, built: i64) -> i64:
    advisor = ADVISORS[number]
    haul = TOKEN * advisor.tokens + SOLDIER * soldiers_from(number, built)
    haul += VP * advisor.vp if advisor.vp > 0 else TOLL * -advisor.vp
    return haul + PEEK if advisor.peek else haul


def _haul(number: int, built: int) -> int:
    if number == ALCHEMIST:
        return ALCHEMY
    bundles = ADVISORS[number].goods or [0]
    golds = [int(goods.amounts(bundle)[0]) for bundle in bundles]
    woods = [int(goods.amounts(bundle)[1]) for bundle in bundles]
    stones = [int(goods.amounts(bundle)[2]) for bundle in bundles]
    haul: int = besides_goods(number, built)
    haul += GOLD * min(golds) + WOOD * min(woods) + STONE * min(stones)
    haul += CHOSEN * (max(golds) - min(golds)) + MAYBE_WOOD * (max(woods) - min(woods))
    haul += MAYBE_STONE * (max(stones) - min(stones))
    if number < ALCHEMIST:
        haul += EARLY_GOLD * max(golds) + EARLY_WOOD * max(woods)
    return haul


_PLAIN: Final[list[int]] = [_haul(number, 0) for number in range(len(ADVISORS))]
_WITH_STABLE: Final[list[int]] = [_haul(number, STABLE) for number in range(len(ADVISORS))]


def by_advisor(built: i64) -> list[int]:
    return _WITH_STABLE if built & STABLE != 0 else _PLAIN
