"""Turns and rounds (TEK-32, TEK-33), and the end of play (TEK-57 to TEK-60)."""

from __future__ import annotations

from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_epic_kingdoms.engine.actions import (
    COLLECT,
    MOVE,
    PASS,
    RAISE_TOWER,
    RECRUIT,
    SELECT,
    STAND,
    STUDY,
    SWAP,
    ends,
    swapped,
)
from gamenight.games.tiny_epic_kingdoms.engine.bits import bit, count, members
from gamenight.games.tiny_epic_kingdoms.engine.economy import (
    can_advance,
    collect,
    expansions,
    room,
    trade,
    trades,
)
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.movement import march, marches, stand_up
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import TWICE
from gamenight.games.tiny_epic_kingdoms.engine.steps import (
    BEGIN_TURN,
    NEXT_RESPONSE,
    PATROL_AGAIN,
    PAY_COST,
    PICK_ACTION,
    RESPOND,
    REWARD,
)
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    BUILD,
    CLEAR,
    EXPAND,
    MAX_IDLE_ROUNDS,
    MAX_ROUNDS,
    NOT_ENDED,
    NOWHERE,
    PATROL,
    QUEST,
    RESEARCH,
    ROUND_CAP,
    SHIELDS,
    STALLED,
    TRADE,
    TRIGGERED,
)


def begin_turn(s: Position) -> None:
    if count(s.shields) < SHIELDS:
        s.push(PICK_ACTION, s.active)
        return
    s.ending = _ending(s)
    if s.ending != NOT_ENDED:
        s.tell("end")
        return
    clearer = s.active
    s.shields = 0
    s.round += 1
    if s.players == SHIELDS:  # TEK-33: or everyone would keep their place in the round
        s.active = (clearer + 1) % s.players
    s.tell("clear", clearer)
    s.push(PICK_ACTION, s.active)
    for offset in range(s.players - 1, -1, -1):
        s.push(REWARD, (clearer + offset) % s.players, CLEAR)


def _ending(s: Position) -> int:
    if s.triggered:
        return TRIGGERED
    if s.round - s.last_progress >= MAX_IDLE_ROUNDS:
        return STALLED
    return ROUND_CAP if s.round >= MAX_ROUNDS else NOT_ENDED


def open_actions(s: Position) -> list[int]:
    return members((bit(len(ACTIONS)) - 1) & ~s.shields, SELECT)


def select(s: Position, action: int) -> None:
    s.shields |= bit(action)
    s.action = action
    s.tell("select", s.active, action)
    _ask(s, s.active)


def _ask(s: Position, seat: int) -> None:
    s.responder = seat
    s.push(NEXT_RESPONSE)
    s.push(RESPOND, seat)


def next_response(s: Position) -> None:
    s.moved = NOWHERE
    s.moved_lies = False
    seat = (s.responder + 1) % s.players
    if seat != s.active:
        _ask(s, seat)
        return
    for k in s.kingdoms:  # TEK-57
        if not s.triggered and steps_to_end(k) == 0:
            s.triggered = True
            s.tell("trigger", k.seat)
    s.action = -1
    s.responder = NOBODY
    s.active = (s.active + 1) % s.players
    s.push(BEGIN_TURN)


def steps_to_end(k: Kingdom) -> int:
    """The fewest builds, researches or expansions with which it would trigger the end."""
    levels = min(room(k, BUILD), room(k, RESEARCH))
    return min(levels, room(k, EXPAND))


def performances(s: Position, k: Kingdom, action: int) -> list[int]:
    """Every way in which the kingdom can perform an action."""
    if action <= QUEST:
        return marches(s, k, action)
    if action == EXPAND:
        return expansions(s, k)
    if action == TRADE:
        return trades(k)
    if can_advance(k, action):
        return [RAISE_TOWER if action == BUILD else STUDY]
    return []


def responses(s: Position, k: Kingdom) -> list[int]:
    found = performances(s, k, s.action)
    found.insert(0, PASS if k.seat == s.active else COLLECT)
    return found


def respond(s: Position, k: Kingdom, move: int) -> None:
    if move == PASS:
        s.tell("pass", k.seat)
    elif move == COLLECT:
        collect(s, k)
    elif move < STAND:
        s.push(PAY_COST, k.seat, s.action)
    elif RECRUIT <= move < SWAP:
        s.push(PAY_COST, k.seat, EXPAND, move - RECRUIT)
    elif SWAP <= move < MOVE:
        given, taken, n = swapped(move)
        trade(s, k, given, taken, n)
    else:
        s.push(REWARD, k.seat, s.action)
        if s.action == PATROL and k.powers.gaits & TWICE:
            s.push(PATROL_AGAIN, k.seat)
        travel(s, k, move)


def travel(s: Position, k: Kingdom, move: int) -> None:
    if move < MOVE:
        stand_up(s, k, move - STAND)
    else:
        origin, target = ends(move - MOVE)
        march(s, k, origin, target)
