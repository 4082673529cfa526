"""Step c of a season: the advisors pay."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import PASS, TAKE, TRADE
from gamenight.games.kingsburg.engine.advisors import ADVISORS, ALCHEMIST, SMUGGLER
from gamenight.games.kingsburg.engine.buildings import STABLE
from gamenight.games.kingsburg.engine.goods import GOLD, SINGLES, STONE, WOOD
from gamenight.games.kingsburg.engine.position import Position, bit
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import face_down_card
from gamenight.games.kingsburg.engine.tables import REWARD

ONE_OF_EACH: Final = GOLD + WOOD + STONE
_SMUGGLING: Final[list[int]] = [PASS, *ADVISORS[SMUGGLER].takes]


def open_rewards(s: Position) -> None:
    s.task = REWARD
    s.cursor = 0
    s.waiting = s.everyone() if len(s.groups) > 0 else 0


def soldiers_from(advisor: i64, built: i64) -> i64:
    """An advisor's soldiers, with the stable's (KB-48)."""
    soldiers = ADVISORS[advisor].soldiers
    return soldiers + 1 if soldiers > 0 and built & STABLE != 0 else soldiers


def offers(s: Position, p: Province) -> list[int]:
    advisor = s.groups[s.cursor].advisor
    if advisor == ALCHEMIST:
        moves = [PASS]
        p.add_kinds_held(moves, TRADE)
        return moves
    return _SMUGGLING if advisor == SMUGGLER else ADVISORS[advisor].takes


def collect(s: Position, p: Province, action: i64) -> None:
    advisor = s.groups[s.cursor].advisor
    if action == PASS:
        s.tell("decline", p.seat, advisor)
    elif advisor == ALCHEMIST:
        given: i64 = SINGLES[action - TRADE]
        p.pay(given)
        p.gain(ONE_OF_EACH - given)
        s.tell("trade", p.seat, advisor, given)
    else:
        _receive(s, p, advisor, action - TAKE)
    s.cursor += 1
    if s.cursor == len(s.groups):
        s.waiting = 0


def _receive(s: Position, p: Province, number: i64, goods: i64) -> None:
    advisor = ADVISORS[number]
    p.gain(goods)
    p.vp += advisor.vp
    p.vp_advisors += advisor.vp
    p.tokens += advisor.tokens
    p.soldiers += soldiers_from(number, p.built)
    s.tell("reward", p.seat, number, goods)
    if advisor.peek and s.peeked & bit(p.seat) == 0:
        s.peeked |= bit(p.seat)
        s.tell("peek", p.seat, face_down_card(s))
