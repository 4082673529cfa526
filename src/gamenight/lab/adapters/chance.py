"""Turns the draws that the rules make into chance nodes, each with its true outcomes."""

from collections.abc import Callable
from typing import NamedTuple

from gamenight.core.errors import GameError
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.state import State

MAX_OUTCOMES = 256


class _Undrawn(Exception):
    """The rules want a number below `args[0]`."""


class Chance(NamedTuple):
    """After the draws `drawn`, one of `size` equally likely numbers, from `low` on.

    A draw with more than `MAX_OUTCOMES` takes several nodes, each of which narrows it down.
    """

    drawn: tuple[int, ...]
    size: int
    low: int = 0

    @staticmethod
    def run(move: Callable[[Rng], State], drawn: tuple[int, ...] = ()) -> "State | Chance":
        """Where a move leads with these draws: to a state, or to the next draw."""
        left = list(reversed(drawn))

        def script(size: int) -> int:
            if not left:
                raise _Undrawn(size)
            return left.pop()

        rng = seeded(0)
        rng.script = script
        try:
            return move(rng)
        except _Undrawn as wanted:
            return Chance(drawn, wanted.args[0])
        finally:
            rng.script = None

    def outcomes(self) -> list[tuple[int, float]]:
        count = min(self.size, MAX_OUTCOMES)
        return [(n, (self._edge(n + 1) - self._edge(n)) / self.size) for n in range(count)]

    def after(self, outcome: int) -> "Chance":
        last = min(self.size, MAX_OUTCOMES) - 1
        if not 0 <= outcome <= last:
            raise GameError(f"This chance node's outcomes are 0 to {last}, not {outcome}.")
        edge = self._edge(outcome)
        return Chance(self.drawn, self._edge(outcome + 1) - edge, self.low + edge)

    def _edge(self, outcome: int) -> int:
        return outcome * self.size // min(self.size, MAX_OUTCOMES)
