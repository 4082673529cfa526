"""Where Fortune reaches from one town into another: rivals' cubes, and coins at the close."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import FETCH, add_range
from gamenight.games.tiny_towns.engine.cards import RESOURCES
from gamenight.games.tiny_towns.engine.coins import capacity
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, first
from gamenight.games.tiny_towns.engine.moments import gain_coins
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.taking import holding, open_squares, put_cube
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import chest_of
from gamenight.sdk import members


def add_fetches(moves: list[int], s: Position) -> None:
    """The Master Builder keeps a square for the cube that is yet to be named (TT-221)."""
    town = s.towns[s.builder]
    if chest_of(town).fetched or count(town.empty()) < 2:
        return
    for seat in range(s.players):
        if seat != s.builder and s.places[seat] == 0:
            rival = s.towns[seat]
            for resource in members(rival.marks(rival.bearing(v.OFFERS))):
                start = s.content.modular + FETCH + (seat * RESOURCES + resource) * SQUARES
                add_range(moves, start, open_squares(town))


def fetched_by(town: Town, action: int) -> tuple[int, int, int]:
    """The rival's seat, the resource, and the square that it goes to."""
    offset = action - town.content.modular - FETCH
    return offset // SQUARES // RESOURCES, offset // SQUARES % RESOURCES, offset % SQUARES


def bring_home(town: Town, action: int) -> None:
    """The Master Builder's half of a fetch."""
    _, resource, square = fetched_by(town, action)
    chest = chest_of(town)
    chest.fetched = True
    put_cube(town, chest, resource, square)
    gain_coins(town, chest, 1)


def fetch(s: Position, action: int) -> None:
    """TT-221."""
    seat, resource, square = fetched_by(s.towns[s.builder], action)
    shop = first(holding(s.towns[seat], v.OFFERS, resource))
    s.edit(seat).release(shop, resource)
    bring_home(s.edit(s.builder), action)
    if s.listener:
        s.tell("fetch", s.builder, rival=seat, shop=shop, resource=resource, square=square)


def pay_out(s: Position) -> bool:
    """Hand out the coins that come at the close, and say whether any did (TT-203, TT-218)."""
    gifts: i64 = 0
    for town in s.towns:
        gifts += chest_of(town).owed
    paid = False
    for seat in range(s.players):
        if gifts or chest_of(s.towns[seat]).due:
            paid = True
            town = s.edit(seat)
            chest = chest_of(town)
            coins = chest.due + gifts - chest.owed
            chest.due = chest.owed = 0
            if s.places[seat] == 0:
                gain_coins(town, chest, coins)
            else:  # a complete town notices nothing, TT-148
                chest.add(coins, capacity(town))
    return paid
