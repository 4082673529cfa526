"""Entering, holding and leaving Tokyo (KT-26 to KT-29, KT-50, KT-66)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.actions import STAY, YIELD
from gamenight.games.king_of_tokyo.engine.cards import URBAVORE
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, reward, score
from gamenight.games.king_of_tokyo.engine.monster import BAY, CITY, OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import BURROW, BY_ENTERING, BY_HOLDING, YIELDING

BAY_CROWD: Final = 5
ENTRY_VP: Final = 1
HOLDING_VP: Final = 2
VARIANT_ENERGY: Final = 1

STAY_OR_YIELD: Final = [STAY, YIELD]


def bay_open(s: Position) -> bool:
    return s.players >= BAY_CROWD and s.living() >= BAY_CROWD  # KT-3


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
        gain_energy(s, monster, VARIANT_ENERGY, cause)
    else:
        monster.tokyo_vp += vp
        score(s, monster, vp, cause)


def hold(s: Position, me: Monster) -> None:
    _pay_out(s, me, HOLDING_VP, BY_HOLDING)
    reward(s, me, URBAVORE)


def _enter(s: Position, monster: Monster, place: int) -> None:
    monster.place = place
    s.tell("enter", monster.seat, place)
    _pay_out(s, monster, ENTRY_VP, BY_ENTERING)


def enter_if_vacant(s: Position) -> None:
    me = s.me()
    place = OUTSIDE if me.in_tokyo() else vacancy(s)
    if place != OUTSIDE:
        _enter(s, me, place)
        if s.yielded != 0:
            s.stack.append(BURROW)


def offer_to_yield(s: Position) -> None:
    if s.may_yield == 0:
        return
    for places in range(1, s.players):
        monster = s.after(places)
        if s.may_yield >> monster.seat & 1 and monster.in_tokyo():
            s.stack.append(YIELDING)
            s.ask(monster, YIELDING, STAY_OR_YIELD)
            return
    s.may_yield = 0


def stay_or_yield(s: Position, monster: Monster, action: int) -> None:
    s.may_yield &= ~(1 << monster.seat)
    place = monster.place
    if action == YIELD:
        monster.place = OUTSIDE
        s.yielded |= 1 << monster.seat
    s.tell("yield" if action == YIELD else "stay", monster.seat, place)


def _shift(s: Position, monster: Monster, place: int) -> None:
    """A move that is neither a yield nor a rewarded entry."""
    monster.place = place
    s.tell("shift", monster.seat, place)


def close_bay(s: Position) -> None:
    monster = occupant(s, BAY)
    if monster is not None and not bay_open(s):
        s.tell("bay-closes")
        _shift(s, monster, vacancy(s))


def seize(s: Position, monster: Monster) -> None:
    for other in s.monsters:
        if other is not monster and other.in_tokyo():
            _shift(s, other, OUTSIDE)
    if monster.place == OUTSIDE:
        _enter(s, monster, CITY)
    elif monster.place == BAY:
        _shift(s, monster, CITY)
