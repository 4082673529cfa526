"""Beam search over towns, for a player who chooses every cube: solo, or the last one active."""

from heapq import heapify, heappop
from typing import Final, final

from gamenight.core.rules.bits import members
from gamenight.core.strategy import Budget
from gamenight.games.tiny_towns.engine.actions import NAME
from gamenight.games.tiny_towns.engine.cards import NONE, RESOURCES
from gamenight.games.tiny_towns.strategy.judge import UNKNOWN, Judge, Plan
from gamenight.games.tiny_towns.strategy.plans import add_plans, taking

TOWNS_PER_SIMULATION: Final = 10
ANY_WIDTH: Final = 1 << 30
LEFT_BEHIND: Final = 0.01
"""Keeps an action that has left the beam behind those that are still in it."""


def charge(budget: Budget, judge: Judge) -> None:
    budget.spend(judge.work // TOWNS_PER_SIMULATION)
    judge.work %= TOWNS_PER_SIMULATION


def played(plan: Plan, deck: list[int], resource: int) -> list[int]:
    """A solo deck is the cards face up, sorted, and then the pile from the top."""
    if len(deck) == 0:
        return deck
    shown = plan.town.content.solo_offer + 1
    deck = [*deck, resource]
    offer = deck[:shown]
    offer.remove(resource)
    return [*sorted(offer), *deck[shown:]]


@final
class Beam:
    """The towns that can be reached in so many rounds, each with its deck.

    `deck` is empty outside solo. `named` is `NONE` if the plans' actions name the resource.
    """

    def __init__(
        self, plans: list[Plan], deck: list[int], named: int, judge: Judge, budget: Budget
    ) -> None:
        self.judge = judge
        self.budget = budget
        self.plans = plans
        self.decks = [played(p, deck, p.action - NAME if named == NONE else named) for p in plans]
        self.lags: dict[int, float] = {}
        """How far each first action fell short of the best, when it was last in the beam."""
        self.finals: dict[int, float] = {}
        """The best score with which each first action has completed a town."""
        self.contested = True
        self.pruned = False
        self._note_lags()

    def look_ahead(self, rounds: int, until: float) -> None:
        """Give each round its share of the budget, and stop once the beam agrees."""
        for left in range(rounds, 0, -1):
            used = self.budget.used()
            if not (self.plans and self.contested) or (used >= until and left < rounds):
                return
            self._advance(ANY_WIDTH, used + (until - used) / left)

    def run_out(self, width: int) -> None:
        """Go on until every town is complete, or the budget is gone."""
        while self.plans and self.budget.used() < 1:
            self._advance(width, 1.0)

    def _advance(self, width: int, until: float) -> None:
        plans, decks = self.plans, self.decks
        self.plans, self.decks = [], []
        queue: list[tuple[float, int]] = []
        for i in range(len(plans)):
            plan = plans[i]
            if plan.town.empty():
                queue.append((-plan.value, i))
            elif plan.value > self.finals.get(plan.action, UNKNOWN):
                self.finals[plan.action] = plan.value
        heapify(queue)
        seen: set[tuple[float, bytes]] = set()
        actions = set(self.finals)
        while queue and len(seen) < width and (len(seen) == 0 or self.budget.used() < until):
            i = heappop(queue)[1]
            key = (plans[i].value, bytes(decks[i]))  # equal values are mirror images, or as good
            if key not in seen:
                seen.add(key)
                actions.add(plans[i].action)
                self._grow(plans[i], decks[i])
        self.pruned = self.pruned or len(queue) > 0
        self.contested = len(actions) > 1
        self._note_lags()

    def _grow(self, plan: Plan, deck: list[int]) -> None:
        solo = len(deck) > 0
        offer = deck[: plan.town.content.solo_offer] if solo else members(plan.town.may_name())
        for resource in range(RESOURCES):
            if resource in offer:
                add_plans(self.plans, self.judge, taking(plan.town, resource, solo), plan.action)
                self.decks += [played(plan, deck, resource)] * (len(self.plans) - len(self.decks))
        charge(self.budget, self.judge)

    def _note_lags(self) -> None:
        values = dict(self.finals)
        action = NONE
        value = UNKNOWN
        for plan in self.plans:
            if plan.action != action or plan.value > value:
                action = plan.action
                value = max(plan.value, values.get(action, UNKNOWN))
                values[action] = value
        best = max([UNKNOWN, *values.values()])
        for action in self.lags:
            self.lags[action] += LEFT_BEHIND
        for action, value in values.items():
            self.lags[action] = best - value
