"""An estimate of the score with which a town will end.

It has two parts. A *layout* is a town's buildings alone; it changes seldom, so its worth
and the patterns that still fit it are kept. The cubes are then matched against those
patterns, greedily, and the cubes that are left over count against the town.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import MONUMENT, NONE, RESOURCES
from gamenight.games.tiny_towns.engine.constructing import affordable, available
from gamenight.games.tiny_towns.engine.content import NO_CARD, Card
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.feeding import best_feeding
from gamenight.games.tiny_towns.engine.grid import (
    ALL,
    SQUARES,
    chart,
    count,
    differences,
    erased,
    first,
    number_at,
)
from gamenight.games.tiny_towns.engine.moments import arrive
from gamenight.games.tiny_towns.engine.patterns import Lay
from gamenight.games.tiny_towns.engine.powers import having
from gamenight.games.tiny_towns.engine.scoring import score_when_fed
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.fortune import LIKELY, held_for_trade, summary
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.promise import leanings_for, promise
from gamenight.sdk import bit, members

UNKNOWN: Final = -1e7
"""Below any score."""
_UNKNOWN_GAINS: Final = [UNKNOWN] * ((MONUMENT + 1) * SQUARES)
FAR: Final = 3
"""With so many cubes missing, a pattern is evaluated by just one of its squares."""
GIFT: Final = 2.0
"""What a building from an ability's action brings over a usual one."""


@final
class Prospect:
    """A pattern under way. The evaluator reuses these, as making objects is most of its cost."""

    def __init__(self) -> None:
        self.cubes: i64 = 0
        self.has: i64 = 0
        self.lacks: i64 = 0
        self.colour: i64 = 0
        self.merit = 0.0


@final
class OpenLays:
    """The lays that no building is in the way of."""

    def __init__(self, lays: list[Lay]) -> None:
        self.lays = lays
        self._uses = [0] * RESOURCES

    def usable(self, town: Town) -> i64:
        """The cubes that any of them could use."""
        squares: i64 = 0
        for resource in range(i64(RESOURCES)):
            everywhere = chart(resource + 1, ALL)
            cubes = ALL & ~differences(town.cubes, everywhere)
            if cubes != 0:
                squares |= cubes & self._used(resource, everywhere)
        return squares

    def _used(self, resource: i64, everywhere: i64) -> i64:
        squares: i64 = self._uses[resource]
        if squares == 0:
            squares = ALL + 1  # marks it as worked out
            for lay in self.lays:
                squares |= ALL & ~differences(lay.cubes, everywhere)
            self._uses[resource] = squares
        return squares


@final
class Layout:
    def __init__(self, town: Town, score: float, worth: float, open_lays: OpenLays) -> None:
        self.town = town
        self.score = score
        self.worth = worth
        self.open = open_lays
        self.posts = having(town, v.WILD)
        self.summary = summary(town)
        self.gains = _UNKNOWN_GAINS.copy()
        """By colour * 16 + square."""

    def matches(self, town: Town) -> bool:
        known = self.town
        same = known.built == town.built and known.colours == town.colours
        same = same and known.held is town.held and known.reserved == town.reserved
        if same and town.content.expanded and summary(town) != self.summary:
            return False
        return same and known.shrine == town.shrine and known.earned is town.earned


@final
class Plan:
    """A town at the end of a round, the action that leads there, and what was seen in it."""

    def __init__(self, town: Town, action: int, layout: Layout) -> None:
        self.town = town
        self.action = action
        self.layout = layout
        self.value = layout.score
        self.nearest: i64 = SQUARES
        """The fewest cubes that any pattern lacks."""
        self.colours: i64 = 0
        """Those that could be built with no cube taken away."""
        self.finishing: i64 = 0
        """The resources that would finish a pattern."""
        self.last_cubes: i64 = 0
        """A chart of where they would go."""
        self.dead: i64 = 0

        # Of the best few patterns that share no cube.
        self.begun: i64 = 0
        """Their colours."""
        self.gaps: i64 = 0
        self.awaited: i64 = 0
        """The squares that they wait for."""
        self.wanted: i64 = 0
        """A chart of the cubes that they want there."""
        self.welcome: i64 = 0
        """The resources of those cubes."""
        self.strays: i64 = 0

    def missing(self, colour: i64) -> i64:
        """How many cubes the best pattern of a begun colour lacks."""
        return self.gaps >> 3 * colour & 7

    def pursue(self, prospect: Prospect) -> None:
        if self.begun & bit(prospect.colour) == 0:
            self.begun |= bit(prospect.colour)
            self.gaps |= count(prospect.lacks) << 3 * prospect.colour
        self.strays &= ~prospect.has
        self.wanted |= prospect.cubes & chart(7, prospect.lacks & ~self.awaited)
        self.awaited |= prospect.lacks
        rest = prospect.lacks
        while rest:
            self.welcome |= bit(number_at(prospect.cubes, first(rest)) - 1)
            rest &= rest - 1


