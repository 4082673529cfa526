"""Look-ahead for a player who must take what others name.

The best few ways to finish the round are each played on, greedily, against the same random
runs of cubes, and the worse half is dropped at intervals.
"""

from typing import Final

from gamenight.core.rng import Rng
from gamenight.core.strategy import Budget
from gamenight.games.tiny_towns.engine.cards import NONE, RESOURCES
from gamenight.games.tiny_towns.engine.flow import is_free_round, next_builder
from gamenight.games.tiny_towns.engine.position import TOWN_HALL, Position
from gamenight.games.tiny_towns.strategy.beam import charge
from gamenight.games.tiny_towns.strategy.judge import Judge
from gamenight.games.tiny_towns.strategy.policy import Plan, best_first, best_plan, taking

ROUNDS: Final = 5
CONTENDERS: Final = 8
HOPELESS: Final = 4.0
"""A plan that looks this much worse than the best is not tried."""
PRIOR_RUNS: Final = 2.0
"""The first impression of a plan counts as so many runs."""
MAX_RUNS: Final = 1500


def race(
    s: Position, seat: int, plans: list[Plan], judge: Judge, budget: Budget, rng: Rng
) -> dict[int, float]:
    """How far each first action falls short of the best."""
    plans = best_first(plans)
    lags: dict[int, float] = {}
    for plan in plans:
        lags.setdefault(plan.action, plans[0].value - plan.value + 0.01)
    field = [plan for plan in plans[:CONTENDERS] if plan.value > plans[0].value - HOPELESS]
    totals = [PRIOR_RUNS * plan.value for plan in field]
    running = list(range(len(field)))
    phases = (len(field) - 1).bit_length()
    runs = 0
    charge(budget, judge)
    for phase in range(1, phases + 1):
        if len({field[i].action for i in running}) == 1:
            break
        while budget.used() * phases < phase and runs * phases < MAX_RUNS * phase:
            cubes = _future_cubes(s, seat, runs, rng)
            for i in running:
                totals[i] += _play_on(field[i], cubes, judge)
            runs += 1
            charge(budget, judge)
        running = [i for _, i in sorted([(-totals[i], i) for i in running])]
        for i in running[::-1]:
            gap = (totals[running[0]] - totals[i]) / (runs + PRIOR_RUNS)
            lags[field[i].action] = gap + 0.01
        running = running[: (len(running) + 1) // 2]
    lags[field[running[0]].action] = 0.0
    return lags


def _future_cubes(s: Position, seat: int, run: int, rng: Rng) -> list[int]:
    """The next rounds' resources, `NONE` where the seat chooses its own."""
    cubes: list[int] = []
    pile = s.unseen.copy()
    builder = s.builder
    for ahead in range(1, ROUNDS + 1):
        if s.mode != TOWN_HALL:
            builder = next_builder(s, builder)
            # The first cube matters most, so it goes through the resources in turn.
            resource = run % RESOURCES if max([NONE, *cubes]) == NONE else rng.below(RESOURCES)
            cubes.append(NONE if builder == seat else resource)
        elif is_free_round(s, s.round + ahead):
            cubes.append(NONE)
        else:
            if len(pile) == s.content.town_hall_discards:
                pile = s.content.deck.copy()
            cubes.append(rng.take(pile))
    return cubes


def _play_on(start: Plan, cubes: list[int], judge: Judge) -> float:
    """A plan's value may include what it does to rivals; that part is carried through."""
    plan = start
    for cube in cubes:
        if plan.town.empty() == 0:
            break
        if cube != NONE or plan.town.may_name():
            plan = best_plan(judge, taking(plan.town, cube, cube != NONE))
    return start.value if plan is start else plan.value + start.spite
