"""What a seat sees, and the invention of what it does not (TT-90 to TT-92)."""

from gamenight.games.tiny_towns.engine.cards import FIRST_MONUMENT, MONUMENT, NONE, RESOURCES
from gamenight.games.tiny_towns.engine.grid import SQUARES, bit, number_at
from gamenight.games.tiny_towns.engine.position import DEALING, OVER, SOLO, Position
from gamenight.games.tiny_towns.engine.rounds import DECK, SOLO_OFFER, allowed
from gamenight.games.tiny_towns.engine.town import IDLE, Town
from gamenight.games.tiny_towns.engine.turn import act, options


def known_monument(s: Position, seat: int, viewer: int) -> int:
    """The seat's monument if the viewer knows it, else `NONE`."""
    town = s.seen(seat, viewer)
    return town.monument if seat == viewer or s.phase == OVER or town.of(MONUMENT) else NONE


def redraw(s: Position, viewer: int) -> None:
    """Deal the others new monuments, and have those who are done play the round again."""
    pool = _unknown_monuments(s, viewer)
    s.shown = s.shown.copy()
    for seat in range(s.players):
        if seat == viewer:
            continue
        town = s.shown[seat].copy()
        if town.dealt:
            kept = known_monument(s, seat, viewer)
            if kept == NONE:
                kept = s.rng.take(pool)
            town.dealt = bit(kept - FIRST_MONUMENT) | bit(s.rng.take(pool) - FIRST_MONUMENT)
            town.monument = NONE if s.phase == DEALING else kept
            if not town.guarded:
                town.survey()
        s.shown[seat] = town
        s.towns[seat] = town
        if town.step != IDLE and not s.may_move(seat):
            town = s.edit(seat)
            while town.step != IDLE:
                act(town, s.rng.pick(options(town)))


def _unknown_monuments(s: Position, viewer: int) -> list[int]:
    known = s.towns[viewer].dealt if viewer >= 0 else 0
    for seat in range(s.players):
        monument = known_monument(s, seat, viewer)
        if monument != NONE:
            known |= bit(monument - FIRST_MONUMENT)
    return [card for card in allowed(s, MONUMENT) if not known >> (card - FIRST_MONUMENT) & 1]


def observe(s: Position, viewer: int) -> list[int]:
    """The table, the viewer's own step, then every town, starting with the viewer's."""
    seen = [viewer + 1, s.mode, s.phase, s.round, s.builder + 1, s.named + 1, *s.cards]
    for resource in range(RESOURCES):
        seen.append(len([card for card in s.unseen if card == resource]))
    if s.mode == SOLO:
        _add_cards(seen, s.offer_row, SOLO_OFFER)
        _add_cards(seen, s.used, len(DECK) - SOLO_OFFER)
    own = s.towns[viewer] if viewer >= 0 else Town(s.cards)
    seen += [own.step, own.cube + 1, int(own.foreign), own.pending + 1, own.changes]
    seen += [own.sites & 255, own.sites >> 8, own.dealt & 255, own.dealt >> 8]
    for offset in range(s.players):
        seat = (max(viewer, 0) + offset) % s.players
        town = s.seen(seat, viewer)
        seen += [int(s.may_move(seat)), s.places[seat], s.turns[seat], town.cavern, town.shrine]
        seen += [known_monument(s, seat, viewer) + 1, town.reserved, town.due]
        _add_squares(seen, town)
    return seen


def _add_cards(seen: list[int], cards: list[int], room: int) -> None:
    for i in range(room):
        seen.append(cards[i] + 1 if i < len(cards) else 0)


def _add_squares(seen: list[int], town: Town) -> None:
    """Two numbers a square: a cube (1-5) or a colour (6-13), and what the building holds."""
    for square in range(SQUARES):
        if town.built >> square & 1:
            seen.append(1 + RESOURCES + number_at(town.colours, square))
        else:
            seen.append(number_at(town.cubes, square))
        held: int = town.posts >> square & 1
        for resource in town.held[square]:
            held = held * (RESOURCES + 1) + resource + 1
        seen.append(held)