@final
class Memory:
    def __init__(self) -> None:
        self.layouts: dict[tuple[int, int, int], Layout] = {}
        self.lays: dict[int, OpenLays] = {}
        self.leanings: list[float] = []


@final
class Evaluator:
    """Evaluates the futures of one seat's town, during one decision."""

    def __init__(self, taste: Taste, rivals: i64, place: int) -> None:
        self.taste = taste
        self.rivals = rivals
        self.place = place
        self.work = 0
        """How many towns have been evaluated."""
        self.memory = Memory()
        self._last: Layout | None = None
        self._prospects: list[Prospect] = []
        self._base: Town | None = None
        self._base_layout: Layout | None = None
        self._base_lays: list[Lay] = []

    def lean(self, town: Town, whims: list[float]) -> None:
        """Before it evaluates any town, add to what a building of each colour counts for."""
        self.memory.leanings = leanings_for(town, self.taste)
        for colour in range(len(whims)):
            self.memory.leanings[2 * colour] += whims[colour]

    def worth(self, town: Town) -> float:
        """The estimate for the town without its cubes."""
        fed = best_feeding(town, self.rivals, self.place)
        return self._worth(town, fed, score_when_fed(town, fed, self.rivals, self.place))

    def _worth(self, town: Town, fed: i64, now: i64) -> float:
        memory = self.memory
        if len(memory.leanings) == 0:
            memory.leanings = leanings_for(town, self.taste)
        return float(now) + promise(town, fed & ALL, self.taste, memory.leanings)

    def layout(self, town: Town) -> Layout:
        layout = self._last
        if layout is not None and layout.matches(town):
            return layout
        key = (int(town.built), int(town.colours), _extras(town))
        layout = self.memory.layouts.get(key)
        if layout is None:
            fed = best_feeding(town, self.rivals, self.place)
            now = score_when_fed(town, fed, self.rivals, self.place)
            layout = Layout(town, float(now), self._worth(town, fed, now), self._open_lays(town))
            self.memory.layouts[key] = layout
            self.work += 4
        self._last = layout
        return layout

    def gain(self, layout: Layout, colour: i64, square: i64) -> float:
        """What a building of this colour on this square adds to the layout's worth."""
        gain = layout.gains[colour * SQUARES + square]
        if gain == UNKNOWN:
            town = layout.town.copy()
            if len(town.waiting) > 0:
                town.waiting = []
            if town.chest is None or affordable(town) >> colour & 1:
                gain = self._arrival(layout, town, colour, square)
            else:
                gain = self._unpaid(layout, town, colour, square)
            layout.gains[colour * SQUARES + square] = gain
        return gain

    def _arrival(self, layout: Layout, town: Town, colour: i64, square: i64) -> float:
        arrive(town, colour, square)
        gain = -layout.worth
        for task in town.waiting:
            gain += _gift(town, town.card(task[0]).actions[task[1]])
        return gain + self.worth(town)

    def _unpaid(self, layout: Layout, town: Town, colour: i64, square: i64) -> float:
        """The coins that it lacks may yet come, or else another building may stand in."""
        card = town.card(colour)
        if card.stand_in != NONE:
            return self._arrival(layout, town, card.stand_in, square)
        lacking = float(max(i64(1), card.price - town.coins()))
        return LIKELY / lacking * (self._arrival(layout, town, colour, square) - lacking)

    def plan(self, town: Town, action: int) -> Plan:
        """The estimate for a town between rounds."""
        self.work += 1
        layout = self.layout(town)
        plan = Plan(town, action, layout)
        spare = count(town.empty())
        if spare == 0:
            return plan
        taste = self.taste
        future = max(0.0, layout.worth - layout.score)
        unit = future / float(SQUARES - count(town.built))
        filled = town.filled
        cubes = town.cubes
        nearest: i64 = SQUARES
        colours: i64 = 0
        started: i64 = 0
        for lay in self._lays_for(town, layout):
            area = lay.area & ~layout.posts
            lacks = differences(cubes, lay.cubes) & area
            if lacks & filled:
                continue
            has = area & ~lacks
            missing = count(lacks)
            if missing < nearest:
                nearest = missing
            colours |= i64(1) << i64(lay.colour)
            if has == 0:
                continue
            if missing == 1:
                plan.finishing |= bit(number_at(lay.cubes, first(lacks)) - 1)
                plan.last_cubes = erased(plan.last_cubes, lacks) | lay.cubes & chart(7, lacks)
            gain = self._best_gain(layout, lay, area if missing < FAR else has & -has)
            tidiness = taste.stray * float(count(has)) - taste.missing * float(missing)
            merit = taste.odds[missing] * gain + unit * tidiness
            if merit > 0:
                if started == len(self._prospects):
                    self._prospects.append(Prospect())
                prospect = self._prospects[started]
                prospect.cubes = lay.cubes
                prospect.has = has
                prospect.lacks = lacks
                prospect.colour = lay.colour
                prospect.merit = merit
                started += 1
        plan.nearest, plan.colours = nearest, colours
        plan.strays, plan.dead = filled, filled & ~layout.open.usable(town)
        if nearest == SQUARES:
            return plan
        clutter = taste.stray * float(count(filled)) + taste.dead * float(count(plan.dead))
        risk = taste.risk[spare - nearest] if nearest else 0.3 * taste.risk[spare]
        hopes = future - unit * clutter + self._best_cover(plan, started, unit)
        plan.value += max(0.0, hopes) * (1.0 - risk) + min(0.0, hopes) * 0.1
        return plan

    def focus(self, town: Town) -> None:
        """Speed up the plans that only add a cube to this town."""
        layout, base = self.layout(town), self._base
        if base is None or base.cubes != town.cubes or layout is not self._base_layout:
            self._base, self._base_layout = town, layout
            self._base_lays = [
                lay
                for lay in layout.open.lays
                if differences(town.cubes, lay.cubes) & lay.area & town.filled == 0
            ]

    def _lays_for(self, town: Town, layout: Layout) -> list[Lay]:
        base = self._base
        if base is None or layout is not self._base_layout:
            return layout.open.lays
        kept = differences(base.cubes, town.cubes) & base.filled == 0
        return self._base_lays if kept else layout.open.lays

    def _open_lays(self, town: Town) -> OpenLays:
        posts = having(town, v.WILD)
        blocked = town.built & ~posts
        colours = available(town)
        if town.monument is NO_CARD or town.of(MONUMENT) != 0:
            colours &= ~bit(MONUMENT)
        key = int(blocked | posts << 16 | colours << 32)
        lays = self.memory.lays.get(key)
        if lays is None:
            lays = OpenLays(
                [
                    lay
                    for colour in members(colours)
                    for lay in town.card(colour).pattern().lays
                    if lay.area & blocked == 0 and lay.area & ~posts
                ]
            )
            self.memory.lays[key] = lays
        return lays

    def _best_gain(self, layout: Layout, lay: Lay, sites: i64) -> float:
        best = UNKNOWN
        while sites:
            best = max(best, self.gain(layout, lay.colour, first(sites)))
            sites &= sites - 1
        return best

    def _best_cover(self, plan: Plan, started: i64, unit: float) -> float:
        """The merit of the best few patterns that share no cube."""
        total = 0.0
        clash = unit * self.taste.clash
        while True:
            best: Prospect | None = None
            best_merit = 0.0
            barred: i64 = MONUMENT if plan.begun >> MONUMENT != 0 else -1
            for i in range(started):
                prospect = self._prospects[i]
                if prospect.merit > best_merit and prospect.has & ~plan.strays == 0:
                    merit = prospect.merit - clash * float(count(prospect.lacks & plan.awaited))
                    if merit > best_merit and prospect.colour != barred:
                        best = prospect
                        best_merit = merit
            if best is None:
                return total + unit * self.taste.variety * float(count(plan.welcome))
            total += best_merit
            plan.pursue(best)


