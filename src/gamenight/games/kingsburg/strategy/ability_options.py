"""The moves of a decision that an ability asks for, each with its worth in VP."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import deeds
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.abilities import at_stake
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT, DIE, MARK, PASS, erected
from gamenight.games.kingsburg.engine.dice import SLOTS, face, filled, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import white_dice
from gamenight.games.kingsburg.engine.secrets import foe, has_more_to_see
from gamenight.games.kingsburg.engine.steps import (
    ACTING,
    GAINING,
    LOSING,
    NOTHING,
    OFFERED,
    REWARD,
    ROBBED,
)
from gamenight.games.kingsburg.strategy.appraisal import GOOD
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, may_still_build
from gamenight.games.kingsburg.strategy.options import PIP, Option
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS, harm
from gamenight.sdk import has, size, value_of

MEAN_FACE: Final = 3.5
USUAL_ROLL: Final = 9.0
"""The advisor that dice reach most often, whole or split."""
SETBACK: Final = 2.0
"""What a destroyed building costs besides its VP."""


def ability_options(evaluation: Evaluation, s: Position) -> list[Option]:
    p, step = evaluation.p, s.step_due()
    idle = evaluation.plans.projects(evaluation.estate)[0]
    options = [Option(action, idle) for action in s.moves(p.seat)]
    for option in options:
        after = Province(p.seat, p)
        if step == ACTING:
            option.worth = _choice(evaluation, s, option.action)
            continue
        if option.action != PASS:
            after.add(at_stake(s, p, option.action), 1 if step == GAINING else -1)
            if step == OFFERED:
                option.worth = _take_offer(evaluation, s, after)
        option.worth += _standing(evaluation, s, after)
    return options


def _choice(evaluation: Evaluation, s: Position, action: i64) -> float:
    """One of the ways to do the ability's action."""
    p, power = evaluation.p, s.power()
    if power.picks_a_die():
        return _new_face(s, face(p.dice, action - s.content.first_use - DIE))
    if power.ability.action == words.SET_DICE:
        return PIP * float(total(deeds.dice_set(p, power, action)))
    if power.ability.action == words.MARK:
        number = action - MARK + 1
        shared = any(has(each.annex.marks, number) for each in s.provinces)
        reached = 1 - abs(float(number) - USUAL_ROLL) / ADVISOR_COUNT * 2
        return evaluation.gift(number) * reached * (0.5 if shared else 1.0)
    after = Province(p.seat, p)
    if action != PASS and power.ability.action == words.FOUND:
        after.built |= s.content.sites[erected(action)].bit
        return _standing(evaluation, s, after) + 1.0
    if action != PASS:
        after.add(deeds.taken(action), 1)
    return _standing(evaluation, s, after)


def _standing(evaluation: Evaluation, s: Position, p: Province) -> float:
    then = Evaluation(evaluation.all_plans, s, p, evaluation.season)
    worth = float(p.vp) + then.token * float(p.tokens)
    if not may_still_build(s, p):
        return worth + then.holding(0, 0, 0)
    haul = then.promised(s, s.cursor if s.task == REWARD else 0)
    return worth + then.harvest(haul, then.has_envoy)[0]


def _take_offer(evaluation: Evaluation, s: Position, owner: Province) -> float:
    """Give the owner its things, and return the worth of all else that the ability would do."""
    power, appraisal = s.power(), evaluation.plans.appraisal
    worth = 0.0
    if power.discards:
        seasons = float(evaluation.plans.seasons - evaluation.season)
        worth -= appraisal.final[power.site] + seasons * appraisal.seasonal[power.site]
        worth -= SETBACK * evaluation.youth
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
        return evaluation.knobs.peek if has_more_to_see(s, p) else 0.0
    if action == words.DESTROY:
        site = s.content.most_exposed(p.built)
        return 0.0 if site == NOTHING else -float(s.content.sites[site].vp) - SETBACK
    if action == words.REROLL_DICE:
        return PIP * (MEAN_FACE * float(size(filled(p.dice))) - float(total(p.dice)))
    if s.power().picks_a_die():
        return max([_new_face(s, face(p.dice, n)) for n in range(SLOTS) if face(p.dice, n) != 0])
    return _extended_deed(evaluation, s, p)


def _extended_deed(evaluation: Evaluation, s: Position, p: Province) -> float:
    power, appraisal = s.power(), evaluation.plans.appraisal
    action = power.ability.action
    if action == words.SET_DICE:
        best = max([total(deeds.dice_set(p, power, move)) for move in deeds.options(s, p, power)])
        return PIP * float(best - total(p.dice))
    if action == words.MOVE_GROUP:
        held = s.groups[deeds.highest_group(s, p)].advisor
        return evaluation.gift(power.detail(words.ADVISOR)) - evaluation.gift(held)
    if action == words.RALLY:
        payoffs, now = evaluation.war(evaluation.estate).payoffs, evaluation.soldiers
        more = min(now + power.detail(words.AMOUNT), MOST_SOLDIERS)
        return payoffs[more] - payoffs[min(now, MOST_SOLDIERS)]
    if action == words.ESCAPE:
        enemy = foe(s, s.fought[-1])
        return harm(s.content, p.built, enemy, evaluation.youth, evaluation.knobs)
    if action == words.LEND_DIE:
        worth = GOOD if white_dice(s, p) == 0 and p.annex.lent == 0 else 1.0
        return worth + appraisal.seasonal[power.site] if p.seat == s.owner().seat else worth
    return appraisal.action(power)


def _new_face(s: Position, old: i64) -> float:
    pips = value_of(s.power().ability.details, words.FACE)
    return PIP * ((float(pips) if pips else MEAN_FACE) - float(old))
