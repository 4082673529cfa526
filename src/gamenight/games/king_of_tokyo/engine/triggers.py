"""A moment sets abilities off, which puts them in line (KT-97, KT-102)."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import TILE
from gamenight.games.king_of_tokyo.engine.conditions import times_for
from gamenight.games.king_of_tokyo.engine.limits import (
    LAST_MOVE_WITH_ABILITIES,
    MOST_REPEATS,
    MOST_SET_OFF,
)
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import NO_KEYS, Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.steps import DAMAGE
from gamenight.sdk import LIMITS, NOBODY, NONE

TURN: Final = LIMITS.index("turn")
ROUND: Final = LIMITS.index("round")
_TURNS: Final = 2048


def trigger(s: Position, owner: Monster, moment: i64, rival: int = NOBODY, amount: int = 0) -> None:
    if owner.listens(moment):
        line_up(s, owner, owner.cards.powers, moment, rival, amount)


def trigger_rivals(s: Position, monster: Monster, moment: i64, amount: int = 0) -> None:
    if s.content.moments >> moment & 1:
        for places in range(s.players):
            other = s.after(places)
            if other.listens(moment) and other is not monster and other.stands():
                trigger(s, other, moment, monster.seat, amount)


def line_up(
    s: Position, owner: Monster, powers: list[Power], moment: i64, rival: int, amount: int
) -> None:
    for power in powers:
        if power.when == moment:
            if power.opens_hand:
                times = amount if may_hold(s, owner, moment) else NONE
            else:
                times = times_now(s, owner, power, amount)
            if times != NONE and _has_room(s, power):
                s.pending = [*s.pending, Pending(power, owner.seat, rival, times)]


def may_hold(s: Position, monster: Monster, moment: i64) -> bool:
    """Whether it has an evolution for the moment in its hand, for all that others know (KT-208)."""
    gear = s.gear(monster)
    if len(gear.hand) == 0 or s.content.modules.cues[gear.kind] >> moment & 1 == 0:
        return False
    cues: i64 = 0
    for card in gear.hand:
        cues |= s.content.cards[card].cues
    for card in gear.deck:
        cues |= s.content.cards[card].cues
    return cues >> moment & 1 == 1


def times_now(s: Position, owner: Monster, power: Power, amount: int) -> int:
    """How often its amounts would apply; `NONE` if it cannot work now, or would do nothing."""
    if is_spent(s, power):
        return NONE
    times = times_for(s, owner, power, s.dice, amount)
    if power.action == v.ROLL_TO_HIT and times != NONE:
        return amount
    return NONE if times == 0 and power.action == NONE else times


def is_spent(s: Position, power: Power) -> bool:
    """KT-101, KT-102."""
    return s.moves_made >= LAST_MOVE_WITH_ABILITIES or (power.is_limited and power.key in s.spent)


def _has_room(s: Position, power: Power) -> bool:
    """KT-102."""
    mark = (power.key * _TURNS + s.turn) * 2 + int(power.is_novel)
    if max(len(s.set_off), len(s.pending)) >= MOST_SET_OFF or s.set_off.count(mark) >= MOST_REPEATS:
        return False
    s.set_off = [*s.set_off, mark]
    return True


def close_chain(s: Position) -> None:
    """At a decision. Only invented abilities can carry a chain on past one."""
    if len(s.content.novel) > 0 and (len(s.pending) > 0 or DAMAGE in s.stack):
        s.set_off = [mark for mark in s.set_off if mark % 2 == 1]
    else:
        s.set_off = NO_KEYS


def is_due(s: Position, pending: Pending) -> bool:
    """KT-97: an ability lapses with its card, unless it answers its owner's fall."""
    power, owner = pending.power, s.monsters[pending.seat]
    if is_spent(s, power):
        return False
    if power.when == v.FALL or power in owner.cards.powers:
        return True
    card = s.content.cards[power.carrier]
    return owner.alive() and (card.number == s.resolving or (card.sort == TILE and not card.keep))


def renew(s: Position, limit: int) -> None:
    """KT-101: a turn or a round begins."""
    if len(s.spent) > 0:
        s.spent = [key for key in s.spent if s.content.power(key).ability.limit != limit]
