"""Strengths fitted to all of a tournament's games at once, so that their order does not matter."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import exp, sqrt
from statistics import fmean

from gamenight.bots.ratings import pair_weight

PRIOR_VARIANCE = 2.0
"""Of a strength before any game, as in TrueSkill. It keeps that of an unbeaten bot finite."""
_SWEEPS = 5000
_SETTLED = 1e-7


class BradleyTerry:
    def __init__(self, bots: Sequence[str]) -> None:
        self._bots = bots
        self._ahead: defaultdict[tuple[str, str], float] = defaultdict(float)

    def add(self, bots: Sequence[str], ranks: Sequence[int], only: str | None = None) -> None:
        """A game is a duel for each two seats; with `only`, just for those that hold that bot."""
        for (one, ours), (other, theirs) in permutations(zip(bots, ranks, strict=True), 2):
            if only in (None, one, other):
                score = 0.5 if ours == theirs else float(ours < theirs)
                self._ahead[one, other] += score * pair_weight(len(bots))

    def fit(self) -> dict[str, tuple[float, float]]:
        """Each bot's log-odds against the average, and its standard error, by Newton's method."""
        strengths, errors = dict.fromkeys(self._bots, 0.0), dict[str, float]()
        for _ in range(_SWEEPS):
            largest = 0.0
            for bot in self._bots:
                surprise, information = -strengths[bot] / PRIOR_VARIANCE, 1 / PRIOR_VARIANCE
                for other, theirs in strengths.items():
                    games = self._ahead[bot, other] + self._ahead[other, bot]
                    expected = 1 / (1 + exp(theirs - strengths[bot]))
                    surprise += self._ahead[bot, other] - games * expected
                    information += games * expected * (1 - expected)
                step = max(-1, min(1, surprise / information))
                strengths[bot] += step
                errors[bot], largest = 1 / sqrt(information), max(largest, abs(step))
            centre = fmean(strengths.values())
            strengths = {bot: strength - centre for bot, strength in strengths.items()}
            if largest < _SETTLED:
                break
        return {bot: (strength, errors[bot]) for bot, strength in strengths.items()}
