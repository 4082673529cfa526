"""Step 2: what the final dice do (KT-18 to KT-25)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, effects, steps
from gamenight.games.king_of_tokyo.engine.damage import deal_damage
from gamenight.games.king_of_tokyo.engine.dice import CLAW, ENERGY, HEART, ONE, THREE, TWO, count
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, heal, reward, score
from gamenight.games.king_of_tokyo.engine.monster import BAY, Monster
from gamenight.games.king_of_tokyo.engine.position import Position

ORDERS: Final = [actions.HEARTS_FIRST, actions.CLAWS_FIRST]
COMBOS: Final = [effects.GOURMET, effects.DETRITIVORE, effects.COMPLETE_DESTRUCTION]


def claw_total(me: Monster, hand: int) -> int:
    """KT-23."""
    claws: int = count(hand, CLAW)
    if me.powers == 0:
        return claws
    claws += me.bonus(effects.ACID_ATTACK)
    if count(hand, TWO) >= 3:
        claws += me.bonus(effects.POISON_QUILLS)
    if me.in_tokyo():
        claws += me.bonus(effects.BURROWING)
    if claws > 0:
        claws += me.bonus(effects.SPIKED_TAIL) + (
            me.bonus(effects.URBAVORE) if me.in_tokyo() else 0
        )
    return claws


def combo_points(me: Monster, hand: int, power: int) -> int:
    """KT-19: what one of the `COMBOS` scores for these dice."""
    if not me.has(power):
        return 0
    if power == effects.GOURMET:
        made = count(hand, ONE) >= 3
    else:
        made = count(hand, ONE) * count(hand, TWO) * count(hand, THREE) > 0
    if made and power == effects.COMPLETE_DESTRUCTION:
        made = count(hand, ENERGY) * count(hand, HEART) > 0 and claw_total(me, hand) > 0
    return me.bonus(power) if made else 0


def score_dice(s: Position) -> None:
    me = s.me()
    if s.listener:
        s.tell("final-dice", me.seat, kept=s.kept, rolled=s.dice - s.kept, rolls_left=s.rolls_left)
    points = s.content.number_points(s.dice)
    me.dice_vp += points
    score(s, me, points, steps.BY_DICE)
    for power in COMBOS:
        score(s, me, combo_points(me, s.dice, power), me.source(power))
    gain_energy(s, me, count(s.dice, ENERGY), steps.BY_DICE)
    s.hearts_left = count(s.dice, HEART)
    order_matters = me.has(effects.HEALING_RAY) or me.place == BAY  # KT-18
    if order_matters and s.hearts_left > 0 and claw_total(me, s.dice) > 0:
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
    if me.has(effects.HEALING_RAY):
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
    if not me.in_tokyo():
        heal(s, me, me.hearts + s.hearts_left, steps.BY_DICE)
    me.hearts = s.hearts_left = 0
    for patient in s.monsters:
        if patient.hearts > 0:
            ray = me.source(effects.HEALING_RAY)
            fee = min(patient.energy, patient.hearts * me.price(effects.HEALING_RAY))
            heal(s, patient, patient.hearts, ray)
            patient.hearts = 0
            patient.energy -= fee
            if fee > 0 and s.listener:
                s.tell("lose-energy", patient.seat, change=fee, card=ray)
            gain_energy(s, me, fee, ray)


def assign_heart(s: Position, me: Monster, action: int) -> None:
    s.hearts_left -= 1
    if action == actions.CURE_POISON:
        me.poison -= 1
        if s.listener:
            s.tell("cure", me.seat, poison=1, shrink=0)
    elif action == actions.CURE_SHRINK:
        me.shrink -= 1
        if s.listener:
            s.tell("cure", me.seat, poison=0, shrink=1)
    else:
        patient = me if action == actions.HEAL_SELF else s.monsters[action - actions.RAY]
        patient.hearts += 1
    offer_hearts(s)


def in_reach(me: Monster, other: Monster) -> bool:
    """KT-24: whether the monster's smash targets the other."""
    if other is me or not other.alive():
        return False
    return me.in_tokyo() != other.in_tokyo() or me.has(effects.NOVA_BREATH)


def scorch(s: Position, me: Monster, other: Monster) -> int:
    """KT-25: the damage that fire-breathing adds for the other."""
    if not me.has(effects.FIRE_BREATHING) or other is me:
        return 0
    beside = other is s.neighbour(me.seat, 1) or other is s.neighbour(me.seat, -1)
    return me.bonus(effects.FIRE_BREATHING) if beside else 0


def smash(s: Position) -> None:
    me = s.me()
    claws = claw_total(me, s.dice)
    if claws == 0:
        return
    reward(s, me, effects.ALPHA_MONSTER)
    for other in s.monsters:
        other.incoming = scorch(s, me, other)
        if in_reach(me, other):
            other.incoming += claws
            s.smashed |= 1 << other.seat
    if s.listener:
        s.tell("smash", me.seat, change=claws, targets=s.smashed)
    deal_damage(s, me.seat, steps.BY_DICE)
