"""Turns and rounds (TEK-32, TEK-33), and the end of play (TEK-57 to TEK-60)."""

from typing import Final

from gamenight.games.tiny_epic_kingdoms.engine import actions, steps, tables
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
from gamenight.games.tiny_epic_kingdoms.engine.tables import TWICE
from gamenight.sdk import LIMITS, NOBODY, bit, size

TURN: Final = LIMITS.index("turn")
ROUND: Final = LIMITS.index("round")


def begin_turn(s: Position) -> None:
    if size(s.shields) < s.content.shields:
        s.push(steps.PICK_ACTION, s.active)
        return
    s.ending = _ending(s)
    if s.ending != tables.NOT_ENDED:
        if s.listener:
            s.tell("end", ending=s.ending)
        return
    clearer = s.active
    s.shields = 0
    s.round += 1
    _renew(s, ROUND)
    if s.players == s.content.shields:  # TEK-33: or everyone would keep their place in the round
        s.active = (clearer + 1) % s.players
    if s.listener:
        s.tell("clear", clearer, round=s.round, opener=s.active)
    s.push(steps.PICK_ACTION, s.active)
    for offset in range(s.players - 1, -1, -1):
        s.push(steps.REWARD, (clearer + offset) % s.players, tables.CLEAR)


def _ending(s: Position) -> int:
    if s.triggered:
        return tables.TRIGGERED
    if s.round - s.last_progress >= s.content.idle_rounds:
        return tables.STALLED
    return tables.ROUND_CAP if s.round >= s.content.max_rounds else tables.NOT_ENDED


def open_actions(s: Position) -> list[int]:
    return actions.block(actions.SELECT, (bit(len(tables.ACTIONS)) - 1) & ~s.shields)


def select(s: Position, action: int) -> None:
    s.shields |= bit(action)
    s.action = action
    if s.listener:
        s.tell("select", s.active, action=action)
    _ask(s, s.active)


def _ask(s: Position, seat: int) -> None:
    s.responder = seat
    s.push(steps.NEXT_RESPONSE)
    s.push(steps.RESPOND, seat)


def next_response(s: Position) -> None:
    s.moved = tables.NOWHERE
    s.moved_lies = False
    seat = (s.responder + 1) % s.players
    if seat != s.active:
        _ask(s, seat)
        return
    for k in s.kingdoms:  # TEK-57
        if not s.triggered and steps_to_end(k) == 0:
            s.triggered = True
            if s.listener:
                s.tell("trigger", k.seat)
    _renew(s, TURN)
    s.action = -1
    s.responder = NOBODY
    s.active = (s.active + 1) % s.players
    s.push(steps.BEGIN_TURN)


def _renew(s: Position, limit: int) -> None:
    if s.content.has_triggers:
        for k in s.kingdoms:
            k.spent &= ~(k.powers.limited[TURN] | k.powers.limited[limit])


def steps_to_end(k: Kingdom) -> int:
    """The fewest builds, researches or expansions with which it would trigger the end."""
    levels = min(room(k, tables.BUILD), room(k, tables.RESEARCH))
    return min(levels, room(k, tables.EXPAND))


def performances(s: Position, k: Kingdom, action: int) -> list[int]:
    """Every way in which the kingdom can perform an action."""
    if action <= tables.QUEST:
        return marches(s, k, action)
    if action == tables.EXPAND:
        return expansions(s, k)
    if action == tables.TRADE:
        return trades(k)
    if can_advance(k, action):
        return [actions.RAISE_TOWER if action == tables.BUILD else actions.STUDY]
    return []


def responses(s: Position, k: Kingdom) -> list[int]:
    found = performances(s, k, s.action)
    found.insert(0, actions.PASS if k.seat == s.active else actions.COLLECT)
    return found


def respond(s: Position, k: Kingdom, move: int) -> None:
    if move == actions.PASS:
        if s.listener:
            s.tell("pass", k.seat, action=s.action)
    elif move == actions.COLLECT:
        collect(s, k)
    elif move < actions.STAND:
        s.push(steps.PAY_COST, k.seat, s.action)
    elif actions.RECRUIT <= move < actions.SWAP:
        s.push(steps.PAY_COST, k.seat, tables.EXPAND, move - actions.RECRUIT)
    elif actions.SWAP <= move < actions.MOVE:
        given, taken, n = actions.swapped(move)
        trade(s, k, given, taken, n)
    else:
        s.push(steps.REWARD, k.seat, s.action)
        if s.action == tables.PATROL and k.powers.gaits & TWICE:
            s.push(steps.PATROL_AGAIN, k.seat)
        travel(s, k, move)


def travel(s: Position, k: Kingdom, move: int) -> None:
    if move < actions.MOVE:
        stand_up(s, k, move - actions.STAND)
    else:
        origin, target = actions.ends(move - actions.MOVE)
        march(s, k, origin, target)
