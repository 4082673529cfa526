"""Differences, their intervals, and the chance that luck alone would give them."""

from collections.abc import Sequence
from math import hypot, inf, sqrt
from typing import NamedTuple

from gamenight.lab import stats
from gamenight.lab.extras import needs

with needs("experiments"):
    from scipy.special import stdtr

FEW = 10
"""A rate that rests on fewer games has no use for a normal interval."""
UNSEEN = 3
"""So many games that differ can be missing from a run by luck: the rule of three."""


class Difference(NamedTuple):
    estimate: stats.Estimate
    p: float

    @classmethod
    def unknown(cls, value: float) -> "Difference":
        """With no interval, and no evidence against luck."""
        return cls(stats.Estimate(value), 1.0)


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
        if share and n < FEW:
            (a_low, a_high), (b_low, b_high) = (stats.wilson(r * n, n) for r in (base, variant))
            low = value - hypot(variant - b_low, a_high - base)
            high = value + hypot(b_high - variant, base - a_low)
            return Difference(stats.Estimate(value, low, high), 1.0)
        if n < 2:
            return Difference.unknown(value)
        w = 1 / (x + dx)
        slopes = [w - 1 / x, base / x - variant * w, w, -variant * w]
        products = iter(self._products)
        variance = max(0.0, sum(a * b * next(products) for a in slopes for b in slopes))
        between_games = 2 * (self._products[0] * n / x**2 - base**2)
        return _student(value, variance * n / (n - 1), n, self.unlike, share, between_games)


def mean_difference(differences: Sequence[float], share: bool) -> Difference:
    n, value = len(differences), sum(differences) / len(differences)
    variance = sum((each - value) ** 2 for each in differences) / n / max(1, n - 1)
    return _student(value, variance, n, sum(map(bool, differences)), share, None)


def _student(
    value: float, variance: float, n: int, unlike: int, share: bool, between_games: float | None
) -> Difference:
    """Student's interval, which alone would be too sure where few of the `n` games differ.

    Only the games that differ count as degrees of freedom. Where they cannot show the spread, as
    for a `share` or when they are too few or all alike, it allows for `UNSEEN` more. One of those
    is taken to differ as any two games do, by the square root of `between_games`.

    No p is below the chance that all the games that differ lean one way.
    """
    if share:
        unseen = 1.0
    elif unlike > 1:
        unseen = value**2 if variance < 1e-9 * value**2 / n else 0.0
    elif between_games is None:
        return Difference.unknown(value)
    else:
        unseen = max(1.0, between_games)
    freedom = max(1, n - 1) if unseen else unlike - 1
    error = sqrt(variance + UNSEEN * unseen / n**2)
    low, high = (value + side * error * stats.student(freedom) for side in (-1, 1))
    if share:
        low, high = max(-1.0, low), min(1.0, high)
    p = max(2 * float(stdtr(freedom, -abs(value) / error)), 0.5 ** min(unlike - 1, 1000))
    return Difference(stats.Estimate(value, low, high), min(1.0, p))


def between(one: stats.Estimate, other: stats.Estimate, games: int) -> Difference:
    """`one` less `other`, from their intervals on independent runs of at least so many games.

    It is Zou and Donner's method, which takes the arm of each interval that faces the other, and
    so bears lopsided ones. The smaller run gives the degrees of freedom, which errs towards luck.
    """
    value = one.value - other.value
    if one.low is None or one.high is None or other.low is None or other.high is None:
        return Difference.unknown(value)
    down = hypot(one.value - one.low, other.high - other.value)
    up = hypot(one.high - one.value, other.value - other.low)
    freedom, arm = max(1, games - 1), down if value > 0 else up
    reach = abs(value) / arm if arm else inf if value else 0.0
    p = 2 * float(stdtr(freedom, -reach * stats.student(freedom)))
    return Difference(stats.Estimate(value, value - down, value + up), p)
