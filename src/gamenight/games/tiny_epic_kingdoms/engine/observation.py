"""What a seat sees (TEK-54). The only thing fixed but hidden is a die that is already set."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_epic_kingdoms.engine.actions import ends
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import SET_DIE, STEP_IDS, USE_MAGIC, Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    CARD_SIZE,
    MAX_MAGIC,
    NO_BID,
    REGIONS,
    TERRAINS,
)
from gamenight.games.tiny_epic_kingdoms.engine.war import bid_limit, bid_of, set_die
from gamenight.sdk import Seen, members

_STEPS: Final = [f"From 1: {', '.join(STEP_IDS[:n])}." for n in (USE_MAGIC, USE_MAGIC + 1)]
_TARGETS: Final = [
    "Where it or an expansion ends; or how many to take.",
    "Where it or an expansion ends; how many to take; or which ability to use.",
]
_ACTIONS: Final = f"From 1: {', '.join(ACTIONS)}."
_TERRAINS: Final = f"From 1: {', '.join(TERRAINS)}."
_RESPONDER: Final = "Who performs the action or collects; in a war, the attacker."
_MOVED: Final = "The region, from 1, of the meeple that has just moved."
_REGIONS: Final = [f"regions.{region}" for region in range(REGIONS)]
_NO_STEP: Final = Step(-1)
_NO_KINGDOMS: Final[list[Kingdom]] = []


def bidding(s: Position) -> bool:
    return len(s.stack) > 0 and s.stack[-1].op == SET_DIE


def visible_bid(s: Position, bidder: int, viewer: int) -> int:
    return NO_BID if bidding(s) and bidder != viewer else bid_of(s, bidder)


def redraw(s: Position, viewer: int) -> None:
    if bidding(s):
        for seat in (s.responder, s.defender):
            if seat != viewer and not s.may_move(seat):
                set_die(s, seat, s.rng.below(bid_limit(s, seat) + 1))


def show(s: Position, seen: Seen, viewer: int) -> None:
    """Values that may be absent (-1) are raised by one."""
    c, cards = s.content, max(s.players, 3)
    seen.seat("viewer", "Who is looking.", s.players, viewer)
    seen.seats("to_act", "Who decides.", s.players, s.movers)
    _show_step(s, seen, CARD_SIZE * cards)
    _show_turn(s, seen, viewer, CARD_SIZE * cards)
    for k in s.kingdoms:
        seen.of_seat("kingdoms", k.seat)
        _show_kingdom(s, seen, k, CARD_SIZE * cards)
    seen.of_the_table()
    seen.choice("maps", "Each seat's home, then any Lost Kingdom; from 1.", len(c.maps))
    for card in range(cards):
        seen.add(s.maps[card] + 1 if card < len(s.maps) else 0)
    seen.count("unseen", "Of each kind of token.", c.most_tokens)
    unseen = seen.zeros(len(c.tokens))
    for kind in s.pool:
        seen.put(unseen + kind, seen.at(unseen + kind) + 1)
    _show_regions(s, seen, CARD_SIZE * cards)
    for k in s.kingdoms if c.has_triggers else _NO_KINGDOMS:
        seen.of_seat("kingdoms", k.seat)
        seen.count("glory", "The VP from its abilities in play, plus 100.", 199, 100 + k.glory)
        seen.count("asked", "How often they have asked.", 255, k.asked)
        seen.bits("spent", "Its abilities that have reached their limits, in order.")
        seen.add(k.spent & 255, k.spent >> 8 & 255, k.spent >> 16)


def _show_step(s: Position, seen: Seen, regions: int) -> None:
    step, more = s.stack[-1] if len(s.stack) > 0 else _NO_STEP, int(s.content.has_triggers)
    origin, target = ends(step.b)
    about = max(12 + more, len(s.content.tokens))
    seen.choice("step", _STEPS[more], USE_MAGIC + more, step.op + 1)
    seen.choice("step_about", "The deed, the debt or the token.", about, step.a)
    seen.choice("step_origin", "Where a retreat starts.", regions - 1, origin)
    seen.choice("step_target", _TARGETS[more], 24, target)
    seen.count("steps", "The steps that are pending.", 255 if more else 24, len(s.stack))


def _show_turn(s: Position, seen: Seen, viewer: int, regions: int) -> None:
    rounds, n = s.content.max_rounds, s.players
    seen.count("round", "0 during set-up.", rounds, s.round)
    seen.count("idle_rounds", "Since the last progress.", rounds, s.round - s.last_progress)
    seen.count("triggered", "1 in the last round.", 1, int(s.triggered))
    seen.seat("active", "Whose turn it is.", n, s.active)
    seen.seat("responder", _RESPONDER, n, s.responder)
    seen.choice("action", _ACTIONS, len(ACTIONS), s.action + 1)
    seen.choice("moved", _MOVED, regions, s.moved + 1)
    seen.count("moved_lies", "1 if it lies.", 1, int(s.moved_lies))
    seen.choice("battlefield", "The region at war, from 1.", regions, s.battlefield + 1)
    seen.seat("defender", "Who defends it.", n, s.defender)
    seen.count("bids", "The attacker's and the defender's, plus 1; 0 if unseen.", 12)
    seen.add(visible_bid(s, s.responder, viewer) + 1, visible_bid(s, s.defender, viewer) + 1)
    seen.count("shields", "1 for each action with a shield.", 1)
    for action in range(6):
        seen.add(s.shields >> action & 1)


def _show_kingdom(s: Position, seen: Seen, k: Kingdom, regions: int) -> None:
    c = s.content
    seen.choice("faction", "From 1.", len(c.factions), k.faction + 1)
    seen.count("ore", "In stock.", c.max_stock, k.ore)
    seen.count("mana", "In stock.", c.max_stock, k.mana)
    seen.count("food", "In stock.", c.max_stock, k.food)
    seen.count("tower", "Its level.", c.max_tower, k.tower)
    seen.count("magic", "Its level.", MAX_MAGIC, k.magic)
    seen.count("population", "The meeples in play.", c.max_population, k.population)
    seen.count("peak", "The most that there have been.", c.max_population, k.peak)
    seen.count("wins", "The wars won.", 255, k.wins)
    seen.count("captives", "The neutrals captured.", CARD_SIZE, k.captives)
    seen.count("kept", "The tokens kept.", regions, len(k.kept))


def _show_regions(s: Position, seen: Seen, count: int) -> None:
    first, terrains = seen.zeros(0), s.board.terrain
    for region in range(count):
        seen.of_the_table(_REGIONS[region])
        terrain = terrains[region] + 1 if region < len(terrains) else 0
        seen.choice("terrain", _TERRAINS, len(TERRAINS), terrain)
        seen.bits("markers", "1 a neutral, 2 a token, 4 a fort, 8 to be left.", 4, 0)
        seen.choice("meeples", "Twice the seat, plus 1 standing or 2 lying.", 2 * s.players)
        seen.zeros(2)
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
