"""95% intervals, and which of many figures are more than luck.

They are not SciPy's: a run needs only the base install, `binomtest` takes no shared wins, and
importing `scipy.stats` takes longer than a short run. The tests hold these to SciPy's.
"""

from collections.abc import Sequence
from math import erfc, log, sqrt
from typing import NamedTuple

ALPHA = 0.05
Z = 1.959964
_STUDENT = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004)


class Estimate(NamedTuple):
    """`low` and `high` are None where the games cannot support an interval."""

    value: float
    low: float | None = None
    high: float | None = None

    def percent(self) -> str:
        return self.written(".1%")

    def written(self, spec: str) -> str:
        ends = "no interval" if self.low is None else f"{self.low:{spec}} to {self.high:{spec}}"
        return f"{self.value:{spec}} ({ends})"

    def __str__(self) -> str:
        return self.written(".1f")


def rate(wins: float, games: int) -> Estimate:
    """A win rate with its interval. A shared win counts as its share."""
    return Estimate(wins / games if games else 0.0, *wilson(wins, games))


def wilson(wins: float, games: int) -> tuple[float, float]:
    """With the continuity correction; without it, some rates are covered in only 84% of runs."""

    def lowest(count: float) -> float:
        if (count := count - 0.5) <= 0:
            return 0.0
        spread = Z * sqrt(count * (1 - count / games) + Z * Z / 4)
        return (count + Z * Z / 2 - spread) / (games + Z * Z)

    return lowest(wins), 1 - lowest(games - wins)


def mean(total: float, squares: float, n: int) -> Estimate:
    """A mean with Student's interval, from the sum and the sum of squares of `n` games' values.

    Values that are all alike say nothing of how far the next could be, so they get none.
    """
    centre = total / n
    variance = squares / n - centre * centre
    if n < 2 or variance <= 1e-13 * centre * centre:
        return Estimate(centre)
    spread = student(n - 1) * sqrt(variance / (n - 1))
    return Estimate(centre, centre - spread, centre + spread)


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: from a table, then by its Cornish-Fisher series."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    terms = (Z, 2.372272, 2.822499, 2.555850, 1.589534)
    return sum(term / freedom**power for power, term in enumerate(terms))


def binomial_p(wins: float, games: int, fair: float) -> float:
    """The chance of a win rate as far from `fair` by luck, on either side.

    It is the likelihood ratio's, with the continuity correction, which holds far into the tails.
    """
    if abs(gap := wins - fair * games) <= 0.5:
        return 1.0
    seen = (wins - 0.5 if gap > 0 else wins + 0.5) / games
    divergence = seen * log(seen / fair) + (1 - seen) * log((1 - seen) / (1 - fair))
    return erfc(sqrt(games * max(0.0, divergence)))


def holm(ps: Sequence[float]) -> list[float]:
    """Adjusted, so that the chance of even one false alarm below `ALPHA` is at most `ALPHA`."""
    adjusted, highest = [1.0] * len(ps), 0.0
    for rank, i in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[i] = highest = min(1.0, max(highest, ps[i] * (len(ps) - rank)))
    return adjusted
