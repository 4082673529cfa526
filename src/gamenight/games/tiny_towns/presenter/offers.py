"""Prices, forced deals, and positions that are arranged for experiments."""

from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine.cards import COMMON_COLOURS, MONUMENT
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import number_at
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.town import BUILDING

KEPT = "monument kept"


def _monuments(s: Position) -> list[Card]:
    return s.content.allowed(MONUMENT, s.players == 1) if s.options["monuments"] else []


def prices(s: Position) -> dict[Fact, int | None]:
    every = [c for n in range(COMMON_COLOURS) for c in s.content.allowed(n, s.players == 1)]
    buildings = every if s.options["buildings"] == "random" else s.cards
    return {
        Fact(kind, card.id, False): sum(map(str.isalpha, card.shape))
        for kind, cards in (("building", buildings), (KEPT, _monuments(s)))
        for card in cards
    }


def offer(s: Position, seat: int, fact: Fact) -> bool:
    """The building's cubes are laid on empty squares of a town that is about to construct."""
    town = s.edit(seat)
    lays = (lay for card in s.cards if card.id == fact.value for lay in card.pattern().lays)
    lay = town.step == BUILDING and next((x for x in lays if not x.area & ~town.empty()), None)
    if not lay:
        return False
    for square in members(lay.area):
        town.put_cube(number_at(lay.cubes, square) - 1, square)
    s.forget_moves()
    return True


def deals(s: Position) -> list[Fact]:
    return [Fact(KEPT, card.id, False) for card in _monuments(s)]


def deal(s: Position, seat: int, fact: Fact) -> bool:
    """The seat gets this monument alone. Whoever had it gets one of the seat's in exchange."""
    wanted = next(card.bit for card in _monuments(s) if card.id == fact.value)
    spare = s.towns[seat].dealt & -s.towns[seat].dealt
    for other in range(s.players):
        if s.towns[other].dealt & wanted:
            s.edit(other).dealt ^= wanted ^ spare
    s.edit(seat).dealt = wanted
    s.shown = s.towns.copy()
    s.forget_moves()
    return True
