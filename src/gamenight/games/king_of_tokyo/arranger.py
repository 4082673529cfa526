"""Positions that are arranged for experiments."""

from bisect import insort

from gamenight.games.king_of_tokyo.engine.actions import CHOOSE
from gamenight.games.king_of_tokyo.engine.card import MONSTERS
from gamenight.games.king_of_tokyo.engine.conditions import price
from gamenight.games.king_of_tokyo.engine.feats import tile_moves
from gamenight.games.king_of_tokyo.engine.piles import minus, plus
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import (
    BUYING,
    CHOOSING,
    CLAIMING,
    DRESSING,
    EVOLVING,
)
from gamenight.sdk import Arranger, Fact


class TokyoArranger(Arranger[Position]):
    def offer(self, s: Position, seat: int, fact: Fact) -> bool:
        """The card comes from the deck into the market, and the buyer gets the energy it lacks."""
        if s.asked in (DRESSING, EVOLVING):
            return _show(s, seat, fact)
        if s.asked != BUYING:
            return False
        if fact.kind == "tile":
            return _reach(s, fact)
        buyer, card = s.monsters[seat], _turn_up(s, fact)
        if card is not None:
            buyer.energy = max(buyer.energy, price(s, buyer, card))
        return card is not None

    def grant(self, s: Position, seat: int, fact: Fact) -> bool:
        buyer, card = s.monsters[seat], _turn_up(s, fact) if s.asked == BUYING else None
        if card is not None:
            buyer.energy += price(s, buyer, card)
        return card is not None

    def needs(self, s: Position, fact: Fact) -> Fact | None:
        """An evolution is one monster's."""
        cards = (card for card in s.content.modules.evolutions if card.kind == fact.value)
        return next((Fact("monster", MONSTERS[card.monster], False) for card in cards), None)

    def deal(self, s: Position, seat: int, fact: Fact) -> bool:
        """The seat chooses that monster, unless another has."""
        if s.asked != CHOOSING or not s.may_move(seat):
            return False
        choice = s.content.extra(CHOOSE, MONSTERS.index(fact.value))
        if choice in s.legal(seat):
            s.apply(seat, choice)
        return True


def _turn_up(s: Position, fact: Fact) -> int | None:
    """The card, which is then in the market."""
    card = next((n for n in [*s.market, *s.deck] if s.content.cards[n].kind == fact.value), s.top)
    if card == s.top:
        return None
    if card in s.deck:
        s.deck.remove(card)
        insort(s.deck, s.market[0])
        s.market[0] = card
    s.forget_moves()
    return card


def _show(s: Position, seat: int, fact: Fact) -> bool:
    """A costume or an evolution that might have been dealt takes the place of one that was."""
    extras = s.more()
    gear, gone = extras.gear[seat], extras.offered[0]
    pile = extras.wardrobe if s.asked == DRESSING else gear.deck
    card = next((n for n in pile if s.content.cards[n].kind == fact.value), None)
    if card is None:
        return False
    extras.offered = plus(minus(extras.offered, gone), card)
    if s.asked == DRESSING:
        extras.wardrobe = plus(minus(pile, card), gone)
    else:
        gear.deck = plus(minus(pile, card), gone)
    s.forget_moves()
    return True


def _reach(s: Position, fact: Fact) -> bool:
    """Before it buys, the active monster becomes just wicked enough for a tile."""
    gear = s.gear(s.me())
    tiles = [s.content.cards[tile] for tile in s.more().tiles]
    level = next((tile.level for tile in tiles if tile.kind == fact.value), 0)
    if not gear.claimed < level <= s.content.modules.most_wickedness:
        return False
    gear.claimed = gear.wickedness = level
    s.stack.append(BUYING)
    s.ask(s.me(), CLAIMING, tile_moves(s))
    return True


ARRANGER = TokyoArranger
