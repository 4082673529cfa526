"""What a town's buildings and open land may add to its score, its cubes aside."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import (
    ALMSHOUSE,
    ARCHIVE,
    BAKERY,
    BANK,
    BLACK,
    CATHEDRAL,
    CHAPEL,
    CLOISTER,
    FACTORY,
    FARM,
    FARM_PLACES,
    FORT,
    FORUM,
    FOUNTAIN,
    GREEN,
    GREENHOUSE,
    GREY,
    MARKET,
    MAUSOLEUM,
    MILLSTONE,
    MONUMENT,
    OBELISK,
    ORANGE,
    PALACE,
    RED,
    SKY_BATHS,
    STATUE,
    TAILOR,
    TAVERN,
    TEMPLE,
    THEATER,
    TRADING_POST,
    WAREHOUSE,
    WAREHOUSE_PLACES,
    WATCH,
    WELL,
    YELLOW,
)
from gamenight.games.tiny_towns.engine.feeding import cottages_among, homes, reach
from gamenight.games.tiny_towns.engine.grid import (
    ALL,
    CENTRE,
    CORNERS,
    beside,
    bit,
    column,
    count,
    first,
    first_group,
    lines,
    row,
)
from gamenight.games.tiny_towns.engine.scoring import monument_points
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.taste import Taste

TAVERN_PROMISE: Final = [0.0, 1.5, 2.3, 2.5, 2.0, 0.0]
ALMSHOUSE_PROMISE: Final = [0.0, 4.0, 2.5, 13.0, 2.5, 24.0, 0.0]
"""By how many stand, what the next ones are worth over an ordinary building."""


def promise(town: Town, fed: i64, taste: Taste) -> float:
    free = ALL & ~town.built
    room = count(free)
    hope = min(1.0, float(max(0, room - 2)) / taste.span)
    growth = 0.0
    for colour in range(GREY, BLACK):
        growth += _growth(town, town.cards[colour], town.of(colour), fed, free)
    points = _land(free, taste) + _food(town, fed, free, taste)
    points += hope * (taste.growth * growth + taste.helper * _helpers(town))
    for colour in range(MONUMENT + 1):
        points += hope * taste.leanings[colour] * float(count(town.of(colour)))
    greens = count(town.of(GREEN))
    if town.cards[GREEN] == ALMSHOUSE and greens < 6 and room >= 3:
        points += ALMSHOUSE_PROMISE[greens] * (min(1.0, 0.4 + hope) if greens & 1 else hope)
    if town.of(MONUMENT):
        points += hope * _monument(town, fed, free)
        if town.monument == CATHEDRAL:  # building on a square no longer lifts a penalty
            points -= 0.85 * float(max(0, room - 1))
    return points


def _land(free: i64, taste: Taste) -> float:
    """The last square of every patch stays empty, since a pattern takes at least two."""
    pairs = free & free >> 1 & 0x7777
    points = taste.block * float(count(pairs & pairs >> 4))
    while free:
        patch = first_group(free)
        size = count(patch)
        if size > 1:
            points += taste.square * float(size - 1) - taste.nook
        free &= ~patch
    return points


def _food(town: Town, fed: i64, free: i64, taste: Taste) -> float:
    """Homes that a red building may yet feed, and food for homes that may yet come."""
    room = count(free)
    hope = min(1.0, float(max(0, room - 3)) * 1.5 / taste.span)
    hungry = homes(town)
    feeders = count(town.of(RED))
    spare: i64 = 0
    if town.has(MAUSOLEUM):
        return hope * taste.spare_food * 2
    if town.cards[RED] == FARM:
        spare = feeders * FARM_PLACES - count(fed)
    elif town.cards[RED] != GREENHOUSE:
        spare = count(reach(town) & free)
    elif feeders:
        spare = min(4, 1 + count(beside(fed) & free)) if fed else 4
    spare = min(spare, min(room, 12) // 3)
    unfed = min(5, cottages_among(town, hungry & ~fed))
    chapels = count(town.of(ORANGE)) if town.cards[ORANGE] == CHAPEL else 0
    points = taste.unfed * float(unfed) * (0.5 if feeders else 1.0) + taste.spare_food * float(
        spare
    )
    return hope * points * (1.0 + 0.35 * float(chapels))


def _growth(town: Town, card: int, ours: i64, fed: i64, free: i64) -> float:
    if ours == 0:
        return 0.0
    n = count(ours)
    growing = ours & beside(free)
    if card == FOUNTAIN:
        return 1.2 * float(count(growing & ~beside(ours)))
    if card == MILLSTONE:
        return 0.6 * float(count(growing & ~beside(town.of(RED) | town.of(YELLOW))))
    if card == BAKERY:
        return 1.0 * float(count(growing & ~beside(town.of(RED) | town.of(BLACK))))
    if card == CLOISTER:
        return 0.6 * float((n + count(ours & CORNERS)) * count(free & CORNERS)) / 2
    if card == TAILOR:
        return 0.6 * float((n + count(ours & CENTRE)) * count(free & CENTRE)) / 2
    if card == TAVERN:
        return TAVERN_PROMISE[min(n, 5)]
    points = 0.0
    while ours:
        points += _growth_at(town, card, first(ours), fed, free)
        ours &= ours - 1
    return points


def _growth_at(town: Town, card: int, square: i64, fed: i64, free: i64) -> float:
    next_door = beside(bit(square))
    if card == WELL:
        return 0.4 * float(count(next_door & free))
    if card == THEATER:
        return 0.45 * float(count(lines(square) & free))
    if card == MARKET:
        return 0.4 * float(max(count(row(square) & free), count(column(square) & free)))
    if card == TEMPLE and cottages_among(town, next_door & fed) < 2:
        cottages = min(2, cottages_among(town, next_door))
        return 1.2 + 0.9 * float(cottages) if cottages + count(next_door & free) >= 2 else 0.0
    return 0.0


def _helpers(town: Town) -> float:
    card = town.cards[BLACK]
    rest = town.of(BLACK)
    n = float(count(rest))
    if card == FACTORY:
        return 3.0 * min(n, 1.5)
    if card == TRADING_POST:
        return 3.0 * min(n, 2.0)
    if card == BANK:
        return -0.4 * n * n
    points = 0.0
    while rest and card == WAREHOUSE:
        points += 1.5 + 0.6 * (WAREHOUSE_PLACES - len(town.held[first(rest)]))
        rest &= rest - 1
    return points


def _monument(town: Town, fed: i64, free: i64) -> float:
    card = town.monument
    if card == ARCHIVE:
        return 5.5 - float(monument_points(town, fed, 1))
    if card == SKY_BATHS:
        return min(0.0, 6.0 - float(monument_points(town, fed, 1)))
    if card == PALACE:
        return 1.5 * float(count(beside(town.of(MONUMENT)) & free))
    if card == WATCH:
        return 1.5 * float(count(town.reserved))
    if card in (FORUM, OBELISK, STATUE):
        return 2.0
    return -3.0 if card == FORT else 0.0
