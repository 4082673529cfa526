"""For designers and researchers: simulate, report, rate, train and measure."""

from gamenight.lab.games import remake
from gamenight.lab.simulation import simulate

__all__ = ["remake", "simulate"]
