"""One player's part of a round: take a cube, then construct.

It concerns one town alone, which is what lets everyone play at once and bots plan ahead.
"""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import (
    BUILD,
    CAVERN,
    DONE,
    GAIN,
    KEEP,
    MARK,
    PLACE,
    REPLACE,
    RESERVE,
    SITE,
    STORE,
    SWAP,
)
from gamenight.games.tiny_towns.engine.cards import (
    ANY_RESOURCE,
    BANK,
    BLACK,
    BLUE,
    COMMON_COLOURS,
    FACTORY,
    FIRST_MONUMENT,
    GUILD,
    GUILD_CHANGES,
    MONUMENT,
    NONE,
    OBELISK,
    RESOURCES,
    SHED,
    SHRINE,
    STATUE,
    TRADING_POST,
    UNIVERSITY,
    WAREHOUSE,
    WAREHOUSE_PLACES,
    WATCH,
    WATCH_PLACES,
    colour_of,
)
from gamenight.games.tiny_towns.engine.grid import SQUARES, bit, count, first, members
from gamenight.games.tiny_towns.engine.patterns import area_built_from, card_built_by
from gamenight.games.tiny_towns.engine.town import (
    BUILDING,
    GAINING,
    IDLE,
    KEEPING,
    MARKING,
    RECEIVING,
    REPLACING,
    RESERVING,
    SITING,
    TAKING,
    Town,
)


def begin(town: Town, cube: int, foreign: bool) -> None:
    """Start a round in which the town takes this resource, or any if it is `NONE`."""
    town.step = TAKING
    town.cube = cube
    town.foreign = foreign
    town.raised = 0
    posts = town.black(TRADING_POST)  # TT-77
    if posts != town.posts:
        town.posts = posts
        town.survey()


def call_due(town: Town, colours: i64) -> None:
    """Neighbours have constructed these reserved colours (TT-82)."""
    town.due = colours
    _proceed(town)


def options(town: Town) -> list[int]:
    """The actions of an owner who is not idle, sorted."""
    step = town.step
    if step == TAKING:
        return _takes(town)
    if step == BUILDING:
        return _constructions(town)
    moves: list[int] = []
    if step == SITING:
        _add(moves, SITE, town.sites)
    elif step == KEEPING:
        _add(moves, KEEP, town.dealt)
    elif step == MARKING:  # TT-74, TT-75
        _add(moves, MARK, town.may_name())
    elif step == RESERVING:  # TT-82
        _add(moves, RESERVE, (bit(COMMON_COLOURS) - 1) & ~town.reserved)
    elif step == REPLACING:  # TT-80
        moves.append(DONE)
        for colour in members(available(town)):
            _add(moves, REPLACE + colour * SQUARES, town.sites & ~town.of(colour))
    else:  # TT-81, TT-83
        for colour in members(town.due if step == RECEIVING else available(town)):
            _add(moves, GAIN + colour * SQUARES, town.empty())
    return moves


def act(town: Town, action: i64) -> None:
    """Play one of the `options`, and move on to the owner's next step."""
    if action == DONE:
        if town.step == BUILDING:
            town.may_build = False
        town.changes = 0
    elif action < SWAP or action == CAVERN:
        _take(town, action)
    elif action < CAVERN:
        _swap(town, (action - SWAP) >> 4, (action - SWAP) & 15)
        return
    elif action < MARK:
        colour = town.pending
        town.pending = NONE
        _raise(town, colour, action - SITE)
        if colour == MONUMENT and _unveil(town):
            return
    elif action < REPLACE:
        town.hold(first(unmarked(town)), [action - MARK])
    elif action < GAIN:
        _replace(town, (action - REPLACE) >> 4, (action - REPLACE) & 15)
    elif action < RESERVE:
        _gain(town, (action - GAIN) >> 4, (action - GAIN) & 15)
    elif action < KEEP:
        town.reserved |= bit(action - RESERVE)
        if count(town.reserved) < WATCH_PLACES:
            return
    elif action < BUILD:
        town.monument = FIRST_MONUMENT + action - KEEP
    else:
        _construct(town, card_built_by(action), area_built_from(action))
        return
    _proceed(town)


def unmarked(town: Town) -> i64:
    """The factory or bank that has just arrived and has no mark yet, as a mask."""
    rest = town.black(FACTORY) | town.black(BANK)
    while rest and len(town.held[first(rest)]) > 0:
        rest &= rest - 1
    return rest & -rest


def _add(moves: list[int], base: i64, mask: i64) -> None:
    while mask:
        moves.append(base + first(mask))
        mask &= mask - 1


