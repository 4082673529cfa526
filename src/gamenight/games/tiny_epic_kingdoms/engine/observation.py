"""What a seat sees (TEK-54). The only thing fixed but hidden is a die that is already set."""

from mypy_extensions import i64

from gamenight.games.tiny_epic_kingdoms.engine.actions import ends
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import SET_DIE, Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, NO_BID
from gamenight.games.tiny_epic_kingdoms.engine.war import bid_limit, bid_of, set_die
from gamenight.sdk import Seen, members


def bidding(s: Position) -> bool:
    return len(s.stack) > 0 and s.stack[-1].op == SET_DIE


def visible_bid(s: Position, bidder: int, viewer: int) -> int:
    return NO_BID if bidding(s) and bidder != viewer else bid_of(s, bidder)


def redraw(s: Position, viewer: int) -> None:
    if bidding(s):
        for seat in (s.responder, s.defender):
            if seat != viewer and not s.may_move(seat):
                set_die(s, seat, s.rng.below(bid_limit(s, seat) + 1))


def observe(s: Position, viewer: int) -> bytearray:
    """As layout.py names it. Values that may be absent (-1) are raised by one."""
    seen, step = Seen(), s.stack[-1] if len(s.stack) > 0 else Step(-1)
    origin, target = ends(step.b)
    seen.add(viewer + 1, s.movers, step.op + 1, step.a, origin, target)
    seen.add(len(s.stack), s.round, s.round - s.last_progress, int(s.triggered), s.active + 1)
    seen.add(s.responder + 1, s.action + 1, s.moved + 1, int(s.moved_lies), s.battlefield + 1)
    seen.add(s.defender + 1)
    seen.add(visible_bid(s, s.responder, viewer) + 1, visible_bid(s, s.defender, viewer) + 1)
    for action in range(6):
        seen.add(s.shields >> action & 1)
    for k in s.kingdoms:
        seen.add(k.faction + 1, k.ore, k.mana, k.food, k.tower, k.magic)
        seen.add(k.population, k.peak, k.wins, k.captives, len(k.kept))
    cards = max(s.players, 3)
    for card in range(cards):
        seen.add(s.maps[card] + 1 if card < len(s.maps) else 0)
    unseen = seen.zeros(len(s.content.tokens))
    for kind in s.pool:
        seen.put(unseen + kind, seen.at(unseen + kind) + 1)
    _add_regions(seen, s, CARD_SIZE * cards)
    return seen.done()


def _add_regions(seen: Seen, s: Position, count: int) -> None:
    """Four bytes each: its terrain, its markers and two meeples."""
    first = seen.zeros(4 * count)
    for region, terrain in enumerate(s.board.terrain):
        seen.put(first + 4 * region, terrain + 1)
    for region in members(s.neutrals | s.face_down | s.forts | s.leaving):
        marks = s.neutrals >> region & 1 | (s.face_down >> region & 1) << 1
        marks |= (s.forts >> region & 1) << 2 | (s.leaving >> region & 1) << 3
        seen.put(first + 4 * region + 1, marks)
    for k in s.kingdoms:
        _seat(seen, first, k.standing, 2 * k.seat + 1)
        _seat(seen, first, k.paired & ~k.lying, 2 * k.seat + 1)
        _seat(seen, first, k.lying, 2 * k.seat + 2)
        _seat(seen, first, k.paired & ~k.standing, 2 * k.seat + 2)


def _seat(seen: Seen, first: i64, regions: i64, meeple: i64) -> None:
    place = first + 2
    while regions != 0:
        if regions & 1:
            seen.put(place if seen.at(place) == 0 else place + 1, meeple)
        regions >>= 1
        place += 4
