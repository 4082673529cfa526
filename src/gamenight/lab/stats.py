"""95% intervals.

They are not SciPy's: `binomtest` takes no shared wins, and importing `scipy.stats` costs more
than a second, which is longer than a short run takes. The tests hold these to SciPy's.
"""

from math import sqrt
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def percent(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


def rate(wins: float, games: int) -> Estimate:
    """A win rate with its Wilson interval. A shared win counts as its share."""
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    p = wins / games
    centre = (p + Z * Z / (2 * games)) / (1 + Z * Z / games)
    spread = Z * sqrt(p * (1 - p) / games + Z * Z / (4 * games * games)) / (1 + Z * Z / games)
    return Estimate(p, max(0.0, centre - spread), min(1.0, centre + spread))


def mean(total: float, squares: float, n: int) -> Estimate:
    """A mean with its normal interval, from the sum and the sum of squares."""
    centre = total / n
    spread = Z * sqrt(max(0.0, squares / n - centre * centre) / (n - 1)) if n > 1 else 0.0
    return Estimate(centre, centre - spread, centre + spread)
