"""Step 2: what the final dice do (KT-18 to KT-25)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, feats, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import (
    allows,
    claw_total,
    in_reach,
    is_target,
    number,
    times_for,
    times_on,
)
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import source
from gamenight.games.king_of_tokyo.engine.dice import CLAW, HEART, count, die
from gamenight.games.king_of_tokyo.engine.effects import deal_damage, settle
from gamenight.games.king_of_tokyo.engine.gains import (
    add_life,
    gain_energy,
    heal,
    life_gain,
    lose_energy,
    score,
)
from gamenight.games.king_of_tokyo.engine.monster import BAY, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.triggers import is_spent, trigger
from gamenight.sdk import NOBODY, NONE, value_of

ORDERS: Final = [actions.HEARTS_FIRST, actions.CLAWS_FIRST]


def foreseen(s: Position, me: Monster, moment: int, hand: int, resource: int, to: Monster) -> int:
    """What its abilities would give a monster at a moment, unasked; for life, the hit."""
    total = 0
    if me.listens(moment):
        for power in me.cards.powers:
            if power.when != moment or power.asks or is_spent(s, power):
                continue
            n = power.hit if resource == v.LIFE else value_of(power.ability.gain, resource)
            if n > 0 and is_target(s, me, power, NOBODY, to):
                times = times_for(s, me, power, hand, 0)
                total += 0 if times == NONE else n * times_on(to, power, times)
    return total


def score_dice(s: Position) -> None:
    me = s.me()
    if s.listener:
        s.tell("final-dice", me.seat, kept=s.kept, rolled=s.dice - s.kept, rolls_left=s.rolls_left)
    if s.extras is not None:
        feats.settle_dice(s)
    points = feats.dice_points(s, s.dice)
    me.dice_vp += points
    score(s, me, points, steps.BY_DICE)
    trigger(s, me, v.FINAL_DICE)
    settle(s)
    if s.extras is None:
        charge(s)
    else:  # KT-303
        s.stack.append(steps.CHARGE)
        s.stack.append(steps.FEATS)


def charge(s: Position) -> None:
    """KT-20."""
    gain_energy(s, s.me(), feats.dice_energy(s, s.dice), steps.BY_DICE)
    if len(s.pending) > 0:
        s.stack.append(steps.PLAN)
    else:
        offer_orders(s)


def offer_orders(s: Position) -> None:
    """KT-18."""
    me = s.me()
    s.hearts_left = count(s.dice, HEART)
    order_matters = s.hearts_left > 0 and (me.place == BAY or allows(s, me, v.HEART_FEE))
    if order_matters and claw_total(s, me, s.dice) > 0:
        s.ask(me, steps.ORDERING, ORDERS)
    else:
        plan_the_rest(s, actions.HEARTS_FIRST)


def plan_the_rest(s: Position, order: int) -> None:
    """Stack up the remainder of the turn (KT-11), last step first."""
    plain = s.extras is None
    s.stack.append(steps.TURN_END if plain and not s.with_cards else steps.BUYING)
    s.stack.append(steps.ENTER)
    if s.content.moments >> v.VACANCY & 1:
        s.stack.append(steps.VACANT)
    if order == actions.CLAWS_FIRST:
        s.stack.append(steps.HEALING)
    s.stack.append(steps.YIELDING)
    if plain:
        s.stack.append(steps.SMASH)
    else:
        _plan_the_smash(s)
    if order == actions.HEARTS_FIRST and s.hearts_left > 0:
        s.stack.append(steps.HEALING)


def _plan_the_smash(s: Position) -> None:
    if 0 < s.content.modules.hearts_to_evolve <= s.hearts_left:  # KT-204
        s.stack.append(steps.EVOLVING)
    if feats.skulls(s) > 0:
        s.stack.append(steps.SKULL)
    s.stack.append(steps.SMASH)
    if s.me().listens(v.AIM):
        s.stack.append(steps.AIM)


def heart_moves(s: Position) -> list[int]:
    """KT-21, KT-22."""
    me = s.me()
    moves = [actions.HEAL_SELF]
    if me.poison > 0 and not me.in_tokyo():
        moves.append(actions.CURE_POISON)
    if me.shrink > 0 and not me.in_tokyo():
        moves.append(actions.CURE_SHRINK)
    if allows(s, me, v.HEART_FEE):
        for other in s.monsters:
            if other is not me and other.alive() and other.life + other.hearts < other.max_life():
                moves.append(actions.RAY + other.seat)
    return moves


def offer_hearts(s: Position) -> None:
    me = s.me()
    if s.hearts_left > 0:
        moves = heart_moves(s)
        if len(moves) > 1:
            s.ask(me, steps.HEALING, moves)
            return
    fee = number(s, me, v.HEART_FEE)
    if not me.in_tokyo():
        heal(s, me, feats.dice_life(s, me.hearts + s.hearts_left), steps.BY_DICE)
    me.hearts = s.hearts_left = 0
    for patient in s.monsters:
        if patient.hearts > 0:
            card = source(s, me, v.HEART_FEE)
            add_life(s, patient, life_gain(s, patient, patient.hearts), card, True)
            gain_energy(s, me, lose_energy(s, patient, patient.hearts * fee, card), card)
            patient.hearts = 0


def assign_heart(s: Position, me: Monster, action: int) -> None:
    s.hearts_left -= 1
    if action == actions.CURE_POISON:
        me.poison -= 1
        if s.listener:
            s.tell("cure", me.seat, poison=1, shrink=0, card=NO_CARD)
    elif action == actions.CURE_SHRINK:
        me.shrink -= 1
        if s.listener:
            s.tell("cure", me.seat, poison=0, shrink=1, card=NO_CARD)
    else:
        patient = me if action == actions.HEAL_SELF else s.monsters[action - actions.RAY]
        patient.hearts += 1
    offer_hearts(s)


def aim(s: Position) -> None:
    """KT-225."""
    me = s.me()
    claws = claw_total(s, me, s.dice)
    for places in range(1, s.players):
        other = s.after(places)
        if claws > 0 and other.in_tokyo() and in_reach(s, me, other):
            trigger(s, me, v.AIM, other.seat, claws)


def scorch(s: Position, me: Monster, other: Monster) -> int:
    """KT-25: the damage that its abilities add for the other, in any smash."""
    return foreseen(s, me, v.SMASH, die(CLAW), v.LIFE, other)


def smash(s: Position) -> None:
    me = s.me()
    claws = claw_total(s, me, s.dice)
    if claws == 0:
        return
    trigger(s, me, v.SMASH)
    settle(s, True)
    extras = s.extras
    if extras is not None:
        feats.rage(s, me)
    for other in s.monsters:
        if in_reach(s, me, other):
            other.incoming += claws if extras is None else max(0, claws - s.gear(other).spared)
            s.smashed |= 1 << other.seat
    if s.listener:
        s.tell("smash", me.seat, change=claws, targets=s.smashed)
    deal_damage(s, me.seat, steps.BY_DICE)
