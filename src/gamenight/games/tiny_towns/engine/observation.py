"""What a seat sees, as the bytes that `layout.py` names."""

from gamenight.games.tiny_towns.engine.cards import RESOURCES
from gamenight.games.tiny_towns.engine.grid import SQUARES, number_at
from gamenight.games.tiny_towns.engine.position import SOLO, Position
from gamenight.games.tiny_towns.engine.secrets import known_monument
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import Seen


def observe(s: Position, viewer: int) -> bytearray:
    """The table, the viewer's own step, then every town, starting with the viewer's."""
    seen = Seen()
    seen.add(viewer + 1, s.mode, s.phase, s.round, s.builder + 1, s.named + 1)
    for card in s.cards:
        seen.add(card.number)
    unseen = seen.zeros(RESOURCES)
    for resource in s.unseen:
        seen.put(unseen + resource, seen.at(unseen + resource) + 1)
    if s.mode == SOLO:
        _add_cards(seen, s.offer_row, s.content.solo_offer)
        _add_cards(seen, s.used, len(s.content.deck) - s.content.solo_offer)
    own = s.towns[viewer] if viewer >= 0 else Town(s.content, s.cards)
    seen.add(own.step, own.cube + 1, int(own.foreign), own.pending + 1, own.changes)
    seen.add(own.sites & 255, own.sites >> 8)
    for shift in range(0, len(s.content.monuments), 8):
        seen.add(own.dealt >> shift & 255)
    for offset in range(s.players):
        seat = (max(viewer, 0) + offset) % s.players
        town = s.seen(seat, viewer)
        seen.add(int(s.may_move(seat)), s.places[seat], s.turns[seat], town.cavern, town.shrine)
        seen.add(known_monument(s, seat, viewer).number + 1, town.reserved, town.due)
        _add_squares(seen, town)
    return seen.done()


def _add_cards(seen: Seen, cards: list[int], room: int) -> None:
    for i in range(room):
        seen.add(cards[i] + 1 if i < len(cards) else 0)


def _add_squares(seen: Seen, town: Town) -> None:
    """Two numbers a square: a cube (1-5) or a colour (6-13), and what the building holds."""
    start = seen.zeros(2 * SQUARES)
    for square in range(SQUARES):
        if town.built >> square & 1:
            held: int = town.posts >> square & 1
            for resource in town.held[square]:
                held = held * (RESOURCES + 1) + resource + 1
            seen.put(start + 2 * square, 1 + RESOURCES + number_at(town.colours, square))
            seen.put(start + 2 * square + 1, held)
        elif cube := number_at(town.cubes, square):
            seen.put(start + 2 * square, cube)
