"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Dial, Strategy
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import INFLUENCE
from gamenight.games.kingsburg.strategy.beginner import beginners_move
from gamenight.games.kingsburg.strategy.features import FEATURES, features
from gamenight.games.kingsburg.strategy.judge import seasons_begun
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy import THOROUGH, best_move, worths

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

HASTY: Final = 1.5
"""The margin within which a play-out looks closely at a split of its dice."""
MARGIN: Final = 2.0
"""A move that the quick policy puts this many VP behind its best is not searched."""
MAX_PLACEMENTS: Final = 6
MAX_OTHER_MOVES: Final = 3
HORIZON: Final = 2


@final
class KingsburgStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        knobs = Knobs(dial)
        super().__init__(tuned, FEATURES, dial.starts)
        self.expand_after = 0
        self.plans = Plans(content, knobs)

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return beginners_move(self.plans, cast(Position, state), seat, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return best_move(self.plans, cast(Position, state), seat, THOROUGH)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return best_move(self.plans, cast(Position, state), seat, HASTY)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        ranked = sorted(zip(worths(self.plans, s, seat), s.moves(seat), strict=True), reverse=True)
        width = MAX_PLACEMENTS if s.task == INFLUENCE else MAX_OTHER_MOVES
        return [move for worth, move in ranked[:width] if worth >= ranked[0][0] - MARGIN]

    def stage(self, state: State) -> int:
        return seasons_begun(cast(Position, state))

    def horizon(self, state: State) -> int:
        return HORIZON

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(self.plans, s, s.provinces[seat])


STRATEGY: Final = KingsburgStrategy
