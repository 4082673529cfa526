"""Self-play games for training: what the quick policy chose, and how each choice turned out."""

from typing import Final, final

from gamenight.core.network import Tape
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

KEEP_ONE_IN: Final = 12
"""Positions of one game are much alike, so few are kept for the evaluation."""


@final
class Rehearsal:
    def __init__(self, tapes: list[Tape], patience: float) -> None:
        self._tapes = tapes
        self._patience = patience
        self.advantages: list[list[float]] = [[] for _ in tapes]
        """For each decision on each tape, how much better its seat did than was expected."""
        self.samples: list[tuple[list[list[float]], list[float]]] = []
        """Each seat's features in a position, and each seat's outcome."""

    def play(self, world: State, seats: list[Strategy], rng: Rng) -> list[float]:
        """Finish the game with a strategy for each seat, and give each seat's outcome."""
        judge = seats[0]
        values: list[list[float]] = []
        kept: list[list[list[float]]] = []
        owners: list[list[tuple[int, int]]] = [[] for _ in self._tapes]
        stage = 0
        while world.movers != 0:
            seat = world.first_mover()
            moves = world.moves(seat)
            if len(moves) == 1:
                world.step(seat, moves[0])
                continue
            if len(values) == 0 or judge.stage(world) != stage:
                stage = judge.stage(world)
                values.append(judge.evaluate(world))
            if rng.below(KEEP_ONE_IN) == 0:
                kept.append([judge.features(world, other) for other in range(world.players)])
            world.step(seat, seats[seat].playout(world, seat, rng))
            for i in range(len(self._tapes)):
                while len(self.advantages[i]) + len(owners[i]) < len(self._tapes[i].picks):
                    owners[i].append((len(values) - 1, seat))
        outcome = judge.outcome(world)
        credit = self._credit([*values, outcome])
        for i in range(len(self._tapes)):
            self.advantages[i].extend([credit[at][owner] for at, owner in owners[i]])
        self.samples.extend([(features, outcome) for features in kept])
        return outcome

    def _credit(self, values: list[list[float]]) -> list[list[float]]:
        """Generalised advantage estimation: a stage's change of value, and a share of the rest."""
        credit = [[0.0] * len(values[0]) for _ in values]
        for at in range(len(values) - 2, -1, -1):
            for seat in range(len(values[at])):
                change = values[at + 1][seat] - values[at][seat]
                credit[at][seat] = change + self._patience * credit[at + 1][seat]
        return credit
