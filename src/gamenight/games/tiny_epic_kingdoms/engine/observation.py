"""What a seat sees (TEK-54). The only thing fixed but hidden is a die that is already set."""

from gamenight.core.rules.bits import members
from gamenight.games.tiny_epic_kingdoms.engine.actions import ends
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import SET_DIE, Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, NO_BID
from gamenight.games.tiny_epic_kingdoms.engine.war import bid_limit, bid_of, set_die


def bidding(s: Position) -> bool:
    return len(s.stack) > 0 and s.stack[-1].op == SET_DIE


def visible_bid(s: Position, bidder: int, viewer: int) -> int:
    return NO_BID if bidding(s) and bidder != viewer else bid_of(s, bidder)


def redraw(s: Position, viewer: int) -> None:
    if bidding(s):
        for seat in (s.responder, s.defender):
            if seat != viewer and not s.may_move(seat):
                set_die(s, seat, s.rng.below(bid_limit(s, seat) + 1))


def observe(s: Position, viewer: int) -> list[int]:
    """As layout.py names it. Values that may be absent (-1) are raised by one."""
    step = s.stack[-1] if len(s.stack) > 0 else Step(-1)
    origin, target = ends(step.b)
    seen = [viewer + 1, s.movers, step.op + 1, step.a, origin, target, len(s.stack)]
    seen += [s.round, s.round - s.last_progress, int(s.triggered), s.active + 1, s.responder + 1]
    seen += [s.action + 1, s.moved + 1, int(s.moved_lies), s.battlefield + 1, s.defender + 1]
    seen += [visible_bid(s, s.responder, viewer) + 1, visible_bid(s, s.defender, viewer) + 1]
    seen += [s.shields >> action & 1 for action in range(6)]
    for k in s.kingdoms:
        seen += [k.faction + 1, k.ore, k.mana, k.food, k.tower, k.magic, k.population, k.peak]
        seen += [min(k.wins, 255), k.captives, len(k.kept)]
    cards = max(s.players, 3)
    seen += [s.maps[card] + 1 if card < len(s.maps) else 0 for card in range(cards)]
    unseen = [0] * len(s.content.tokens)
    for kind in s.pool:
        unseen[kind] += 1
    return seen + unseen + _regions(s, CARD_SIZE * cards)


def _regions(s: Position, size: int) -> list[int]:
    seen = [0] * (4 * size)
    for region in range(s.board.size):
        seen[4 * region] = s.board.terrain[region] + 1
    _mark(seen, s.neutrals, 1)
    _mark(seen, s.face_down, 2)
    _mark(seen, s.forts, 4)
    _mark(seen, s.leaving, 8)
    for k in s.kingdoms:
        _seat(seen, k.standing, 2 * k.seat + 1)
        _seat(seen, k.paired & ~k.lying, 2 * k.seat + 1)
        _seat(seen, k.lying, 2 * k.seat + 2)
        _seat(seen, k.paired & ~k.standing, 2 * k.seat + 2)
    return seen


def _mark(seen: list[int], regions: int, marker: int) -> None:
    for region in members(regions):
        seen[4 * region + 1] += marker


def _seat(seen: list[int], regions: int, meeple: int) -> None:
    for region in members(regions):
        seen[4 * region + (2 if seen[4 * region + 2] == 0 else 3)] = meeple
