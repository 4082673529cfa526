"""A beginner: takes the richest advisor in reach, and the grandest building that it can afford."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import erected, placed
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import BUILD, INFLUENCE, SECOND_BUILD
from gamenight.games.kingsburg.strategy.judge import Judge, seasons_begun
from gamenight.games.kingsburg.strategy.options import best_of, plain_options
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.sdk import Rng

WHIM: Final = 1.0
"""How far it may misjudge a move, in VP."""


def beginners_move(plans: Plans, s: Position, seat: int, rng: Rng) -> int:
    judge = Judge(plans, s, s.provinces[seat], seasons_begun(s))
    if s.task not in (INFLUENCE, BUILD, SECOND_BUILD):
        return best_of(plain_options(judge, s)).action
    best, *others = s.moves(seat)
    most = 0.0
    for action in others:
        if s.task == INFLUENCE:
            appeal = _lure(judge, s, action)
        else:
            appeal = 1.0 + float(s.content.sites[erected(action)].vp)
        if appeal > 0:
            appeal += WHIM * rng.uniform()
        if appeal > most:
            best, most = action, appeal
    return best


def _lure(judge: Judge, s: Position, action: i64) -> float:
    _, token, advisor = placed(action)
    if s.content.advisors[advisor].trades and judge.p.goods() == 0:
        return 0.0
    lure = judge.gift(advisor)
    if token != 0:
        lure -= judge.token + WHIM / 2
    return lure - WHIM if s.occupied >> advisor & 1 != 0 else lure
