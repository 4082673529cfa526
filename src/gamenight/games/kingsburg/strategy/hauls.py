"""A *haul* is what some advisors will give, packed into an int so that hauls add up.

Each name here is where a four-bit field starts.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import goods
from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.content import Content, Gift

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
ANY_GOOD: Final = 1 << CHOSEN | 1 << MAYBE_WOOD | 1 << MAYBE_STONE
MOST: Final = 5
"""A larger gift is taken for this, so that three of them fit a field."""


def count(haul: i64, field: i64) -> i64:
    return haul >> field & 15


def of_bundle(bundle: i64) -> i64:
    gold, wood, stone = goods.amounts(bundle)
    return min(gold, MOST) << GOLD | min(wood, MOST) << WOOD | min(stone, MOST) << STONE


def besides_goods(c: Content, gift: Gift, built: i64) -> i64:
    soldiers = gift.soldiers_with(c.extra_soldiers.fixed.total(built))
    haul = min(gift.tokens, MOST) << TOKEN | min(soldiers, MOST) << SOLDIER
    haul |= min(gift.vp, MOST) << VP if gift.vp > 0 else min(-gift.vp, MOST) << TOLL
    return haul | 1 << PEEK if gift.peek else haul


def of_advisor(c: Content, number: int, built: int) -> int:
    if c.advisors[number].trades:
        return 1 << ALCHEMY
    gift = c.advisors[number].gift
    ways = [of_bundle(gift.sure + goods.chosen(take - TAKE)) for take in gift.takes]
    golds = [int(count(way, GOLD)) for way in ways]
    woods = [int(count(way, WOOD)) for way in ways]
    stones = [int(count(way, STONE)) for way in ways]
    haul: int = besides_goods(c, gift, built)
    haul |= min(golds) << GOLD | min(woods) << WOOD | min(stones) << STONE
    free = max(max(golds) - min(golds), max(woods) - min(woods))
    haul |= free << CHOSEN | max(woods) - min(woods) << MAYBE_WOOD
    haul |= max(stones) - min(stones) << MAYBE_STONE
    if any(advisor.trades for advisor in c.advisors[number:]):
        haul |= max(golds) << EARLY_GOLD | max(woods) << EARLY_WOOD
    return haul
