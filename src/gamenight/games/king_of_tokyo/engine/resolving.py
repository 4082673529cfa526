"""Step 2: what the final dice do (KT-18 to KT-25)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import (
    allows,
    claw_total,
    is_target,
    number,
    times_for,
    times_on,
)
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import source
from gamenight.games.king_of_tokyo.engine.dice import CLAW, ENERGY, HEART, count, die
from gamenight.games.king_of_tokyo.engine.effects import deal_damage, settle
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, heal, lose_energy, score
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
    points = s.content.number_points(s.dice)
    me.dice_vp += points
    score(s, me, points, steps.BY_DICE)
    trigger(s, me, v.FINAL_DICE)
    settle(s)
    gain_energy(s, me, count(s.dice, ENERGY), steps.BY_DICE)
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
    s.stack.append(steps.BUYING if s.with_cards else steps.TURN_END)
    s.stack.append(steps.ENTER)
    if order == actions.CLAWS_FIRST:
        s.stack.append(steps.HEALING)
    s.stack.append(steps.YIELDING)
    s.stack.append(steps.SMASH)
    if order == actions.HEARTS_FIRST and s.hearts_left > 0:
        s.stack.append(steps.HEALING)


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
        heal(s, me, me.hearts + s.hearts_left, steps.BY_DICE)
    me.hearts = s.hearts_left = 0
    for patient in s.monsters:
        if patient.hearts > 0:
            card = source(s, me, v.HEART_FEE)
            heal(s, patient, patient.hearts, card)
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


def in_reach(s: Position, me: Monster, other: Monster) -> bool:
    """KT-24: whether the monster's smash targets the other."""
    if other is me or not other.alive():
        return False
    return me.in_tokyo() != other.in_tokyo() or allows(s, me, v.REACH_ALL)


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
    for other in s.monsters:
        if in_reach(s, me, other):
            other.incoming += claws
            s.smashed |= 1 << other.seat
    if s.listener:
        s.tell("smash", me.seat, change=claws, targets=s.smashed)
    deal_damage(s, me.seat, steps.BY_DICE)
