"""Entering, holding and leaving Tokyo (KT-26 to KT-29, KT-50, KT-66)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.actions import STAY, YIELD
from gamenight.games.king_of_tokyo.engine.conditions import allows
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, score
from gamenight.games.king_of_tokyo.engine.monster import BAY, CITY, OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import BY_ENTERING, BY_HOLDING, REPLACING, YIELDING
from gamenight.games.king_of_tokyo.engine.triggers import trigger, trigger_rivals

STAY_OR_YIELD: Final = [STAY, YIELD]


def bay_open(s: Position) -> bool:
    return s.players >= s.content.bay_crowd and s.living() >= s.content.bay_crowd  # KT-3


def occupant(s: Position, place: int) -> Monster | None:
    for monster in s.monsters:
        if monster.place == place:
            return monster
    return None


def vacancy(s: Position) -> int:
    """The space that a monster outside must enter; `OUTSIDE` if Tokyo is full."""
    if occupant(s, CITY) is None:
        return CITY
    return BAY if bay_open(s) and occupant(s, BAY) is None else OUTSIDE


def _pay_out(s: Position, monster: Monster, vp: int, cause: int) -> None:
    if s.variant:  # KT-91
        gain_energy(s, monster, s.content.duel_energy, cause)
    else:
        monster.tokyo_vp += vp
        score(s, monster, vp, cause)


def hold(s: Position, me: Monster) -> None:
    _pay_out(s, me, s.content.holding_vp, BY_HOLDING)


def _enter(s: Position, monster: Monster, place: int) -> None:
    monster.place = place
    if s.listener:
        s.tell("enter", monster.seat, place=place)
    _pay_out(s, monster, s.content.entry_vp, BY_ENTERING)
    trigger(s, monster, v.ENTER)
    trigger_rivals(s, monster, v.RIVAL_ENTER)


def enter_if_vacant(s: Position, monster: Monster) -> bool:
    place = OUTSIDE if monster.in_tokyo() else vacancy(s)
    if place != OUTSIDE:
        _enter(s, monster, place)
    return place != OUTSIDE


def offer_vacancy(s: Position) -> None:
    """KT-215."""
    if vacancy(s) != OUTSIDE:
        for places in range(1, s.players):
            monster = s.after(places)
            if not monster.in_tokyo() and s.more().left >> monster.seat & 1 == 0:
                trigger(s, monster, v.VACANCY)


def is_pinned(s: Position, monster: Monster) -> bool:
    """KT-217."""
    return allows(s, monster, v.PINNED)


def go_outside(s: Position, monster: Monster) -> None:
    extras = s.extras
    if extras is not None and monster.in_tokyo():
        extras.left |= 1 << monster.seat
        monster.place = OUTSIDE
        trigger(s, monster, v.LEAVE)
    monster.place = OUTSIDE


def must_enter(s: Position) -> None:
    """KT-28."""
    if enter_if_vacant(s, s.me()) and s.yielded != 0:
        s.stack.append(REPLACING)


def replace(s: Position) -> None:
    """KT-30: the next monster that yielded, and cares, answers the one that entered."""
    for places in range(1, s.players):
        monster = s.after(places)
        if s.yielded >> monster.seat & 1 and monster.listens(v.REPLACED):
            s.yielded &= ~(1 << monster.seat)
            s.stack.append(REPLACING)
            trigger(s, monster, v.REPLACED, s.active)
            return


def offer_to_yield(s: Position) -> None:
    if s.may_yield == 0:
        return
    for places in range(1, s.players):
        monster = s.after(places)
        if s.may_yield >> monster.seat & 1 and monster.in_tokyo() and not is_pinned(s, monster):
            s.stack.append(YIELDING)
            s.ask(monster, YIELDING, STAY_OR_YIELD)
            return
    s.may_yield = 0


def stay_or_yield(s: Position, monster: Monster, action: int) -> None:
    s.may_yield &= ~(1 << monster.seat)
    place = monster.place
    if action == YIELD:
        go_outside(s, monster)
        s.yielded |= 1 << monster.seat
        if s.listener:
            s.tell("yield", monster.seat, place=place)
    elif s.listener:
        s.tell("stay", monster.seat, place=place)
    trigger(s, monster, v.YIELD if action == YIELD else v.STAY, s.active)


def _shift(s: Position, monster: Monster, place: int) -> None:
    """A move that is neither a yield nor a rewarded entry."""
    if s.listener:
        s.tell("shift", monster.seat, origin=monster.place, place=place)
    if place == OUTSIDE:
        go_outside(s, monster)
    else:
        monster.place = place


def close_bay(s: Position) -> None:
    monster = occupant(s, BAY)
    if monster is not None and not bay_open(s):
        if s.listener:
            s.tell("bay-closes")
        _shift(s, monster, vacancy(s))


def leave(s: Position, monster: Monster) -> None:
    if monster.in_tokyo():
        _shift(s, monster, OUTSIDE)


def seize(s: Position, monster: Monster) -> None:
    """KT-66."""
    for other in s.monsters:
        if other is not monster:
            leave(s, other)
    if monster.place == OUTSIDE:
        _enter(s, monster, CITY)
    elif monster.place == BAY:
        _shift(s, monster, CITY)
