"""An estimate of the score with which a town will end.

It has two parts. A *layout* is a town's buildings alone; it changes seldom, so its worth
and the patterns that still fit it are kept. The cubes are then matched against those
patterns, greedily, and the cubes that are left over count against the town.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.core.rules.bits import bit, members
from gamenight.games.tiny_towns.engine.cards import FREE_BUILDING, MONUMENT, STORES, WILD
from gamenight.games.tiny_towns.engine.content import NO_CARD
from gamenight.games.tiny_towns.engine.feeding import best_feeding
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, differences, first, number_at
from gamenight.games.tiny_towns.engine.patterns import Lay
from gamenight.games.tiny_towns.engine.scoring import score_when_fed
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import available
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.promise import promise

UNKNOWN: Final = -1000.0
_UNKNOWN_GAINS: Final = [UNKNOWN] * ((MONUMENT + 1) * SQUARES)
FAR: Final = 3
"""With so many cubes missing, a pattern is judged by just one of its squares."""
GIFT: Final = 2.0
"""What a building from the guild, the university or the watch brings over a usual one."""


@final
class Prospect:
    """A pattern under way. The judge reuses these, as making objects is most of its cost."""

    def __init__(self) -> None:
        self.cubes: i64 = 0
        self.has: i64 = 0
        self.lacks: i64 = 0
        self.monument = False
        self.merit = 0.0


@final
class Layout:
    def __init__(self, town: Town, score: float, worth: float, lays: list[Lay]) -> None:
        self.town = town
        self.score = score
        self.worth = worth
        self.lays = lays
        """Those that no building is in the way of."""
        self.posts = town.black(WILD)
        self.gains = _UNKNOWN_GAINS.copy()
        """By colour * 16 + square."""

    def matches(self, town: Town) -> bool:
        known = self.town
        same = known.built == town.built and known.colours == town.colours
        return same and known.held is town.held and known.shrine == town.shrine


@final
class Judge:
    """Judges the futures of one seat's town, during one decision."""

    def __init__(self, taste: Taste, rival_halls: int, place: int) -> None:
        self.taste = taste
        self.rival_halls = rival_halls
        self.place = place
        self.work = 0
        """How many towns have been judged."""
        self._layouts: dict[tuple[int, int, int], Layout] = {}
        self._last: Layout | None = None
        self._lays: dict[int, list[Lay]] = {}
        self._prospects: list[Prospect] = []

    def worth(self, town: Town) -> float:
        """The estimate for the town without its cubes."""
        fed = best_feeding(town)
        now = score_when_fed(town, fed, self.rival_halls, self.place)
        return float(now) + promise(town, fed, self.taste)

    def layout(self, town: Town) -> Layout:
        layout = self._last
        if layout is not None and layout.matches(town):
            return layout
        key = (int(town.built), int(town.colours), _extras(town))
        layout = self._layouts.get(key)
        if layout is None:
            now = score_when_fed(town, best_feeding(town), self.rival_halls, self.place)
            layout = Layout(town, float(now), self.worth(town), self._open_lays(town))
            self._layouts[key] = layout
            self.work += 4
        self._last = layout
        return layout

    def gain(self, layout: Layout, colour: i64, square: i64) -> float:
        """What a building of this colour on this square adds to the layout's worth."""
        gain = layout.gains[colour * SQUARES + square]
        if gain == UNKNOWN:
            town = layout.town.copy()
            town.put_building(colour, square)
            gain = -layout.worth
            if colour == MONUMENT:
                town.shrine = count(town.built) if town.monument.by_order else 0
                gain += _gifts(town)
            gain += self.worth(town)
            layout.gains[colour * SQUARES + square] = gain
        return gain

    def value(self, town: Town) -> float:
        """The estimate for a town between rounds."""
        self.work += 1
        layout = self.layout(town)
        spare = count(town.empty())
        if spare == 0:
            return layout.score
        taste = self.taste
        future = max(0.0, layout.worth - layout.score)
        unit = future / float(SQUARES - count(town.built))
        filled = town.filled
        cubes = town.cubes
        usable: i64 = 0
        nearest: i64 = SQUARES
        started: i64 = 0
        for lay in layout.lays:
            area = lay.area & ~layout.posts
            lacks = differences(cubes, lay.cubes) & area
            has = area & ~lacks
            usable |= has
            if lacks & filled:
                continue
            missing = count(lacks)
            if missing < nearest:
                nearest = missing
            if has == 0:
                continue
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
                prospect.monument = lay.colour == MONUMENT
                prospect.merit = merit
                started += 1
        if nearest == SQUARES:
            return layout.score
        clutter = taste.stray * float(count(filled)) + taste.dead * float(count(filled & ~usable))
        risk = taste.risk[spare - nearest] if nearest else 0.3 * taste.risk[spare]
        hopes = future - unit * clutter + self._best_cover(started, unit)
        return layout.score + max(0.0, hopes) * (1.0 - risk) + min(0.0, hopes) * 0.1

    def _open_lays(self, town: Town) -> list[Lay]:
        posts = town.black(WILD)
        blocked = town.built & ~posts
        colours = available(town)
        if town.monument is not NO_CARD and town.of(MONUMENT) == 0:
            colours |= bit(MONUMENT)
        key = int(blocked | posts << 16 | colours << 32)
        lays = self._lays.get(key)
        if lays is None:
            lays = [
                lay
                for colour in members(colours)
                for lay in town.card(colour).pattern().lays
                if lay.area & blocked == 0 and lay.area & ~posts
            ]
            self._lays[key] = lays
        return lays

    def _best_gain(self, layout: Layout, lay: Lay, sites: i64) -> float:
        best = UNKNOWN
        while sites:
            best = max(best, self.gain(layout, lay.colour, first(sites)))
            sites &= sites - 1
        return best

    def _best_cover(self, started: i64, unit: float) -> float:
        """The merit of the best few patterns that share no cube."""
        total = 0.0
        claimed: i64 = 0
        awaited: i64 = 0
        welcome: i64 = 0
        clash = unit * self.taste.clash
        monument = False
        while True:
            best: Prospect | None = None
            best_merit = 0.0
            for i in range(started):
                prospect = self._prospects[i]
                if prospect.merit > best_merit and prospect.has & claimed == 0:
                    merit = prospect.merit - clash * float(count(prospect.lacks & awaited))
                    if merit > best_merit and not (monument and prospect.monument):
                        best = prospect
                        best_merit = merit
            if best is None:
                return total + unit * self.taste.variety * float(count(welcome))
            total += best_merit
            monument = monument or best.monument
            claimed |= best.has
            rest = best.lacks
            awaited |= rest
            while rest:
                welcome |= bit(number_at(best.cubes, first(rest)))
                rest &= rest - 1


def _extras(town: Town) -> int:
    """What else a layout's worth depends on, as one number."""
    stored = 0
    rest = town.black(STORES)
    while rest:
        stored += len(town.held[first(rest)])
        rest &= rest - 1
    return stored * (SQUARES + 1) + town.shrine


def _gifts(town: Town) -> float:
    """What a new monument is about to hand out."""
    if town.monument.replaces:
        return GIFT * float(min(town.monument.replaces, count(town.built) - 1))
    if town.monument.reserves:
        return GIFT * float(SQUARES - count(town.built)) / 5 * (float(town.monument.reserves) / 3)
    return GIFT if town.has(FREE_BUILDING) else 0.0
