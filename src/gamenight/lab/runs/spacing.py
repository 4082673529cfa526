"""Finds the skills at which a game's levels stand evenly apart."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from gamenight.bots.ladder import LADDER, SIMULATIONS

GRID = (0.0, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.3, 2.0)
EASY_NEAR = 2
"""The place in the grid that `easy` is measured against."""
BELOW_EASY = 250
"""Rating points between the first level and `easy`, which then wins four duels in five."""
WIDEST_STEP = 190
"""Three duels in four. The first level stands higher if that keeps the steps within this."""

Lead = Callable[[str, str], float]
"""The rating points by which one bot leads another, as duels show."""


def spec(skill: float) -> str:
    return "hard" if skill == GRID[-1] else f"skill@{skill:.3f}"


def even_skills(lead: Lead) -> list[float]:
    """For all levels but the last. A first spacing is measured, and then corrected."""
    ratings = _climb(GRID, lead)
    easy = ratings[EASY_NEAR] + lead("easy", spec(GRID[EASY_NEAR]))
    lowest = max(0.0, easy - BELOW_EASY, ratings[-1] - WIDEST_STEP * (len(LADDER) - 1))
    skills = spaced(GRID, ratings, lowest)
    return spaced(skills, _climb(skills, lead), 0.0)[:-1]


def adjusted_skills(last: Mapping[str, Any]) -> list[float]:
    """One more correction, from the `last` ratings, which rest on more games than a spacing."""
    hard = min(last["hard"], key=lambda point: abs(point["simulations"] - SIMULATIONS))
    skills = [*(last["skills"][level] for level in LADDER[:-1]), GRID[-1]]
    values = [*(last["levels"][level]["value"] for level in LADDER[:-1]), hard["fitted"]]
    ratings = list(accumulate(values, lambda below, value: max(below + 1, value)))
    return spaced(skills, ratings, ratings[0])[:-1]


def spaced(skills: Sequence[float], ratings: Sequence[float], lowest: float) -> list[float]:
    """A skill for each level, in equal steps of rating from `lowest` to the last of `ratings`."""
    step, found = (ratings[-1] - lowest) / (len(LADDER) - 1), []
    for wanted in (lowest + rung * step for rung in range(len(LADDER) - 1)):
        at = max(i for i, rating in enumerate(ratings[:-1]) if rating <= wanted)
        share = (wanted - ratings[at]) / (ratings[at + 1] - ratings[at])
        found.append(round(skills[at] + share * (skills[at + 1] - skills[at]), 3))
    return [*found, skills[-1]]


def _climb(skills: Sequence[float], lead: Lead) -> list[float]:
    """Ratings from 0, which rise by a point at least, as more skill never harms."""
    pairs = pairwise(map(spec, skills))
    steps = (1.0 if low == high else max(1.0, lead(high, low)) for low, high in pairs)
    return [0.0, *accumulate(steps)]
