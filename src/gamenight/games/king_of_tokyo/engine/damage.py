"""Damage events (KT-40 to KT-51).

Each hit passes through its target's defences in a fixed order. A defence that needs a
decision stops the chain, and the answer takes it up at the next link.
"""

from typing import Final

from gamenight.core.rules.state import NOBODY
from gamenight.games.king_of_tokyo.engine.actions import FLY, PASS, SURVIVE, YIELD
from gamenight.games.king_of_tokyo.engine.cards import (
    ARMOR_PLATING,
    BACKGROUND_DWELLER,
    BURROWING,
    CAMOUFLAGE,
    CARDS,
    EATER_OF_THE_DEAD,
    IT_HAS_A_CHILD,
    JETS,
    POISON_SPIT,
    RAPID_HEALING,
    REGENERATION,
    SHRINK_RAY,
    WERE_ONLY_MAKING_IT_STRONGER,
    WINGS,
)
from gamenight.games.king_of_tokyo.engine.dice import FACES, HEART, THREE, count, die
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, score
from gamenight.games.king_of_tokyo.engine.monster import FULL_LIFE, OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import discard
from gamenight.games.king_of_tokyo.engine.steps import (
    BURROW,
    BY_POISON,
    DAMAGE,
    FLYING,
    JETTING,
    NEXT_TURN,
    RESTOCK,
    SURVIVING,
)
from gamenight.games.king_of_tokyo.engine.tokyo import STAY_OR_YIELD, close_bay, stay_or_yield

FLY_OR_NOT: Final = [PASS, FLY]
SURVIVE_OR_NOT: Final = [PASS, SURVIVE]


def deal_damage(s: Position, attacker: int, cause: int) -> None:
    """Start the damage event whose hits are in each monster's `incoming`."""
    s.attacker = attacker
    s.cause = cause
    s.stack.append(DAMAGE)


def resolve_hits(s: Position) -> None:
    for places in range(s.players):
        target = s.after(places)
        if target.incoming > 0:
            _face(s, target)
            if s.movers != 0:
                s.stack.append(DAMAGE)
                return
    s.smashed = 0
    for monster in s.monsters:
        if monster.life == 0 and monster.alive():
            _fall(s)
            return


def is_smashed(s: Position, target: Monster) -> bool:
    return s.smashed >> target.seat & 1 == 1


def _face(s: Position, target: Monster) -> None:
    if target.has(JETS) and target.in_tokyo() and is_smashed(s, target):  # KT-41
        s.ask(target, JETTING, STAY_OR_YIELD)
    else:
        _soften(s, target)


def answer_jets(s: Position, target: Monster, action: int) -> None:
    stay_or_yield(s, target, action)
    if action == YIELD:
        _block(s, target, JETS)
    else:
        _soften(s, target)


def _block(s: Position, target: Monster, card: int) -> None:
    s.tell("block", target.seat, target.incoming, card)
    target.incoming = 0


def armored(target: Monster, hit: int) -> bool:
    return target.has(ARMOR_PLATING) and hit == CARDS[ARMOR_PLATING].amount


def _soften(s: Position, target: Monster) -> None:
    if target.flying:  # KT-42
        _block(s, target, WINGS)
        return
    if not armored(target, target.incoming):
        for _ in range(target.copies(CAMOUFLAGE)):
            _camouflage(s, target)
    if target.incoming == 0:
        return
    if armored(target, target.incoming):
        _block(s, target, ARMOR_PLATING)
    elif target.has(WINGS) and target.energy >= CARDS[WINGS].amount:  # KT-44
        s.ask(target, FLYING, FLY_OR_NOT)
    else:
        _last_chance(s, target)


def _camouflage(s: Position, target: Monster) -> None:
    """KT-43."""
    hand = 0
    for _ in range(target.incoming):
        face = s.rng.below(FACES)
        while face == THREE and target.has(BACKGROUND_DWELLER):
            face = s.rng.below(FACES)
        hand += die(face)
    if hand != 0:
        target.incoming -= count(hand, HEART)
        s.tell("camouflage", target.seat, hand)


