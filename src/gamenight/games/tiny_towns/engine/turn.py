"""One player's part of a round: take a cube, then construct.

It concerns one town alone, which is what lets everyone play at once and bots plan ahead.
"""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import add_range
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.constructing import (
    ask_for_site,
    construct,
    constructions,
    lingers,
    obtainable,
)
from gamenight.games.tiny_towns.engine.grid import ALL, SQUARES, first
from gamenight.games.tiny_towns.engine.moments import arrive, happen
from gamenight.games.tiny_towns.engine.powers import having
from gamenight.games.tiny_towns.engine.taking import (
    add_places,
    end_taking,
    sell,
    swap,
    take,
    takes,
)
from gamenight.games.tiny_towns.engine.tasks import (
    accept,
    carry_out,
    gives_more,
    left_to_reserve,
    on_offer,
    promise_met_by,
    start_next,
    under_way,
)
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import bit, members


def begin(town: Town, cube: int, foreign: bool) -> None:
    """Start a round in which the town takes this resource, or any if it is `NONE`."""
    town.step = steps.TAKING
    town.cube = cube
    town.foreign = foreign
    town.raised = 0
    if town.chest is not None:
        town.chest.begin_round()
    posts = having(town, v.WILD)  # TT-77
    if posts != town.posts:
        town.posts = posts
        town.survey()
    if cube != c.NONE and town.content.listens(v.NAMED):
        happen(town, v.NAMED, 0)


def call_due(town: Town, colours: i64) -> None:
    """At the close: carry out what waits, and receive these reserved colours (TT-82)."""
    town.due = colours
    _proceed(town)


def options(town: Town) -> list[int]:
    """The actions of an owner who is not idle, sorted."""
    step = town.step
    if step == steps.TAKING:
        return takes(town)
    if step == steps.BUILDING:
        return constructions(town)
    moves: list[int] = []
    if step == steps.SITING:
        add_range(moves, a.SITE, town.sites)
    elif step == steps.KEEPING:
        moves = [card.keep for card in town.content.among(town.dealt)]
    elif step == steps.MARKING:  # TT-74, TT-75
        bars = town.card_at(first(unmarked(town))).has(v.BARS)
        add_range(moves, a.MARK, town.may_name() if bars else i64(c.ANY_RESOURCE))
    elif step == steps.RESERVING:  # TT-82
        add_range(moves, a.RESERVE, under_way(town).choices & ~town.reserved)
    elif step == steps.REPLACING:  # TT-80
        moves.append(a.DONE)
        for colour in members(on_offer(town)):
            add_range(moves, a.REPLACE + colour * SQUARES, town.sites & ~town.of(colour))
    elif step == steps.GAINING or step == steps.RECEIVING:  # TT-81, TT-83
        if step == steps.GAINING and under_way(town).is_choice:
            moves.append(a.DONE)
        for colour in members(on_offer(town)):
            add_range(moves, a.GAIN + colour * SQUARES, town.empty())
    else:
        _add_modular(moves, town)
    return moves


def _add_modular(moves: list[int], town: Town) -> None:
    step, start = town.step, town.content.modular
    if step == steps.SOWING:  # TT-301
        add_range(moves, start + a.SOW, ALL)
    elif step == steps.STOCKING:  # TT-220
        add_range(moves, start + a.STOCK, c.ANY_RESOURCE)
    elif step == steps.LAYING:  # TT-235
        add_range(moves, start + a.LAY, town.empty() & ~chest_of(town).laid)
    elif step == steps.PAYING:  # TT-214, TT-240
        moves += [a.DONE, start + a.PAY]
    else:  # TT-238, TT-302
        moves.append(a.DONE)
        add_places(moves, town, bit(town.cube) if step == steps.DOUBLING else i64(c.ANY_RESOURCE))


