"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from gamenight.games.tiny_epic_kingdoms.engine.actions import BID
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_ACTION, PICK_FACTION, PICK_SIDE
from gamenight.games.tiny_epic_kingdoms.strategy.bidding import useful_bids
from gamenight.games.tiny_epic_kingdoms.strategy.duel import duel
from gamenight.games.tiny_epic_kingdoms.strategy.features import FEATURES, features
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook, is_opening
from gamenight.games.tiny_epic_kingdoms.strategy.policy import Policy, beginners_move
from gamenight.sdk import Advice, Budget, Dial, Mover, Rng, State, Strategy, size

if TYPE_CHECKING:
    from gamenight.sdk import Weights

NAIVE: Final = {"ability": 0.03, "caution": 1.5, "denial": 0.0, "haste": 0.0}
"""A beginner undervalues abilities, fears war and ignores what rivals gain by following."""
AMATEUR_BLUR: Final = 12.0
PLAYOUT_BLUR: Final = 0.4
PROBE_BLUR: Final = 12.0
"""With less, a move's play-outs all follow one line, and search trusts that line too much."""
TIE_BLUR: Final = 0.04
LEAD_NEEDED: Final = 1.4
FEWEST_CANDIDATES: Final = 3
"""The network is surer than it should be against rivals that play unlike it."""
MOST_CANDIDATES: Final = 5
MARGIN: Final = 8.0
"""Of further moves, one whose score is this far behind the best is not searched."""
HORIZON: Final = 6


@final
class KingdomsStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        policy = Policy(dial, content)
        super().__init__(tuned, FEATURES, dial.starts)
        self.expand_after = 0
        self.critic = dial.critic(self.feature_names)
        self.networks = dial.networks
        self.course.rounds = 110
        self.course.steps = 20
        self.course.games = 8
        self.course.rate = 0.04
        self.course.studied = ["moves"]
        self.course.study_share = 0.3
        self.course.study_steps = 6
        self.course.study_one_in = 2
        self.course.lookahead = 5
        self.course.transfer_share = 0.1
        self.course.players = [2, 4, 2, 4, 3]
        self.course.options = [{}, {}, {}, {"exploration": True}]
        self.course.zeroed = ["factions.*.handicap.*"]
        self.policy = policy
        self.naive = Knobs(Dial(tuned, 0.0, NAIVE))
        self._content = content

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return beginners_move(cast(Position, state), seat, self.naive, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        if s.stack[-1].op == PICK_SIDE and rng.below(2) == 0:  # so that studies meet every map
            return rng.pick(s.moves(seat))
        return self.policy.choose(s, seat, TIE_BLUR, True, rng)

    def amateur(self, skill: float) -> Mover:
        choose = Policy(Dial(self.tuned, skill, NAIVE, AMATEUR_BLUR), self._content).choose
        return lambda state, seat, rng: choose(cast(Position, state), seat, TIE_BLUR, True, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self.policy.choose(cast(Position, state), seat, PLAYOUT_BLUR, False, rng)

    def probe(self, state: State, seat: int, rng: Rng) -> int:
        return self.policy.choose(cast(Position, state), seat, PROBE_BLUR, False, rng)

    def lead_needed(self) -> float:
        return LEAD_NEEDED

    def sets_a_pattern(self, state: State) -> bool:
        """Everyone starts alike, so the first action all but decides the order of the next ones."""
        return is_opening(cast(Position, state))

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        if bidding(s):
            return [BID + bid for bid in useful_bids(s, seat)]
        if s.stack[-1].op == PICK_FACTION:
            return s.moves(seat)
        ranked = self.policy.choice(s, seat, True).ranking()
        near = len([score for score, _ in ranked if score >= ranked[0][0] - MARGIN])
        if s.stack[-1].op == PICK_ACTION:
            near = len(ranked)
        return [move for _, move in ranked[: min(MOST_CANDIDATES, max(FEWEST_CANDIDATES, near))]]

    def stage(self, state: State) -> int:
        """The number of turns that are over; set-up belongs to the first."""
        s = cast(Position, state)
        begun = s.content.shields * max(0, s.round - 1) + size(s.shields)
        return begun - int(s.action >= 0)

    def horizon(self, state: State) -> int:
        """The evaluation does not know one faction from another, so only the result tells."""
        s = cast(Position, state)
        return (
            s.content.shields * s.content.max_rounds if s.stack[-1].op == PICK_FACTION else HORIZON
        )

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(Outlook(s, self.policy.knobs), s.kingdoms[seat])

    def standings(self, state: State) -> list[list[float]]:
        s = cast(Position, state)
        outlook = Outlook(s, self.policy.knobs)
        return [features(outlook, k) for k in s.kingdoms]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        return duel(s, seat, self, budget, rng) if bidding(s) else None


STRATEGY: Final = KingdomsStrategy
