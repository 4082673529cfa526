"""The strategy: greedy for `easy` and `normal`, and a search over its own town for `hard`."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Dial, Strategy
from gamenight.games.tiny_towns.engine.actions import NAME
from gamenight.games.tiny_towns.engine.cards import NONE
from gamenight.games.tiny_towns.engine.content import Content
from gamenight.games.tiny_towns.engine.position import NAMING, Position
from gamenight.games.tiny_towns.engine.town import TAKING
from gamenight.games.tiny_towns.strategy.beam import LEFT_BEHIND, Beam
from gamenight.games.tiny_towns.strategy.features import FEATURES, features, sharpness_of
from gamenight.games.tiny_towns.strategy.judge import UNKNOWN, Judge
from gamenight.games.tiny_towns.strategy.knobs import Taste, planners
from gamenight.games.tiny_towns.strategy.policy import (
    Plan,
    alone,
    best_of,
    best_plan,
    by_rule_of_thumb,
    plans_for,
    taking,
    unguarded,
)
from gamenight.games.tiny_towns.strategy.rollouts import race

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

FREE_HAND: Final = 1.0
"""The points a square that `hard` gains in solo, over what it would make at a table."""
EASY_BLUR: Final = 9.0
"""By how many points `easy` may misjudge where a cube goes."""
SPITE: Final = 0.6
"""How much `hard` cares about what its resource does for the others."""
SHUFFLES: Final = 4
"""How many orders of the unseen solo cards are searched."""
SHUFFLED_ROUNDS: Final = 12
FIRST_WIDTH: Final = 3


@final
class TinyTownsStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self.taste = Taste(dial)
        super().__init__(tuned, FEATURES, dial.starts)
        self.top_rank = content.ranks[0][0] - 0.5
        self.planners = planners(tuned)

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        if s.phase != NAMING and s.towns[seat].step != TAKING:
            return self.normal(s, seat, rng)
        plans = plans_for(s, seat, self._judge(s, seat))
        for plan in plans:
            plan.value += EASY_BLUR * rng.uniform()
        return best_of(plans).action

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        judge = self._judge(s, seat)
        action = by_rule_of_thumb(s, seat, judge)
        return action if action != NONE else best_of(plans_for(s, seat, judge)).action

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self.normal(state, seat, rng)

    def mixed(self, state: State, seat: int) -> bool:
        """Towns are built side by side, so there is nobody to outguess."""
        return False

    def stage(self, state: State) -> int:
        return cast(Position, state).round

    def features(self, state: State, seat: int) -> list[float]:
        return features(cast(Position, state), seat, self.taste)

    def evaluate(self, state: State) -> list[float]:
        """In solo, the chance of the top rank."""
        if state.players > 1:
            return super().evaluate(state)
        score, hopes, _, free_hand = self.features(state, 0)
        target = self.top_rank * sharpness_of(cast(Position, state))
        return [_logistic(score + hopes + FREE_HAND * free_hand - target)]

    def outcome(self, state: State) -> list[float]:
        if state.players > 1:
            return super().outcome(state)
        return [_logistic((cast(Position, state).total(0, 0) - self.top_rank) / 2)]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        judge = self._judge(s, seat)
        action = by_rule_of_thumb(s, seat, judge)
        if action != NONE:
            return [Advice(action, self.evaluate(s)[seat])]
        if alone(s) and len(s.unseen) <= 1:
            return self._advice(s, seat, self._plan_to_the_end(s, seat, budget))
        plans = plans_for(s, seat, judge)
        if alone(s):
            return self._advice(s, seat, _over_shuffles(s, plans, judge, budget, rng))
        if s.phase == NAMING:
            self._add_spite(s, seat, plans)
        return self._advice(s, seat, race(s, seat, plans, judge, budget, rng))

    def _plan_to_the_end(self, s: Position, seat: int, budget: Budget) -> dict[int, float]:
        """With no chance left, a finished plan is a promise: find the best of many.

        One wide beam soon holds only variations on one idea, so narrow ones take turns, each
        with another taste and a little wider than the last.
        """
        deck = sorted(s.offer_row) + s.unseen + s.used
        finals: dict[int, float] = {}
        hunches: dict[int, float] = {}
        width = FIRST_WIDTH
        run = 0
        while run == 0 or budget.used() < 1:
            judge = Judge(
                self.planners[run % len(self.planners)], s.rival_halls(seat), s.place(seat)
            )
            beam = Beam(plans_for(s, seat, judge), deck, s.named, judge, budget)
            beam.run_out(width)
            if run == 0:
                if beam.plans:
                    return beam.lags
                top = max([UNKNOWN, *beam.finals.values()])
                hunches = {action: top - lag for action, lag in beam.lags.items()}
            for action, score in beam.finals.items():
                finals[action] = max(finals.get(action, UNKNOWN), score)
            if not beam.pruned:
                break
            run += 1
            width += 1 + width // 5
        for action, hunch in hunches.items():
            finals[action] = max(finals.get(action, UNKNOWN), hunch - LEFT_BEHIND)
        best = max(finals.values())
        return {action: best - score for action, score in finals.items()}

    def _judge(self, s: Position, seat: int) -> Judge:
        """While others play on, a town cannot count on its place or on its feast halls."""
        if alone(s):
            return Judge(self.planners[0], s.rival_halls(seat), s.place(seat))
        return Judge(self.taste, s.rival_halls(seat) + 1, s.place(seat) + 1)

    def _add_spite(self, s: Position, seat: int, plans: list[Plan]) -> None:
        weight = SPITE / (s.active() - 1)
        for rival in range(s.players):
            if rival != seat and s.places[rival] == 0:
                judge = self._judge(s, rival)
                town = unguarded(s.towns[rival])
                for action in s.moves(seat):
                    help_given = best_plan(judge, taking(town, action - NAME, True)).value
                    for plan in plans:
                        if plan.action == action:
                            plan.spite -= weight * help_given
                            plan.value -= weight * help_given

    def _advice(self, s: Position, seat: int, lags: dict[int, float]) -> list[Advice]:
        """The best action keeps the seat's present chance; each point lost cuts the odds."""
        chance = min(0.999, max(0.001, self.evaluate(s)[seat]))
        per_point = sharpness_of(s) * (1.0 if s.players == 1 else max(0.1, self.weights[0]))
        ranking = sorted([(lag, action) for action, lag in lags.items()])
        advice: list[Advice] = []
        for lag, action in ranking:
            odds = chance / (1 - chance) * exp(-per_point * (lag - ranking[0][0]))
            advice.append(Advice(action, odds / (1 + odds)))
        return advice


def _over_shuffles(
    s: Position, plans: list[Plan], judge: Judge, budget: Budget, rng: Rng
) -> dict[int, float]:
    """Each action's mean lag, over a few orders of the solo cards that are still unseen."""
    lags: dict[int, float] = {}
    for shuffle in range(1, SHUFFLES + 1):
        pile = s.unseen.copy()
        rng.shuffle(pile)
        beam = Beam(plans, sorted(s.offer_row) + pile + s.used, s.named, judge, budget)
        beam.look_ahead(SHUFFLED_ROUNDS, shuffle / SHUFFLES)
        for action, lag in beam.lags.items():
            lags[action] = lags.get(action, 0.0) + lag / SHUFFLES
    return lags


def _logistic(x: float) -> float:
    return 1.0 / (1.0 + exp(-x))


STRATEGY: Final = TinyTownsStrategy
