"""Which homes are fed, and the points that depend on it (TT-100 to TT-104)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import (
    BLUE,
    CASTLE,
    CHAPEL,
    FARM,
    FARM_PLACES,
    GRANARY,
    GREENHOUSE,
    MAUSOLEUM,
    MONUMENT,
    ORANGE,
    RED,
    TEMPLE,
)
from gamenight.games.tiny_towns.engine.grid import around, beside, count, first, first_group, lines
from gamenight.games.tiny_towns.engine.town import Town


def castle(town: Town) -> i64:
    return town.of(MONUMENT) if town.monument == CASTLE else 0


def homes(town: Town) -> i64:
    return town.of(BLUE) | castle(town)


def cottages_among(town: Town, squares: i64) -> i64:
    """The castle counts as two (TT-103)."""
    return count(town.of(BLUE) & squares) + (2 if castle(town) & squares else 0)


def cottage_points(town: Town, fed: i64) -> i64:
    cottages = town.of(BLUE)
    return 3 * count(cottages if town.has(MAUSOLEUM) else cottages & fed)


def castle_points(town: Town, fed: i64) -> i64:
    return 5 if castle(town) & fed else 0


def worship_points(town: Town, fed: i64) -> i64:
    """The points of the chapels or the temples."""
    rest = town.of(ORANGE)
    if town.cards[ORANGE] == CHAPEL:
        return count(rest) * cottages_among(town, fed)
    points: i64 = 0
    while rest and town.cards[ORANGE] == TEMPLE:
        if cottages_among(town, fed & beside(rest & -rest)) >= 2:
            points += 4
        rest &= rest - 1
    return points


def reach(town: Town) -> i64:
    """The squares that the granaries or the orchards feed."""
    rest = town.of(RED)
    if town.cards[RED] == GRANARY:
        return around(rest)
    reached: i64 = 0
    while rest:
        reached |= lines(first(rest))
        rest &= rest - 1
    return reached


def best_feeding(town: Town) -> i64:
    """The fed homes that give the highest total (TT-102)."""
    feeders = count(town.of(RED))
    hungry = homes(town)
    if feeders == 0 or hungry == 0:
        return 0
    if town.cards[RED] == FARM:
        return _by_farms(town, hungry, feeders * FARM_PLACES)
    if town.cards[RED] == GREENHOUSE:
        return _by_greenhouses(town, hungry, feeders, 0)
    return hungry & reach(town)


def _merit(town: Town, fed: i64) -> i64:
    """The points that hang on feeding; between equals, feeding more homes looks right."""
    points = cottage_points(town, fed) + castle_points(town, fed) + worship_points(town, fed)
    return points * 16 + count(fed)


def _by_farms(town: Town, hungry: i64, places: i64) -> i64:
    """Cottages away from temples are all alike, so only sets of the other homes are tried."""
    if count(hungry) <= places:
        return hungry
    special = castle(town)
    if town.cards[ORANGE] == TEMPLE:
        special |= hungry & beside(town.of(ORANGE))
    best: i64 = 0
    best_merit: i64 = 0
    chosen = special
    while True:
        if count(chosen) <= places:
            fed = chosen
            plain = hungry & ~special
            while plain and count(fed) < places:
                fed |= plain & -plain
                plain &= plain - 1
            merit = _merit(town, fed)
            if merit > best_merit:
                best = fed
                best_merit = merit
        if chosen == 0:
            return best
        chosen = (chosen - 1) & special


def _by_greenhouses(town: Town, hungry: i64, groups: i64, fed: i64) -> i64:
    if groups == 0 or hungry == 0:
        return fed
    group = first_group(hungry)
    taken = _by_greenhouses(town, hungry & ~group, groups - 1, fed | group)
    passed = _by_greenhouses(town, hungry & ~group, groups, fed)
    return taken if _merit(town, taken) >= _merit(town, passed) else passed
