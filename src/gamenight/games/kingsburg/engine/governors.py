"""Governors: dealing them, keeping one in secret, and showing them (KB-240, KB-241)."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import KEEP
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import KEEPING, NOTHING
from gamenight.sdk import NOBODY, bit


def eligible(s: Position) -> list[int]:
    return [g.site for g in s.content.governors if g.exists and g.least <= s.players]


def hand_size(s: Position) -> i64:
    return min(s.content.governors_dealt, i64(len(eligible(s)) // s.players))


def deal(s: Position) -> None:
    """With one card each, or none, nobody is asked."""
    _deal_hands(s, NOBODY)
    waiting: i64 = 0
    for p in s.provinces:
        if len(p.annex.hand) == 1:
            p.annex.pick = p.annex.hand[0]
        elif len(p.annex.hand) > 1:
            waiting |= bit(p.seat)
    s.begin(KEEPING, waiting)


def _deal_hands(s: Position, but: i64) -> None:
    held: list[int] = [] if but == NOBODY else s.provinces[but].annex.hand
    pile, cards = [card for card in eligible(s) if card not in held], int(hand_size(s))
    for p in s.provinces:
        if p.seat != but:
            p.annex.hand = sorted([s.rng.take(pile) for _ in range(cards)])


def redraw_hands(s: Position, viewer: i64) -> None:
    _deal_hands(s, viewer)
    for p in s.provinces:
        if p.seat != viewer and p.annex.pick != NOTHING:
            p.annex.pick = s.rng.pick(p.annex.hand)


def keeping(s: Position, card: i64) -> i64:
    """The move that keeps it."""
    return KEEP + card - len(s.content.sites)


def kept(s: Position, action: i64) -> i64:
    return action - KEEP + len(s.content.sites)


def choices(s: Position, p: Province) -> list[int]:
    return [keeping(s, card) for card in p.annex.hand]


def keep(s: Position, p: Province, action: i64) -> None:
    p.annex.pick = kept(s, action)
    if s.listener:
        s.tell("chosen", p.seat)
    s.finish(p)


def show(s: Position) -> None:
    for seat in s.order:
        annex = s.provinces[seat].annex
        if annex.pick != NOTHING:
            governor = s.content.governor(annex.pick)
            annex.governor, annex.pick, annex.hand = annex.pick, NOTHING, []
            annex.store, annex.store_tokens = governor.store, governor.store_tokens
            if s.listener:
                s.tell("governor", seat, card=governor.site)


def dismiss(s: Position, p: Province) -> None:
    """KB-245."""
    annex = p.annex
    annex.dismissed, annex.governor = annex.governor, NOTHING
    annex.store, annex.store_tokens = 0, 0
    if s.listener:
        s.tell("dismiss", p.seat, card=annex.dismissed)
