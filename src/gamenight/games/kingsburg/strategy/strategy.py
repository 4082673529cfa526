"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import Final, cast, final

from gamenight.games.kingsburg.engine.content import Content, sites_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import INFLUENCE, KEEPING, LAYING, NOTHING
from gamenight.games.kingsburg.strategy.amateur import Amateur
from gamenight.games.kingsburg.strategy.appraisal import Appraisal
from gamenight.games.kingsburg.strategy.beginner import beginners_move
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, seasons_begun
from gamenight.games.kingsburg.strategy.features import Features, features
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.games.kingsburg.strategy.module_options import (
    is_unlearned,
    unlearned_move,
    unlearned_options,
)
from gamenight.games.kingsburg.strategy.options import Option
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy import (
    QUICK,
    SEARCHING,
    is_about_building,
    shortlist,
    weighed,
)
from gamenight.games.kingsburg.strategy.policy_features import PolicyFeatures
from gamenight.games.kingsburg.strategy.war import Wars
from gamenight.sdk import Advice, Budget, Choice, Dial, Mover, Rng, State, Strategy, Weights

MARGIN: Final = 12.0
"""A move whose score is so far behind the best is not searched."""
MAX_PLACEMENTS: Final = 6
MAX_OTHER_MOVES: Final = 4
SET_UPS: Final = 24
"""The deals on which a governor or a strip is judged."""
HORIZON: Final = 1
"""A second season makes a play-out over four times as dear, and shows little more."""


@final
class KingsburgStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self.plans = _plans(dial, content)
        self.upkeep = PolicyFeatures(dial.network("upkeep"), content)
        self._features = Features(content, tuned.evaluation)
        super().__init__(tuned, self._features.starts, dial.starts)
        self.beginners_plans = _plans(Dial(Weights()), content)
        self.expand_after = 0
        self.critic = dial.critic(self.feature_names)
        self.networks = dial.networks
        self.course.rounds = 30
        self.course.steps = 20
        self.course.games = 16
        self.course.rate = 0.03
        self.course.td_lambda = 0.7
        self.course.studied = ["season", "upkeep"]
        self.course.study_share = 0.55
        self.course.study_steps = 6
        self.course.transfer_share = 0.27
        self.course.players = [2, 4, 2, 3, 2, 2, 4, 2, 5]
        self.course.prices = ["buildings.*.vp"]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return beginners_move(self.beginners_plans, cast(Position, state), seat, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return self.playout(state, seat, rng)

    def amateur(self, skill: float) -> Mover:
        return Amateur(self.plans, Dial(self.tuned, skill), skill).move

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        evaluation = Evaluation(self.plans, s, s.provinces[seat], seasons_begun(s))
        if is_unlearned(s, seat):
            return unlearned_move(evaluation, s, rng)
        options = shortlist(evaluation, s, QUICK)
        if len(options) == 1:
            return options[0].action
        return self._weighed(evaluation, s, options).pick(rng)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        evaluation = Evaluation(self.plans, s, s.provinces[seat], seasons_begun(s))
        if is_unlearned(s, seat):
            worths = [(-each.worth, int(each.action)) for each in unlearned_options(evaluation, s)]
            return [move for _, move in sorted(worths)[:MAX_OTHER_MOVES]]
        ranked = self._weighed(evaluation, s, shortlist(evaluation, s, SEARCHING)).ranking()
        width = MAX_PLACEMENTS if s.task == INFLUENCE else MAX_OTHER_MOVES
        return [move for score, move in ranked[:width] if score >= ranked[0][0] - MARGIN]

    def mixed(self, state: State, seat: int) -> bool:
        return len(state.to_act) > 1 and cast(Position, state).task != KEEPING

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        """One season's search shows nothing of a governor or a strip, so plans rank those."""
        s = cast(Position, state)
        if s.task not in (KEEPING, LAYING) or s.ability != NOTHING:
            return None
        moves = self.candidates(state, seat)
        chances = [0.0] * len(moves)
        worlds = 0
        while worlds == 0 or (worlds < SET_UPS and budget.used() < 1):
            world, choices = state.sample(seat, rng.fork()), rng.fork()
            for i, move in enumerate(moves):
                chances[i] += self._once_begun(world, seat, move, choices.copy())
            budget.spend(len(moves))
            worlds += 1
        return [Advice(moves[i], chances[i] / worlds) for i in range(len(moves))]

    def _once_begun(self, world: State, seat: int, move: int, rng: Rng) -> float:
        """The chance of winning after the move, once the first dice are rolled."""
        s = cast(Position, world.copy())
        s.step(seat, move)
        while seasons_begun(s) == 0:
            mover = s.to_act[0]
            s.step(mover, self.playout(s, mover, rng))
        return self.evaluate(s)[seat]

    def stage(self, state: State) -> int:
        return seasons_begun(cast(Position, state))

    def horizon(self, state: State) -> int:
        return HORIZON

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(self._features, self.plans, s, s.provinces[seat])

    def _weighed(self, evaluation: Evaluation, s: Position, options: list[Option]) -> Choice:
        inputs = self.plans.inputs if is_about_building(s) else self.upkeep
        return weighed(inputs, evaluation, s, options)


def _plans(dial: Dial, content: Content) -> Plans:
    appraisal = Appraisal(content, Knobs(dial))
    inputs = PolicyFeatures(dial.network("season"), content)
    barred = sum([sites_of(strip) for strip in content.every_strip])
    return Plans(appraisal, inputs, barred, content.years, Wars(appraisal))


STRATEGY: Final = KingsburgStrategy
