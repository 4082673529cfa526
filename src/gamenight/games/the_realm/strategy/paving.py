"""Road planning: every site pulls on the shortest ways to it, and a tile follows the pull."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.the_realm.engine.actions import PASS, SETTLE, placed
from gamenight.games.the_realm.engine.claims import affordable
from gamenight.games.the_realm.engine.grid import (
    ALL_SIDES,
    EMPTY,
    NOWHERE,
    SITE,
    SIZE,
    distance,
    neighbour,
)
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import ROTATIONS
from gamenight.games.the_realm.strategy.area import Area, nowhere
from gamenight.games.the_realm.strategy.claiming import bargain, prize, yearly_points
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.survey import FAR, Survey

LEAST_PULL: Final = 0.25
"""Weaker pulls are scaled up to this, so that a road always heads somewhere."""
FAINT: Final = 0.04
AT_HAND: Final = 5
"""A site further off than this is ignored if its share of the strongest pull is `FAINT`."""
IN_THE_WAY: Final = 7
"""Blocking is tried when both roads are within so many tiles of a site."""
SIGHT: Final = 11
"""Sites so many tiles further than the nearest are too far to matter."""
OVERDUE: Final = 1.0
"""The appeal of settling once promotions may be needed, in shares of the strongest pull."""
SMALL: Final = 40
LARGE: Final = 60
"""The prizes of the villages by which the knobs measure pull."""


@final
class Way:
    """The start of the shortest ways to a site, and what a tile along them is worth."""

    def __init__(self, site: int, site_cell: int, pull: float, steps: list[Area]) -> None:
        self.site = site
        self.site_cell = site_cell
        self.pull = pull
        self.beyond = 0.0
        """The pull of the villages that this site is a stepping stone to."""
        self.first = steps[0]
        self.second = steps[1]
        self.third = steps[min(2, len(steps) - 1)]


@final
class RivalWay:
    """The rival's shortest ways to a site."""

    def __init__(self, site: int, worth: float, steps: list[Area]) -> None:
        self.site = site
        self.worth = worth
        self.first = steps[0]
        self.second = steps[1]
        self.cells = nowhere()
        self.necks = nowhere()
        """The cells that all of them pass through."""
        for step in steps:
            self.cells.include(step)
            if step.is_single():
                self.necks.include(step)


def _find_stepping_stones(
    s: Position, p: Player, ways: list[Way], tiles: list[int], knobs: Knobs
) -> None:
    """A claimed site saves a tile, and a road may leave it on any side (RM-30)."""
    for way in ways:
        for other in ways:
            if other.site >= s.content.villages:
                break
            via = tiles[way.site] + distance(way.site_cell, other.site_cell) - 1
            if other is not way and via <= tiles[other.site] + 1:
                way.beyond += other.pull
        if way.site >= s.content.villages and affordable(p, s.content.kinds[way.site]):
            way.pull += knobs.stepping * way.beyond


