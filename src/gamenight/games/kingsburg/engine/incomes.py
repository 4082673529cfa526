"""What abilities give, and where in a score their VP are counted."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts, Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import WIN
from gamenight.sdk import NONE

MOST: Final = 15_000
"""No ability takes a stock, or one part of a score, beyond this (KB-137)."""


def give(s: Position, p: Province, owner: Province, power: Power, things: Amounts) -> None:
    """The commonest incomes have kinds of event of their own."""
    receive(s, p, power, things, p is owner)
    if s.listener and things.size() > 0:
        when, size = power.ability.when if p is owner and power.bit != 0 else NONE, things.size()
        if when == words.SEASON_START and things.gold == size:
            s.tell("guild", p.seat, buildings=power.bit, gold=size)
        elif when == words.SEASON_END and things.tokens == size:
            s.tell("inn", p.seat, buildings=power.bit, tokens=size)
        elif when == words.SEASON_END and things.vp == size:
            s.tell("embassy", p.seat, buildings=power.bit, vp=size)
        elif when == words.GAME_END and things.vp == size:
            s.tell("cathedral", p.seat, buildings=power.bit, vp=size)
        else:
            s.tell("gain", p.seat, building=power.site, owner=owner.seat, things=things)


def receive(s: Position, p: Province, power: Power, things: Amounts, own: bool) -> None:
    things.gold, things.wood = _fitting(things.gold, p.gold), _fitting(things.wood, p.wood)
    things.stone, things.tokens = _fitting(things.stone, p.stone), _fitting(things.tokens, p.tokens)
    things.soldiers = _fitting(things.soldiers, p.soldiers)
    if things.vp > 0:
        _file_points(s, p, power, things, own)
    p.add(things, 1)


def _file_points(s: Position, p: Province, power: Power, things: Amounts, own: bool) -> None:
    """In the part of the score for that kind of ability (KB-138, KB-164)."""
    if power.bit == 0 and power.site == s.realm.destiny:
        things.vp = _fitting(things.vp, p.annex.vp_destiny)
        p.annex.vp_destiny += things.vp
    elif power.bit == 0:
        things.vp = _fitting(things.vp, p.annex.vp_governor)
        p.annex.vp_governor += things.vp
    elif power.ability.when in words.IN_BATTLE:
        things.vp = _fitting(things.vp, p.vp_battles)
        p.vp_battles += things.vp
        if own and p.outcome == WIN:
            p.glory += things.vp
    elif power.ability.when == words.GAME_END:
        things.vp = _fitting(things.vp, p.vp_cathedral)
        p.vp_cathedral += things.vp
    elif own and len(power.ability.pay) > 0:
        things.vp = _fitting(things.vp, p.vp_town_hall)
        p.vp_town_hall += things.vp
    else:
        things.vp = _fitting(things.vp, p.vp_embassy)
        p.vp_embassy += things.vp


def _fitting(amount: i64, held: i64) -> i64:
    return max(0, min(amount, MOST - held))
