"""What a town's buildings and open land may add to its score, its cubes aside."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import grid
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.counts import area, coloured, cottages_among, meeting, times
from gamenight.games.tiny_towns.engine.effects import Effect, by_count
from gamenight.games.tiny_towns.engine.feeding import FOR_COINS, homes
from gamenight.games.tiny_towns.engine.grid import beside, count, first, first_group
from gamenight.games.tiny_towns.engine.powers import has, having, reach, total
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.fortune import meals_for_coins, prospects
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.sdk import bit

FEEDING: Final = 1 << v.FEEDS | 1 << v.FEEDS_GROUPS | 1 << v.FEEDS_WHERE | FOR_COINS
HELPFUL: Final = 1 << v.EXCHANGES | 1 << v.WILD | 1 << v.BARS | 1 << v.STORES
PRIVILEGES: Final = 1 << v.ALL_ANYWHERE | 1 << v.SHELTERS | 1 << v.SKIPS_NAMING
ROUNDS_A_SQUARE: Final = 2.0


def hope_of(room: i64, taste: Taste) -> float:
    """How much of a promise counts, with so many squares unbuilt."""
    return min(1.0, float(max(0, room - 2)) / taste.span)


def leanings_for(town: Town, taste: Taste) -> list[float]:
    """By colour, what each building counts for, and then each pair of them."""
    leanings: list[float] = []
    for colour in range(c.MONUMENT + 1):
        each, pairs = taste.features.liking(town.card(colour).number)
        leanings += [taste.leanings[colour] + each, pairs]
    return leanings


def promise(town: Town, fed: i64, taste: Taste, leanings: list[float]) -> float:
    free = grid.ALL & ~town.built
    room = count(free)
    hope = hope_of(room, taste)
    growth = 0.0
    recovery = 0.0
    helpers = 0.0
    worship: i64 = 0
    for colour in range(i64(c.COMMON_COLOURS)):
        ours = town.of(colour)
        if ours:
            card = town.cards[colour]
            for effect in card.scoring:
                if effect.scale == v.BY_NUMBER:
                    n_met = count(meeting(town, effect, ours))
                    if not effect.uneven:
                        growth += taste.run * float(_rise(effect.series, n_met, 1))
                    elif room >= 3:
                        recovery += _recovery(effect.series, n_met, hope)
                elif effect.count == v.PER_FED and effect.where == c.NONE:
                    worship += effect.points * count(ours)
                elif effect.conditional or effect.count != c.NONE:
                    growth += _growth(town, effect, ours, fed, free)
            if card.powers & (HELPFUL | PRIVILEGES):
                helpers += _with_privileges(_help(town, card, ours), town, card)
    points = _land(free, taste) + _food(town, fed, free, worship, taste)
    points += hope * (taste.growth * growth + taste.helper * helpers)
    for colour in range(i64(c.MONUMENT + 1)):
        n = float(count(town.of(colour)))
        if n > 0:
            points += hope * n * (leanings[2 * colour] + leanings[2 * colour + 1] * (n - 1) / 2)
    points += recovery
    reserved = 1.5 * float(count(town.reserved))
    points += hope * (_monument(town, fed, free, reserved) if town.of(c.MONUMENT) else reserved)
    if has(town, v.WAIVES_EMPTY):  # building on a square no longer lifts a penalty
        points += 0.8 * float(town.content.empty_square * max(0, room - 1))
    if town.content.expanded:
        points += prospects(town, hope)
    return points + _income(town, room) if town.content.earns or town.chest is not None else points


def frequency(effect: Effect, room: i64) -> float:
    """How often an ability's moment will come, with so many squares unbuilt."""
    if effect.when == v.SCORING or effect.when == v.BUILT:
        return 1.0
    buildings = 0.7 * float(max(0, room - 1))
    if effect.when == v.BOUGHT or effect.when == v.CHEST_FILLED:
        return 0.15 * buildings
    if effect.new:
        next_door = 2.0 if effect.when == v.NEIGHBOUR_BUILT else 1.0
        return next_door * buildings * float(count(effect.new)) / (c.MONUMENT + 1)
    if effect.when == v.OTHER_BUILT or effect.when == v.NEIGHBOUR_BUILT:
        return buildings
    share = float(count(effect.resources)) / c.RESOURCES if effect.resources else 1.0
    if effect.foreign != c.NONE:
        share *= 0.65 if effect.foreign else 0.35
    if effect.held != c.NONE:
        share *= 0.2 if effect.held else 0.8
    return share * ROUNDS_A_SQUARE * float(max(0, room - 1))


