"""What a seat sees, as named bytes."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import (
    COLOUR_IDS,
    COMMON_COLOURS,
    MONUMENT,
    RESOURCE_IDS,
    RESOURCES,
)
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES, first, number_at
from gamenight.games.tiny_towns.engine.position import MODE_IDS, PHASE_IDS, SOLO, Position
from gamenight.games.tiny_towns.engine.secrets import known_monument
from gamenight.games.tiny_towns.engine.town import SOWING, STEP_IDS, Town
from gamenight.games.tiny_towns.engine.vocabulary import MOST_COINS, MOST_STORED
from gamenight.sdk import Seen

_RESOURCE: Final = f"From 1: {', '.join(RESOURCE_IDS)}; 0 for none."
_MODE: Final = f"In order: {', '.join(MODE_IDS)}."
_PHASE: Final = f"In order: {', '.join(PHASE_IDS)}."
_NAMED: Final = f"The round's resource. {_RESOURCE}"
_OFFER: Final = f"The cards face up. {_RESOURCE}"
_STEP: Final = f"The viewer's, in order: {', '.join(STEP_IDS[:SOWING])}."
_ANY_STEP: Final = f"The viewer's, in order: {', '.join(STEP_IDS)}."
_CUBE: Final = f"What the viewer must take. {_RESOURCE}"
_TO_ACT: Final = "1 if its owner decides. Town 0 is the viewer's, and 1 on the left."
_SHRINE: Final = "Its buildings when a monument that counts them went up."
_SQUARE: Final = f"0 if bare; from 1 a cube, and from 6 a building: {', '.join(COLOUR_IDS)}."
_HELD: Final = (
    "The resources on its building, from 1, as digits in base 6; 1 for a post that works."
)
_TOP_HELD: Final = 215
"""Three digits in base 6."""
_MOST_ACTIONS: Final = 8


def show(s: Position, seen: Seen, viewer: int) -> None:
    """The table, the viewer's own step, then every town, from the viewer's to the left."""
    own = s.towns[viewer] if viewer >= 0 else Town(s.content, s.cards)
    _show_table(s, seen, viewer)
    _show_step(own, seen)
    for offset in range(s.players):
        if seen.naming:
            seen.of_the_table(f"towns.{offset}")
        _show_town(s, seen, (max(viewer, 0) + offset) % s.players, viewer)
    if s.content.chains:
        _show_actions(own, seen)
    if s.content.earns or s.content.roomy:
        for offset in range(s.players):
            if seen.naming:
                seen.of_the_table(f"towns.{offset}")
            _show_more(s.seen((max(viewer, 0) + offset) % s.players, viewer), seen)
    if s.content.expanded:
        for offset in range(s.players):
            if seen.naming:
                seen.of_the_table(f"towns.{offset}")
            _show_pieces(s.seen((max(viewer, 0) + offset) % s.players, viewer), seen)
    if s.content.has_coins:
        _show_dealings(own.chest or Chest(), seen)


def _show_table(s: Position, seen: Seen, viewer: int) -> None:
    c = s.content
    seen.seat("viewer", "Who is looking.", s.players, viewer)
    seen.choice("mode", _MODE, len(MODE_IDS) - 1, s.mode)
    seen.choice("phase", _PHASE, len(PHASE_IDS) - 1, s.phase)
    seen.count("round", "From 1.", 255, s.round)
    seen.seat("builder", "The Master Builder.", s.players, s.builder)
    seen.choice("named", _NAMED, RESOURCES, s.named + 1)
    seen.choice("cards", "The card in play of each colour.", len(c.numbered) - 1)
    for card in s.cards:
        seen.add(card.number)
    seen.count("unseen", "The cards of each resource not turned up.", len(c.deck))
    unseen = seen.zeros(RESOURCES)
    for resource in s.unseen:
        seen.put(unseen + resource, seen.at(unseen + resource) + 1)
    if s.mode == SOLO:
        seen.choice("offer", _OFFER, RESOURCES)
        _add_cards(seen, s.offer_row, c.solo_offer)
    if s.mode == SOLO and len(c.deck) > c.solo_offer:
        seen.choice("used", "The cards played, in order.", RESOURCES)
        _add_cards(seen, s.used, len(c.deck) - c.solo_offer)


def _add_cards(seen: Seen, cards: list[int], room: int) -> None:
    for i in range(room):
        seen.add(cards[i] + 1 if i < len(cards) else 0)


def _show_step(own: Town, seen: Seen) -> None:
    if own.content.expanded:
        seen.choice("step", _ANY_STEP, len(STEP_IDS) - 1, own.step)
    else:
        seen.choice("step", _STEP, SOWING - 1, own.step)
    seen.choice("cube", _CUBE, RESOURCES, own.cube + 1)
    seen.count("foreign", "1 if somebody else named it.", 1, int(own.foreign))
    seen.choice(
        "pending", "The colour that waits for a site, from 1.", MONUMENT + 1, own.pending + 1
    )
    seen.count("changes", "The buildings left to replace.", own.content.most_replaced, own.changes)
    seen.bits("sites", "The squares on offer for either.")
    seen.add(own.sites & 255, own.sites >> 8)
    seen.bits("dealt", "The viewer's monuments.")
    for shift in range(0, len(own.content.monuments), 8):
        seen.add(own.dealt >> shift & 255)


def _show_town(s: Position, seen: Seen, seat: int, viewer: int) -> None:
    town = s.seen(seat, viewer)
    seen.count("to_act", _TO_ACT, 1, s.movers >> seat & 1)
    seen.count("place", "Its finishing place; 0 while it is active.", s.players, s.places[seat])
    seen.count("turns", "Its turns as Master Builder.", 255, s.turns[seat])
    seen.count("cavern", "The room in its cavern.", s.content.cavern, town.cavern)
    seen.count("shrine", _SHRINE, SQUARES, town.shrine)
    known = known_monument(s, seat, viewer).number + 1
    seen.choice(
        "monument", "The card, from 1; 0 unless it is known.", len(s.content.numbered), known
    )
    seen.bits("reserved", "The colours on its watch.", COMMON_COLOURS, town.reserved)
    seen.bits("due", "Those that are now to be received.", COMMON_COLOURS, town.due)
    _show_squares(town, seen)


def _show_squares(town: Town, seen: Seen) -> None:
    """Most of these bytes are 0, so they are laid out first and the others are put in."""
    start = seen.size
    if seen.naming:
        for name in SQUARE_NAMES:
            seen.choice(name, _SQUARE, RESOURCES + len(COLOUR_IDS), 0)
            seen.choice(f"{name}.held", _HELD, _TOP_HELD, 0)
    else:
        seen.zeros(2 * SQUARES)
    rest = town.built | town.filled
    while rest:
        square = first(rest)
        rest &= rest - 1
        if town.built >> square & 1:
            held = town.posts >> square & 1
            for resource in town.held[square]:
                held = held * (RESOURCES + 1) + resource + 1
            seen.put(start + 2 * square, 1 + RESOURCES + number_at(town.colours, square))
            if held:
                seen.put(start + 2 * square + 1, min(held, i64(_TOP_HELD)))
        else:
            seen.put(start + 2 * square, number_at(town.cubes, square))


# Only for content that needs them.


def _show_actions(own: Town, seen: Seen) -> None:
    seen.of_the_table("action")
    seen.choice("source", "The colour of the card whose action is under way.", MONUMENT, own.source)
    seen.choice("number", "Which of that card's actions it is.", _MOST_ACTIONS - 1, own.task)
    seen.count("reserved", "The cards that were reserved before it.", COMMON_COLOURS)
    seen.add(own.reserved_before)
    seen.count("waiting", "By colour, the actions that wait for their turn.")
    start = seen.zeros(MONUMENT + 1)
    for task in own.waiting:
        seen.put(start + task[0], seen.at(start + task[0]) + 1)


def _show_more(town: Town, seen: Seen) -> None:
    if town.content.earns:
        seen.count("earned", "By colour, 128 plus the points earned in play.")
        for points in town.earned:
            seen.add(128 + points)
    if town.content.roomy:
        seen.bits("posts", "The squares that stand for any cube.")
        seen.add(town.posts & 255, town.posts >> 8)
        seen.count("held", "By square and then by resource, the cubes on it.", MOST_STORED + 1)
        for held in town.held:
            for resource in range(RESOURCES):
                seen.add(held.count(resource))


def _show_pieces(town: Town, seen: Seen) -> None:
    chest = town.chest
    if town.content.has_seeds:
        seen.choice("seed", "Its seed's square, from 1; 0 for none.", SQUARES, town.seed + 1)
    if chest is not None:
        seen.count("coins", "In its chest.", MOST_COINS, chest.coins)
        seen.bits("laid", "The squares with a coin that waits for a cube.")
        seen.add(chest.laid & 255, chest.laid >> 8)
        seen.bits("buried", "Those with a coin that waits for a building.")
        seen.add(chest.buried & 255, chest.buried >> 8)


def _show_dealings(chest: Chest, seen: Seen) -> None:
    seen.of_the_table("round")
    seen.count("constructed", "The viewer's constructions.", SQUARES, chest.constructed)
    seen.count("due", "The coins that the viewer gets at the close.", 1, chest.due)
    seen.count("owed", "Those that every rival gets from the viewer.", MOST_COINS, chest.owed)
    seen.count("fetched", "1 if the viewer took a rival's cube.", 1, int(chest.fetched))
    seen.count("has_shared", "1 if two patterns shared cubes.", 1, int(chest.has_shared))
    seen.bits("shared", "The squares whose cubes the next pattern may share.")
    seen.add(chest.shared & 255, chest.shared >> 8)
    seen.of_the_table("action")
    seen.choice("stocking", "The square that waits for cubes, from 1.", SQUARES, chest.stocking + 1)
    seen.count("left", "The coins to lay, or buildings to give.", COMMON_COLOURS, chest.left)
    seen.bits("given", "The colours that it has given.", COMMON_COLOURS, chest.given)
