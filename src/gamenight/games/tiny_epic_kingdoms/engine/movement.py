"""Patrols and quests (TEK-35e, TEK-35f, TEK-36)."""

from mypy_extensions import i64

from gamenight.games.tiny_epic_kingdoms.engine.actions import MOVE, STAND, block, route
from gamenight.games.tiny_epic_kingdoms.engine.board import Board, card_around
from gamenight.games.tiny_epic_kingdoms.engine.exploration import explore
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.strength import highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    FORD,
    NIMBLE,
    NOWHERE,
    PATROL,
    ROAM,
    STRIDE,
)
from gamenight.games.tiny_epic_kingdoms.engine.war import attack, occupant
from gamenight.sdk import NOBODY, bit, members, size


def reach(board: Board, k: Kingdom, region: int, action: int) -> int:
    """Where a patrol or quest could lead from a region, were nobody in the way."""
    if action == PATROL:
        if k.powers.gaits & STRIDE:
            return card_around(region) & ~bit(region)
        return board.neighbours(region, k.powers.gaits & FORD != 0)
    gates = board.everywhere if k.powers.gaits & ROAM else board.edge
    return gates & ~card_around(region) if gates & bit(region) else 0


def mobile(k: Kingdom) -> int:
    """The regions with a meeple that may move."""
    return k.present() if k.powers.gaits & NIMBLE else k.standing


def full(s: Position) -> int:
    """TEK-26."""
    once = s.neutrals
    twice = 0
    for k in s.kingdoms:
        twice |= k.paired | (once & k.present())
        once |= k.present()
    return twice


def enterable(s: Position, k: Kingdom) -> int:
    """TEK-36 and TEK-50."""
    barred = full(s)
    for other in s.kingdoms:
        if other.seat != k.seat and (other.population == 1 or k.population == 1):
            barred |= other.present()
    if s.neutrals != 0:
        guards = size(s.neutrals)
        for region in members(s.neutrals):
            if highest_bid(s, k, region, True) < guards:
                barred |= bit(region)
    return s.board.everywhere & ~barred


def unmoved(s: Position, k: Kingdom) -> Kingdom:
    """The kingdom without the meeple that has just patrolled (TEK-22)."""
    if s.moved == NOWHERE:
        return k
    rest = k.copy()
    rest.lift(s.moved, s.moved_lies)
    return rest


def marches(s: Position, k: Kingdom, action: int) -> list[int]:
    """The kingdom's patrols or quests."""
    fresh = unmoved(s, k)
    found = block(STAND, fresh.lying) if action == PATROL else []
    allowed = enterable(s, k)
    for origin in members(mobile(fresh)):
        targets: i64 = reach(s.board, k, origin, action) & allowed
        move: i64 = MOVE + route(origin, 0)
        while targets != 0:
            if targets & 1:
                found.append(move)
            targets >>= 1
            move += 1
    return found


def stand_up(s: Position, k: Kingdom, region: int) -> None:
    k.stand(region)
    s.moved = region
    s.moved_lies = False
    if s.listener:
        s.tell("stand", k.seat, target=region)


def march(s: Position, k: Kingdom, origin: int, target: int) -> None:
    """TEK-23: of a standing and a lying meeple that may both move, the standing one goes."""
    k.lift(origin, unmoved(s, k).standing & bit(origin) == 0)
    k.place(target, s.board.ruins)
    s.moved = target
    s.moved_lies = s.board.ruins & bit(target) != 0
    if s.listener:
        s.tell("move", k.seat, origin=origin, target=target, paid=0)
        ally = occupant(s, origin, k.seat)
        if ally != NOBODY and s.kingdoms[ally].present() & k.present() & ~bit(target) == 0:
            s.tell("alliance-over", k.seat, ally=ally, regions=bit(origin))  # TEK-48
    if (s.rivals(k.seat) | s.neutrals) & bit(target):
        attack(s, k, target)
    else:
        explore(s, k, target)
