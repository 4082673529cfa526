"""The strategy: greedy for `easy` and `normal`, and a search over its own town for `hard`."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Strategy
from gamenight.games.tiny_towns.engine.actions import KEEP, NAME
from gamenight.games.tiny_towns.engine.cards import NONE, SOLO_RANKS
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, STANDARD, Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import KEEPING, MARKING, RESERVING, TAKING, Town
from gamenight.games.tiny_towns.strategy.beam import LEFT_BEHIND, Beam
from gamenight.games.tiny_towns.strategy.judge import UNKNOWN, Judge
from gamenight.games.tiny_towns.strategy.plans import (
    Plan,
    add_plans,
    after,
    best_of,
    best_plan,
    plain_choice,
    taking,
)
from gamenight.games.tiny_towns.strategy.rollouts import race
from gamenight.games.tiny_towns.strategy.taste import KNOBS, Taste, planners

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

FEATURES: Final = {"score": 0.8, "hopes": 0.6, "room": 0.0, "free_hand": 0.5}
MONUMENT_APPEAL: Final = [
    -0.6, 2.7, 1.7, 2.4, 2.5, 0.9, 0.3, 1.4, -0.2, 0.0, 0.7, 0.6, 0.4, 0.8, -0.8,
]  # fmt: skip
"""Roughly the points that holding each monument adds for `normal`."""
TOP_RANK: Final = SOLO_RANKS[0][0] - 0.5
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
class Mayor(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0
        self.taste = Taste(dict(zip(self.knob_names, self.knobs, strict=True)))
        self.planners = planners()

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        if s.phase != NAMING and s.towns[seat].step != TAKING:
            return self.normal(s, seat, rng)
        plans = _plans(s, seat, self._judge(s, seat))
        for plan in plans:
            plan.value += EASY_BLUR * rng.uniform()
        return best_of(plans).action

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        judge = self._judge(s, seat)
        action = _by_rule_of_thumb(s, seat, judge)
        return action if action != NONE else best_of(_plans(s, seat, judge)).action

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self.normal(state, seat, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        judge = self._judge(s, seat)
        action = _by_rule_of_thumb(s, seat, judge)
        if action != NONE:
            return [action]
        ranking = sorted([(-plan.value, plan.action) for plan in _plans(s, seat, judge)])
        return list(dict.fromkeys([action for _, action in ranking]))

    def mixed(self, state: State, seat: int) -> bool:
        """Towns are built side by side, so there is nobody to outguess."""
        return False

    def stage(self, state: State) -> int:
        return cast(Position, state).round

    def horizon(self, state: State) -> int:
        return 4

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        sharpness = _sharpness(s)
        if s.places[seat]:
            return [sharpness * s.total(seat, seat), 0.0, 0.0, 0.0]
        judge = Judge(self.taste, s.rival_halls(seat), s.place(seat))
        # As the round began: what a rival has done since is, in a resampled world, a random guess.
        town = _unguarded(s.shown[seat] if s.active() > 1 else s.towns[seat])
        if town.step not in (KEEPING, TAKING):
            town = best_plan(judge, town).town
        score = judge.layout(town).score
        room = sharpness * float(empty_squares(town) - 1) if town.empty() else 0.0
        hopes = judge.value(town) - score
        return [sharpness * score, sharpness * hopes, room, room if _alone(s) else 0.0]

    def evaluate(self, state: State) -> list[float]:
        """In solo, the chance of the top rank."""
        if state.players > 1:
            return super().evaluate(state)
        score, hopes, _, free_hand = self.features(state, 0)
        target = TOP_RANK * _sharpness(cast(Position, state))
        return [_logistic(score + hopes + FREE_HAND * free_hand - target)]

    def outcome(self, state: State) -> list[float]:
        if state.players > 1:
            return super().outcome(state)
        return [_logistic((cast(Position, state).total(0, 0) - TOP_RANK) / 2)]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        judge = self._judge(s, seat)
        action = _by_rule_of_thumb(s, seat, judge)
        if action != NONE:
            return [Advice(action, self.evaluate(s)[seat])]
        if _alone(s) and len(s.unseen) <= 1:
            return self._advice(s, seat, self._plan_to_the_end(s, seat, budget))
        plans = _plans(s, seat, judge)
        if _alone(s):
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
            beam = Beam(_plans(s, seat, judge), deck, s.named, judge, budget)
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
        if _alone(s):
            return Judge(self.planners[0], s.rival_halls(seat), s.place(seat))
        return Judge(self.taste, s.rival_halls(seat) + 1, s.place(seat) + 1)

    def _add_spite(self, s: Position, seat: int, plans: list[Plan]) -> None:
        weight = SPITE / (s.active() - 1)
        for rival in range(s.players):
            if rival != seat and s.places[rival] == 0:
                judge = self._judge(s, rival)
                town = _unguarded(s.towns[rival])
                for action in s.moves(seat):
                    help_given = best_plan(judge, taking(town, action - NAME, True)).value
                    for plan in plans:
                        if plan.action == action:
                            plan.spite -= weight * help_given
                            plan.value -= weight * help_given

    def _advice(self, s: Position, seat: int, lags: dict[int, float]) -> list[Advice]:
        """The best action keeps the seat's present chance; each point lost cuts the odds."""
        chance = min(0.999, max(0.001, self.evaluate(s)[seat]))
        per_point = _sharpness(s) * (1.0 if s.players == 1 else max(0.1, self.weights[0]))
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


def _alone(s: Position) -> bool:
    return s.mode == SOLO or (s.mode == STANDARD and s.active() == 1)


def _unguarded(guarded: Town) -> Town:
    """A town without the pauses that only serve to hide its monument."""
    town = guarded.copy()
    town.guarded = False
    town.ready = [lay for lay in town.ready if lay.card == town.card(lay.colour)]
    return town


def _by_rule_of_thumb(s: Position, seat: int, judge: Judge) -> int:
    town = s.towns[seat]
    if town.step == KEEPING:
        return max([(MONUMENT_APPEAL[move - KEEP], move) for move in s.moves(seat)])[1]
    return plain_choice(judge, town) if town.step in (MARKING, RESERVING) else NONE


def _plans(s: Position, seat: int, judge: Judge) -> list[Plan]:
    town = _unguarded(s.towns[seat])
    plans: list[Plan] = []
    for action in s.moves(seat):
        if s.phase == NAMING:
            add_plans(plans, judge, taking(town, action - NAME, s.mode == SOLO), action)
        else:
            add_plans(plans, judge, after(town, action), action)
    return plans


def _sharpness(s: Position) -> float:
    """A lead means more as the active towns run out of room."""
    room = 0
    for seat in range(s.players):
        if s.places[seat] == 0:
            room = max(room, empty_squares(s.towns[seat]))
    return 1.0 / sqrt(1.0 + room)


def _logistic(x: float) -> float:
    return 1.0 / (1.0 + exp(-x))
