"""Step a of a season: blocking dice, the roll, rerolls and the new turn order."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import (
    ONLY_PASS,
    PASS,
    REROLL_ALL,
    REROLL_COLOURED,
    REROLL_WHITE,
)
from gamenight.games.kingsburg.engine.buildings import CHAPEL, FARMS, MERCHANTS_GUILD, STATUE
from gamenight.games.kingsburg.engine.dice import (
    FIRST_WHITE,
    all_alike,
    face,
    filled,
    pack,
    replaced,
    total,
)
from gamenight.games.kingsburg.engine.position import Position, bit
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.tables import REROLL

CHAPEL_LIMIT: Final = 7
NEUTRAL_DICE: Final = 5


def blocks(neutral: list[int]) -> list[int]:
    """The advisor that each neutral die stands on (KB-70 to KB-72)."""
    if len(neutral) == 0:
        return []
    first = neutral[0] + neutral[1] + neutral[2]
    second = neutral[3] + neutral[4]
    if first == second:
        return [first, first, first, neutral[3], neutral[4]]
    return [first, first, first, second, second]


def occupancy(s: Position) -> i64:
    """A bit for each advisor that carries dice (KB-42)."""
    occupied: i64 = 0
    for advisor in blocks(s.neutral):
        occupied |= bit(advisor)
    for group in s.groups:
        occupied |= bit(group.advisor)
    return occupied


def open_season(s: Position) -> None:
    if s.players == 2:
        s.neutral = [s.rng.die() for _ in range(NEUTRAL_DICE)]
        s.occupied = occupancy(s)
        s.tell("block")
    for p in s.provinces:
        if p.owns(MERCHANTS_GUILD):
            p.gold += 1
            s.tell("guild", p.seat)
        _roll_coloured(s, p)
    for p in s.provinces:
        _roll_white(s, p)
        s.tell("roll", p.seat)
    s.begin(REROLL, s.everyone())


def _roll_coloured(s: Position, p: Province) -> None:
    p.dice = pack(s.rng.die(), s.rng.die(), s.rng.die(), 0, 0)


def _roll_white(s: Position, p: Province) -> None:
    slot: i64 = FIRST_WHITE
    if p.owns(FARMS):
        p.dice = replaced(p.dice, slot, s.rng.die())
        slot += 1
    if s.aided == p.seat:
        p.dice = replaced(p.dice, slot, s.rng.die())
    p.free = filled(p.dice)


def rerolls(p: Province) -> list[int]:
    chapel = p.may_use(CHAPEL) and total(p.dice) <= CHAPEL_LIMIT
    statue = p.may_use(STATUE) and all_alike(p.dice)
    if not chapel and not statue:
        return ONLY_PASS
    moves = [PASS]
    if chapel:
        moves.append(REROLL_ALL)
    if statue:
        moves.append(REROLL_COLOURED)
        if face(p.dice, FIRST_WHITE) != 0:
            moves.append(REROLL_WHITE)
    return moves


def reroll(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        s.finish(p)
        return
    if action == REROLL_ALL:
        p.used |= CHAPEL
        _roll_coloured(s, p)
        _roll_white(s, p)
    else:
        p.used |= STATUE
        p.dice = replaced(p.dice, FIRST_WHITE if action == REROLL_WHITE else 0, s.rng.die())
    s.tell("reroll", p.seat, action)


def set_order(s: Position) -> None:
    """Lowest total first; an insertion sort, so that ties keep their old order (KB-36)."""
    order = s.order.copy()
    for i in range(1, len(order)):
        seat = order[i]
        pips = total(s.provinces[seat].dice)
        at = i
        while at > 0 and total(s.provinces[order[at - 1]].dice) > pips:
            order[at] = order[at - 1]
            at -= 1
        order[at] = seat
    s.order = order
    s.tell("order")
