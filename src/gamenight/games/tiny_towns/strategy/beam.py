"""Beam search over towns, for a player who chooses every cube: solo, or the last one active."""

from __future__ import annotations

from heapq import heapify, heappop
from typing import Final, final

from gamenight.core.strategy import Budget
from gamenight.games.tiny_towns.engine.actions import NAME
from gamenight.games.tiny_towns.engine.cards import RESOURCES
from gamenight.games.tiny_towns.engine.grid import members
from gamenight.games.tiny_towns.engine.rounds import SOLO_OFFER
from gamenight.games.tiny_towns.strategy.judge import Judge
from gamenight.games.tiny_towns.strategy.plans import Plan, add_plans, best_of, taking

DEPTH: Final = 16
TOWNS_PER_SIMULATION: Final = 10


@final
class Level:
    """The towns that can be reached in so many rounds, each with its deck."""

    def __init__(self) -> None:
        self.plans: list[Plan] = []
        self.decks: list[list[int]] = []
        self.best_finished = -1000.0

    def fill(self, deck: list[int]) -> None:
        while len(self.decks) < len(self.plans):
            self.decks.append(deck)


def charge(budget: Budget, judge: Judge) -> None:
    budget.spend(judge.work // TOWNS_PER_SIMULATION)
    judge.work %= TOWNS_PER_SIMULATION


def played(deck: list[int], resource: int) -> list[int]:
    """A solo deck is the cards face up, sorted, and then the pile from the top."""
    if len(deck) == 0:
        return deck
    offer = deck[: SOLO_OFFER + 1]
    offer.remove(resource)
    return [*sorted(offer), *deck[SOLO_OFFER + 1 :], resource]


def beam_search(
    plans: list[Plan], deck: list[int], named: int, judge: Judge, budget: Budget, until: float
) -> dict[int, float]:
    """How far each first action falls short of the best, when it was last in the beam.

    The beam has no fixed width: each round gets a share of the budget, and spends it on the
    best towns first. `deck` is empty outside solo; `named` is negative if the plans name.
    """
    level = Level()
    for plan in plans:
        level.plans.append(plan)
        level.fill(played(deck, named if named >= 0 else plan.action - NAME))
    lags: dict[int, float] = {}
    for depth in range(DEPTH):
        _note_lags(lags, level.plans)
        used = budget.used()
        if used >= until and depth > 0:
            return lags
        following = _next_level(level, judge, budget, used + (until - used) / (DEPTH - depth))
        if following is None:
            return lags
        level = following
    _note_lags(lags, level.plans)
    return lags


def _note_lags(lags: dict[int, float], plans: list[Plan]) -> None:
    best = best_of(plans).value
    for action in list(lags):  # an action that left the beam stays behind those still in it
        lags[action] += 0.01
    fresh: dict[int, float] = {}
    action = -1
    lag = 0.0
    for plan in plans:
        if plan.action != action or best - plan.value < lag:
            action = plan.action
            lag = min(best - plan.value, fresh.get(action, 1000.0))
            fresh[action] = lag
    lags.update(fresh)


def _next_level(level: Level, judge: Judge, budget: Budget, until: float) -> Level | None:
    """None once the search can learn no more: the towns are complete, or agree on the action."""
    queue = [(-level.plans[i].value, i) for i in range(len(level.plans))]
    heapify(queue)
    following = Level()
    seen: set[tuple[int, int, int, bytes]] = set()
    leader = level.plans[queue[0][1]].action
    contested = False
    growing = False
    while queue and (len(seen) == 0 or budget.used() < until):
        i = heappop(queue)[1]
        plan, deck = level.plans[i], level.decks[i]
        town = plan.town
        key = (int(town.cubes), int(town.built), int(town.colours), bytes(deck))
        if key in seen:
            continue
        seen.add(key)
        contested = contested or plan.action != leader
        if town.empty() == 0:
            following.plans.append(plan)
            following.fill(deck)
            continue
        growing = True
        solo = len(deck) > 0
        offer = deck[:SOLO_OFFER] if solo else members(town.may_name())
        for resource in range(RESOURCES):
            if resource in offer:
                add_plans(following.plans, judge, taking(town, resource, solo), plan.action)
                following.fill(played(deck, resource))
        charge(budget, judge)
    if not (contested and growing):
        return None
    for i in range(len(level.plans)):  # a finished town is a sure thing: never lose the best
        if level.plans[i].town.empty() == 0 and level.plans[i].value >= level.best_finished:
            level.best_finished = level.plans[i].value
            following.plans.append(level.plans[i])
            following.fill(level.decks[i])
    return following if following.plans else None
