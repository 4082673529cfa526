"""What `Extras` add to a hit, and what they note of one (KT-212, KT-404, KT-406)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import claw_count, number
from gamenight.games.king_of_tokyo.engine.gains import within_bounds
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.triggers import trigger, trigger_rivals
from gamenight.sdk import NOBODY

HEAVY: Final = 3


def is_smashed(s: Position, target: Monster) -> bool:
    return s.smashed >> target.seat & 1 == 1


def worsened(s: Position, attacker: Monster, target: Monster, hit: int, smash: bool) -> int:
    """A hit that gets through, with its extra damage."""
    extras = s.extras
    if extras is None or hit == 0 or attacker is target:
        return hit
    more = number(s, attacker, v.ANY_DAMAGE)
    if extras.target == target.seat:
        more += number(s, attacker, v.TARGET_DAMAGE)
    if smash:
        more += number(s, attacker, v.SMASH_DAMAGE) + extras.winnings
    if hit + more >= HEAVY:
        more += number(s, attacker, v.HEAVY_DAMAGE)
    return hit + within_bounds(hit, more)


def full_hit(s: Position, target: Monster) -> int:
    """What the hit that it faces would come to, if it did nothing more about it."""
    if s.attacker == NOBODY:
        return target.incoming
    return worsened(s, s.monsters[s.attacker], target, target.incoming, is_smashed(s, target))


def is_deadly(s: Position, target: Monster) -> bool:
    return full_hit(s, target) >= target.life and not target.cards.undying


def note(s: Position, target: Monster, hit: int, lost: int) -> None:
    extras, gear = s.more(), s.gear(target)
    gear.lost += within_bounds(gear.lost, lost)
    if lost > 0 and target.life == 0 and target.stands():
        trigger_rivals(s, target, v.RIVAL_FALL)
    if s.attacker in (NOBODY, target.seat):
        return
    attacker = s.monsters[s.attacker]
    extras.harmers |= 1 << attacker.seat
    trigger(s, attacker, v.HARM, target.seat, hit)
    if target.in_tokyo():
        trigger(s, attacker, v.HARM_TOKYO, target.seat, hit)
    if not is_smashed(s, target):
        return
    if 0 < s.content.modules.claws_to_steal <= claw_count(s, attacker, s.dice):
        extras.robbed |= 1 << target.seat
    if target.in_tokyo():
        extras.wounded_in_tokyo |= 1 << target.seat
        trigger(s, attacker, v.WOUND_TOKYO, target.seat, hit)
