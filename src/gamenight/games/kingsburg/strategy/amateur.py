"""Between the beginner and `normal`: it weighs what looks good now against its plan."""

from typing import Final, cast, final

from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import INFLUENCE
from gamenight.games.kingsburg.strategy.beginner import TEMPTING, appeal
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, seasons_begun
from gamenight.games.kingsburg.strategy.module_options import is_unlearned, unlearned_move
from gamenight.games.kingsburg.strategy.options import plain_options
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy import (
    OTHER_MARGIN,
    QUICK,
    is_about_building,
    near_best,
    note_lags,
    weighed,
)
from gamenight.games.kingsburg.strategy.policy_features import PolicyFeatures
from gamenight.games.kingsburg.strategy.splits import Splitter
from gamenight.sdk import Dial, Rng, State, blend

BLUR: Final = 3.0
WIDEST: Final = 8.0
"""With no skill: the VP by which it misjudges a move, and that a placement which it tries loses."""


@final
class Amateur:
    def __init__(self, plans: Plans, dial: Dial, skill: float) -> None:
        self.plans = plans
        self.season = PolicyFeatures(dial.network("season"), plans.content)
        self.upkeep = PolicyFeatures(dial.network("upkeep"), plans.content)
        self.skill = skill

    def move(self, state: State, seat: int, rng: Rng) -> int:
        s, skill = cast(Position, state), self.skill
        evaluation = Evaluation(self.plans, s, s.provinces[seat], seasons_begun(s))
        if is_unlearned(s, seat):
            return unlearned_move(evaluation, s, rng)
        placing = s.task == INFLUENCE
        splitter = Splitter(evaluation, s, blend(WIDEST, QUICK, skill)) if placing else None
        options = plain_options(evaluation, s) if splitter is None else splitter.options()
        for option in options:
            if s.task in TEMPTING:
                option.worth = blend(appeal(evaluation, s, option.action), option.worth, skill)
            option.worth += (1 - skill) * BLUR * rng.uniform()
        options = near_best(options, QUICK if placing else OTHER_MARGIN)
        if splitter is not None:
            note_lags(splitter, s, options, skill)
        inputs = self.season if is_about_building(s) else self.upkeep
        return weighed(inputs, evaluation, s, options).pick(rng)
