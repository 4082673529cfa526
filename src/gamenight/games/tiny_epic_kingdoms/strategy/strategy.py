"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.rules.bits import size
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Dial, Strategy
from gamenight.games.tiny_epic_kingdoms.engine.actions import BID, COLLECT
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_ACTION, PICK_FACTION
from gamenight.games.tiny_epic_kingdoms.strategy.duel import duel
from gamenight.games.tiny_epic_kingdoms.strategy.features import FEATURES, features
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook
from gamenight.games.tiny_epic_kingdoms.strategy.policy import choose, ranking, useful_bids

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

EASY_BLUR: Final = 0.6
PLAYOUT_BLUR: Final = 0.1
TIE_BLUR: Final = 0.01
MAX_CANDIDATES: Final = 6
MARGIN: Final = 1.6
"""A move whose appeal is this far behind the best is not searched."""
HORIZON: Final = 6


@final
class KingdomsStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        tuning = Knobs(dial)
        super().__init__(tuned, FEATURES, dial.starts)
        self.expand_after = 0
        self.tuning = tuning
        self.naive = Knobs(Dial(tuned._replace(policy={})))
        """A beginner undervalues abilities, fears war and ignores what rivals gain by following."""
        self.naive.ability = 0.03
        self.naive.caution = 1.5
        self.naive.denial = 0.0
        self.naive.haste = 0.0

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.naive, EASY_BLUR, False, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, TIE_BLUR, True, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, PLAYOUT_BLUR, False, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        if bidding(s):
            return [BID + bid for bid in useful_bids(s, seat)]
        ranked = ranking(s, seat, self.tuning)
        if s.stack[-1].op in (PICK_ACTION, PICK_FACTION):
            return [move for _, move in ranked]
        floor = ranked[0][0] - MARGIN
        moves = [move for appeal, move in ranked[:MAX_CANDIDATES] if appeal >= floor]
        for appeal, move in ranked[MAX_CANDIDATES:]:
            if move <= COLLECT and appeal >= floor:
                moves.append(move)
        return moves

    def stage(self, state: State) -> int:
        """The number of turns that are over; set-up belongs to the first."""
        s = cast(Position, state)
        begun = s.content.shields * max(0, s.round - 1) + size(s.shields)
        return begun - int(s.action >= 0)

    def horizon(self, state: State) -> int:
        return HORIZON

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(Outlook(s, self.tuning), s.kingdoms[seat])

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        return duel(s, seat, self, budget, rng) if bidding(s) else None


STRATEGY: Final = KingdomsStrategy
