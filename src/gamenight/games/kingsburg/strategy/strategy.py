"""The strategy that the bots and the search are given."""

from __future__ import annotations

from typing import Final, cast, final

from gamenight.games.kingsburg.engine.content import Content, sites_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import (
    BUILD,
    INFLUENCE,
    KEEPING,
    LAYING,
    REWARD,
    SECOND_BUILD,
)
from gamenight.games.kingsburg.strategy.appraisal import Appraisal
from gamenight.games.kingsburg.strategy.beginner import beginners_move
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, seasons_begun
from gamenight.games.kingsburg.strategy.features import features, starting_weights
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.games.kingsburg.strategy.module_options import (
    is_unlearned,
    unlearned_move,
    unlearned_options,
)
from gamenight.games.kingsburg.strategy.options import Option
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy import shortlist, weighed
from gamenight.games.kingsburg.strategy.policy_features import PolicyFeatures
from gamenight.games.kingsburg.strategy.war import Wars
from gamenight.sdk import Choice, Dial, Rng, State, Strategy, Weights

QUICK: Final = 1.5
SEARCHING: Final = 2.5
"""How many VP a placement may seem to lose, and still be shown to the network."""
MARGIN: Final = 12.0
"""A move whose score is so far behind the best is not searched."""
MAX_PLACEMENTS: Final = 6
MAX_OTHER_MOVES: Final = 4
HORIZON: Final = 1
"""A second season makes a play-out over four times as dear, and shows little more."""


@final
class KingsburgStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self.plans = _plans(dial, content)
        self.upkeep = PolicyFeatures(dial.network("upkeep"), content)
        super().__init__(tuned, starting_weights(content), dial.starts)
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
        self.course.players = [2, 4, 2, 3, 2, 2, 4, 2, 5]
        self.course.prices = ["buildings.*.vp"]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return beginners_move(self.beginners_plans, cast(Position, state), seat, rng)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return self.playout(state, seat, rng)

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
            lifelong = s.task in (KEEPING, LAYING)  # one season's search shows nothing of these
            return [move for _, move in sorted(worths)[: 1 if lifelong else MAX_OTHER_MOVES]]
        ranked = self._weighed(evaluation, s, shortlist(evaluation, s, SEARCHING)).ranking()
        width = MAX_PLACEMENTS if s.task == INFLUENCE else MAX_OTHER_MOVES
        return [move for score, move in ranked[:width] if score >= ranked[0][0] - MARGIN]

    def stage(self, state: State) -> int:
        return seasons_begun(cast(Position, state))

    def horizon(self, state: State) -> int:
        return HORIZON

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        return features(self.plans, s, s.provinces[seat])

    def _weighed(self, evaluation: Evaluation, s: Position, options: list[Option]) -> Choice:
        building = s.task in (INFLUENCE, REWARD, BUILD, SECOND_BUILD)
        return weighed(self.plans.inputs if building else self.upkeep, evaluation, s, options)


def _plans(dial: Dial, content: Content) -> Plans:
    appraisal = Appraisal(content, Knobs(dial))
    inputs = PolicyFeatures(dial.network("season"), content)
    barred = sum([sites_of(strip) for strip in content.every_strip])
    return Plans(appraisal, inputs, barred, Wars(appraisal))


STRATEGY: Final = KingsburgStrategy
