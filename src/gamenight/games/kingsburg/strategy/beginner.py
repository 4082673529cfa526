"""A beginner: takes the richest advisor in reach, and the grandest building that it can afford."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import PASS, erected, placed
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import BUILD, INFLUENCE, SECOND_BUILD
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, seasons_begun
from gamenight.games.kingsburg.strategy.module_options import is_unlearned, unlearned_move
from gamenight.games.kingsburg.strategy.options import best_of, plain_options
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.sdk import Rng

WHIM: Final = 1.0
"""How far it may misjudge a move, in VP."""
TEMPTING: Final = (INFLUENCE, BUILD, SECOND_BUILD)
"""The decisions that it takes at a glance."""


def beginners_move(plans: Plans, s: Position, seat: int, rng: Rng) -> int:
    evaluation = Evaluation(plans, s, s.provinces[seat], seasons_begun(s))
    if is_unlearned(s, seat):
        return unlearned_move(evaluation, s, rng)
    if s.task not in TEMPTING:
        return best_of(plain_options(evaluation, s)).action
    best, *others = s.moves(seat)
    most = 0.0
    for action in others:
        score = appeal(evaluation, s, action)
        if score > 0:
            score += WHIM * rng.uniform()
        if score > most:
            best, most = action, score
    return best


def appeal(evaluation: Evaluation, s: Position, action: i64) -> float:
    """What a placement or a building is worth at a glance, in VP."""
    if action == PASS:
        return 0.0
    if s.task == INFLUENCE:
        return _lure(evaluation, s, action)
    b, plans = s.content.sites[erected(action)], evaluation.all_plans
    return 1.0 + float(b.vp) + plans.appraisal.estimated(b.bit, plans.seasons - evaluation.season)


def _lure(evaluation: Evaluation, s: Position, action: i64) -> float:
    _, token, advisor = placed(action)
    if s.content.advisors[advisor].trades and evaluation.p.goods() == 0:
        return 0.0
    lure = evaluation.gift(advisor)
    if token != 0:
        lure -= evaluation.token + WHIM / 2
    return lure - WHIM if s.occupied >> advisor & 1 != 0 else lure
