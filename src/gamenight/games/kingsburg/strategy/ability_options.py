"""The moves of a decision that an ability asks for, each with its worth in VP."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.abilities import at_stake
from gamenight.games.kingsburg.engine.actions import DIE, PASS
from gamenight.games.kingsburg.engine.dice import SLOTS, face, filled, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    ACTING,
    GAINING,
    LOSING,
    NOTHING,
    OFFERED,
    REWARD,
    ROBBED,
)
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, may_still_build
from gamenight.games.kingsburg.strategy.options import PIP, Option
from gamenight.sdk import has, size, value_of

MEAN_FACE: Final = 3.5
SETBACK: Final = 2.0
"""What a destroyed building costs besides its VP."""


def ability_options(evaluation: Evaluation, s: Position) -> list[Option]:
    p, step = evaluation.p, s.step_due()
    idle = evaluation.plans.projects(evaluation.estate)[0]
    options = [Option(action, idle) for action in s.moves(p.seat)]
    for option in options:
        after = Province(p.seat, p)
        if step == ACTING:
            option.worth = _new_face(s, face(p.dice, option.action - s.content.first_use - DIE))
            continue
        if option.action != PASS:
            after.add(at_stake(s, p, option.action), 1 if step == GAINING else -1)
            if step == OFFERED:
                option.worth = _take_offer(evaluation, s, after)
        option.worth += _standing(evaluation, s, after)
    return options


def _standing(evaluation: Evaluation, s: Position, p: Province) -> float:
    then = Evaluation(evaluation.plans, s, p, evaluation.season)
    worth = float(p.vp) + then.token * float(p.tokens)
    if not may_still_build(s, p):
        return worth + then.holding(0, 0, 0)
    haul = then.promised(s, s.cursor if s.task == REWARD else 0)
    return worth + then.harvest(haul, then.has_envoy)[0]


def _take_offer(evaluation: Evaluation, s: Position, owner: Province) -> float:
    """Give the owner its things, and return the worth of all else that the ability would do."""
    power, appraisal = s.power(), evaluation.plans.appraisal
    worth = 0.0
    for step, seat in s.steps[1:]:
        p = owner if seat == owner.seat else s.provinces[seat]
        effect = 0.0
        if step == ACTING:
            effect = _deed(evaluation, s, p)
        elif step == GAINING:
            gain = power.gain.times(s.times)
            if p is owner:
                _receive(p, gain)
            else:
                effect = appraisal.amounts(gain)
        else:
            victim = p if p is owner else Province(p.seat, p)
            loss = _take(victim, (power.lose if step == LOSING else power.steal).times(s.times))
            effect = 0.0 if p is owner else -appraisal.amounts(loss)
            if step == ROBBED:
                _receive(owner, loss)
        worth += effect if p is owner else -effect / float(s.players - 1)
    return worth


def _receive(p: Province, things: Amounts) -> None:
    """Goods of the player's choice are taken to be of the kind that it has least of."""
    p.add(things, 1)
    for _ in range(things.any):
        least = min(p.gold, p.wood, p.stone)
        if p.stone == least:
            p.stone += 1
        elif p.wood == least:
            p.wood += 1
        else:
            p.gold += 1


def _take(p: Province, loss: Amounts) -> Amounts:
    """What the player would really lose, with goods of its choice from the largest heaps."""
    loss.limit_to(p.gold, p.wood, p.stone, p.tokens, p.soldiers)
    for _ in range(loss.any):
        gold, wood, stone = p.gold - loss.gold, p.wood - loss.wood, p.stone - loss.stone
        if gold > 0 and gold >= max(wood, stone):
            loss.gold += 1
        elif wood > 0 and wood >= stone:
            loss.wood += 1
        elif stone > 0:
            loss.stone += 1
    loss.any = 0
    p.add(loss, -1)
    return loss


def _deed(evaluation: Evaluation, s: Position, p: Province) -> float:
    """What the ability's action is worth to the player whom it affects."""
    action = s.power().ability.action
    if action == words.PEEK:
        return 0.0 if has(s.peeked, p.seat) else evaluation.knobs.peek
    if action == words.DESTROY:
        site = s.content.most_exposed(p.built)
        return 0.0 if site == NOTHING else -float(s.content.sites[site].vp) - SETBACK
    if action == words.REROLL_DICE:
        return PIP * (MEAN_FACE * float(size(filled(p.dice))) - float(total(p.dice)))
    return max([_new_face(s, face(p.dice, n)) for n in range(SLOTS) if face(p.dice, n) != 0])


def _new_face(s: Position, old: i64) -> float:
    pips = value_of(s.power().ability.details, words.FACE)
    return PIP * ((float(pips) if pips else MEAN_FACE) - float(old))
