"""The claim step: each plan is scored against leaving the site for now."""

from typing import Final, final

from gamenight.games.the_realm.engine.actions import END_TURN
from gamenight.games.the_realm.engine.claims import promotions
from gamenight.games.the_realm.engine.content import Kind
from gamenight.games.the_realm.engine.grid import distance
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import growth_bonus
from gamenight.games.the_realm.engine.upkeep import months_to_new_year
from gamenight.games.the_realm.strategy.claiming import (
    ally_pays,
    best_plan,
    first_step,
    is_promoting,
    plans,
    shuns,
)
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.standing import (
    Briefing,
    clipped,
    income_lead,
    people,
    villages_left,
)
from gamenight.games.the_realm.strategy.survey import FAR, Survey
from gamenight.sdk import Choice, Network, size

GIFT: Final = 0
ATTACK: Final = 1
WORK: Final = 2
WAYS: Final = ["gift", "attack", "work"]
NEARBY: Final = 12


def _is_sound(s: Position, p: Player, plan: int) -> bool:
    site, stake = s.content.deeds[plan]
    kind = s.content.kinds[site]
    promoted_past_it = stake > 0 and s.new_hunters > 0 and p.hunters == kind.hunters > stake
    return not shuns(s, p, kind) and not promoted_past_it


@final
class Claimant:
    def __init__(self, net: Network, knobs: Knobs) -> None:
        self.knobs = knobs
        self.briefing = Briefing(net)
        self.thumb = net.input("rule_of_thumb", 2.0)
        self.way = net.inputs("way", WAYS)
        self.by_month = net.inputs("by_month", WAYS)
        self.by_villages = net.inputs("by_villages_left", WAYS)
        self.by_income_lead = net.inputs("by_income_lead", WAYS)
        self.by_lead = net.inputs("by_lead", WAYS)
        self.people_left = net.inputs("people_left", WAYS)
        self.pressed = net.inputs("pressed", WAYS)
        self.leads_on = net.inputs("leads_on", WAYS)
        self.points = net.input("points", 0.5)
        self.income = net.input("income", 0.5)
        self.harvest = net.input("harvest")
        self.cost = net.input("cost")
        self.risk = net.input("risk")
        self.allies_grow = net.input("allies_grow")
        self.ends_boost = net.input("ends_boost")
        self.ends_boost_soon = net.input("ends_boost_soon")
        self.disarms = net.input("disarms")
        self.hastens = net.input("hastens")
        self.ends_game = net.inputs("ends_game", ["lost", "won"])

    def weigh(self, s: Position, p: Player, brisk: bool) -> Choice:
        """If `brisk`, a claim waits only where the rule of thumb says so."""
        c = self.briefing.open(s, p)
        advised = best_plan(s, p, self.knobs)
        sound = [plan for plan in plans(s, p) if plan == advised or _is_sound(s, p, plan)]
        if is_promoting(s) and advised != END_TURN and _agree(s, p, sound):
            c.move(first_step(s, p, advised))
            return c
        may_wait = not is_promoting(s) and (advised == END_TURN or not brisk)
        if may_wait or len(sound) == 0:
            c.move(END_TURN)
            c.fact(self.thumb, 1.0 if advised == END_TURN else 0.0)
        if len(sound) > 0:
            survey = Survey(s)
            for plan in sound:
                c.move(first_step(s, p, plan))
                c.fact(self.thumb, 1.0 if plan == advised else 0.0)
                self._describe(c, s, p, plan, survey)
        return c

    def _describe(self, c: Choice, s: Position, p: Player, plan: int, survey: Survey) -> None:
        """No fact may change with a promotion, or a plan would be dropped halfway."""
        site, stake = s.content.deeds[plan]
        kind, rival = s.content.kinds[site], s.seats[1 - p.seat]
        way = ATTACK if stake > 0 else GIFT if kind.faces else WORK
        chance = stake / kind.faces if stake > 0 else 1.0
        points = kind.hostile_points if stake > 0 else kind.points
        cost = stake * (1 - chance) if stake > 0 else float(kind.people)
        lead = p.score + growth_bonus(s, p) + points - rival.score - growth_bonus(s, rival)
        sites = float(size(s.unclaimed))
        years = min(float(s.content.last_month - s.month), 3 * sites - 3) / s.content.year
        c.fact(self.way[way], 1.0)
        c.fact(self.by_month[way], clipped(s.month / 20.0 - 1))
        c.fact(self.by_villages[way], clipped(villages_left(s) / 4.0 - 1))
        c.fact(self.by_income_lead[way], income_lead(s, p))
        c.fact(self.by_lead[way], clipped(lead / 60.0))
        c.fact(self.people_left[way], clipped((people(p) - cost) / 15.0 - 1.5))
        c.fact(self.pressed[way], 4.0 / (2 + survey.reach[rival.seat].tiles[site]))
        c.fact(self.points, clipped(chance * points / 30.0))
        c.fact(self.cost, clipped(cost / 10.0))
        c.fact(self.risk, 3 * (1 - chance))
        c.fact(self.hastens, income_lead(s, p) * 2 / (1 + sites))
        if way == GIFT:
            c.fact(self.income, clipped(years * ally_pays(s, p, kind) / 30.0))
        elif way == WORK:
            c.fact(self.harvest, clipped(years * kind.yearly / 10.0))
            c.fact(self.allies_grow, clipped(years * (len(p.holdings) - p.resources()) / 10.0))
        if sites == 1:
            c.fact(self.ends_game[1 if lead > 0 else 0], 2.0)
        if way != ATTACK:
            self._strain(c, s, p, kind)
        self._outlook(c, s, site, way, people(p) - cost, survey.reach[p.seat].tiles)

    def _strain(self, c: Choice, s: Position, p: Player, kind: Kind) -> None:
        before = p.villagers + s.new_hunters + s.new_engineers
        after = p.villagers - kind.villagers - promotions(p, kind)
        if before >= s.content.boost_threshold > after:
            c.fact(self.ends_boost, 1.0)
            c.fact(self.ends_boost_soon, 2.0 / months_to_new_year(s))

    def _outlook(
        self, c: Choice, s: Position, site: int, way: int, left: float, tiles: list[int]
    ) -> None:
        """What the claim does for the villages that are still to be won."""
        wanted = 0.0
        saved = 0
        for village in range(s.content.villages):
            if village != site and tiles[village] < FAR:
                wanted += s.content.kinds[village].people * min(1.0, 6.0 / (1 + tiles[village]))
                onward = distance(s.land.sites[site], s.land.sites[village]) - 1
                if tiles[village] <= NEARBY:
                    saved = max(saved, tiles[village] - onward)
        c.fact(self.disarms, clipped(max(0.0, wanted - left) / 10.0))
        c.fact(self.leads_on[way], clipped(saved / 2.0))


def _agree(s: Position, p: Player, sound: list[int]) -> bool:
    """Whether all the plans begin alike."""
    return len({first_step(s, p, plan) for plan in sound}) == 1
