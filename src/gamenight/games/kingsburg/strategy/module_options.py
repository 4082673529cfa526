"""The moves of the decisions that modules add, each with its worth in VP."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import governors, reserves, strips
from gamenight.games.kingsburg.engine.actions import DEPLOY, LAY, PASS
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.payments import paid_by
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import DEPLOYING, KEEPING, LAYING, NOTHING
from gamenight.games.kingsburg.strategy.ability_options import ability_options
from gamenight.games.kingsburg.strategy.evaluation import Evaluation
from gamenight.games.kingsburg.strategy.options import Option, best_of
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS, RESERVE, TOUGHER
from gamenight.sdk import Rng, bit

DOUBT: Final = 6.0
"""How far, in VP, a guess at a whole game's worth of a governor or a strip may be out."""


def is_unlearned(s: Position, seat: int) -> bool:
    """Whether the decision is one that no network knows."""
    if s.ability != NOTHING or s.task in (KEEPING, LAYING, DEPLOYING):
        return True
    return s.provinces[seat].annex.project != NOTHING


def unlearned_options(evaluation: Evaluation, s: Position) -> list[Option]:
    if s.ability != NOTHING:
        return ability_options(evaluation, s)
    idle = evaluation.plans.projects(evaluation.estate)[0]
    options = [Option(action, idle) for action in s.moves(evaluation.p.seat)]
    for option in options:
        option.worth = _worth(evaluation, s, option.action)
    return options


def unlearned_move(evaluation: Evaluation, s: Position, rng: Rng) -> int:
    options = unlearned_options(evaluation, s)
    if s.task in (KEEPING, LAYING):
        for option in options:
            option.worth += DOUBT * rng.uniform()
    return best_of(options).action


def _worth(evaluation: Evaluation, s: Position, action: i64) -> float:
    p, plans = evaluation.p, evaluation.plans
    if s.task == KEEPING:
        card, appraisal = governors.kept(s, action), plans.appraisal
        return appraisal.once[card] + float(plans.seasons) * appraisal.seasonal[card]
    if s.task == LAYING:
        if action != PASS:
            barred = strips.barred_with(s.content, p.annex.barred, action - LAY)
            plans = evaluation.all_plans.of_sheet(barred, plans.years)
        return plans.forecast(plans.estate(0), 0).before[1]
    if s.task == DEPLOYING:
        levy = reserves.soldiers_of(s, action - DEPLOY)
        winter = evaluation.winter >> TOUGHER << TOUGHER | bit(levy)
        war = plans.war(evaluation.estate, s.year, evaluation.card, winter)
        return war.payoffs[min(evaluation.soldiers, MOST_SOLDIERS)] - RESERVE * float(
            action - DEPLOY
        )
    b = s.content.sites[p.annex.project]
    gold, wood, stone = amounts(paid_by(s, p, b, action))
    after = plans.estate(p.built | b.bit)
    return evaluation.rest(
        after, p.gold - gold, p.wood - wood, p.stone - stone, 0, evaluation.soldiers
    )
