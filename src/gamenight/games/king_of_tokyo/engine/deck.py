"""The deck, and its one secret: the card on top of it (KT-37, KT-53, KT-54)."""

from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.piles import insort
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.steps import RESTOCK
from gamenight.games.king_of_tokyo.engine.triggers import trigger
from gamenight.games.king_of_tokyo.engine.vocabulary import SWEEP


def draw(s: Position) -> int:
    card = s.rng.take(s.deck) if s.top == NO_CARD else s.deck.pop(s.deck.index(s.top))
    s.top = NO_CARD
    s.peekers = 0
    if not s.deck:
        s.deck = s.discards
        s.discards = []
        if s.listener:
            s.tell("reshuffle", cards=len(s.deck))
    return card


def can_spare(s: Position) -> bool:
    """Whether a card can be drawn, and still leave the market its refills."""
    return s.with_cards and len(s.deck) + len(s.discards) > 2


def deal_market(s: Position) -> None:
    s.market = [draw(s) for _ in range(MARKET_SLOTS)]


def refill(s: Position) -> None:
    """Turn up a fresh card in each empty slot of the market."""
    for slot in range(len(s.market)):
        if s.market[slot] == NO_CARD:
            s.market[slot] = draw(s)
            s.fresh |= 1 << slot
            if s.listener:
                s.tell("reveal", s.active, card=s.market[slot], slot=slot)


def sweep(s: Position, price: int) -> None:
    """KT-31."""
    s.me().energy -= price
    if s.listener:
        s.tell("sweep", s.active, cards=s.market, price=price)
    for slot in range(MARKET_SLOTS):
        insort(s.discards, s.market[slot])
        s.market[slot] = NO_CARD
    s.stack.append(RESTOCK)
    trigger(s, s.me(), SWEEP)


def sees_top(s: Position, seat: int) -> bool:
    return seat >= 0 and s.peekers >> seat & 1 == 1


def peek(s: Position, seat: int) -> None:
    if s.top == NO_CARD:
        s.top = s.rng.pick(s.deck)
    if not sees_top(s, seat):
        s.peekers |= 1 << seat
        if s.listener:
            s.tell("peek", seat, card=s.top)


def redraw_top(s: Position, seat: int) -> None:
    if s.top != NO_CARD and not sees_top(s, seat):
        s.top = s.rng.pick(s.deck)
