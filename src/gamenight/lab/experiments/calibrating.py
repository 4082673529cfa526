"""Reads a price off a fitted line, with Fieller's interval: the calibration problem."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from gamenight.lab import stats

STEPS = 10
"""To a unit of cost."""


class Sample(NamedTuple):
    price: int | None
    """None for the thing whose price is sought."""
    worth: float


class Calibration:
    """The samples of one game are not independent, so each game counts as one observation."""

    def __init__(self, games: Sequence[Sequence[Sample]]) -> None:
        own = [s.worth for game in games for s in game if s.price is None]
        known = [(s.price, s.worth) for game in games for s in game if s.price is not None]
        self.is_known = len(own) > 1 and len({price for price, _ in known}) > 1
        if not self.is_known:
            return
        prices, worths = zip(*known, strict=True)
        self.slope, intercept = linear_regression(prices, worths)
        self.worth, self._middle = fmean(own), fmean(prices)
        self._excess = self.worth - fmean(worths)
        spread = sum((price - self._middle) ** 2 for price in prices)
        self._pulls = []
        """How far each game moves the excess, and the slope."""
        for game in games:
            misses = [(p, w - intercept - self.slope * p) for p, w in game if p is not None]
            ours = sum(w - self.worth for p, w in game if p is None) / len(own)
            excess = ours - sum(miss for _, miss in misses) / len(known)
            self._pulls.append(
                (excess, sum((p - self._middle) * miss for p, miss in misses) / spread)
            )
        self._reach = stats.student(len(games) - 1) * sqrt(len(games) / (len(games) - 1))

    def cost(self, dearest: int) -> dict[str, float]:
        """The likeliest price from 0 to `dearest`, and the ends of all that are not ruled out."""
        costs = [step / STEPS for step in range(STEPS * dearest + 1)]
        gaps = {cost: abs(self._excess - self.slope * (cost - self._middle)) for cost in costs}
        value = min(costs, key=gaps.__getitem__)
        possible = [value, *(cost for cost in costs if gaps[cost] <= self._margin(cost))]
        if self.slope <= self._slope_margin():  # dearer things are not yet shown to be better
            possible = costs
        return {"value": value, "low": min(possible), "high": max(possible)}

    def excess(self, cost: float) -> stats.Estimate:
        """How much more the thing is worth than the shipped ones of this cost."""
        value, margin = self._excess - self.slope * (cost - self._middle), self._margin(cost)
        return stats.Estimate(value, value - margin, value + margin)

    def least_growth(self, width: float) -> float:
        """How many times the games it takes to get within `width`, at the steepest slope."""
        steepest = self.slope + self._slope_margin()
        if steepest <= 0:
            return float("inf")
        return (self._margin(self._middle + self._excess / steepest) / steepest / width) ** 2

    def _slope_margin(self) -> float:
        return self._reach * sqrt(sum(slope**2 for _, slope in self._pulls))

    def _margin(self, cost: float) -> float:
        away = cost - self._middle
        return self._reach * sqrt(
            sum((excess - away * slope) ** 2 for excess, slope in self._pulls)
        )
