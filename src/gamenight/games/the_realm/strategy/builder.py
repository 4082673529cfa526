"""The build step: each tile is scored by the races that it furthers, and those that it spoils."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.the_realm.engine.actions import PASS, SETTLE, placed
from gamenight.games.the_realm.engine.claims import affordable
from gamenight.games.the_realm.engine.grid import (
    ALL_SIDES,
    SITE,
    SIZE,
    distance,
    neighbour,
)
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import ROTATIONS
from gamenight.games.the_realm.strategy.claiming import prize
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.paving import LARGE, Paver, Way
from gamenight.games.the_realm.strategy.standing import (
    Briefing,
    clipped,
    income_lead,
    villages_left,
)
from gamenight.games.the_realm.strategy.survey import FAR
from gamenight.sdk import Choice, Network, size

SHORTLIST: Final = 7
"""Besides so many that appeal most, the best tile on each cell that blocks the rival is scored."""
PLAUSIBLE: Final = 2.0
"""In shares of the strongest pull: a tile that appeals so much less is not worth scoring."""
LEADS: Final = ["lost", "behind", "just_behind", "level", "just_ahead", "ahead", "clear", "safe"]
_LEAD_BINS: Final = [0, 1, 1, 2, 3, 4, 5, 5, 6, 6, 6, 6, 7]
"""By the rival's distance less one's own, from -4 up."""
DISTANCES: Final = ["1", "2", "3", "4", "5_to_6", "7_to_9", "far"]
_DISTANCE_BINS: Final = [0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6]
GATES_APART: Final = 6


def _lead_bin(mine: int, theirs: int) -> int:
    return _LEAD_BINS[max(0, min(len(_LEAD_BINS) - 1, theirs - mine + 4))]


def _cell(move: int) -> int:
    return move - SETTLE if move >= SETTLE else placed(move)[0]


def _shortlist(paver: Paver, moves: list[int], appeals: list[float], count: int) -> list[int]:
    """Places in `moves`, the most appealing first."""
    best = max(appeals)
    order: list[int] = []
    for i in range(len(appeals)):
        appeal = appeals[i]
        plausible = appeal >= best - PLAUSIBLE * paver.strongest
        if plausible or moves[i] >= SETTLE or _blocks(paver, _cell(moves[i])):
            at = len(order)
            while at > 0 and appeals[order[at - 1]] < appeal:
                at -= 1
            order.insert(at, i)
    chosen: list[int] = []
    cells: list[int] = []
    settles = False
    for i in order:
        cell = _cell(moves[i])
        if moves[i] >= SETTLE:
            wanted = not settles or len(chosen) < count // 2
            settles = True
        elif len(chosen) < count:
            wanted = cells.count(cell) < 3
        else:
            wanted = _blocks(paver, cell) and cell not in cells
        if wanted:
            chosen.append(i)
            cells.append(cell)
    return chosen


def _blocks(paver: Paver, cell: int) -> bool:
    blocks = False
    for way in paver.rival_ways:
        blocks = blocks or way.necks.has(cell)
    return blocks


@final
class Builder:
    def __init__(self, net: Network, knobs: Knobs) -> None:
        self.knobs = knobs
        self.briefing = Briefing(net)
        self.thumb = net.input("rule_of_thumb", 5.0)
        self.village_lead = net.inputs("village_lead", LEADS)
        self.village_distance = net.inputs("village_distance", DISTANCES)
        self.village_early = net.input("village_early")
        self.resource_lead = net.inputs("resource_lead", LEADS)
        self.resource_distance = net.inputs("resource_distance", DISTANCES)
        self.resource_when_richer = net.input("resource_when_richer")
        self.resource_beyond_means = net.input("resource_beyond_means")
        self.on_the_way = net.inputs("on_the_way", ["village", "resource"])
        self.arrives_on_the_way = net.input("arrives_on_the_way")
        self.progress = net.input("progress")
        self.any_tile_next = net.input("any_tile_next")
        self.slant = net.input("slant")
        self.fork = net.input("fork")
        self.exposed = net.input("exposed")
        self.spoils = net.inputs("spoils", ["one_way", "only_way"])
        self.crosses = net.input("crosses")
        self.takes_end = net.input("takes_rival_end")
        self.cuts = net.inputs("cuts", LEADS)
        self.cuts_resource = net.input("cuts_resource")
        self.cuts_resource_when_richer = net.input("cuts_resource_when_richer")
        self.threatens = net.input("threatens")
        self.new_ends = net.input("new_ends")
        self.new_ends_when_few = net.input("new_ends_when_few")
        self.settles = net.input("settles")
        self.settles_month = net.input("settles_month")
        self.settles_villages = net.input("settles_villages_left")
        self.settles_discard = net.input("settles_discard")
        self.settles_disarmed = net.input("settles_disarmed")
        self.settles_to_claim = net.input("settles_to_claim")
        self.apart = net.inputs("apart", list(range(GATES_APART)))

    def weigh(self, s: Position, p: Player, brisk: bool) -> Choice:
        """If `brisk`, only tiles that get on with the game."""
        c = self.briefing.open(s, p)
        moves = [move for move in s.moves(p.seat) if move < PASS]
        if len(moves) == 0:
            c.move(PASS)
            return c
        paver = Paver(s, p, self.knobs)
        richer = income_lead(s, p)
        appeals = [paver.appeal(move) for move in moves]
        listed = _shortlist(paver, moves, appeals, SHORTLIST if p.tiles > 0 else len(moves))
        best = appeals[listed[0]]
        for i in listed:
            if brisk and appeals[i] < min(best, best / 2):
                break
            move = moves[i]
            c.move(move)
            c.fact(self.thumb, clipped((appeals[i] - best) / paver.strongest))
            arms = ALL_SIDES if move >= SETTLE else ROTATIONS[s.tile][placed(move)[1]]
            paver.look_at(_cell(move))
            self._races(c, paver, richer, arms)
            self._blocking(c, paver, richer, arms)
            self._growth(c, paver, arms)
            if move >= SETTLE:
                self._settling(c, paver)
        return c

    def _races(self, c: Choice, paver: Paver, richer: float, arms: i64) -> None:
        progress = any_next = slant = fork = exposed = spoils = dooms = 0.0
        for way in paver.leading:
            pull = way.pull / paver.strongest
            onward = safe = 0
            straight = turning = False
            aslant = 0
            for side in range(i64(4)):
                beyond = neighbour(paver.cell, side)
                if arms >> side & 1 and way.second.has(beyond):
                    onward += 1
                    if paver.s.cells[beyond] == SITE:
                        safe += 1
                        break
                    safe += 0 if paver.rival_open.has(beyond) else 1
                    straight = straight or _leads(way, beyond, side)
                    turning = turning or _leads(way, beyond, side + 1 & 3)
                    turning = turning or _leads(way, beyond, side + 3 & 3)
                    aslant = max(aslant, _diagonal_steps(beyond, way.site_cell))
            if onward == 0:
                if way.first.is_single():
                    dooms += pull
                else:
                    spoils += pull
                continue
            self._furthers(c, paver, richer, way)
            progress += pull
            fork += pull * (onward - 1)
            slant += pull * min(aslant, 3) / 2.0
            exposed += pull if safe == 0 else 0.0
            if straight and turning:
                any_next += pull
        c.fact(self.progress, progress)
        c.fact(self.any_tile_next, any_next)
        c.fact(self.slant, slant)
        c.fact(self.fork, fork)
        c.fact(self.exposed, exposed)
        c.fact(self.spoils[0], spoils)
        c.fact(self.spoils[1], dooms)

    def _furthers(self, c: Choice, paver: Paver, richer: float, way: Way) -> None:
        s, site = paver.s, way.site
        mine, theirs = paver.mine[site], paver.theirs[site]
        near = 3.0 / (2 + mine)
        lead, far = _lead_bin(mine, theirs), _DISTANCE_BINS[min(mine, len(_DISTANCE_BINS) - 1)]
        worth = min(2.0, prize(s.content.kinds[site]) / float(LARGE))
        stone = way.beyond / paver.strongest
        if site < s.content.villages:
            c.fact(self.village_lead[lead], 2 * worth * near)
            c.fact(self.village_distance[far], worth if theirs + 2 >= mine else 0.0)
            c.fact(self.village_early, worth * near * max(0.0, 2 - s.month / 15.0))
            c.fact(self.on_the_way[0], stone * near)
        else:
            c.fact(self.resource_lead[lead], 3 * worth * near)
            c.fact(self.resource_distance[far], 0.5)
            c.fact(self.resource_when_richer, richer * near)
            if affordable(paver.p, s.content.kinds[site]):
                c.fact(self.on_the_way[1], stone * near)
            else:
                c.fact(self.resource_beyond_means, near)
        if mine == 1:
            c.fact(self.arrives_on_the_way, stone)

    def _blocking(self, c: Choice, paver: Paver, richer: float, arms: i64) -> None:
        crosses = threatens = 0.0
        for way in paver.rival_ways:
            theirs = paver.theirs[way.site]
            near = 3.0 / (2 + theirs)
            worth = min(2.0, way.worth) * near
            if way.necks.has(paver.cell) and way.site < paver.s.content.villages:
                c.fact(self.cuts[_lead_bin(paver.mine[way.site], theirs)], 2 * worth)
            elif way.necks.has(paver.cell):
                c.fact(self.cuts_resource, near)
                c.fact(self.cuts_resource_when_richer, near * richer)
            elif way.cells.has(paver.cell):
                crosses += worth
            for side in range(i64(4)):
                if arms & paver.fresh & 1 << side and way.cells.has(neighbour(paver.cell, side)):
                    threatens += worth
        c.fact(self.crosses, 2 * crosses)
        c.fact(self.threatens, threatens)
        c.fact(self.takes_end, 1.0 if paver.rival_open.has(paver.cell) else 0.0)

    def _growth(self, c: Choice, paver: Paver, arms: i64) -> None:
        gained = float(size(arms & paver.fresh)) - 1
        c.fact(self.new_ends, gained)
        c.fact(self.new_ends_when_few, 2 * gained / (1 + len(paver.p.ends)))
        rival = paver.s.seats[1 - paver.p.seat]
        if paver.p.tiles == 0 and rival.tiles > 0:
            apart = min(GATES_APART - 1, distance(paver.cell, rival.latest) // 4)
            c.fact(self.apart[apart], 1.0)

    def _settling(self, c: Choice, paver: Paver) -> None:
        s, p = paver.s, paver.p
        c.fact(self.settles, 1.0)
        c.fact(self.settles_month, clipped(s.month / 10.0 - 1))
        c.fact(self.settles_villages, clipped(villages_left(s) / 3.0 - 2))
        c.fact(self.settles_discard, clipped(s.content.tile_points[s.tile] - 2.0))
        c.fact(self.settles_disarmed, max(0.0, 1 - p.hunters / 10.0))
        nearest = FAR
        for site in range(s.content.villages):
            if not affordable(p, s.content.kinds[site]):
                nearest = min(nearest, paver.mine[site])
        c.fact(self.settles_to_claim, max(0.0, 3.0 - nearest))


def _leads(way: Way, cell: i64, side: i64) -> bool:
    return way.third.has(neighbour(cell, side))


def _diagonal_steps(a: i64, b: i64) -> int:
    across, down = a % SIZE - b % SIZE, a // SIZE - b // SIZE
    return min(max(across, -across), max(down, -down))
