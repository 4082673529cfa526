"""The strategy: greedy for `easy` and `normal`, and a search over its own town for `hard`."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.state import State
from gamenight.core.strategy import Advice, Budget, Strategy
from gamenight.games.tiny_towns.engine.actions import KEEP, NAME
from gamenight.games.tiny_towns.engine.cards import NONE, SOLO_RANKS
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, STANDARD, Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import KEEPING, MARKING, RESERVING, TAKING, Town
from gamenight.games.tiny_towns.strategy.beam import beam_search
from gamenight.games.tiny_towns.strategy.judge import Judge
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
from gamenight.games.tiny_towns.strategy.taste import KNOBS, PLANNING, Taste

if TYPE_CHECKING:
    from gamenight.core.weights import Weights

FEATURES: Final = {"score": 0.8, "hopes": 0.6, "room": 0.0}
MONUMENT_APPEAL: Final = [
    3.0, 4.0, 3.0, 4.0, 3.0, 4.0, 4.5, 4.5, 2.0, 1.0, 2.0, 3.0, 2.0, 3.0, 0.5,
]  # fmt: skip
"""Roughly the points that holding each monument adds."""
TOP_RANK: Final = SOLO_RANKS[0][0] - 0.5
EASY_BLUR: Final = 2.0
"""By how many points `easy` may misjudge where a cube goes."""
SPITE: Final = 0.6
"""How much `hard` cares about what its resource does for the others."""
SHUFFLES: Final = 4
"""How many orders of the unseen solo cards are searched."""


@final
class Mayor(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0
        self.taste = Taste(dict(zip(self.knob_names, self.knobs, strict=True)))
        self.planning = Taste(PLANNING)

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
            return [sharpness * s.total(seat, seat), 0.0, 0.0]
        judge = self._judge(s, seat)
        town = _own(s, seat)
        plan = (
            Plan(town, judge.value(town), NONE) if town.step == KEEPING else best_plan(judge, town)
        )
        score = judge.layout(plan.town).score
        room = float(empty_squares(plan.town))
        return [sharpness * score, sharpness * (plan.value - score), sharpness * room]

    def evaluate(self, state: State) -> list[float]:
        """Alone, the chance of the top rank."""
        if state.players > 1:
            return super().evaluate(state)
        features = self.features(state, 0)
        return [_logistic(features[0] + features[1] - TOP_RANK * _sharpness(cast(Position, state)))]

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
        plans = _plans(s, seat, judge)
        if not _alone(s):
            if s.phase == NAMING:
                self._add_spite(s, seat, plans)
            return self._advice(s, seat, race(s, seat, plans, judge, budget, rng))
        shuffles = SHUFFLES if len(s.unseen) > 1 else 1
        lags: dict[int, float] = {}
        for shuffle in range(1, shuffles + 1):
            pile = s.unseen.copy()
            rng.shuffle(pile)
            deck = sorted(s.offer_row) + pile + s.used
            found = beam_search(plans, deck, s.named, judge, budget, shuffle / shuffles)
            for action, lag in found.items():
                lags[action] = lags.get(action, 0.0) + lag / shuffles
        return self._advice(s, seat, lags)

    def _judge(self, s: Position, seat: int) -> Judge:
        """While others play on, a town cannot count on its place or on its feast halls."""
        if _alone(s):
            return Judge(self.planning, s.rival_halls(seat), s.place(seat))
        return Judge(self.taste, s.rival_halls(seat) + 1, s.place(seat) + 1)

    def _add_spite(self, s: Position, seat: int, plans: list[Plan]) -> None:
        weight = SPITE / (s.active() - 1)
        for rival in range(s.players):
            if rival != seat and s.places[rival] == 0:
                judge = self._judge(s, rival)
                town = _own(s, rival)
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


def _alone(s: Position) -> bool:
    return s.mode == SOLO or (s.mode == STANDARD and s.active() == 1)


def _own(s: Position, seat: int) -> Town:
    """The seat's town, without the pauses that only serve to hide its monument."""
    town = s.towns[seat].copy()
    town.guarded = False
    town.ready = [lay for lay in town.ready if lay.card == town.card(lay.colour)]
    return town


def _by_rule_of_thumb(s: Position, seat: int, judge: Judge) -> int:
    town = s.towns[seat]
    if town.step == KEEPING:
        return max([(MONUMENT_APPEAL[move - KEEP], move) for move in s.moves(seat)])[1]
    return plain_choice(judge, town) if town.step in (MARKING, RESERVING) else NONE


def _plans(s: Position, seat: int, judge: Judge) -> list[Plan]:
    town = _own(s, seat)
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
