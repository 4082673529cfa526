"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.state import State
from gamenight.core.strategy import Strategy
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.strategy.features import FEATURES, features
from gamenight.games.kingsburg.strategy.judge import seasons_begun
from gamenight.games.kingsburg.strategy.knobs import KNOBS, Knobs
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy import best_move, blurred_move, worths

if TYPE_CHECKING:
    from gamenight.core.weights import Weights

EASY_BLUR: Final = 1.2


@final
class KingsburgStrategy(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0
        self.plans = Plans(Knobs(self.knobs))
        self.margin = 1.5
        self.width = 5
        self.depth = 2

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return blurred_move(self.plans, cast(Position, state), seat, EASY_BLUR, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return best_move(self.plans, cast(Position, state), seat)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return best_move(self.plans, cast(Position, state), seat)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        values = worths(self.plans, s, seat)
        ranked = sorted(zip(values, s.moves(seat), strict=True), reverse=True)
        floor = ranked[0][0] - self.margin
        return [move for worth, move in ranked[: self.width] if worth >= floor]

    def stage(self, state: State) -> int:
        return seasons_begun(cast(Position, state))

    def horizon(self, state: State) -> int:
        return self.depth

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(self.plans, s, s.provinces[seat])
