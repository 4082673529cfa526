"""What one ability is worth when a town is scored (TT-141, TT-144).

Two things lie outside the town: `rivals`, how many buildings of each colour the right neighbour
has, five bits to a colour, and after those its coins; and `place`, the town's finishing place.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import BLUE, NONE
from gamenight.games.tiny_towns.engine.counts import cottages_among, meeting, times
from gamenight.games.tiny_towns.engine.effects import Effect, by_count
from gamenight.games.tiny_towns.engine.grid import SQUARES, beside, count
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.town import Town

ONE_OF_EACH: Final = 0x842108421
RIVAL_COINS: Final = 8
"""Stands for a colour in `rivals`."""
UNBEATEN: Final = SQUARES * (ONE_OF_EACH | 1 << 5 * RIVAL_COINS)
"""For `rivals` when there is no neighbour to outdo (TT-8, TT-126)."""


def with_rivals(rivals: i64, colour: i64, buildings: i64) -> i64:
    return rivals & ~(i64(31) << 5 * colour) | buildings << 5 * colour


def points_for(town: Town, effect: Effect, ours: i64, fed: i64, rivals: i64, place: i64) -> i64:
    """The points of all the buildings, `ours`, that have the ability."""
    squares = _earning(town, effect, ours, fed, rivals) if effect.conditional else ours
    if effect.scale == NONE:
        return effect.points * times(town, effect, squares, fed)
    if effect.scale == v.BY_NUMBER:
        return by_count(effect.series, count(squares))
    rank = place if effect.scale == v.BY_PLACE else i64(town.shrine)
    return count(squares) * by_count(effect.series, rank)


def _earning(town: Town, effect: Effect, ours: i64, fed: i64, rivals: i64) -> i64:
    """Those that meet all of its conditions."""
    if effect.ahead != NONE:
        ahead = count(ours) > (rivals >> 5 * effect.colour & 31)
        if ahead != (effect.ahead == 1):
            return 0
    if effect.as_rich != NONE:  # TT-217
        as_rich = town.coins() >= (rivals >> 5 * RIVAL_COINS & 31)
        if as_rich != (effect.as_rich == 1):
            return 0
    squares = meeting(town, effect, ours)
    if effect.fed != NONE:
        sated = ours if effect.colour == BLUE and has(town, v.UNFED_SCORE) else fed  # TT-104
        squares &= sated if effect.fed == 1 else ~sated
    rest = squares if effect.fed_beside else i64(0)
    while rest:
        one = rest & -rest
        if cottages_among(town, fed & beside(one)) < effect.fed_beside:
            squares ^= one
        rest ^= one
    return squares
