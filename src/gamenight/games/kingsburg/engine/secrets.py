"""The only secret is this year's enemy card (KB-80 to KB-82)."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import NOTHING, WINTER
from gamenight.sdk import NOBODY, bit


def face_down_card(s: Position) -> i64:
    """This year's enemy, drawn now if nobody has seen it."""
    if s.enemy == NOTHING:
        s.enemy = s.rng.pick(s.content.decks[s.year - 1])
    return s.enemy


def peek(s: Position, p: Province) -> None:
    if s.peeked & bit(p.seat) == 0:
        s.peeked |= bit(p.seat)
        card = face_down_card(s)
        if s.listener:
            s.tell("peek", p.seat)
            s.tell("enemy", p.seat, enemy=card)


def known_enemy(s: Position, viewer: i64) -> i64:
    """The face-down card, if the viewer has peeked at it."""
    return s.enemy if viewer != NOBODY and s.peeked & bit(viewer) != 0 else NOTHING


def redraw(s: Position, viewer: i64) -> None:
    """Draws the card even if nobody has peeked, so that in a search a peek shifts no dice."""
    if s.phase != WINTER and known_enemy(s, viewer) == NOTHING:
        s.enemy = NOTHING
        face_down_card(s)
