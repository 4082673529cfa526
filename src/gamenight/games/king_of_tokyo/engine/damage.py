"""Damage events (KT-40 to KT-51).

Each hit passes through its target's defences in a fixed order. A defence that needs a
decision stops the chain, and the answer takes it up at the next link.
"""

from typing import Final

from gamenight.games.king_of_tokyo.engine import effects, steps
from gamenight.games.king_of_tokyo.engine.actions import FLY, PASS, SURVIVE, YIELD
from gamenight.games.king_of_tokyo.engine.dice import FACES, HEART, THREE
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, pay_for, reward
from gamenight.games.king_of_tokyo.engine.limits import MOST_CAMOUFLAGE_DICE
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import discard
from gamenight.games.king_of_tokyo.engine.tokyo import STAY_OR_YIELD, close_bay, stay_or_yield
from gamenight.sdk import NOBODY

FLY_OR_NOT: Final = [PASS, FLY]
SURVIVE_OR_NOT: Final = [PASS, SURVIVE]


def deal_damage(s: Position, attacker: int, cause: int) -> None:
    """Start the damage event whose hits are in each monster's `incoming`."""
    s.attacker = attacker
    s.cause = cause
    s.stack.append(steps.DAMAGE)


def resolve_hits(s: Position) -> None:
    for places in range(s.players):
        target = s.after(places)
        if target.incoming > 0:
            _face(s, target)
            if s.movers != 0:
                s.stack.append(steps.DAMAGE)
                return
    s.smashed = 0
    for monster in s.monsters:
        if monster.life == 0 and monster.alive():
            _fall(s)
            return


def is_smashed(s: Position, target: Monster) -> bool:
    return s.smashed >> target.seat & 1 == 1


def _face(s: Position, target: Monster) -> None:
    if target.has(effects.JETS) and target.in_tokyo() and is_smashed(s, target):  # KT-41
        s.ask(target, steps.JETTING, STAY_OR_YIELD)
    else:
        _soften(s, target)


def answer_jets(s: Position, target: Monster, action: int) -> None:
    stay_or_yield(s, target, action)
    if action == YIELD:
        _block(s, target, effects.JETS)
    else:
        _soften(s, target)


def _block(s: Position, target: Monster, power: int) -> None:
    if s.listener:
        s.tell("block", target.seat, damage=target.incoming, card=target.source(power))
    target.incoming = 0


def armored(target: Monster, hit: int) -> bool:
    return target.has(effects.ARMOR_PLATING) and hit in target.figures(effects.ARMOR_PLATING)


def _soften(s: Position, target: Monster) -> None:
    if target.flying:  # KT-42
        _block(s, target, effects.WINGS)
        return
    if not armored(target, target.incoming):
        for _ in range(target.bonus(effects.CAMOUFLAGE)):
            _camouflage(s, target)
    if target.incoming == 0:
        return
    if armored(target, target.incoming):
        _block(s, target, effects.ARMOR_PLATING)
    elif target.affords(effects.WINGS):  # KT-44
        s.ask(target, steps.FLYING, FLY_OR_NOT)
    else:
        _last_chance(s, target)


def _camouflage(s: Position, target: Monster) -> None:
    """KT-43, KT-95."""
    faces: list[int] = []
    for _ in range(min(target.incoming, MOST_CAMOUFLAGE_DICE)):
        face = s.rng.below(FACES)
        while face == THREE and target.has(effects.BACKGROUND_DWELLER):
            face = s.rng.below(FACES)
        faces.append(face)
    target.incoming -= faces.count(HEART)
    if faces and s.listener:
        card, hearts = target.source(effects.CAMOUFLAGE), faces.count(HEART)
        s.tell("camouflage", target.seat, card=card, rolled=sorted(faces), cancelled=hearts)


def answer_wings(s: Position, target: Monster, action: int) -> None:
    if action == FLY:
        pay_for(s, target, effects.WINGS)
        target.flying = True
        _block(s, target, effects.WINGS)
    else:
        _last_chance(s, target)


