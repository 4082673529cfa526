"""What a town's buildings and open land may add to its score, its cubes aside."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import grid
from gamenight.games.tiny_towns.engine.content import Card, by_count
from gamenight.games.tiny_towns.engine.feeding import cottages_among, homes, reach
from gamenight.games.tiny_towns.engine.grid import beside, count, first, first_group
from gamenight.games.tiny_towns.engine.scoring import near, tally
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.sdk import bit


def hope_of(room: i64, taste: Taste) -> float:
    """How much of a promise counts, with so many squares unbuilt."""
    return min(1.0, float(max(0, room - 2)) / taste.span)


def leanings_for(town: Town, taste: Taste) -> list[float]:
    """By colour, what each building counts for, and then each pair of them."""
    leanings: list[float] = []
    for colour in range(c.MONUMENT + 1):
        each, pairs = taste.senses.liking(town.card(colour).number)
        leanings += [taste.leanings[colour] + each, pairs]
    return leanings


def promise(town: Town, fed: i64, taste: Taste, leanings: list[float]) -> float:
    free = grid.ALL & ~town.built
    room = count(free)
    hope = hope_of(room, taste)
    growth = 0.0
    recovery = 0.0
    worship: i64 = 0
    for colour in range(i64(c.COMMON_COLOURS)):
        ours = town.of(colour)
        if ours:
            card = town.cards[colour]
            growth += _growth(town, card, ours, fed, free)
            if card.uneven:
                recovery += _recovery(card, count(ours), hope) if room >= 3 else 0.0
            elif card.points:
                growth += taste.run * float(_rise(card, count(ours), 1))
            if card.rule == c.PER_FED_COTTAGE:
                worship += card.bonus * count(ours)
    points = _land(free, taste) + _food(town, fed, free, worship, taste)
    points += hope * (taste.growth * growth + taste.helper * _helpers(town))
    for colour in range(i64(c.MONUMENT + 1)):
        n = float(count(town.of(colour)))
        if n > 0:
            points += hope * n * (leanings[2 * colour] + leanings[2 * colour + 1] * (n - 1) / 2)
    points += recovery
    if town.of(c.MONUMENT):
        points += hope * _monument(town, fed, free)
        if town.has(c.WAIVES_EMPTY):  # building on a square no longer lifts a penalty
            points += 0.8 * float(town.content.empty_square * max(0, room - 1))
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


def _food(town: Town, fed: i64, free: i64, worship: i64, taste: Taste) -> float:
    """Homes that a red building may yet feed, and food for homes that may yet come."""
    room = count(free)
    hope = min(1.0, float(max(0, room - 3)) * 1.5 / taste.span)
    blue, red = town.cards[c.BLUE], town.cards[c.RED]
    meal = float(blue.bonus) / 3 if blue.rule == c.IF_FED else 0.0  # the knobs are for 3 points
    feeders = count(town.of(c.RED))
    spare: i64 = 0
    if town.has(c.UNFED_SCORE):
        return hope * taste.spare_food * 2 * meal
    if red.feeds:
        spare = feeders * red.feeds - count(fed)
    elif red.powers & (c.FEEDS_AROUND | c.FEEDS_LINES):
        spare = count(reach(town) & free)
    elif red.powers & c.FEEDS_GROUP == 0:
        return 0.0
    elif feeders:
        spare = min(4, 1 + count(beside(fed) & free)) if fed else 4
    spare = min(spare, min(room, 12) // 3)
    unfed = min(5, cottages_among(town, homes(town) & ~fed))
    points = taste.unfed * float(unfed) * (0.5 if feeders else 1.0)
    return hope * (points + taste.spare_food * float(spare)) * (meal + float(worship) / 3)


def _rise(card: Card, n: i64, more: i64) -> i64:
    return by_count(card.points, n + more) - by_count(card.points, n)


def _recovery(card: Card, n: i64, hope: float) -> float:
    """For points that go up and down: most of a rise that is next, or some of one after a dip."""
    if _rise(card, n, 1) > 0:
        return 0.7 * float(_rise(card, n, 1)) * min(1.0, 0.4 + hope)
    return float(max(0, _rise(card, n, 2)) // 2) / 2 * hope


def _growth(town: Town, card: Card, ours: i64, fed: i64, free: i64) -> float:
    """The bonuses that these buildings may yet earn."""
    rule = card.rule
    if rule == c.IF_BESIDE:
        waiting = float(count(ours & beside(free) & ~near(town, card.neighbours)))
        if card.neighbours >> card.colour & 1:  # the next one earns it too
            return 0.6 * float(card.bonus) * waiting
        return float(max(0, 2 * card.bonus - 1)) / 5 * waiting
    points = 0.0
    if rule in (c.PER_ALIKE_IN_CORNER, c.PER_ALIKE_IN_CENTRE):
        zone: i64 = grid.CORNERS if rule == c.PER_ALIKE_IN_CORNER else grid.CENTRE
        points = 0.6 * float((count(ours) + count(ours & zone)) * count(free & zone)) / 2
    while ours and (rule >= c.PER_ALIKE_IN_LINE or rule == c.IF_FED_BESIDE):
        points += _growth_at(town, card, first(ours), fed, free)
        ours &= ours - 1
    return points * float(card.bonus)


def _growth_at(town: Town, card: Card, square: i64, fed: i64, free: i64) -> float:
    next_door = beside(bit(square))
    if card.rule == c.PER_COTTAGE_BESIDE:
        return 0.4 * float(count(next_door & free))
    if card.rule == c.PER_COLOUR_BESIDE:
        return 0.75 * float(count(next_door & free))
    if card.rule == c.PER_COLOUR_IN_LINES:
        return 0.5 * float(count(grid.lines(square) & free))
    if card.rule == c.PER_ALIKE_IN_LINE:
        return 0.4 * float(max(count(grid.row(square) & free), count(grid.column(square) & free)))
    if card.rule == c.IF_FED_BESIDE and cottages_among(town, next_door & fed) < card.needs:
        cottages = min(card.needs, cottages_among(town, next_door))
        if cottages + count(next_door & free) >= card.needs:
            return (1.2 + 1.8 * float(cottages) / float(card.needs)) / 4
    return 0.0


def _helpers(town: Town) -> float:
    card = town.cards[c.BLACK]
    rest = town.of(c.BLACK)
    n = float(count(rest))
    if card.powers & c.EXCHANGES:
        return 3.0 * min(n, 1.5)
    if card.powers & c.WILD:
        return 3.0 * min(n, 2.0)
    if card.powers & c.BARS:
        return -0.4 * n * n
    points = 0.0
    while rest and card.stores:
        points += 1.5 + 0.6 * float(card.stores - len(town.held[first(rest)]))
        rest &= rest - 1
    return points


def _monument(town: Town, fed: i64, free: i64) -> float:
    card = town.monument
    site = town.of(c.MONUMENT)
    points = _growth(town, card, site, fed, free) + 1.5 * float(count(town.reserved))
    if card.rule == c.PER_COLOUR_IN_TOWN:
        points += float(card.bonus) * (5.5 - float(tally(town, card, site, fed, 0)))
    elif card.rule == c.PER_COLOUR_MISSING:
        points += float(card.bonus * min(0, 3 - tally(town, card, site, fed, 0)))
    elif card.rule == c.PER_LARGEST_GROUP:
        points += 2.0 * float(card.bonus)
    points += 2.0 * float(count(card.powers & (c.ALL_ANYWHERE | c.SHELTERS)))
    return points - 3.0 if card.powers & c.SKIPS_NAMING else points
