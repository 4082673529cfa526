"""One player's part of a round: take a cube, then construct.

It concerns one town alone, which is what lets everyone play at once and bots plan ahead.
"""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, first
from gamenight.games.tiny_towns.engine.moments import arrive, happen
from gamenight.games.tiny_towns.engine.powers import has, having, shelters, total
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit, members


def begin(town: Town, cube: int, foreign: bool) -> None:
    """Start a round in which the town takes this resource, or any if it is `NONE`."""
    town.step = steps.TAKING
    town.cube = cube
    town.foreign = foreign
    town.raised = 0
    posts = having(town, v.WILD)  # TT-77
    if posts != town.posts:
        town.posts = posts
        town.survey()
    if cube != c.NONE and town.content.listens(v.NAMED):
        happen(town, v.NAMED, 0)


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
        bars = town.card_at(first(unmarked(town))).has(v.BARS)
        _add(moves, a.MARK, town.may_name() if bars else i64(c.ANY_RESOURCE))
    elif step == steps.RESERVING:  # TT-82
        _add(moves, a.RESERVE, under_way(town).choices & ~town.reserved)
    elif step == steps.REPLACING:  # TT-80
        moves.append(a.DONE)
        for colour in members(_on_offer(town)):
            _add(moves, a.REPLACE + colour * SQUARES, town.sites & ~town.of(colour))
    else:  # TT-81, TT-83
        for colour in members(town.due if step == steps.RECEIVING else _on_offer(town)):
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
    elif action < a.REPLACE:
        town.hold(first(unmarked(town)), [action - a.MARK])
    elif action < a.GAIN:
        _replace(town, (action - a.REPLACE) >> 4, (action - a.REPLACE) & 15)
    elif action < a.RESERVE:
        _gain(town, (action - a.GAIN) >> 4, (action - a.GAIN) & 15)
    elif action < a.KEEP:
        town.reserved |= bit(action - a.RESERVE)
        if left_to_reserve(town):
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
    """The building that has just arrived and has no mark yet, as a mask."""
    rest = town.bearing(v.EXCHANGES) | town.bearing(v.BARS)
    while rest and len(town.held[first(rest)]) > 0:
        rest &= rest - 1
    return rest & -rest


def under_way(town: Town) -> Effect:
    """The ability whose action the owner is carrying out."""
    return town.card(town.source).actions[town.task]


def takes_free_cube(town: Town) -> bool:
    """Whether the cube to take is an ability's. The round's own comes before any building."""
    return town.step == steps.TAKING and town.raised != 0


def left_to_reserve(town: Town) -> i64:
    effect = under_way(town)
    wanted = effect.amount + town.reserved_before - count(town.reserved)
    return min(wanted, count(effect.choices & ~town.reserved))


def _add(moves: list[int], base: i64, mask: i64) -> None:
    while mask:
        moves.append(base + first(mask))
        mask &= mask - 1


def available(town: Town) -> i64:
    """The colours that the town can take one more of: there is no sixth bank (TT-75, TT-84)."""
    colours: i64 = c.ANY_COMMON | 1 << c.MONUMENT
    if count(town.bearing(v.BARS)) == c.RESOURCES:
        for colour in range(i64(c.MONUMENT + 1)):
            if town.card(colour).has(v.BARS):
                colours &= ~bit(colour)
    return colours


def _on_offer(town: Town) -> i64:
    return under_way(town).choices & available(town)


def _proceed(town: Town) -> None:
    if town.due:
        town.due &= available(town) if town.empty() else 0  # TT-83
    if town.raised and unmarked(town):
        town.step = steps.MARKING
        return
    if town.changes > 0 and town.sites:
        town.step = steps.REPLACING
        return
    town.changes = 0
    while len(town.waiting) > 0:
        if _start_action(town):
            return
    town.source, town.task, town.reserved_before = c.MONUMENT, 0, 0
    if town.due:
        town.step = steps.RECEIVING
    else:
        town.sites = 0
        town.may_build = town.may_build and len(town.ready) > 0
        town.step = steps.BUILDING if town.may_build else steps.IDLE


def _start_action(town: Town) -> bool:
    """Take the first that waits, and say whether it leaves anything to decide (TT-149)."""
    town.source, town.task, square = town.waiting[0]
    town.waiting = town.waiting[1:]
    effect = under_way(town)
    if effect.action == v.REPLACE:  # TT-80
        town.step = steps.REPLACING
        town.sites = town.built & ~town.of(c.MONUMENT) & ~bit(square)
        town.changes = effect.amount if town.sites else 0
        return town.sites != 0
    if effect.action == v.RESERVE:  # TT-82
        town.step = steps.RESERVING
        town.reserved_before = count(town.reserved)
        return left_to_reserve(town) > 0
    if effect.action == v.GIVE_CUBE:
        town.step = steps.TAKING
        return town.empty() != 0 and town.may_name() != 0
    town.step = steps.GAINING  # TT-81
    return town.empty() != 0 and _on_offer(town) != 0


# Taking the cube.


def _takes(town: Town) -> list[int]:
    """TT-73."""
    moves: list[int] = []
    resources = town.may_name() if town.cube == c.NONE else bit(town.cube)  # TT-130
    if town.foreign and town.marks(having(town, v.EXCHANGES)) & resources:  # TT-74
        resources = c.ANY_RESOURCE
    while resources:
        _add(moves, a.PLACE + first(resources) * SQUARES, town.empty())
        resources &= resources - 1
    if town.foreign:
        if has(town, v.STORES) or has(town, v.SHELTERS):
            _add_storage(moves, town)
        if town.cavern > 0:  # TT-121
            moves.append(a.CAVERN)
    return moves


def _add_storage(moves: list[int], town: Town) -> None:
    """TT-78, TT-79."""
    warehouses, cottages = having(town, v.STORES), shelters(town)
    for square in members(warehouses | cottages):
        if len(town.held[square]) < total(town, v.STORES, bit(square)) + (cottages >> square & 1):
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
        ours = lay.colour != c.MONUMENT or lay.card == town.monument.number  # TT-58
        if ours and colours >> lay.colour & 1 and lay.action not in moves:
            moves.append(lay.action)
    if len(moves) > 2:
        moves.sort()
    return moves


def _construct(town: Town, card: Card, area: i64) -> None:
    """TT-60, TT-62."""
    vacated = area & town.filled
    town.clear_cubes(vacated)
    town.pending = card.colour
    town.sites = town.empty() if card.has(v.ANYWHERE) or has(town, v.ALL_ANYWHERE) else vacated
    town.step = steps.SITING


def _raise(town: Town, colour: i64, square: i64) -> None:
    arrive(town, colour, square, town.step == steps.REPLACING)
    town.raised |= bit(colour)  # TT-84
    if colour == c.MONUMENT:
        town.ready = [lay for lay in town.ready if lay.colour != c.MONUMENT]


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
    town.take_stock()


def _gain(town: Town, colour: i64, square: i64) -> None:
    _raise(town, colour, square)
    if town.step == steps.RECEIVING:  # TT-83
        town.reserved &= ~bit(colour)
        town.due &= ~bit(colour)
        town.may_build = town.empty() == 0
    elif town.empty() == 0:
        town.may_build = True
