"""The sensible ways to finish a round from any step, each with its value."""

from typing import Final

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine.actions import (
    DONE,
    LAY,
    MARK,
    NAME,
    PLACE,
    RESERVE,
    SITE,
    SOW,
    STOCK,
    STORE,
)
from gamenight.games.tiny_towns.engine.grid import CENTRE, SQUARES, first, number_at
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, STANDARD, Position
from gamenight.games.tiny_towns.engine.shops import bring_home
from gamenight.games.tiny_towns.engine.taking import is_bought, may_buy
from gamenight.games.tiny_towns.engine.tasks import takes_free_cube
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import after, begin, options
from gamenight.games.tiny_towns.strategy.evaluation import UNKNOWN, Evaluator, Plan

CONSTRUCTIONS: Final = 2
"""The most that are looked at in one round."""
POPULARITY: Final = [c.GREEN, c.BLUE, c.YELLOW, c.GREY, c.ORANGE, c.RED, c.BLACK]
"""The colours, from the one that is usually built most."""
PLAIN_STEPS: Final = (steps.MARKING, steps.RESERVING, steps.SOWING, steps.STOCKING, steps.LAYING)


def taking(town: Town, resource: int, foreign: bool) -> Town:
    child = town.copy()
    begin(child, resource, foreign)
    return child


def alone(s: Position) -> bool:
    return s.mode == SOLO or (s.mode == STANDARD and s.active() == 1)


def unguarded(guarded: Town) -> Town:
    """A town without the pauses that only serve to hide its monument."""
    town = guarded.copy()
    town.guarded = False
    town.ready = [lay for lay in town.ready if lay.card == town.card(lay.colour).number]
    return town


def by_rule_of_thumb(s: Position, seat: int, evaluator: Evaluator) -> int:
    town = s.towns[seat]
    if town.step in PLAIN_STEPS:
        return plain_choice(evaluator, town)
    if town.chest is None:
        return c.NONE
    if town.step == steps.GAINING and town.chest.left > 1:
        return plain_choice(evaluator, town)
    return _best_fetch(evaluator, town, s.moves(seat)) if s.phase == NAMING else c.NONE


def _best_fetch(evaluator: Evaluator, town: Town, moves: list[int]) -> int:
    """A rival's cube, if the town is better off with it and its coin."""
    if moves[-1] < PLACE:
        return c.NONE
    plans = [evaluator.plan(town, c.NONE)]
    for move in moves:
        if move >= PLACE:
            later = town.copy()
            bring_home(later, move)
            plans.append(evaluator.plan(later, move))
    return best_of(plans).action


def plans_for(s: Position, seat: int, evaluator: Evaluator) -> list[Plan]:
    town = unguarded(s.towns[seat])
    plans: list[Plan] = []
    for action in s.moves(seat):
        if s.phase != NAMING:
            add_plans(plans, evaluator, after(town, action), action)
        elif action < PLACE:
            add_plans(plans, evaluator, taking(town, action - NAME, s.mode == SOLO), action)
    return plans


def add_plans(
    plans: list[Plan], evaluator: Evaluator, town: Town, action: int, builds: int = CONSTRUCTIONS
) -> None:
    if town.step == steps.IDLE:
        plans.append(evaluator.plan(town, action))
    elif takes_free_cube(town) or town.step == steps.SPROUTING or town.step == steps.DOUBLING:
        add_plans(plans, evaluator, _with_best_cube(evaluator, town), action, builds)
    elif town.step == steps.TAKING:
        evaluator.focus(town)
        for take in _worth_trying(evaluator, town):
            add_plans(plans, evaluator, after(town, take), action, builds)
    elif town.step == steps.PAYING:
        for answer in options(town):
            add_plans(plans, evaluator, after(town, answer), action, builds)
    elif town.step == steps.BUILDING:
        for build in options(town) if builds > 0 else [DONE]:
            add_plans(plans, evaluator, after(town, build), action, builds - 1)
    elif town.step == steps.SITING:
        sites = options(town)
        for _ in range(min(len(sites), builds + 1)):
            site = _best_site(evaluator, town, sites)
            sites.remove(site)
            add_plans(plans, evaluator, after(town, site), action, builds)
    else:
        add_plans(plans, evaluator, after(town, plain_choice(evaluator, town)), action, builds)