def _extras(town: Town) -> int:
    """What else a layout's worth depends on, as one number."""
    extras = town.shrine * SQUARES + int(count(town.reserved))
    rest = town.bearing(v.STORES)
    while rest:
        square = first(rest)
        card = town.card_at(square)
        slot = card.colour if _pools_cubes(card) else MONUMENT + 1 + int(square)
        extras += len(town.held[square]) << (9 + 7 * slot)
        rest &= rest - 1
    if town.content.expanded:  # in the bits above any that the stores and the points can reach
        extras += (int(summary(town)) << 12 | held_for_trade(town)) << 200
    return extras + (sum(town.earned) << 180) if town.content.earns else extras


def _pools_cubes(card: Card) -> bool:
    """Whether it is all the same which of the card's buildings holds a cube."""
    for effect in card.effects:
        plain = not effect.conditional and effect.every == 1 and effect.most < 0
        if effect.count == v.PER_STORED and not (plain and effect.when == v.SCORING):
            return False
        if effect.conditional and effect.powers >> v.STORES & 1:
            return False
    return True


def _gift(town: Town, effect: Effect) -> float:
    """What a new building's action is about to hand out."""
    if effect.action == v.REPLACE:
        return GIFT * float(min(effect.amount, count(town.built) - 1))
    if effect.action == v.RESERVE:
        return GIFT * float(SQUARES - count(town.built)) / 5 * (float(effect.amount) / 3)
    if effect.is_choice:
        often = min(max(i64(1), effect.amount), town.coins() // effect.price) if effect.price else 1
        each = float(effect.points + effect.coins - effect.price) + GIFT * float(
            effect.action != NONE
        )
        return float(often) * max(0.0, each)
    return GIFT / 2 if effect.action == v.GIVE_CUBE else GIFT
