"""Which homes are fed, and the bonuses that depend on it (TT-100 to TT-104)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import around, beside, count, first, first_group, lines
from gamenight.games.tiny_towns.engine.town import Town


def castle(town: Town) -> i64:
    """The square of a monument that is a home."""
    return town.of(c.MONUMENT) if town.monument.cottages else i64(0)


def homes(town: Town) -> i64:
    return town.of(c.BLUE) | castle(town)


def cottages_among(town: Town, squares: i64) -> i64:
    """TT-103."""
    return count(town.of(c.BLUE) & squares) + town.monument.cottages * count(castle(town) & squares)


def fed_tally(town: Town, card: Card, ours: i64, fed: i64) -> i64:
    """How often these buildings earn a bonus that hangs on feeding."""
    if card.rule == c.IF_FED:
        return count(ours if card.colour == c.BLUE and town.has(c.UNFED_SCORE) else ours & fed)
    if card.rule == c.PER_FED_COTTAGE:
        return count(ours) * cottages_among(town, fed)
    tally: i64 = 0
    while ours:
        if cottages_among(town, fed & beside(ours & -ours)) >= card.needs:
            tally += 1
        ours &= ours - 1
    return tally


def reach(town: Town) -> i64:
    """The squares that the granaries or the orchards feed."""
    rest = town.of(c.RED)
    powers = town.cards[c.RED].powers
    reached = around(rest) if powers & c.FEEDS_AROUND else i64(0)
    while rest and powers & c.FEEDS_LINES:
        reached |= lines(first(rest))
        rest &= rest - 1
    return reached


def best_feeding(town: Town) -> i64:
    """The fed homes that give the highest total (TT-102)."""
    feeders = count(town.of(c.RED))
    hungry = homes(town)
    if feeders == 0 or hungry == 0:
        return 0
    red = town.cards[c.RED]
    if red.feeds:
        return _by_farms(town, hungry, feeders * red.feeds)
    if red.powers & c.FEEDS_GROUP:
        return _by_greenhouses(town, hungry, feeders, 0)
    return hungry & reach(town)


def _merit(town: Town, fed: i64) -> i64:
    """The points that hang on feeding; between equals, feeding more homes looks right."""
    points: i64 = 0
    for colour in range(i64(c.MONUMENT + 1)):
        card = town.card(colour)
        if c.IF_FED <= card.rule <= c.PER_FED_COTTAGE:
            points += card.bonus * fed_tally(town, card, town.of(colour), fed)
    return points * 16 + count(fed)


def _by_farms(town: Town, hungry: i64, places: i64) -> i64:
    """Cottages away from temples are all alike, so only sets of the other homes are tried."""
    if count(hungry) <= places:
        return hungry
    special = castle(town)
    for colour in range(i64(c.MONUMENT + 1)):
        if town.card(colour).rule == c.IF_FED_BESIDE:
            special |= hungry & beside(town.of(colour))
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
