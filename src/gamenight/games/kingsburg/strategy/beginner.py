"""A beginner: takes the richest advisor in reach, and the grandest building that it can afford."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import erected, placed
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import BUILD, INFLUENCE, SECOND_BUILD
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, seasons_begun
from gamenight.games.kingsburg.strategy.module_options import is_unlearned, unlearned_move
from gamenight.games.kingsburg.strategy.options import best_of, plain_options
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.sdk import Rng

WHIM: Final = 1.0
"""How far it may misjudge a move, in VP."""


def beginners_move(plans: Plans, s: Position, seat: int, rng: Rng) -> int:
    evaluation = Evaluation(plans, s, s.provinces[seat], seasons_begun(s))
    if is_unlearned(s, seat):
        return unlearned_move(evaluation, s, rng)
    if s.task not in (INFLUENCE, BUILD, SECOND_BUILD):
        return best_of(plain_options(evaluation, s)).action
    best, *others = s.moves(seat)
    most = 0.0
    for action in others:
        if s.task == INFLUENCE:
            score = _lure(evaluation, s, action)
        else:
            b, seasons = s.content.sites[erected(action)], plans.seasons - evaluation.season
            score = 1.0 + float(b.vp) + plans.appraisal.estimated(b.bit, seasons)
        if score > 0:
            score += WHIM * rng.uniform()
        if score > most:
            best, most = action, score
    return best


def _lure(evaluation: Evaluation, s: Position, action: i64) -> float:
    _, token, advisor = placed(action)
    if s.content.advisors[advisor].trades and evaluation.p.goods() == 0:
        return 0.0
    lure = evaluation.gift(advisor)
    if token != 0:
        lure -= evaluation.token + WHIM / 2
    return lure - WHIM if s.occupied >> advisor & 1 != 0 else lure
