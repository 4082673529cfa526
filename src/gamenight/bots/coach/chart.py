"""How a game swayed."""

from statistics import fmean

from gamenight.core.formats.records import Record
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

WORLDS = 6


def chances(record: Record) -> list[list[float]]:
    """Each seat's chance of winning at every position, on what a spectator knew."""
    return [[round(chance, 3) for chance in _outlook(step.state)] for step in record.steps]


def _outlook(state: State) -> list[float]:
    """Every position gets the same guesses at its secrets, so that they put no noise in a chart."""
    strategy: Strategy = state.game.strategy
    if state.is_over:
        return strategy.outcome(state)
    guesses = [strategy.outlook(state.resample(None, n), seeded(n, "bot")) for n in range(WORLDS)]
    return [fmean(seat) for seat in zip(*guesses, strict=True)]
