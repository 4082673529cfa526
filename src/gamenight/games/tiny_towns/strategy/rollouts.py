"""Look-ahead for a player who must take what others name.

The best few ways to finish the round are each played on, greedily, against the same runs of
cubes, and the worse half is dropped at intervals. Rivals mostly name what their towns need,
until those are complete. A run ends in the learned evaluation.
"""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_towns.engine.actions import DONE, NAME
from gamenight.games.tiny_towns.engine.cards import NONE, RESOURCES
from gamenight.games.tiny_towns.engine.flow import is_free_round, next_builder
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.position import PLAYING, TOWN_HALL, Position
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.vocabulary import SKIPS_NAMING
from gamenight.games.tiny_towns.strategy.beam import charge
from gamenight.games.tiny_towns.strategy.evaluation import Evaluator, Plan
from gamenight.games.tiny_towns.strategy.evaluators import as_others_see, fresh_evaluator
from gamenight.games.tiny_towns.strategy.features import Features
from gamenight.games.tiny_towns.strategy.plans import hasty_plan
from gamenight.sdk import NOBODY, Budget, Rng

ROUNDS: Final = 12
PRIOR_RUNS: Final = 30.0
"""The network's score for a plan counts as so many runs, in which play is cruder than its own."""
MAX_RUNS: Final = 1500
CRAMPED: Final = 2
"""A rival with so few empty squares may be ended by one cube or the next."""
WHIM: Final = 0.3
"""The chance that a rival names any cube at all."""
SPITE: Final = 0.8
"""How much it matters what the named resource does for the others."""


@final
class Future:
    """A town, and what greedy play makes of it after each cube."""

    def __init__(self, evaluator: Evaluator, plan: Plan) -> None:
        self.evaluator = evaluator
        self.plan = plan
        self._next: list[Future | None] = [None] * (RESOURCES + 1)

    def after(self, cube: int) -> Future:
        """With `NONE` it names its own, which is then its plan's action."""
        town = self.plan.town
        if town.empty() == 0 or (cube == NONE and town.may_name() == 0):
            return self
        future = self._next[cube]
        if future is None:
            future = self._next[cube] = Future(
                self.evaluator, hasty_plan(self.evaluator, self.plan, cube)
            )
        return future

    def names(self) -> bool:
        town = self.plan.town
        return town.empty() != 0 and town.may_name() != 0 and not has(town, SKIPS_NAMING)


@final
class Run:
    """One way in which the next rounds may go."""

    def __init__(self, cubes: list[int], free_hand: bool) -> None:
        self.cubes = cubes
        """`NONE` where the seat chooses its own."""
        self.free_hand = free_hand
        """Whether every rival has completed its town by the end."""


@final
class Race:
    def __init__(
        self,
        s: Position,
        seat: int,
        evaluator: Evaluator,
        features: Features,
        budget: Budget,
        rng: Rng,
    ) -> None:
        self.features = features
        self.s = s
        self.seat = seat
        self.evaluator = evaluator
        self.budget = budget
        self.rng = rng
        self.rivals: dict[int, Future] = {}
        for other in range(s.players):
            if other != seat and s.places[other] == 0 and s.mode != TOWN_HALL:
                theirs = fresh_evaluator(s, other, evaluator.taste)
                self.rivals[other] = Future(theirs, theirs.plan(as_others_see(s, other), DONE))
        room = [count(rival.plan.town.empty()) for rival in self.rivals.values()]
        self._may_end_a_town = s.named == NONE and min([ROUNDS, *room]) <= CRAMPED
        """If so, the cube that the seat names decides who names the later ones."""

    def lags(self, field: list[Plan], impressions: list[float]) -> dict[int, float]:
        """How far each first action falls short of the best, in points."""
        futures = [Future(self.evaluator, plan) for plan in field]
        spites = [self._spite(plan) for plan in field]
        totals = [PRIOR_RUNS * impression for impression in impressions]
        running = _best_first(list(range(len(field))), totals)
        lags: dict[int, float] = {}
        phases = (len(field) - 1).bit_length()
        runs = 0
        for phase in range(1, phases + 2):
            for i in running[::-1]:
                lags[field[i].action] = (totals[running[0]] - totals[i]) / (
                    runs + PRIOR_RUNS
                ) + 0.01
            running = running[: (len(running) + 1) // 2] if phase > 1 else running
            if len({field[i].action for i in running}) == 1:
                break
            while self.budget.used() * phases < phase and runs * phases < MAX_RUNS * phase:
                dice = self.rng.fork()
                model = futures[running[runs % len(running)]]
                shared = None if self._may_end_a_town else self._run(model, dice)
                for i in running:
                    run = shared or self._run(futures[i], dice.copy())
                    totals[i] += self._play_on(futures[i], run) - spites[i]
                runs += 1
                self._charge()
            running = _best_first(running, totals)
        lags[field[running[0]].action] = 0.0
        return lags

    def _spite(self, plan: Plan) -> float:
        if self.s.named != NONE or not self.rivals:
            return 0.0
        values = [rival.after(plan.action - NAME).plan.value for rival in self.rivals.values()]
        return SPITE * sum(values) / len(values)

    def _play_on(self, future: Future, run: Run) -> float:
        for cube in run.cubes:
            future = future.after(cube)
        return self.features.points(future.plan, run.free_hand)

    def _charge(self) -> None:
        self.budget.spend(1)
        charge(self.budget, self.evaluator)
        for rival in self.rivals.values():
            charge(self.budget, rival.evaluator)

    def _run(self, ours: Future, rng: Rng) -> Run:
        s = self.s
        if s.mode == TOWN_HALL:
            return Run(self._cards(), False)
        named = ours.plan.action - NAME if s.named == NONE else s.named
        towns = self.rivals | {self.seat: ours}
        if s.named == NONE or s.phase == PLAYING:
            towns |= {seat: rival.after(named) for seat, rival in self.rivals.items()}
        cubes: list[int] = []
        builder = s.builder
        while len(cubes) < ROUNDS:
            builder = next_builder(s, builder)
            for _ in self.rivals:
                if builder in self.rivals and towns[builder].plan.town.empty() == 0:
                    builder = next_builder(s, builder)
            if builder == NOBODY:
                break
            whim, any_cube = rng.uniform() < WHIM, rng.below(RESOURCES)
            sensible = towns[builder].names() and (builder == self.seat or not whim)
            chosen = towns[builder].after(NONE) if sensible else None
            named = any_cube if chosen is None else chosen.plan.action - NAME
            cubes.append(NONE if sensible and builder == self.seat else named)
            if len(cubes) < ROUNDS:
                towns = {
                    seat: town.after(NONE if sensible and seat == builder else named)
                    for seat, town in towns.items()
                }
        return Run(cubes, all(towns[seat].plan.town.empty() == 0 for seat in self.rivals))

    def _cards(self) -> list[int]:
        s = self.s
        cubes: list[int] = []
        pile = s.unseen.copy()
        for ahead in range(1, ROUNDS + 1):
            if is_free_round(s, s.round + ahead):
                cubes.append(NONE)
            else:
                if len(pile) == s.content.town_hall_discards:
                    pile = s.content.deck.copy()
                cubes.append(self.rng.take(pile))
        return cubes


def _best_first(running: list[int], totals: list[float]) -> list[int]:
    return [i for _, i in sorted([(-totals[i], i) for i in running])]