def rescue(target: Monster) -> tuple[int, int]:
    """KT-45: the energy that it takes to outlive a deadly hit, and the life that it buys."""
    each = 1 + target.bonus(effects.REGENERATION)
    uses = (target.incoming - target.life) // each + 1
    return uses * target.price(effects.RAPID_HEALING), uses * each


def _last_chance(s: Position, target: Monster) -> None:
    deadly = target.incoming >= target.life
    if deadly and target.has(effects.RAPID_HEALING) and target.energy >= rescue(target)[0]:
        s.ask(target, steps.SURVIVING, SURVIVE_OR_NOT)
    else:
        _wound(s, target)


def answer_rescue(s: Position, target: Monster, action: int) -> None:
    if action == SURVIVE:
        price, life = rescue(target)
        life = min(life, target.max_life() + target.incoming - target.life)
        pay_for(s, target, effects.RAPID_HEALING, price // target.price(effects.RAPID_HEALING))
        target.life += life
        if s.listener:
            s.tell("heal", target.seat, change=life, cause=target.source(effects.RAPID_HEALING))
    _wound(s, target)


def _wound(s: Position, target: Monster) -> None:
    """KT-46."""
    hit = target.incoming
    target.incoming = 0
    target.life = max(0, target.life - hit)
    if s.listener:
        s.tell("hit", target.seat, change=hit, source=s.attacker, life=target.life)
    if s.attacker == s.active:
        s.did_harm = True
    if is_smashed(s, target):
        poison = s.me().bonus(effects.POISON_SPIT)
        shrink = s.me().bonus(effects.SHRINK_RAY)
        if poison + shrink > 0:
            target.poison += poison
            target.shrink += shrink
            if s.listener:
                s.tell("tokens", target.seat, poison=poison, shrink=shrink, source=s.active)
        if target.in_tokyo() and not target.has(effects.JETS):
            s.may_yield |= 1 << target.seat
    if hit >= 2 and target.life > 0:
        gain_energy(s, target, target.bonus(effects.STRONGER), target.source(effects.STRONGER))


def _fall(s: Position) -> None:
    """KT-47: all on 0 life fall together."""
    fallen = [monster for monster in s.monsters if monster.life == 0 and monster.alive()]
    parents = [monster for monster in fallen if monster.has(effects.IT_HAS_A_CHILD)]
    order = s.players - s.living() + 1
    for monster in s.monsters:
        if monster.life > 0:
            reward(s, monster, effects.EATER_OF_THE_DEAD, len(fallen))
    for monster in fallen:
        for card in monster.held():
            discard(s, monster, card.number)
        monster.place = OUTSIDE
        if monster in parents:
            _start_afresh(s, monster)
        else:
            _eliminate(s, monster, order)
    close_bay(s)
    if not s.me().alive():  # KT-51
        s.stack = (
            [steps.NEXT_TURN, steps.RESTOCK] if steps.RESTOCK in s.stack else [steps.NEXT_TURN]
        )


def _start_afresh(s: Position, monster: Monster) -> None:
    """KT-48."""
    monster.life = s.content.life
    monster.vp = monster.dice_vp = monster.tokyo_vp = 0
    if s.listener:
        s.tell("reborn", monster.seat, life=monster.life)


def _eliminate(s: Position, monster: Monster, order: int) -> None:
    """KT-49."""
    monster.fell = order
    monster.energy = monster.poison = monster.shrink = 0
    s.extra_turns = [seat for seat in s.extra_turns if seat != monster.seat]
    if s.listener:
        s.tell("eliminated", monster.seat)


def burrow(s: Position) -> None:
    """KT-30: the next burrower that yielded hits the monster that entered."""
    for places in range(1, s.players):
        monster = s.after(places)
        if s.yielded >> monster.seat & 1 and monster.has(effects.BURROWING):
            s.yielded &= ~(1 << monster.seat)
            s.stack.append(steps.BURROW)
            s.me().incoming = monster.bonus(effects.BURROWING)
            deal_damage(s, monster.seat, monster.source(effects.BURROWING))
            return


def suffer_poison(s: Position, me: Monster) -> None:
    if me.poison > 0:
        me.incoming = me.poison
        deal_damage(s, NOBODY, steps.BY_POISON)