def available(town: Town) -> i64:
    """The common colours that the town can take one more of: there is no sixth bank (TT-84)."""
    colours = bit(COMMON_COLOURS) - 1
    return colours & ~bit(BLACK) if count(town.black(BANK)) == RESOURCES else colours


def _proceed(town: Town) -> None:
    if town.due:
        town.due &= available(town) if town.empty() else 0  # TT-83
    if town.raised >> BLACK & 1 and unmarked(town):
        town.step = MARKING
    elif town.changes > 0 and town.sites:
        town.step = REPLACING
    elif town.due:
        town.step = RECEIVING
    else:
        town.changes = 0
        town.sites = 0
        town.may_build = town.may_build and len(town.ready) > 0
        town.step = BUILDING if town.may_build else IDLE


# Taking the cube.


def _takes(town: Town) -> list[int]:
    """TT-73."""
    moves: list[int] = []
    resources = town.may_name() if town.cube == NONE else bit(town.cube)  # TT-130
    if town.foreign and town.marks(FACTORY) & resources:  # TT-74
        resources = ANY_RESOURCE
    while resources:
        _add(moves, PLACE + first(resources) * SQUARES, town.empty())
        resources &= resources - 1
    if town.foreign:
        if town.black(WAREHOUSE) or town.has(STATUE):
            _add_storage(moves, town)
        if town.cavern > 0:  # TT-121
            moves.append(CAVERN)
    return moves


def _add_storage(moves: list[int], town: Town) -> None:
    """TT-78, TT-79."""
    warehouses = town.black(WAREHOUSE)
    for square in members(warehouses | (town.of(BLUE) if town.has(STATUE) else 0)):
        if len(town.held[square]) < (WAREHOUSE_PLACES if warehouses >> square & 1 else 1):
            moves.append(STORE + square)
    squares = members(warehouses)
    for resource in range(RESOURCES):
        for square in squares:
            if resource != town.cube and resource in town.held[square]:
                moves.append(SWAP + resource * SQUARES + square)


def _take(town: Town, action: i64) -> None:
    if action == CAVERN:
        town.cavern -= 1
    elif action >= STORE:
        town.hold(action - STORE, [*town.held[action - STORE], town.cube])
    else:
        town.put_cube((action - PLACE) >> 4, (action - PLACE) & 15)
    town.cube = NONE
    town.foreign = False
    town.may_build = True  # TT-57


def _swap(town: Town, resource: int, square: int) -> None:
    """The cube that comes out is no longer foreign, so it can only be placed (TT-78)."""
    stored = [*town.held[square], town.cube]
    stored.remove(resource)
    town.hold(square, stored)
    town.cube = resource
    town.foreign = False


# Constructing.


def _constructions(town: Town) -> list[int]:
    moves = [DONE]
    colours = available(town)
    for lay in town.ready:
        ours = lay.card == town.monument or colours >> lay.colour & 1 == 1  # TT-58
        if ours and lay.action not in moves:
            moves.append(lay.action)
    if len(moves) > 2:
        moves.sort()
    return moves


def _construct(town: Town, card: int, area: i64) -> None:
    """TT-60, TT-62."""
    vacated = area & town.filled
    town.clear_cubes(vacated)
    town.pending = colour_of(card)
    town.sites = town.empty() if card == SHED or town.has(OBELISK) else vacated
    town.step = SITING


def _raise(town: Town, colour: i64, square: i64) -> None:
    town.put_building(colour, square)
    town.raised |= bit(colour)  # TT-84


def _unveil(town: Town) -> bool:
    """Start a new monument's effect (TT-63), and say whether that set the next step."""
    town.ready = [lay for lay in town.ready if lay.colour != MONUMENT]
    if town.monument == SHRINE:
        town.shrine = count(town.built)
    elif town.monument == GUILD:
        town.changes = GUILD_CHANGES
        town.sites = town.built & ~town.of(MONUMENT)
    elif town.monument == WATCH:
        town.step = RESERVING
    elif town.monument == UNIVERSITY and town.empty():
        town.step = GAINING
    return town.step != SITING


def _replace(town: Town, colour: i64, square: i64) -> None:
    """TT-80."""
    town.changes -= 1
    town.sites &= ~bit(square)
    if len(town.held[square]) > 0:
        town.hold(square, [])
    if town.posts >> square & 1:
        town.posts &= ~bit(square)
        town.survey()
    _raise(town, colour, square)


def _gain(town: Town, colour: i64, square: i64) -> None:
    _raise(town, colour, square)
    if town.step == RECEIVING:  # TT-83
        town.reserved &= ~bit(colour)
        town.due &= ~bit(colour)
        town.may_build = town.empty() == 0
