"""A *haul* is what some advisors will give, packed into an int so that hauls add up.

Each name here is where a four-bit field starts.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import goods
from gamenight.games.kingsburg.engine.advisors import ADVISORS, ALCHEMIST
from gamenight.games.kingsburg.engine.buildings import STABLE
from gamenight.games.kingsburg.engine.rewards import soldiers_from

GOLD: Final = 0
WOOD: Final = 4
STONE: Final = 8
MAYBE_WOOD: Final = 12  # a good of one's choice that may be wood
MAYBE_STONE: Final = 16
CHOSEN: Final = 20  # any good of one's choice; each of them may be gold
VP: Final = 24
TOLL: Final = 28  # a VP paid
TOKEN: Final = 32
SOLDIER: Final = 36
PEEK: Final = 40
ALCHEMY: Final = 44
EARLY_GOLD: Final = 48  # it arrives in time for the alchemist
EARLY_WOOD: Final = 52


def count(haul: i64, field: i64) -> i64:
    return haul >> field & 15


def of_bundle(bundle: i64) -> i64:
    gold, wood, stone = goods.amounts(bundle)
    return gold << GOLD | wood << WOOD | stone << STONE


def besides_goods(number: i64, built: i64) -> i64:
    advisor = ADVISORS[number]
    haul = advisor.tokens << TOKEN | soldiers_from(number, built) << SOLDIER
    haul |= advisor.vp << VP if advisor.vp > 0 else -advisor.vp << TOLL
    return haul | 1 << PEEK if advisor.peek else haul


def _haul(number: int, built: int) -> int:
    if number == ALCHEMIST:
        return 1 << ALCHEMY
    bundles = ADVISORS[number].goods or [0]
    golds = [int(goods.amounts(bundle)[0]) for bundle in bundles]
    woods = [int(goods.amounts(bundle)[1]) for bundle in bundles]
    stones = [int(goods.amounts(bundle)[2]) for bundle in bundles]
    haul: int = besides_goods(number, built)
    haul |= min(golds) << GOLD | min(woods) << WOOD | min(stones) << STONE
    haul |= max(golds) - min(golds) << CHOSEN | max(woods) - min(woods) << MAYBE_WOOD
    haul |= max(stones) - min(stones) << MAYBE_STONE
    if number < ALCHEMIST:
        haul |= max(golds) << EARLY_GOLD | max(woods) << EARLY_WOOD
    return haul


_PLAIN: Final[list[int]] = [_haul(number, 0) for number in range(len(ADVISORS))]
_WITH_STABLE: Final[list[int]] = [_haul(number, STABLE) for number in range(len(ADVISORS))]


def by_advisor(built: i64) -> list[int]:
    return _WITH_STABLE if built & STABLE != 0 else _PLAIN