def takings(effect: Effect) -> i64:
    """What an ability in play brings each time, with a coin as a point and a building as three."""
    amount = effect.points + (-effect.coins if effect.to_rivals else max(i64(-1), effect.coins))
    if effect.when == v.CHEST_FILLED and effect.action == v.GIVE:
        amount += 3
    return max(i64(0), amount - effect.price) if effect.is_choice else amount


def _income(town: Town, room: i64) -> float:
    """What the buildings that stand will yet earn in play."""
    points = 0.0
    for colour in range(i64(c.MONUMENT + 1)):
        for effect in town.card(colour).effects:
            amount = takings(effect)
            if amount and effect.when != v.SCORING and effect.when != v.BUILT:
                each = times(town, effect, meeting(town, effect, town.of(colour)), 0)
                points += float(amount * each) * frequency(effect, room)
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
    """Homes that a building may yet feed, and food for homes that may yet come."""
    room = count(free)
    hope = min(1.0, float(max(0, room - 3)) * 1.5 / taste.span)
    worth: i64 = 0
    for effect in town.cards[c.BLUE].by_food:
        if effect.fed != c.NONE:
            worth += effect.points if effect.fed else -effect.points
    meal = float(worth) / 3  # the knobs are for 3 points
    if has(town, v.UNFED_SCORE):
        return hope * taste.spare_food * 2 * meal
    feeders = town.powers & FEEDING
    if not (feeders or _has_food(town.cards)):
        return 0.0
    reached = reach(town)
    spare = max(i64(0), total(town, v.FEEDS) - count(fed & ~reached)) + count(reached & free)
    if has(town, v.FEEDS_GROUPS):
        spare += min(i64(4), 1 + count(beside(fed) & free)) if fed else i64(4)
    if town.chest is not None:
        spare += meals_for_coins(town, town.chest)
    spare = min(spare, min(room, 12) // 3)
    unfed = min(5, cottages_among(town, homes(town) & ~fed))
    points = taste.unfed * float(unfed) * (0.5 if feeders else 1.0)
    return hope * (points + taste.spare_food * float(spare)) * (meal + float(worship) / 3)


def _has_food(cards: list[Card]) -> bool:
    for card in cards:  # noqa: SIM110
        if card.powers & FEEDING:
            return True
    return False


def _rise(series: list[int], n: i64, more: i64) -> i64:
    return by_count(series, n + more) - by_count(series, n)


def _recovery(series: list[int], n: i64, hope: float) -> float:
    """For points that go up and down: most of a rise that is next, or some of one after a dip."""
    if _rise(series, n, 1) > 0:
        return 0.7 * float(_rise(series, n, 1)) * min(1.0, 0.4 + hope)
    return float(max(0, _rise(series, n, 2)) // 2) / 2 * hope


def _growth(town: Town, effect: Effect, ours: i64, fed: i64, free: i64) -> float:
    """What these buildings may yet gain or lose by one scoring ability."""
    points = 0.0
    if effect.count != c.NONE:
        points = _count_growth(town, effect, meeting(town, effect, ours), fed, free)
    rest = meeting(town, effect, ours) if effect.fed_beside else i64(0)
    while rest:
        points += _chance_of_fed_cottages(town, effect.fed_beside, beside(rest & -rest), fed, free)
        rest &= rest - 1
    return points * float(effect.points) + _hope_of_neighbours(town, effect, ours, free)


def _hope_of_neighbours(town: Town, effect: Effect, ours: i64, free: i64) -> float:
    """For the buildings that lack only a neighbour of the right colour."""
    wanted: i64 = 0
    for test in effect.tests:
        if test.word == v.IF_WHERE:
            ours &= area(test.n, 0)
        elif test.word == v.IF_BESIDE:
            wanted = test.n
        elif test.word == v.IF_ALIKE and test.n == v.BESIDE:
            wanted = bit(effect.colour)
    if wanted == 0:
        return 0.0
    waiting = float(count(ours & beside(free) & ~beside(coloured(town, wanted))))
    if wanted >> effect.colour & 1:  # the next one earns it too
        return 0.6 * float(effect.points) * waiting
    return float(max(0, 2 * effect.points - 1)) / 5 * waiting


def _chance_of_fed_cottages(town: Town, needs: i64, next_door: i64, fed: i64, free: i64) -> float:
    cottages = min(needs, cottages_among(town, next_door))
    if cottages_among(town, next_door & fed) >= needs or cottages + count(next_door & free) < needs:
        return 0.0
    return (1.2 + 1.8 * float(cottages) / float(needs)) / 4


def _count_growth(town: Town, effect: Effect, ours: i64, fed: i64, free: i64) -> float:
    """By how much the count will rise, for all these buildings."""
    where = effect.where
    if effect.count == v.PER_ALIKE and c.NONE < where < v.BESIDE:  # a new one scores too
        zone = area(where, 0)
        rise = 0.6 * float((count(ours) + count(ours & zone)) * count(free & zone)) / 2
    else:
        rate = _rate(effect)
        rise = 0.0
        rest = ours if rate else i64(0)
        while rest:
            square = first(rest)
            if where == v.BEST_LINE:
                room = max(count(grid.row(square) & free), count(grid.column(square) & free))
            else:
                room = count(area(where, square) & free)
            rise += rate * float(room)
            rest &= rest - 1
    rise /= float(effect.every)
    if effect.most == c.NONE:
        return rise
    now = times(town, effect, ours, fed)
    return max(float(-now), min(rise, float(effect.most * count(ours) - now)))


def _rate(effect: Effect) -> float:
    """What each unbuilt square in its place will add to a count."""
    what = effect.count
    if what == v.PER_EMPTY:
        return -0.5
    if what == v.PER_BUILDING:
        return 0.08 * float(count(effect.counted_colours)) if effect.counted_colours else 0.5
    if effect.where == c.NONE:  # nobody lays out a whole town for one card
        return 0.1 if what == v.PER_COTTAGE or what == v.PER_ALIKE else 0.0
    if what == v.PER_COTTAGE or what == v.PER_ALIKE:
        return 0.4
    if what == v.PER_COLOUR or what == v.PER_OTHER_COLOUR:
        return 0.75 if effect.where == v.BESIDE else 0.5
    if what == v.PER_MISSING_COLOUR:
        return -0.3
    return 0.0 if what == v.PER_UNFED else 0.25


def _help(town: Town, card: Card, ours: i64) -> float:
    """The worth of the powers that make cubes easier, or harder, to place."""
    points = 0.0
    if card.has(v.EXCHANGES):
        points += 3.0 * min(float(count(ours & having(town, v.EXCHANGES))), 1.5)
    if card.has(v.WILD):
        points += 3.0 * min(float(count(ours & having(town, v.WILD))), 2.0)
    if card.has(v.BARS):
        points += -0.4 * float(count(ours)) * float(count(ours))
    rest = ours & having(town, v.STORES)
    while rest:
        points += 1.5 + 0.6 * float(card.stores - len(town.held[first(rest)]))
        rest &= rest - 1
    return points


def _with_privileges(points: float, town: Town, card: Card) -> float:
    """Add the worth of the powers that hold for the whole town, however many have them."""
    if card.powers & PRIVILEGES == 0:
        return points
    if card.has(v.ALL_ANYWHERE) and has(town, v.ALL_ANYWHERE):
        points += 2.0
    if card.has(v.SHELTERS) and has(town, v.SHELTERS):
        points += 2.0
    return points - 3.0 if card.has(v.SKIPS_NAMING) and has(town, v.SKIPS_NAMING) else points


def _monument(town: Town, fed: i64, free: i64, points: float) -> float:
    """A town has only one, and is built around it, so a count of the whole town has an aim."""
    card = town.monument
    site = town.of(c.MONUMENT)
    for effect in card.scoring:
        points += _growth(town, effect, site, fed, free)
        if effect.where == c.NONE and effect.every == 1 and effect.most == c.NONE:
            now = times(town, effect, site, fed)
            each = effect.points * count(meeting(town, effect, site))
            if effect.count == v.PER_OTHER_COLOUR:
                points += float(each) * (5.5 - float(now))
            elif effect.count == v.PER_MISSING_COLOUR:
                points += float(each * min(0, 3 - now))
            elif effect.count == v.PER_LARGEST_GROUP:
                points += 2.0 * float(each)
    return _with_privileges(points + _help(town, card, site), town, card)
