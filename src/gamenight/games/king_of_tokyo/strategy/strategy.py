"""King of Tokyo's bots.

`easy` follows rules of thumb, and `normal` the networks that self-play built on them. `hard` plans
its rerolls, and whether to yield in a duel, by expectimax; all else goes to the general search.
"""

from math import exp
from typing import Final, cast, final

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.features import Features, Tally, assess
from gamenight.games.king_of_tokyo.strategy.knobs import BEGINNER
from gamenight.games.king_of_tokyo.strategy.planner import PASS_COST, Planner
from gamenight.games.king_of_tokyo.strategy.policy import Policy
from gamenight.sdk import NONE, Advice, Budget, Dial, Mover, Rng, State, Strategy, Weights, blend

CANDIDATES: Final = 5
AMATEUR_BLUR: Final = 20.0
ENDINGS: Final = 6
HOPELESS: Final = 12.0
"""A move that the policy scores so far below its best is not searched."""


@final
class TokyoStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial, features = Dial(tuned), Features(content, tuned.evaluation)
        weights = [float(tuned.evaluation.get(name, n)) for name, n in features.starts.items()]
        self._features, self._worths = features, features.worths(weights)
        self._seasoned = Policy(dial, self._worths)
        super().__init__(tuned, features.starts, dial.starts)
        self._beginner = self._half_trained(0.0, 0.0)
        self.expand_after = 0  # the dice scatter play-outs too widely for a tree to fill
        self.networks = dial.networks
        self.course.rounds = 44
        self.course.steps = 50
        self.course.games = 48
        self.course.td_lambda = 0.6
        self.course.memory = 12.0  # few games show what a given card is worth
        self.course.transfer_share = 0.4
        self.course.players = [2, 4, 2, 3, 2, 2, 4, 2, 5]
        self.course.options = [{}, {}, {"power_cards": False}]
        self.course.prices = ["cards.*.cost"]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return self._beginner.choose(cast(Position, state), seat, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return self._seasoned.choose(cast(Position, state), seat, rng)

    def amateur(self, skill: float) -> Mover:
        policy = self._half_trained(skill, AMATEUR_BLUR)
        return lambda state, seat, rng: policy.choose(cast(Position, state), seat, rng)

    def _half_trained(self, skill: float, blur: float) -> Policy:
        guesses = self._features.starts.values()
        weights = [blend(guess, self.weights[i], skill) for i, guess in enumerate(guesses)]
        return Policy(Dial(self.tuned, skill, BEGINNER, blur), self._features.worths(weights))

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self._seasoned.choose(cast(Position, state), seat, rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        choice = self._seasoned.weigh(s, seat)
        if choice is None:
            moves = [self._seasoned.by_rule(s, seat)]
            if s.asked == steps.SURVIVING:
                return moves
            every = list(dict.fromkeys(moves + s.moves(seat)))
            return every[:CANDIDATES] if moves[0] >= s.content.first_use else every
        ranking = choice.ranking()
        moves = [move for score, move in ranking if score > ranking[0][0] - HOPELESS]
        if s.extras is not None:
            moves = [self._seasoned.with_extras(s, move) for move in moves]
        return list(dict.fromkeys(moves))[:CANDIDATES]

    def stage(self, state: State) -> int:
        return cast(Position, state).turn

    def horizon(self, state: State) -> int:
        return cast(Position, state).living() + 1

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        tally = Tally(self._features, self.weights, self._worths, True)
        assess(s, s.monsters[seat], tally)
        return tally.items

    def evaluate(self, state: State) -> list[float]:
        """The usual softmax, without listing the many features that are 0."""
        s = cast(Position, state)
        odds: list[float] = []
        total = 1e-30
        for monster in s.monsters:
            tally = Tally(self._features, self.weights, self._worths, False)
            assess(s, monster, tally)
            share = exp(min(tally.total, 200.0)) if monster.alive() else 0.0
            odds.append(share)
            total += share
        return [share / total for share in odds]

    def outlook(self, state: State, rng: Rng) -> list[float]:
        """The evaluation does not see the dice, so the turn is played to its end a few times."""
        s = cast(Position, state)
        planner = Planner(self, self._seasoned, Budget(1, 0.0), rng)
        totals = [0.0] * s.players
        for _ in range(ENDINGS):
            branch = cast(Position, s.copy())
            branch.rng = rng.fork()
            for seat, chance in enumerate(planner.finish_turn(branch, s.turn)):
                totals[seat] += chance / ENDINGS
        return totals

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        if 0 < budget.simulations < PASS_COST or self._seasoned.invented(s, seat) != NONE:
            return None
        if s.asked == steps.ROLLING and s.rolls_left > 0:
            return Planner(self, self._seasoned, budget, rng).rerolls(s)
        if s.asked in (steps.YIELDING, steps.ESCAPING) and s.living() == 2:
            return Planner(self, self._seasoned, budget, rng).duel_choice(s, seat)
        return None


STRATEGY: Final = TokyoStrategy
