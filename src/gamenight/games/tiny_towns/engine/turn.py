"""One player's part of a round: take a cube, then construct.

It concerns one town alone, which is what lets everyone play at once and bots plan ahead.
"""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, first
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit, members


def begin(town: Town, cube: int, foreign: bool) -> None:
    """Start a round in which the town takes this resource, or any if it is `NONE`."""
    town.step = steps.TAKING
    town.cube = cube
    town.foreign = foreign
    town.raised = 0
    posts = town.black(c.WILD)  # TT-77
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
    if step == steps.TAKING:
        return _takes(town)
    if step == steps.BUILDING:
        return _constructions(town)
    moves: list[int] = []
    if step == steps.SITING:
        _add(moves, a.SITE, town.sites)
    elif step == steps.KEEPING:
        moves = [card.keep for card in town.content.among(town.dealt)]
    elif step == steps.MARKING:  # TT-74, TT-75
        _add(moves, a.MARK, town.may_name())
    elif step == steps.RESERVING:  # TT-82
        _add(moves, a.RESERVE, (bit(c.COMMON_COLOURS) - 1) & ~town.reserved)
    elif step == steps.REPLACING:  # TT-80
        moves.append(a.DONE)
        for colour in members(available(town)):
            _add(moves, a.REPLACE + colour * SQUARES, town.sites & ~town.of(colour))
    else:  # TT-81, TT-83
        for colour in members(town.due if step == steps.RECEIVING else available(town)):
            _add(moves, a.GAIN + colour * SQUARES, town.empty())
    return moves


def act(town: Town, action: i64) -> None:
    """Play one of the `options`, and move on to the owner's next step."""
    if action == a.DONE:
        if town.step == steps.BUILDING:
            town.may_build = False
        town.changes = 0
    elif action < a.SWAP or action == a.CAVERN:
        _take(town, action)
    elif action < a.CAVERN:
        _swap(town, (action - a.SWAP) >> 4, (action - a.SWAP) & 15)
        return
    elif action < a.MARK:
        colour = town.pending
        town.pending = c.NONE
        _raise(town, colour, action - a.SITE)
        if colour == c.MONUMENT and _unveil(town):
            return
    elif action < a.REPLACE:
        town.hold(first(unmarked(town)), [action - a.MARK])
    elif action < a.GAIN:
        _replace(town, (action - a.REPLACE) >> 4, (action - a.REPLACE) & 15)
    elif action < a.RESERVE:
        _gain(town, (action - a.GAIN) >> 4, (action - a.GAIN) & 15)
    elif action < a.KEEP:
        town.reserved |= bit(action - a.RESERVE)
        if count(town.reserved) < town.monument.reserves:
            return
    elif town.step == steps.KEEPING:
        town.monument = town.content.kept_by(action)
    else:
        _construct(town, town.content.built_by(action), town.content.area_of(action))
        return
    _proceed(town)


def after(town: Town, action: int) -> Town:
    child = town.copy()
    act(child, action)
    return child


def unmarked(town: Town) -> i64:
    """The factory or bank that has just arrived and has no mark yet, as a mask."""
    rest = town.black(c.MARKED)
    while rest and len(town.held[first(rest)]) > 0:
        rest &= rest - 1
    return rest & -rest


def _add(moves: list[int], base: i64, mask: i64) -> None:
    while mask:
        moves.append(base + first(mask))
        mask &= mask - 1


def available(town: Town) -> i64:
    """The common colours that the town can take one more of: there is no sixth bank (TT-84)."""
    colours = bit(c.COMMON_COLOURS) - 1
    return colours & ~bit(c.BLACK) if count(town.black(c.BARS)) == c.RESOURCES else colours


def _proceed(town: Town) -> None:
    if town.due:
        town.due &= available(town) if town.empty() else 0  # TT-83
    if town.raised >> c.BLACK & 1 and unmarked(town):
        town.step = steps.MARKING
    elif town.changes > 0 and town.sites:
        town.step = steps.REPLACING
    elif town.due:
        town.step = steps.RECEIVING
    else:
        town.changes = 0
        town.sites = 0
        town.may_build = town.may_build and len(town.ready) > 0
        town.step = steps.BUILDING if town.may_build else steps.IDLE


# Taking the cube.


def _takes(town: Town) -> list[int]:
    """TT-73."""
    moves: list[int] = []
    resources = town.may_name() if town.cube == c.NONE else bit(town.cube)  # TT-130
    if town.foreign and town.marks(c.EXCHANGES) & resources:  # TT-74
        resources = c.ANY_RESOURCE
    while resources:
        _add(moves, a.PLACE + first(resources) * SQUARES, town.empty())
        resources &= resources - 1
    if town.foreign:
        if town.black(c.STORES) or town.has(c.SHELTERS):
            _add_storage(moves, town)
        if town.cavern > 0:  # TT-121
            moves.append(a.CAVERN)
    return moves


def _add_storage(moves: list[int], town: Town) -> None:
    """TT-78, TT-79."""
    warehouses = town.black(c.STORES)
    for square in members(warehouses | (town.of(c.BLUE) if town.has(c.SHELTERS) else 0)):
        if len(town.held[square]) < max(1, town.card_at(square).stores):
            moves.append(a.STORE + square)
    squares = members(warehouses)
    for resource in range(c.RESOURCES):
        for square in squares:
            if resource != town.cube and resource in town.held[square]:
                moves.append(a.SWAP + resource * SQUARES + square)


def _take(town: Town, action: i64) -> None:
    if action == a.CAVERN:
        town.cavern -= 1
    elif action >= a.STORE:
        town.hold(action - a.STORE, [*town.held[action - a.STORE], town.cube])
    else:
        town.put_cube((action - a.PLACE) >> 4, (action - a.PLACE) & 15)
    town.cube = c.NONE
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
    moves = [a.DONE]
    colours = available(town)
    for lay in town.ready:
        ours = lay.card == town.monument.number or colours >> lay.colour & 1 == 1  # TT-58
        if ours and lay.action not in moves:
            moves.append(lay.action)
    if len(moves) > 2:
        moves.sort()
    return moves


def _construct(town: Town, card: Card, area: i64) -> None:
    """TT-60, TT-62."""
    vacated = area & town.filled
    town.clear_cubes(vacated)
    town.pending = card.colour
    town.sites = town.empty() if card.powers & c.ANYWHERE or town.has(c.ALL_ANYWHERE) else vacated
    town.step = steps.SITING


def _raise(town: Town, colour: i64, square: i64) -> None:
    town.put_building(colour, square)
    town.raised |= bit(colour)  # TT-84


def _unveil(town: Town) -> bool:
    """Start a new monument's effect (TT-63), and say whether that set the next step."""
    town.ready = [lay for lay in town.ready if lay.colour != c.MONUMENT]
    if town.monument.by_order:
        town.shrine = count(town.built)
    if town.monument.replaces:
        town.changes = town.monument.replaces
        town.sites = town.built & ~town.of(c.MONUMENT)
    elif town.monument.reserves:
        town.step = steps.RESERVING
    elif town.has(c.FREE_BUILDING) and town.empty():
        town.step = steps.GAINING
    return town.step != steps.SITING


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
    if town.step == steps.RECEIVING:  # TT-83
        town.reserved &= ~bit(colour)
        town.due &= ~bit(colour)
        town.may_build = town.empty() == 0
