"""The strategy that the bots and the search are given."""

from math import exp
from typing import Final, cast, final

from gamenight.core.formats.weights import Weights
from gamenight.core.rng import Rng
from gamenight.core.rules.bits import size
from gamenight.core.rules.state import State
from gamenight.core.strategy import Dial, Strategy
from gamenight.games.the_realm.engine.actions import END_TURN
from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import NO_TILE
from gamenight.games.the_realm.strategy.claiming import best_plan, first_step, is_promoting, plans
from gamenight.games.the_realm.strategy.features import FEATURES, Outlook, features
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.policy import choose, ranking

NAIVE: Final = {
    "small": 1.0, "resource": 1.0, "haste": 0.0, "pace": 1.4, "arrival": 4.0, "fading": 0.7,
    "contest": 0.0, "hope": 20.0, "blocking": 0.0, "saving": -10.0, "patience": 0.0, "reserve": 0.0,
    "nerve": 0.0,
}  # fmt: skip
"""A beginner heads for whatever is nearest, ignores the rival, and takes points now over later."""
EASY_BLUR: Final = 1.4
TIE_BLUR: Final = 0.02
FAVOURITES: Final = 4
OUTSIDERS: Final = 2
HORIZON: Final = 7
LONG_HORIZON: Final = 60
ENDGAME: Final = 5
"""With so few sites left, play-outs run on, as a rule to the end of the game."""
LONG_GAME: Final = 48
"""Stalling pays the player with more passive allies. After this month the search gives it up."""


@final
class RealmStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self.tuning = Knobs(dial)
        super().__init__(tuned, FEATURES, dial.starts)
        self.expand_after = 0
        self.trust = 1.0
        self.naive = Knobs(Dial(tuned._replace(policy=NAIVE)))

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.naive, EASY_BLUR, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, TIE_BLUR, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.tuning, 0.0, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        return self._claims(s, seat) if s.tile == NO_TILE else self._builds(s, seat)

    def _claims(self, s: Position, seat: int) -> list[int]:
        """An early claim pays off too late for play-outs to judge, so the policy decides it."""
        p = s.seats[seat]
        wanted = [best_plan(s, p, self.tuning)]
        if size(s.unclaimed) <= ENDGAME:
            wanted += plans(s, p)
            if s.month <= LONG_GAME and not is_promoting(s):
                wanted.append(END_TURN)
        return list(dict.fromkeys([first_step(s, p, plan) for plan in wanted]))

    def _builds(self, s: Position, seat: int) -> list[int]:
        """The policy's favourites, then those that look best once made, such as a block."""
        appeals = ranking(s, seat, self.tuning)
        best = appeals[0][0]
        floor = min(best, best / 2) if s.month > LONG_GAME else -1e9
        ranked = [move for appeal, move in appeals if appeal >= floor]
        judged: list[tuple[float, int]] = []
        for move in ranked[FAVOURITES:]:
            after = s.copy()
            after.step(seat, move)
            judged.append((-self.evaluate(after)[seat], move))
        return ranked[:FAVOURITES] + [move for _, move in sorted(judged)[:OUTSIDERS]]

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

    def evaluate(self, state: State) -> list[float]:
        """As the base class does, but with one outlook for both seats."""
        s = cast(Position, state)
        outlook = Outlook(s)
        first, second = features(s, s.seats[0], outlook), features(s, s.seats[1], outlook)
        lead = 0.0
        for i in range(len(first)):
            lead += self.weights[i] * (first[i] - second[i])
        chance = 1 / (1 + exp(max(-30.0, min(30.0, -lead))))
        return [chance, 1 - chance]


STRATEGY: Final = RealmStrategy
