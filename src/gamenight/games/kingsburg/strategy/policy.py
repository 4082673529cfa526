"""The quick policy: the worth of each move, in VP."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import actions, steps
from gamenight.games.kingsburg.engine.dice import face
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES, chosen
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.judge import HOPELESS, Judge, seasons_begun
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.splits import Splitter

FAIR_FACE: Final = 4.5
"""Below this, three of a kind are worth breaking up."""
THOROUGH: Final = 4.0
PIP: Final = 0.3
FRESH_ROLL: Final = 1.5


def best_move(plans: Plans, s: Position, seat: int, margin: float) -> int:
    """Splits of the dice that look worse than others by `margin` VP get no closer look."""
    if s.task == steps.INFLUENCE:
        judge = Judge(plans, s, s.provinces[seat], seasons_begun(s))
        return Splitter(judge, s, margin).best_move()
    values = worths(plans, s, seat)
    best = 0
    for i in range(1, len(values)):
        if values[i] > values[best]:
            best = i
    return s.moves(seat)[best]


def worths(plans: Plans, s: Position, seat: int) -> list[float]:
    """A value for each legal move. Only their differences mean anything."""
    judge = Judge(plans, s, s.provinces[seat], seasons_begun(s))
    if s.task == steps.INFLUENCE:
        splitter = Splitter(judge, s, THOROUGH)
        return [splitter.worth(action) for action in s.moves(seat)]
    return [_worth(judge, s, action) for action in s.moves(seat)]


def _worth(judge: Judge, s: Position, action: i64) -> float:
    task = s.task
    if task == steps.REWARD:
        return _reward(judge, s, action)
    if task in (steps.BUILD, steps.SECOND_BUILD):
        return _building(judge, action, task == steps.SECOND_BUILD)
    if task == steps.REROLL:
        if action == actions.PASS:
            return 0.0
        if action == actions.REROLL_ALL:
            return FRESH_ROLL
        return PIP * (FAIR_FACE - float(face(judge.p.dice, 0)))
    if action >= actions.LOSE:
        return judge.holding(0, hauls.of_bundle(chosen(action - actions.LOSE)), 0)
    if action >= actions.ENLIST:
        return judge.holding(0, hauls.of_bundle(chosen(action - actions.ENLIST)), 1)
    if action >= actions.TAKE:
        return judge.holding(hauls.of_bundle(chosen(action - actions.TAKE)), 0, 0)
    if action >= actions.DONATE:
        return judge.estate.hall + judge.holding(
            0, hauls.of_bundle(SINGLES[action - actions.DONATE]), 0
        )
    worth = judge.holding(0, 0, 0)
    if action == actions.DONATE_TOKEN:
        return worth + judge.estate.hall - judge.token
    if task == steps.RECRUIT:
        return worth - judge.recruiting()
    return worth


def _reward(judge: Judge, s: Position, action: i64) -> float:
    p = judge.p
    haul = judge.promised(s, s.cursor + 1)
    gift = s.content.advisors[s.groups[s.cursor].advisor].gift
    if action == actions.PASS:
        return judge.harvest(haul, judge.has_envoy)
    if action >= actions.TAKE:
        haul += hauls.of_bundle(gift.sure + chosen(action - actions.TAKE))
        haul += hauls.besides_goods(s.content, gift, p.built)
        return judge.harvest(haul, judge.has_envoy)
    given: i64 = SINGLES[action - actions.TRADE]
    p.pay(given)
    worth = judge.harvest(haul + hauls.of_bundle(ONE_OF_EACH - given), judge.has_envoy)
    p.gain(given)
    return worth


def _building(judge: Judge, action: i64, second: bool) -> float:
    p = judge.p
    site = steps.NOTHING if action == actions.PASS else actions.erected(action)
    worth = HOPELESS
    for project in judge.plans.projects(judge.estate):
        if project.site == site:
            worth = judge.project(project, p.gold, p.wood, p.stone, 0)
    if second:
        return worth if action == actions.PASS else worth - judge.envoy
    if judge.has_envoy:
        for project in judge.plans.double_projects(judge.estate):
            if project.site == site:
                worth = max(worth, judge.project(project, p.gold, p.wood, p.stone, 0) - judge.envoy)
    return worth
