"""How a game swayed."""

from statistics import fmean

from gamenight.core.formats.records import Record
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

WORLDS = 6
_EVEN = 1e-9
"""If only a stand-in could win, those who stayed share its chance."""


def chances(record: Record) -> list[list[float]]:
    """Each seat's chance of winning at every position, on what a spectator knew."""
    gone, chart = record.resignations(), []
    for move, step in enumerate(record.steps):
        now = _outlook(step.state)
        if out := {seat for seat, since in gone.items() if since <= move}:
            left = [0 if seat in out else chance + _EVEN for seat, chance in enumerate(now)]
            now = [chance / (sum(left) or 1) for chance in left]
        chart.append(now)
    if gone and record.result:
        winners = record.result.winners
        chart[-1] = [(seat in winners) / (len(winners) or 1) for seat in range(len(chart[-1]))]
    return [[round(chance, 3) for chance in now] for now in chart]


def _outlook(state: State) -> list[float]:
    """Every position gets the same guesses at its secrets, so that they put no noise in a chart."""
    strategy: Strategy = state.game.strategy
    if state.is_over:
        return strategy.outcome(state)
    guesses = [strategy.outlook(state.resample(None, n), seeded(n, "bot")) for n in range(WORLDS)]
    return [fmean(seat) for seat in zip(*guesses, strict=True)]
