"""The quick policy: the evaluator finds the plausible plans, and a network picks among them."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import DONE, NAME, PLACE
from gamenight.games.tiny_towns.engine.cards import ANY_RESOURCE, BLACK, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.content import NO_CARD
from gamenight.games.tiny_towns.engine.flow import is_free_round, next_builder
from gamenight.games.tiny_towns.engine.grid import SQUARES, count
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, STANDARD, Position
from gamenight.games.tiny_towns.strategy.evaluation import Evaluator, Plan
from gamenight.games.tiny_towns.strategy.evaluators import Evaluators, as_others_see
from gamenight.games.tiny_towns.strategy.plans import best_first, hasty_plan
from gamenight.games.tiny_towns.strategy.traits import inputs, tell_differences, traits
from gamenight.sdk import NOBODY, Choice, mask_of

MARGIN: Final = 3.0
"""A plan that the evaluator puts so many points behind its best is left out."""


def shortlist(plans: list[Plan], most: int, each: int) -> list[Plan]:
    """The best few, with up to `each` for an action. Equal values are mirror images."""
    kept: list[Plan] = []
    for plan in best_first(plans):
        if len(kept) == most or (kept and plan.value < kept[0].value - MARGIN):
            break
        alike = 0
        for other in kept:
            if other.value == plan.value and (other.action == plan.action or not _names(plan)):
                alike = each
            elif other.action == plan.action:
                alike += 1
        if alike < each:
            kept.append(plan)
    return kept


def _names(plan: Plan) -> bool:
    return NAME <= plan.action < PLACE


@final
class Rival:
    """Another active town, as everyone saw it when the round began."""

    def __init__(self, evaluators: Evaluators, s: Position, seat: int) -> None:
        town = as_others_see(s, seat)
        self.evaluator: Evaluator = evaluators.of(s, seat, town, evaluators.at_a_table)
        self.plan = self.evaluator.plan(town, DONE)

    def help_from(self, resource: int) -> float:
        return hasty_plan(self.evaluator, self.plan, resource).value - self.plan.value


@final
class Briefing:
    """Tells a network how each plan differs from the first. Its moves are places in the list."""

    def __init__(self, evaluators: Evaluators, s: Position, seat: int) -> None:
        self.s = s
        self.seat = seat
        self.taste = evaluators.taste(s)
        self.say = 1.0 / s.active() if s.mode == STANDARD else 0.3
        self.rivals: list[Rival] = []
        """Only when the seat names the cube for them."""
        if s.phase == NAMING:
            others = [n for n in range(s.players) if n != seat and s.places[n] == 0]
            self.rivals = [Rival(evaluators, s, other) for other in others]
        self.names_next = is_free_round(s, s.round + 1) or s.mode == SOLO
        self.coming: i64 = ANY_RESOURCE
        if s.mode == STANDARD:
            builder = next_builder(s, s.builder)
            self.names_next = builder in (seat, NOBODY)
            if not self.names_next:
                self.coming = Rival(evaluators, s, builder).plan.welcome or ANY_RESOURCE
        elif not self.names_next:
            self.coming = mask_of(s.unseen)

    def choice(self, plans: list[Plan]) -> Choice:
        features, first = self.taste.features, plans[0]
        choice = self._opened(first)
        what, usual = inputs(features, first.town), self._traits(first)
        leader = self._leader()
        for i in range(len(plans)):
            plan = plans[i]
            choice.move(i)
            if i > 0:
                choice.fact(features.value, plan.value - first.value)
                tell_differences(choice, what, self._traits(plan), usual)
            if leader is not None:
                self._tell_of_rivals(choice, leader, plan.action - NAME)
        return choice

    def _opened(self, plan: Plan) -> Choice:
        s, features, town = self.s, self.taste.features, plan.town
        choice = Choice(features.network)
        choice.given(features.step[s.towns[self.seat].step], 1.0)
        choice.given(features.room, float(SQUARES - count(town.built)) / 5 - 2)
        choice.given(features.tight, 3 / float(1 + count(town.empty())))
        choice.given(features.say, 4 * self.say - 1.5)
        choice.given(features.names_next, float(self.names_next))
        choice.given(features.by_cards, float(s.mode != STANDARD))
        choice.given(features.in_play[town.cards[BLACK].number], float(town.of(BLACK) != 0))
        if town.monument is not NO_CARD:
            choice.given(features.in_play[town.monument.number], float(town.of(MONUMENT) != 0))
        return choice

    def _traits(self, plan: Plan) -> list[float]:
        s, coming = self.s, self.coming
        named = plan.action - NAME if s.named == NONE else s.named
        if s.mode == SOLO:
            offer = s.offer_row + (s.used[:1] if len(s.unseen) == 0 else [])
            offer.remove(named)
            coming = mask_of(offer)
        if self.names_next and coming & plan.finishing != 0:
            coming &= plan.finishing
        elif self.names_next and coming & plan.welcome != 0:
            coming &= plan.welcome
        return traits(plan, self.taste, self.say, coming)

    def _leader(self) -> Rival | None:
        leader: Rival | None = None
        for rival in self.rivals:
            if leader is None or rival.plan.value > leader.plan.value:
                leader = rival
        return leader

    def _tell_of_rivals(self, choice: Choice, leader: Rival, resource: int) -> None:
        features, n = self.taste.features, len(self.rivals)
        helps = finishes = ends = 0
        for rival in self.rivals:
            plan = rival.plan
            helps += plan.welcome >> resource & 1
            finishes += plan.finishing >> resource & 1
            ends += int(count(plan.town.empty()) == 1 and plan.finishing >> resource & 1 == 0)
        help_given = max(-6.0, min(6.0, leader.help_from(resource)))
        choice.fact(features.helps_in_duel if n == 1 else features.helps_leader, help_given)
        choice.fact(features.helps, 2 * helps / n)
        choice.fact(features.finishes, 2 * finishes / n)
        choice.fact(features.ends, 2 * ends / n)
