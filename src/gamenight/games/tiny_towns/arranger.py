"""Forced deals, and positions that are arranged for experiments."""

from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.constructing import affordable
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import number_at
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.town import BUILDING
from gamenight.sdk import Arranger, Fact, members

KEPT = "monument kept"


class TownsArranger(Arranger[Position]):
    common = ("building",)

    def offer(self, s: Position, seat: int, fact: Fact) -> bool:
        """The building's cubes are laid on empty squares of a town that is about to construct."""
        town = s.edit(seat)
        lays = (lay for card in s.cards if card.id == fact.value for lay in card.pattern().lays)
        room = town.empty() & ~(town.chest.laid if town.chest else 0)
        lay = town.step == BUILDING and next((x for x in lays if not x.area & ~room), None)
        if not lay or not affordable(town) >> lay.colour & 1:
            return False
        for square in members(lay.area):
            town.put_cube(number_at(lay.cubes, square) - 1, square)
        s.forget_moves()
        return True

    def deals(self, s: Position) -> list[Fact]:
        return [Fact(KEPT, card.id, False) for card in monuments_in_play(s)]

    def deal(self, s: Position, seat: int, fact: Fact) -> bool:
        """The seat gets this monument alone. Whoever had it gets one of the seat's in exchange."""
        wanted = next(card.bit for card in monuments_in_play(s) if card.id == fact.value)
        spare = s.towns[seat].dealt & -s.towns[seat].dealt
        for other in range(s.players):
            if s.towns[other].dealt & wanted:
                s.edit(other).dealt ^= wanted ^ spare
        s.edit(seat).dealt = wanted
        s.shown = s.towns.copy()
        s.forget_moves()
        return True


def monuments_in_play(s: Position) -> list[Card]:
    return s.content.allowed(MONUMENT, s.players == 1) if s.options["monuments"] else []


ARRANGER = TownsArranger
