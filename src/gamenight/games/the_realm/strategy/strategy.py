"""The strategy that the bots and the search are given."""

from typing import Final, cast, final

from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import NO_TILE
from gamenight.games.the_realm.strategy.features import FEATURES, Outlook, features
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.policy import Policy, by_rule
from gamenight.sdk import Dial, Mover, Rng, State, Strategy, Weights, size

NAIVE: Final = {
    "small": 1.0, "resource": 1.0, "haste": 0.0, "pace": 1.4, "arrival": 4.0, "fading": 0.7,
    "contest": 0.0, "hope": 20.0, "blocking": 0.0, "saving": -10.0, "patience": 0.0, "reserve": 0.0,
    "nerve": 0.0, "stepping": 0.0,
}  # fmt: skip
"""A beginner heads for whatever is nearest, ignores the rival, and takes points now over later."""
TIE_BLUR: Final = 0.05
AMATEUR_BLUR: Final = 12.0
CANDIDATES: Final = 5
HOPELESS: Final = 6.0
"""A move that the policy scores so far below its best is not searched."""
HORIZON: Final = 7
LONG_HORIZON: Final = 60
ENDGAME: Final = 5
"""With so few sites left, play-outs run on, as a rule to the end of the game."""


@final
class RealmStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self._policy = Policy(dial)
        super().__init__(tuned, FEATURES, dial.starts)
        self._naive = Knobs(Dial(Weights({}, NAIVE)))
        self.expand_after = 0
        self.critic = dial.critic(self.feature_names)
        self.networks = dial.networks
        self.course.rounds = 40
        self.course.steps = 30
        self.course.games = 10
        self.course.rate = 0.025
        self.course.td_lambda = 0.9
        self.course.entropy_bonus = 0.003
        self.course.options = [{}, {}, {}, {"map": "random"}]
        self.course.prices = ["sites.*.cost.*", "sites.*.yearly"]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return by_rule(cast(Position, state), seat, self._naive, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return self._policy.choose(cast(Position, state), seat, TIE_BLUR, rng)

    def amateur(self, skill: float) -> Mover:
        policy = Policy(Dial(self.tuned, skill, NAIVE, AMATEUR_BLUR))
        return lambda state, seat, rng: policy.choose(cast(Position, state), seat, TIE_BLUR, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self._policy.choose(cast(Position, state), seat, 0.0, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        """An early claim pays off too late for play-outs to judge, so the policy decides it."""
        s = cast(Position, state)
        ranking = self._policy.weigh(s, seat).ranking()
        if s.tile == NO_TILE and size(s.unclaimed) > ENDGAME:
            return [ranking[0][1]]
        moves = [move for score, move in ranking if score > ranking[0][0] - HOPELESS]
        return list(dict.fromkeys(moves))[:CANDIDATES]

    def lead_needed(self) -> float:
        return 1.0

    def stage(self, state: State) -> int:
        """The number of turns that are over."""
        s = cast(Position, state)
        return 2 * (s.month - 1) + s.active

    def horizon(self, state: State) -> int:
        s = cast(Position, state)
        return LONG_HORIZON if s.tile == NO_TILE or size(s.unclaimed) <= ENDGAME else HORIZON

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(s, s.seats[seat], Outlook(s))

    def standings(self, state: State) -> list[list[float]]:
        s = cast(Position, state)
        outlook = Outlook(s)
        return [features(s, p, outlook) for p in s.seats]


STRATEGY: Final = RealmStrategy
