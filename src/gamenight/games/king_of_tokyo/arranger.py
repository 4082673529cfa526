"""Positions that are arranged for experiments."""

from bisect import insort

from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import BUYING
from gamenight.sdk import Arranger, Fact


class TokyoArranger(Arranger[Position]):
    def offer(self, s: Position, seat: int, fact: Fact) -> bool:
        """The card comes from the deck into the market, and the buyer gets the energy it lacks."""
        if s.asked != BUYING:
            return False
        card = next(
            (n for n in [*s.market, *s.deck] if s.content.cards[n].kind == fact.value), s.top
        )
        if card == s.top:
            return False
        if card in s.deck:
            s.deck.remove(card)
            insort(s.deck, s.market[0])
            s.market[0] = card
        buyer = s.monsters[seat]
        buyer.energy = max(buyer.energy, price(s, buyer, card))
        s.forget_moves()
        return True


ARRANGER = TokyoArranger
