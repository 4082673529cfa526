"""Step 2: what the final dice do (KT-18 to KT-25)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.actions import (
    CLAWS_FIRST,
    CURE_POISON,
    CURE_SHRINK,
    HEAL_SELF,
    HEARTS_FIRST,
    RAY,
)
from gamenight.games.king_of_tokyo.engine.cards import (
    ACID_ATTACK,
    ALPHA_MONSTER,
    BURROWING,
    CARDS,
    COMPLETE_DESTRUCTION,
    DETRITIVORE,
    FIRE_BREATHING,
    GOURMET,
    HEALING_RAY,
    NOVA_BREATH,
    POISON_QUILLS,
    SPIKED_TAIL,
    URBAVORE,
)
from gamenight.games.king_of_tokyo.engine.damage import deal_damage
from gamenight.games.king_of_tokyo.engine.dice import (
    CLAW,
    ENERGY,
    HEART,
    ONE,
    THREE,
    TWO,
    count,
    number_points,
)
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, heal, reward, score
from gamenight.games.king_of_tokyo.engine.monster import BAY, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import (
    BUYING,
    BY_DICE,
    ENTER,
    HEALING,
    ORDERING,
    SMASH,
    TURN_END,
    YIELDING,
)

ORDERS: Final = [HEARTS_FIRST, CLAWS_FIRST]
COMBO_CARDS: Final = [GOURMET, DETRITIVORE, COMPLETE_DESTRUCTION]


def claw_total(me: Monster, hand: int) -> int:
    """KT-23."""
    claws: int = count(hand, CLAW)
    if me.powers == 0:
        return claws
    claws += me.bonus(ACID_ATTACK)
    if count(hand, TWO) >= 3:
        claws += me.bonus(POISON_QUILLS)
    if me.in_tokyo():
        claws += me.bonus(BURROWING)
    if claws > 0:
        claws += me.bonus(SPIKED_TAIL) + (me.bonus(URBAVORE) if me.in_tokyo() else 0)
    return claws


def combo_points(me: Monster, hand: int, card: int) -> int:
    """KT-19: what one of the `COMBO_CARDS` scores for these dice."""
    if not me.has(card):
        return 0
    if card == GOURMET:
        made = count(hand, ONE) >= 3
    else:
        made = count(hand, ONE) * count(hand, TWO) * count(hand, THREE) > 0
    if made and card == COMPLETE_DESTRUCTION:
        made = count(hand, ENERGY) * count(hand, HEART) > 0 and claw_total(me, hand) > 0
    return me.bonus(card) if made else 0


def score_dice(s: Position) -> None:
    me = s.me()
    s.tell("final-dice", me.seat)
    points: int = number_points(s.dice)
    me.dice_vp += points
    score(s, me, points, BY_DICE)
    for card in COMBO_CARDS:
        score(s, me, combo_points(me, s.dice, card), card)
    gain_energy(s, me, count(s.dice, ENERGY), BY_DICE)
    s.hearts_left = count(s.dice, HEART)
    order_matters = me.has(HEALING_RAY) or me.place == BAY  # KT-18
    if order_matters and s.hearts_left > 0 and claw_total(me, s.dice) > 0:
        s.ask(me, ORDERING, ORDERS)
    else:
        plan_the_rest(s, HEARTS_FIRST)


def plan_the_rest(s: Position, order: int) -> None:
    """Stack up the remainder of the turn (KT-11), last step first."""
    s.stack.append(BUYING if s.with_cards else TURN_END)
    s.stack.append(ENTER)
    if order == CLAWS_FIRST:
        s.stack.append(HEALING)
    s.stack.append(YIELDING)
    s.stack.append(SMASH)
    if order == HEARTS_FIRST and s.hearts_left > 0:
        s.stack.append(HEALING)


def heart_moves(s: Position) -> list[int]:
    """KT-21, KT-22."""
    me = s.me()
    moves = [HEAL_SELF]
    if me.poison > 0 and not me.in_tokyo():
        moves.append(CURE_POISON)
    if me.shrink > 0 and not me.in_tokyo():
        moves.append(CURE_SHRINK)
    if me.has(HEALING_RAY):
        for other in s.monsters:
            if other is not me and other.alive() and other.life + other.hearts < other.max_life():
                moves.append(RAY + other.seat)
    return moves


def offer_hearts(s: Position) -> None:
    me = s.me()
    if s.hearts_left > 0:
        moves = heart_moves(s)
        if len(moves) > 1:
            s.ask(me, HEALING, moves)
            return
    if not me.in_tokyo():
        heal(s, me, me.hearts + s.hearts_left, BY_DICE)
    me.hearts = s.hearts_left = 0
    for patient in s.monsters:
        if patient.hearts > 0:
            fee = min(patient.energy, patient.hearts * CARDS[HEALING_RAY].amount)
            heal(s, patient, patient.hearts, HEALING_RAY)
            patient.hearts = 0
            patient.energy -= fee
            s.tell("lose-energy", patient.seat, fee, HEALING_RAY)
            gain_energy(s, me, fee, HEALING_RAY)


def assign_heart(s: Position, me: Monster, action: int) -> None:
    s.hearts_left -= 1
    if action == CURE_POISON:
        me.poison -= 1
        s.tell("cure", me.seat, 1, 0)
    elif action == CURE_SHRINK:
        me.shrink -= 1
        s.tell("cure", me.seat, 0, 1)
    else:
        patient = me if action == HEAL_SELF else s.monsters[action - RAY]
        patient.hearts += 1
    offer_hearts(s)


def in_reach(me: Monster, other: Monster) -> bool:
    """KT-24: whether the monster's smash targets the other."""
    if other is me or not other.alive():
        return False
    return me.in_tokyo() != other.in_tokyo() or me.has(NOVA_BREATH)


def scorch(s: Position, me: Monster, other: Monster) -> int:
    """KT-25: the damage that fire-breathing adds for the other."""
    if not me.has(FIRE_BREATHING) or other is me:
        return 0
    beside = other is s.neighbour(me.seat, 1) or other is s.neighbour(me.seat, -1)
    return me.bonus(FIRE_BREATHING) if beside else 0


def smash(s: Position) -> None:
    me = s.me()
    claws = claw_total(me, s.dice)
    if claws == 0:
        return
    reward(s, me, ALPHA_MONSTER)
    for other in s.monsters:
        other.incoming = scorch(s, me, other)
        if in_reach(me, other):
            other.incoming += claws
            s.smashed |= 1 << other.seat
    s.tell("smash", me.seat, claws)
    deal_damage(s, me.seat, BY_DICE)
