"""For designers and researchers: simulate, report, rate, train and measure."""

from gamenight.lab.runs.games import remake
from gamenight.lab.runs.simulation import simulate

__all__ = ["remake", "simulate"]
