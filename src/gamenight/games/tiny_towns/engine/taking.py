"""The ways to take a cube (TT-73)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import add_range
from gamenight.games.tiny_towns.engine.cards import ANY_RESOURCE, NONE, RESOURCES
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.grid import SQUARES, first
from gamenight.games.tiny_towns.engine.moments import gain_coins, happen
from gamenight.games.tiny_towns.engine.powers import has, having, shelters, total
from gamenight.games.tiny_towns.engine.town import DOUBLING, Town
from gamenight.sdk import bit, members


def takes(town: Town) -> list[int]:
    moves: list[int] = []
    chest = town.chest
    resources = town.may_name() if town.cube == NONE else bit(town.cube)  # TT-130
    if town.foreign and (exchanges(town) or may_buy(town)):
        resources = ANY_RESOURCE
    add_places(moves, town, resources)
    if town.foreign and (chest is None or chest.laid == 0):  # TT-235
        if has(town, v.STORES) or has(town, v.SHELTERS) or has(town, v.OFFERS):
            _add_storage(moves, town)
        if town.cavern > 0:  # TT-121
            moves.append(a.CAVERN)
        if has(town, v.SELLS):  # TT-220
            add_range(moves, town.content.modular + a.SELL, holding(town, v.SELLS, town.cube))
    return moves


def exchanges(town: Town) -> bool:
    """Whether a factory has the mark of the cube to take (TT-74)."""
    return town.marks(having(town, v.EXCHANGES)) >> town.cube & 1 != 0


def may_buy(town: Town) -> bool:
    """Whether coins would pay for another resource than a foreign one (TT-204)."""
    chest = town.chest
    return chest is not None and chest.coins >= town.content.coins.resource_price


def is_bought(town: Town, resource: i64) -> bool:
    """Whether placing this resource now costs coins."""
    return town.foreign and resource != town.cube and not exchanges(town)


def holding(town: Town, power: i64, resource: int) -> i64:
    """The buildings with this power that have this cube on them."""
    squares: i64 = 0
    for square in members(town.bearing(power)):
        if resource in town.held[square]:
            squares |= bit(square)
    return squares


def open_squares(town: Town) -> i64:
    """Coins that were laid draw foreign cubes, and keep the others off if they can (TT-235)."""
    empty, chest = town.empty(), town.chest
    if chest is None or chest.laid == 0:
        return empty
    return chest.laid if town.foreign or empty == chest.laid else empty & ~chest.laid


def add_places(moves: list[int], town: Town, resources: i64) -> None:
    squares = open_squares(town)
    while resources:
        add_range(moves, a.PLACE + first(resources) * SQUARES, squares)
        resources &= resources - 1


def _add_storage(moves: list[int], town: Town) -> None:
    """TT-78, TT-79, TT-221."""
    warehouses, cottages = having(town, v.STORES), shelters(town)
    for square in members(warehouses | cottages | town.bearing(v.OFFERS)):
        room = total(town, v.STORES, bit(square)) + (cottages >> square & 1)
        if len(town.held[square]) < room + town.card_at(square).offers:
            moves.append(a.STORE + square)
    squares = members(warehouses)
    for resource in range(RESOURCES):
        for square in squares:
            if resource != town.cube and resource in town.held[square]:
                moves.append(a.SWAP + resource * SQUARES + square)


def take(town: Town, action: i64) -> bool:
    """Place the cube, store it or set it aside. Say whether a second one may follow."""
    if action == a.CAVERN:
        town.cavern -= 1
    elif action >= a.STORE:
        town.hold(action - a.STORE, [*town.held[action - a.STORE], town.cube])
    else:
        resource, square = (action - a.PLACE) >> 4, (action - a.PLACE) & 15
        chest = town.chest
        if chest is None:
            town.put_cube(resource, square)
        elif _place_among_coins(town, chest, resource, square):
            return True
    end_taking(town)
    return False


def _place_among_coins(town: Town, chest: Chest, resource: i64, square: i64) -> bool:
    if is_bought(town, resource):  # TT-204
        chest.spend(town.content.coins.resource_price)
        happen(town, v.BOUGHT, 0)
    put_cube(town, chest, resource, square)
    if town.step == DOUBLING:  # TT-238
        gain_coins(town, chest, 1)
        return False
    as_named = town.foreign and resource == town.cube
    return as_named and has(town, v.SECOND_CUBE) and town.empty() != 0


def put_cube(town: Town, chest: Chest, resource: i64, square: i64) -> None:
    """It wins any coin that was laid there (TT-235)."""
    town.put_cube(resource, square)
    if chest.laid >> square & 1:
        chest.laid &= ~bit(square)
        gain_coins(town, chest, 1)


def end_taking(town: Town) -> None:
    town.cube = NONE
    town.foreign = False
    town.may_build = True  # TT-57


def swap(town: Town, resource: int, square: int) -> None:
    """The cube that comes out is no longer foreign, so it can only be placed (TT-78)."""
    town.release(square, resource)
    town.hold(square, [*town.held[square], town.cube])
    town.cube = resource
    town.foreign = False


def sell(town: Town, chest: Chest, square: int) -> None:
    """TT-220."""
    town.release(square, town.cube)
    gain_coins(town, chest, 1)
    end_taking(town)