def _worth_trying(evaluator: Evaluator, town: Town) -> list[int]:
    """The ways to take the cube, but no coin goes on one that no pattern waits for."""
    moves = options(town)
    if not (town.foreign and may_buy(town)):
        return moves
    wanted = awaited(evaluator.plan(town, DONE), moves)
    return [take for take in moves if take in wanted or not _costs(town, take)]


def _costs(town: Town, take: int) -> bool:
    return take < STORE and is_bought(town, (take - PLACE) // SQUARES)


def _with_best_cube(evaluator: Evaluator, town: Town) -> Town:
    """Following up every free cube would multiply the plans by eighty."""
    evaluator.focus(town)
    return best_of([evaluator.plan(after(town, take), take) for take in options(town)]).town


def best_of(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.value > best.value:
            best = plan
    return best


def best_plan(evaluator: Evaluator, town: Town) -> Plan:
    plans: list[Plan] = []
    add_plans(plans, evaluator, town, DONE)
    return best_of(plans)


def hasty_plan(evaluator: Evaluator, last: Plan, cube: int) -> Plan:
    """The next round, trying only squares where a pattern awaits the cube, if there are any.

    With `NONE` the town names a cube, and that is the plan's action.
    """
    town = taking(last.town, cube, cube != c.NONE)
    moves = options(town)
    takes = likeliest(last, town, moves)
    plans: list[Plan] = []
    if not takes:
        evaluator.focus(town)
    for take in takes or moves:
        add_plans(plans, evaluator, after(town, take), NAME + (take - PLACE) // SQUARES)
    return best_of(plans)


def likeliest(last: Plan, town: Town, moves: list[int]) -> list[int]:
    """Those that are `awaited`. One that costs a coin does not crowd out all that are free."""
    takes = awaited(last, moves)
    if not (town.foreign and may_buy(town)):
        return takes
    free = [take for take in moves if not _costs(town, take)]
    return [take for take in takes if take in free] or free + takes


def awaited(last: Plan, moves: list[int]) -> list[int]:
    """The moves that place the next cube where a pattern of the last plan waits for it."""
    return [take for take in moves if PLACE <= take < STORE and _is_awaited(last, take - PLACE)]


def _is_awaited(plan: Plan, spot: int) -> bool:
    resource = spot // SQUARES + 1
    square = spot % SQUARES
    return (
        number_at(plan.wanted, square) == resource or number_at(plan.last_cubes, square) == resource
    )


def best_first(plans: list[Plan]) -> list[Plan]:
    return [plans[i] for _, i in sorted([(-plans[i].value, i) for i in range(len(plans))])]


def plain_choice(evaluator: Evaluator, town: Town) -> int:
    """A mark, a reservation, a free building or the like, chosen without looking ahead."""
    moves = options(town)
    if town.step == steps.RESERVING:
        return [RESERVE + colour for colour in POPULARITY if RESERVE + colour in moves][0]  # noqa: RUF015
    start = town.content.modular
    if town.step == steps.SOWING:  # the middle is built on last, when a cube or a tree counts most
        return start + SOW + first(CENTRE)
    if town.step == steps.LAYING:  # any cube at all will land there
        busy = evaluator.plan(town, DONE).awaited
        spare = [move for move in moves if not (busy | CENTRE) >> (move - start - LAY) & 1]
        return (spare or moves)[0]
    best = moves[0]
    best_value = UNKNOWN
    for move in moves:
        if town.step == steps.MARKING or town.step == steps.STOCKING:
            value = -_demand(town, move - (MARK if town.step == steps.MARKING else start + STOCK))
        else:
            value = evaluator.worth(after(town, move))
        if value > best_value:
            best = move
            best_value = value
    return best


def _demand(town: Town, resource: int) -> float:
    """How much the cards in play want a resource that no building is marked with yet."""
    demand = 100.0 if resource in [cube for held in town.held for cube in held] else 0.0
    for rank in range(len(POPULARITY)):
        letters = town.cards[POPULARITY[rank]].shape
        demand += letters.count(c.RESOURCE_LETTERS[resource]) / (rank + 2)
    return demand


def _best_site(evaluator: Evaluator, town: Town, sites: list[int]) -> int:
    layout = evaluator.layout(town)
    best = sites[0]
    best_gain = UNKNOWN
    for site in sites:
        gain = evaluator.gain(layout, town.pending, site - SITE)
        if gain > best_gain:
            best = site
            best_gain = gain
    return best
