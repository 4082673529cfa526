"""What a seat knows, and the invention of what it does not (TT-90 to TT-92)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD, Card
from gamenight.games.tiny_towns.engine.position import DEALING, OVER, SOLO, Position
from gamenight.games.tiny_towns.engine.town import IDLE
from gamenight.games.tiny_towns.engine.turn import act, options


def known_monument(s: Position, seat: int, viewer: int) -> Card:
    """The seat's monument if the viewer knows it, else `NO_CARD`."""
    town = s.seen(seat, viewer)
    return town.monument if seat == viewer or s.phase == OVER or town.of(MONUMENT) else NO_CARD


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
            if kept is NO_CARD:
                kept = s.content.numbered[s.rng.take(pool)]
            town.dealt = kept.bit
            for _ in range(1, s.content.monuments_dealt):
                town.dealt |= s.content.numbered[s.rng.take(pool)].bit
            town.monument = NO_CARD if s.phase == DEALING else kept
            if not town.guarded:
                town.survey()
        s.shown[seat] = town
        s.towns[seat] = town
        if town.step != IDLE and not s.may_move(seat):
            town = s.edit(seat)
            while town.step != IDLE:
                act(town, s.rng.pick(options(town)))


def _unknown_monuments(s: Position, viewer: int) -> list[int]:
    known = s.towns[viewer].dealt if viewer >= 0 else i64(0)
    for seat in range(s.players):
        known |= known_monument(s, seat, viewer).bit
    allowed = s.content.allowed(MONUMENT, s.mode == SOLO)
    return [card.number for card in allowed if card.bit & known == 0]