def answer_wings(s: Position, target: Monster, action: int) -> None:
    if action == FLY:
        target.energy -= CARDS[WINGS].amount
        target.flying = True
        _block(s, target, WINGS)
    else:
        _last_chance(s, target)


def rescue(target: Monster) -> tuple[int, int]:
    """KT-45: the energy that it takes to outlive a deadly hit, and the life that it buys."""
    each = 1 + target.bonus(REGENERATION)
    uses = (target.incoming - target.life) // each + 1
    return uses * CARDS[RAPID_HEALING].amount, uses * each


def _last_chance(s: Position, target: Monster) -> None:
    deadly = target.incoming >= target.life
    if deadly and target.has(RAPID_HEALING) and target.energy >= rescue(target)[0]:
        s.ask(target, SURVIVING, SURVIVE_OR_NOT)
    else:
        _wound(s, target)


def answer_rescue(s: Position, target: Monster, action: int) -> None:
    if action == SURVIVE:
        price, life = rescue(target)
        target.energy -= price
        target.life += life
        s.tell("heal", target.seat, life, RAPID_HEALING)
    _wound(s, target)


def _wound(s: Position, target: Monster) -> None:
    """KT-46."""
    hit = target.incoming
    target.incoming = 0
    target.life = max(0, target.life - hit)
    s.tell("hit", target.seat, hit)
    if s.attacker == s.active:
        s.did_harm = True
    if is_smashed(s, target):
        poison = s.me().bonus(POISON_SPIT)
        shrink = s.me().bonus(SHRINK_RAY)
        if poison + shrink > 0:
            target.poison += poison
            target.shrink += shrink
            s.tell("tokens", target.seat, poison, shrink)
        if target.in_tokyo() and not target.has(JETS):
            s.may_yield |= 1 << target.seat
    if hit >= 2 and target.life > 0:
        card = WERE_ONLY_MAKING_IT_STRONGER
        gain_energy(s, target, target.bonus(card), card)


def _fall(s: Position) -> None:
    """KT-47: all on 0 life fall together."""
    fallen = [monster for monster in s.monsters if monster.life == 0 and monster.alive()]
    parents = [monster for monster in fallen if monster.has(IT_HAS_A_CHILD)]
    order = s.players - s.living() + 1
    for monster in s.monsters:
        if monster.life > 0:
            score(s, monster, len(fallen) * monster.bonus(EATER_OF_THE_DEAD), EATER_OF_THE_DEAD)
    for monster in fallen:
        for card in monster.held():
            discard(s, monster, card)
        monster.place = OUTSIDE
        if monster in parents:
            _start_afresh(s, monster)
        else:
            _eliminate(s, monster, order)
    close_bay(s)
    if not s.me().alive():  # KT-51
        s.stack = [NEXT_TURN, RESTOCK] if RESTOCK in s.stack else [NEXT_TURN]


def _start_afresh(s: Position, monster: Monster) -> None:
    """KT-48."""
    monster.life = FULL_LIFE
    monster.vp = monster.dice_vp = monster.tokyo_vp = 0
    s.tell("reborn", monster.seat)


def _eliminate(s: Position, monster: Monster, order: int) -> None:
    """KT-49."""
    monster.fell = order
    monster.energy = monster.poison = monster.shrink = 0
    s.extra_turns = [seat for seat in s.extra_turns if seat != monster.seat]
    s.tell("eliminated", monster.seat)


def burrow(s: Position) -> None:
    """KT-30: the next burrower that yielded hits the monster that entered."""
    for places in range(1, s.players):
        monster = s.after(places)
        if s.yielded >> monster.seat & 1 and monster.has(BURROWING):
            s.yielded &= ~(1 << monster.seat)
            s.stack.append(BURROW)
            s.me().incoming = monster.bonus(BURROWING)
            deal_damage(s, monster.seat, BURROWING)
            return


def suffer_poison(s: Position, me: Monster) -> None:
    if me.poison > 0:
        me.incoming = me.poison
        deal_damage(s, NOBODY, BY_POISON)
