"""The sensible ways to finish a round from any step, each with its value."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_towns.engine.actions import DONE, MARK, RESERVE, SITE
from gamenight.games.tiny_towns.engine.cards import (
    BLACK,
    BLUE,
    CARDS,
    GREEN,
    GREY,
    ORANGE,
    RED,
    RESOURCE_LETTERS,
    YELLOW,
)
from gamenight.games.tiny_towns.engine.town import (
    BUILDING,
    IDLE,
    MARKING,
    RESERVING,
    SITING,
    TAKING,
    Town,
)
from gamenight.games.tiny_towns.engine.turn import act, begin, options
from gamenight.games.tiny_towns.strategy.judge import UNKNOWN, Judge

CONSTRUCTIONS: Final = 2
"""The most that are looked at in one round."""
POPULARITY: Final = [GREEN, BLUE, YELLOW, GREY, ORANGE, RED, BLACK]
"""The colours, from the one that is usually built most."""


@final
class Plan:
    """A town at the end of a round, and the action that leads there."""

    def __init__(self, town: Town, value: float, action: int) -> None:
        self.town = town
        self.value = value
        self.action = action
        self.spite = 0.0
        """The part of the value that is harm done to rivals."""


def after(town: Town, action: int) -> Town:
    child = town.copy()
    act(child, action)
    return child


def taking(town: Town, resource: int, foreign: bool) -> Town:
    child = town.copy()
    begin(child, resource, foreign)
    return child


def add_plans(
    plans: list[Plan], judge: Judge, town: Town, action: int, builds: int = CONSTRUCTIONS
) -> None:
    if town.step == IDLE:
        plans.append(Plan(town, judge.value(town), action))
    elif town.step == TAKING:
        for take in options(town):
            add_plans(plans, judge, after(town, take), action, builds)
    elif town.step == BUILDING:
        for build in options(town) if builds > 0 else [DONE]:
            add_plans(plans, judge, after(town, build), action, builds - 1)
    elif town.step == SITING:
        sites = options(town)
        for _ in range(min(len(sites), builds + 1)):
            site = _best_site(judge, town, sites)
            sites.remove(site)
            add_plans(plans, judge, after(town, site), action, builds)
    else:
        add_plans(plans, judge, after(town, plain_choice(judge, town)), action, builds)


def best_of(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.value > best.value:
            best = plan
    return best


def best_plan(judge: Judge, town: Town) -> Plan:
    plans: list[Plan] = []
    add_plans(plans, judge, town, DONE)
    return best_of(plans)


def best_first(plans: list[Plan]) -> list[Plan]:
    return [plans[i] for _, i in sorted([(-plans[i].value, i) for i in range(len(plans))])]


def plain_choice(judge: Judge, town: Town) -> int:
    """A mark, a reservation or a free building, chosen without looking at the cubes."""
    moves = options(town)
    if town.step == RESERVING:
        return [RESERVE + colour for colour in POPULARITY if RESERVE + colour in moves][0]  # noqa: RUF015
    best = moves[0]
    best_value = UNKNOWN
    for move in moves:
        marking = town.step == MARKING
        value = -_demand(town, move - MARK) if marking else judge.worth(after(town, move))
        if value > best_value:
            best = move
            best_value = value
    return best


def _demand(town: Town, resource: int) -> float:
    """How much the cards in play want a resource that no building is marked with yet."""
    demand = 100.0 if resource in [cube for held in town.held for cube in held] else 0.0
    for rank in range(len(POPULARITY)):
        letters = CARDS[town.cards[POPULARITY[rank]]][1]
        demand += letters.count(RESOURCE_LETTERS[resource]) / (rank + 2)
    return demand


def _best_site(judge: Judge, town: Town, sites: list[int]) -> int:
    layout = judge.layout(town)
    best = sites[0]
    best_gain = UNKNOWN
    for site in sites:
        gain = judge.gain(layout, town.pending, site - SITE)
        if gain > best_gain:
            best = site
            best_gain = gain
    return best
