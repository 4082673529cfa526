"""The strategy that the bots and the search are given."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.state import State
from gamenight.core.strategy import Strategy
from gamenight.games.the_realm.engine.actions import END_TURN
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.tables import NO_TILE
from gamenight.games.the_realm.strategy.claiming import best_plan, first_step, is_promoting, plans
from gamenight.games.the_realm.strategy.features import FEATURES, features
from gamenight.games.the_realm.strategy.knobs import KNOBS, Knobs
from gamenight.games.the_realm.strategy.policy import choose, ranking
from gamenight.games.the_realm.strategy.survey import Survey

if TYPE_CHECKING:
    from gamenight.core.weights import Weights

NAIVE: Final = {
    "small": 1.0,
    "resource": 1.0,
    "fading": 0.7,
    "contest": 0.0,
    "hope": 20.0,
    "blocking": 0.0,
    "saving": -10.0,
    "patience": 0.0,
    "reserve": 0.0,
    "nerve": 0.0,
}
"""A beginner heads for whatever is nearest, ignores the rival, and keeps nothing back."""
EASY_BLUR: Final = 1.2
TIE_BLUR: Final = 0.02


@final
class RealmStrategy(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0
        self.tuning = Knobs(dict(zip(KNOBS, self.knobs, strict=True)))
        self.naive = Knobs(KNOBS | NAIVE)
        self.turns = 8
        self.width = 4
        self.extra = 3
        self.looks = 60

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.naive, EASY_BLUR, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, TIE_BLUR, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, 0.0, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        if s.tile != NO_TILE:
            return self._builds(s, seat)
        p = s.seats[seat]
        best = best_plan(s, p, self.tuning)
        others = plans(s, p) if is_promoting(s) else [*plans(s, p), END_TURN]
        return list(dict.fromkeys([first_step(p, plan) for plan in [best, *others]]))

    def _builds(self, s: Position, seat: int) -> list[int]:
        """The policy's favourites, then those that look best once made, such as a block."""
        ranked = [move for _, move in ranking(s, seat, self.tuning)]
        judged: list[tuple[float, int]] = []
        for move in ranked[self.width : self.looks]:
            after = s.copy()
            after.step(seat, move)
            judged.append((-self.evaluate(after)[seat], move))
        return ranked[: self.width] + [move for _, move in sorted(judged)[: self.extra]]

    def stage(self, state: State) -> int:
        """The number of turns that are over."""
        s = cast(Position, state)
        return 2 * (s.month - 1) + s.active

    def horizon(self, state: State) -> int:
        return self.turns

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(s, s.seats[seat], Survey(s))

    def evaluate(self, state: State) -> list[float]:
        """As the base class does, but with one survey for both seats."""
        s = cast(Position, state)
        survey = Survey(s)
        first, second = features(s, s.seats[0], survey), features(s, s.seats[1], survey)
        lead = 0.0
        for i in range(len(first)):
            lead += self.weights[i] * (first[i] - second[i])
        chance = 1 / (1 + exp(max(-30.0, min(30.0, -lead))))
        return [chance, 1 - chance]
