"""Beam search over towns, for a player who chooses every cube: solo, or the last one active."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from typing import Final, final

from gamenight.games.tiny_towns.engine.actions import NAME
from gamenight.games.tiny_towns.engine.cards import NONE, RESOURCES
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import after, options
from gamenight.games.tiny_towns.strategy.evaluation import UNKNOWN, Evaluator, Layout, Plan
from gamenight.games.tiny_towns.strategy.fortune import summary
from gamenight.games.tiny_towns.strategy.plans import add_plans, likeliest, taking
from gamenight.sdk import Budget, members

TOWNS_PER_SIMULATION: Final = 10
ANY_WIDTH: Final = 1 << 30
SAMENESS: Final = 6.0
"""The points that a town loses in the beam's order for each better one with the same buildings."""
ELBOW_ROOM: Final = 0.3
"""And those that it gains for each empty square."""
PROGRESS: Final = 1.2
"""And for each building, as one that stands is surer than one that is hoped for."""
LEFT_BEHIND: Final = 0.01
"""Keeps an action that has left the beam behind those that are still in it."""


def charge(budget: Budget, evaluator: Evaluator) -> None:
    budget.spend(evaluator.work // TOWNS_PER_SIMULATION)
    evaluator.work %= TOWNS_PER_SIMULATION


def played(plan: Plan, deck: list[int], resource: int) -> list[int]:
    """A solo deck is the cards face up, sorted, and then the pile from the top."""
    if len(deck) == 0:
        return deck
    shown = plan.town.content.solo_offer + 1
    deck = [*deck, resource]
    offer = deck[:shown]
    offer.remove(resource)
    return [*sorted(offer), *deck[shown:]]


def signature(town: Town, deck: list[int]) -> str:
    """Of all that the rest of a town's game depends on."""
    cards = [card.number for card in [*town.cards, town.monument]]
    return f"{town.looks()}{summary(town)}{town.shrine}{town.earned}{cards}{deck}"


def _rank(plan: Plan) -> float:
    town = plan.town
    return (
        plan.value + ELBOW_ROOM * float(count(town.empty())) + PROGRESS * float(count(town.built))
    )


@final
class Round:
    """A round as it was played: the town and the round before it, and the deck after it."""

    def __init__(self, start: Town, earlier: Round | None, deck: list[int]) -> None:
        self.start = start
        self.earlier = earlier
        self.deck = deck

    def trail(self, end: Town) -> list[str]:
        """The signatures of the towns that led here."""
        earlier = [] if self.earlier is None else self.earlier.trail(self.start)
        return [*earlier, signature(end, self.deck)]


@final
class Beam:
    """The towns that can be reached in so many rounds, each with its deck.

    `deck` is empty outside solo. `named` is `NONE` if the plans' actions name the resource.
    """

    def __init__(
        self, plans: list[Plan], deck: list[int], named: int, evaluator: Evaluator, budget: Budget
    ) -> None:
        self.evaluator = evaluator
        self.budget = budget
        self.plans = plans
        self.rounds = [
            Round(p.town, None, played(p, deck, p.action - NAME if named == NONE else named))
            for p in plans
        ]
        self.best = UNKNOWN
        self.trail: list[str] = []
        """Of the best complete town."""
        self.lags: dict[int, float] = {}
        """How far each first action fell short of the best, when it was last in the beam."""
        self.finals: dict[int, float] = {}
        """The best score with which each first action has completed a town."""
        self.contested = True
        self.pruned = False
        self.hasty = True
        """A cube that some pattern waits for is tried only there."""
        self._note_lags()

    def recall(self, memory: dict[str, float]) -> dict[int, float]:
        """The first actions that stay on a remembered trail, and the score at its end."""
        found: dict[int, float] = {}
        for i in range(len(self.plans)):
            key = signature(self.plans[i].town, self.rounds[i].deck)
            if key in memory:
                found[self.plans[i].action] = memory[key]
        return found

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
        plans, rounds = self.plans, self.rounds
        self.plans, self.rounds = [], []
        queue: list[tuple[float, int]] = []
        for i in range(len(plans)):
            plan = plans[i]
            if plan.town.empty():
                queue.append((-_rank(plan), i))
            elif plan.value > self.finals.get(plan.action, UNKNOWN):
                self.finals[plan.action] = plan.value
                if plan.value > self.best:
                    self.best, self.trail = plan.value, rounds[i].trail(plan.town)
        heapify(queue)
        seen: set[tuple[float, bytes]] = set()
        actions = set(self.finals)
        alike: dict[Layout, int] = {}
        charged = [0] * len(plans)
        while queue and len(seen) < width and (len(seen) == 0 or self.budget.used() < until):
            rank, i = heappop(queue)
            ahead = alike.get(plans[i].layout, 0)
            if ahead > charged[i]:
                heappush(queue, (rank + SAMENESS * (ahead - charged[i]), i))
                charged[i] = ahead
                continue
            key = (plans[i].value, bytes(rounds[i].deck))  # equal values are mirror images
            if key not in seen:
                seen.add(key)
                alike[plans[i].layout] = ahead + 1
                actions.add(plans[i].action)
                self._grow(plans[i], rounds[i])
        self.pruned = self.pruned or len(queue) > 0
        self.contested = len(actions) > 1
        self._note_lags()

    def _grow(self, plan: Plan, last: Round) -> None:
        deck = last.deck
        solo = len(deck) > 0
        offer = deck[: plan.town.content.solo_offer] if solo else members(plan.town.may_name())
        for resource in range(RESOURCES):
            if resource in offer:
                town = taking(plan.town, resource, solo)
                takes = likeliest(plan, town, options(town)) if self.hasty else []
                for take in takes:
                    add_plans(self.plans, self.evaluator, after(town, take), plan.action)
                if not takes:
                    add_plans(self.plans, self.evaluator, town, plan.action)
                this = Round(plan.town, last, played(plan, deck, resource))
                self.rounds += [this] * (len(self.plans) - len(self.rounds))
        charge(self.budget, self.evaluator)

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