@final
class Paver:
    """Judges the moves of one build step."""

    def __init__(self, s: Position, p: Player, knobs: Knobs) -> None:
        self.s = s
        self.p = p
        self.knobs = knobs
        self.ways: list[Way] = []
        self.rival_ways: list[RivalWay] = []
        survey = Survey(s, SIGHT)
        mine, theirs = survey.reach[p.seat], survey.reach[1 - p.seat]
        self.mine, self.theirs = mine.tiles, theirs.tiles
        self.open, self.rival_open = mine.rings[0], theirs.rings[0]
        behind = yearly_points(s, s.seats[1 - p.seat]) > yearly_points(s, p)
        self.resource = knobs.resource + (knobs.haste if behind else 0.0)
        sites = s.content.sites
        pulls = [self._pull(site, mine.tiles[site], theirs.tiles[site]) for site in range(sites)]
        strongest = 0.0
        for pull in pulls:
            strongest = max(strongest, pull)
        self.strongest = max(strongest, LEAST_PULL)
        scale = self.strongest / strongest if strongest > 0 else 0.0
        for site in range(sites):
            if pulls[site] > FAINT * strongest or 0 < mine.tiles[site] <= AT_HAND:
                pull = pulls[site] * scale
                self.ways.append(Way(site, s.land.sites[site], pull, mine.way_to(site)))
            if 0 < theirs.tiles[site] <= IN_THE_WAY and mine.tiles[site] <= IN_THE_WAY:
                self.rival_ways.append(RivalWay(site, self.worth(site), theirs.way_to(site)))
        if s.sites_are_pieces:
            _find_stepping_stones(s, p, self.ways, mine.tiles, knobs)
        self.cell = NOWHERE
        """The cell last looked at. The next three hold for any tile on it."""
        self.leading: list[Way] = []
        self.fresh: i64 = 0
        """The sides on which an arm would make a new open end."""
        self.at_cell = 0.0
        self.new_end = knobs.ends / (1 + len(p.ends))
        if len(self.ways) == 0 and s.unclaimed & ~p.links:
            self.new_end = -1.0  # walled in: only being blocked leads out (RM-35)

    def appeal(self, move: int) -> float:
        """What a placement or a settlement does for the race to the sites."""
        if move == PASS:
            return 0.0
        if move >= SETTLE:
            return self._laying(move - SETTLE, ALL_SIDES) + self._settling()
        cell, rotation = placed(move)
        return self._laying(cell, ROTATIONS[self.s.tile][rotation])

    def worth(self, site: int) -> float:
        kind, small = self.s.content.kinds[site], self.knobs.small
        if kind.faces == 0:
            return self.resource * kind.points / 20 + bargain(kind) / LARGE
        points = prize(kind)
        if points >= LARGE:
            return points / LARGE
        return small * min(1.0, points / SMALL) + (1 - small) * max(0, points - SMALL) / 20

    def _pull(self, site: int, mine: int, theirs: int) -> float:
        if mine in (0, FAR):
            return 0.0
        p, knobs = self.p, self.knobs
        keenness = knobs.by_lead[FAR + (knobs.idle if theirs == 0 else theirs) - mine]
        if p.tiles == 0:  # a gate is chosen for its own land, not for a fight
            keenness = min(1.0, keenness)
        pull = self.worth(site) * knobs.by_distance[mine] * keenness
        kind = self.s.content.kinds[site]
        if kind.faces == 0 and kind.people > p.hunters + p.engineers + p.villagers:
            pull *= knobs.poverty
        return pull

    def _settling(self) -> float:
        s, knobs = self.s, self.knobs
        if self.p.links & s.unclaimed or len(self.p.holdings) > 0:
            return self.strongest * (OVERDUE + knobs.urgency * s.month)
        return (
            knobs.urgency * s.month - knobs.saving - knobs.discard * s.content.tile_points[s.tile]
        )

    def _laying(self, cell: int, arms: i64) -> float:
        self.look_at(cell)
        total = self.at_cell
        for side in range(i64(4)):
            if arms & self.fresh & 1 << side:
                total += self.new_end
        for way in self.leading:
            total += way.pull * self._progress(way, cell, arms)
        return total

    def look_at(self, cell: int) -> None:
        if cell == self.cell:  # the rotations at a cell come one after another
            return
        self.cell = cell
        self.leading = [way for way in self.ways if way.first.has(cell)]
        self.fresh = 0
        for side in range(i64(4)):
            beyond = neighbour(cell, side)
            if self.s.cells[beyond] == EMPTY and not self.open.has(beyond):
                self.fresh |= 1 << side
        self.at_cell = 0.0
        for way in self.rival_ways:
            if way.first.has(cell) or way.second.has(cell):
                self.at_cell += way.worth * self.knobs.blocking
        rival = self.s.seats[1 - self.p.seat]
        if self.p.tiles == 0 and rival.tiles > 0:
            self.at_cell += self.knobs.apart * distance(cell, rival.latest)

    def _progress(self, way: Way, cell: int, arms: i64) -> float:
        knobs = self.knobs
        onward = 0
        diagonal = False
        for side in range(i64(4)):
            beyond = neighbour(cell, side)
            if arms >> side & 1 and way.second.has(beyond):
                if self.s.cells[beyond] == SITE:
                    return knobs.arrival
                onward += 1
                diagonal = diagonal or _off_line(beyond, way.site_cell)
        if onward == 0:
            return -knobs.detour if way.first.is_single() else -knobs.spending
        return 1 + knobs.fork * (onward - 1) + (knobs.diagonal if diagonal else 0.0)


def _off_line(a: int, b: int) -> bool:
    return a % SIZE != b % SIZE and a // SIZE != b // SIZE