def act(town: Town, action: i64) -> None:
    """Play one of the `options`, and move on to the owner's next step."""
    if action == a.DONE:
        if _decline(town):
            return
    elif action < a.SWAP or action == a.CAVERN:
        if take(town, action):
            town.step = steps.DOUBLING
            return
    elif action < a.CAVERN:
        swap(town, (action - a.SWAP) >> 4, (action - a.SWAP) & 15)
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
    elif town.step == steps.BUILDING:
        construct(town, action)
        return
    elif town.step == steps.KEEPING:
        town.monument = town.content.kept_by(action)
        if town.content.has_seeds:
            town.step = steps.SOWING
            return
    elif _act_modular(town, action - town.content.modular):
        return
    _proceed(town)


def _decline(town: Town) -> bool:
    """Play `DONE`, and say whether that has set the next step."""
    step = town.step
    town.changes = 0
    if step == steps.BUILDING:
        town.may_build = False
    elif step == steps.GAINING:
        chest_of(town).left = 0
    elif step == steps.DOUBLING:
        end_taking(town)
    elif step == steps.PAYING and town.pending != c.NONE:  # TT-214
        ask_for_site(town, town.card(town.pending).stand_in)
        return True
    return False


def _act_modular(town: Town, action: i64) -> bool:
    """Say whether it has set the next step."""
    step = town.step
    if step == steps.SOWING:
        town.seed = action - a.SOW
        return False
    chest = chest_of(town)
    if step == steps.TAKING:
        sell(town, chest, action - a.SELL)
        return False
    if step == steps.STOCKING:
        stock = [*town.held[chest.stocking], action - a.STOCK]
        town.hold(chest.stocking, stock)
        if len(stock) == town.card_at(chest.stocking).sells:
            chest.stocking = c.NONE
        return False
    if step == steps.LAYING:
        chest.laid |= bit(action - a.LAY)
        chest.left -= 1
        return chest.left > 0
    if town.pending != c.NONE:  # its price is paid as it goes up
        ask_for_site(town, town.pending)
        return True
    accept(town, chest)
    return carry_out(town, under_way(town), chest.square)


def after(town: Town, action: int) -> Town:
    child = town.copy()
    act(child, action)
    return child


def chest_of(town: Town) -> Chest:
    """For what can only happen with Fortune."""
    chest = town.chest
    assert chest is not None
    return chest


def unmarked(town: Town) -> i64:
    """The building that has just arrived and has no mark yet, as a mask."""
    rest = town.bearing(v.EXCHANGES) | town.bearing(v.BARS)
    while rest and len(town.held[first(rest)]) > 0:
        rest &= rest - 1
    return rest & -rest


def _proceed(town: Town) -> None:
    """Find the owner's next step (TT-149)."""
    chest = town.chest
    if town.due:
        town.due &= obtainable(town) if town.empty() else 0  # TT-83
    if town.raised and _settles_in(town):
        return
    if town.changes > 0 and town.sites:
        town.step = steps.REPLACING
        return
    town.changes = 0
    if chest is not None and gives_more(town, chest):
        return
    while len(town.waiting) > 0:
        if start_next(town):
            return
    town.source, town.task, town.reserved_before = c.MONUMENT, 0, 0
    if town.due:
        town.step = steps.RECEIVING
    else:
        town.sites = 0
        town.may_build = town.may_build and lingers(town)
        town.step = steps.BUILDING if town.may_build else steps.IDLE
    if chest is not None:
        chest.square, chest.given = 0, 0
        if town.step == steps.IDLE:
            chest.forget_pairs()


def _settles_in(town: Town) -> bool:
    """Whether a new building asks for its mark or its cubes, or has sprouted the seed."""
    if unmarked(town):
        town.step = steps.MARKING
        return True
    if town.chest is not None and town.chest.stocking != c.NONE:  # TT-220
        town.step = steps.STOCKING
        return True
    if town.seed != c.NONE and town.built >> town.seed & 1:  # TT-302
        town.seed = c.NONE
        town.step = steps.SPROUTING
        return town.empty() != 0
    return False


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
    met, chest = promise_met_by(town, colour), town.chest
    if chest is not None and town.step == steps.GAINING:  # TT-234
        chest.left -= 1
        chest.given |= met
        accept(town, chest)
    _raise(town, colour, square)
    if town.step == steps.RECEIVING:  # TT-83
        town.reserved &= ~met
        town.due &= ~met
        town.may_build = town.empty() == 0
    elif town.empty() == 0:
        town.may_build = True
