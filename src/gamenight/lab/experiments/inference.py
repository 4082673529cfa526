"""Paired differences, and which of many are more than luck."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from gamenight.lab import stats
from gamenight.lab.extras import needs

with needs("experiments"):
    from scipy.special import stdtr, stdtrit

ALPHA = 0.05
FEW = 10
"""A rate that rests on fewer games has no use for a normal interval."""


class Difference(NamedTuple):
    estimate: stats.Estimate
    p: float


class Paired:
    """A ratio of sums, such as wins to holders, in two versions of the same games.

    A game is one observation, however many of its seats count. The interval is Student's, with
    the variance from the delta method.
    """

    def __init__(self) -> None:
        self.sums = [0.0] * 4
        """The base's numerator and denominator, and what the variant adds to each."""
        self._products = [0.0] * 16
        self._games = [0, 0]
        self.unlike = 0
        """The games in which the two versions differ."""

    def add(self, base: Sequence[float], variant: Sequence[float], times: int = 1) -> None:
        values = [base[0], base[1], variant[0] - base[0], variant[1] - base[1]]
        self._games[0] += times * (base[1] > 0)
        self._games[1] += times * (variant[1] > 0)
        self.unlike += times * bool(values[2] or values[3])
        for i, value in enumerate(values):
            if value:
                self.sums[i] += times * value
                for j, other in enumerate(values):
                    self._products[4 * i + j] += times * value * other

    def sides(self) -> tuple[float, float] | None:
        """The two ratios, if both exist."""
        y, x, dy, dx = self.sums
        return (y / x, (y + dy) / (x + dx)) if all(self._games) else None

    def difference(self, share: bool) -> Difference:
        """For a `share` of few games, Newcombe's unpaired interval stands in."""
        y, x, dy, dx = self.sums
        base, variant, n = y / x, (y + dy) / (x + dx), min(self._games)
        value = variant - base
        if not self.unlike:
            return Difference(stats.Estimate(0.0, 0.0, 0.0), 1.0)
        if share and n < FEW:
            a, b = stats.rate(base * n, n), stats.rate(variant * n, n)
            low = value - sqrt((variant - b.low) ** 2 + (a.high - base) ** 2)
            high = value + sqrt((b.high - variant) ** 2 + (base - a.low) ** 2)
            return Difference(stats.Estimate(value, low, high), 1.0)
        w = 1 / (x + dx)
        slopes = [w - 1 / x, base / x - variant * w, w, -variant * w]
        products = iter(self._products)
        squares = sum(a * b * next(products) for a in slopes for b in slopes)
        return student(value, sqrt(max(0.0, squares) * n / (n - 1)), n, self.unlike)


def mean_difference(differences: Sequence[float], share: bool) -> Difference:
    """A `share` gets the variance of one more game that differs, so no few look certain."""
    n, value = len(differences), sum(differences) / len(differences)
    squares = sum((each - value) ** 2 for each in differences) + share
    found = student(value, sqrt(squares / n / max(1, n - 1)), n, sum(map(bool, differences)))
    if not share:
        return found
    _, low, high = found.estimate
    return found._replace(estimate=stats.Estimate(value, max(-1.0, low), min(1.0, high)))


def student(value: float, error: float, n: int, unlike: int) -> Difference:
    """No p is below the chance that all the games that differ lean one way."""
    spread = error * float(stdtrit(max(1, n - 1), 1 - ALPHA / 2))
    p = 2 * float(stdtr(max(1, n - 1), -abs(value) / error)) if error else float(not value)
    least = 0.5 ** min(unlike - 1, 1000)
    return Difference(
        stats.Estimate(value, value - spread, value + spread), min(1.0, max(p, least))
    )


def holm(ps: Sequence[float]) -> list[float]:
    """Adjusted, so that the chance of even one false alarm below `ALPHA` is at most `ALPHA`."""
    adjusted, highest = [1.0] * len(ps), 0.0
    for rank, i in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[i] = highest = min(1.0, max(highest, ps[i] * (len(ps) - rank)))
    return adjusted
