"""Games between bots, and what they show of the factions."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import gamenight
from gamenight.bots.levels import bot_from_spec
from gamenight.core.content.changes import numbers
from gamenight.lab.runs.workers import WorkerPool

GAME = gamenight.load("tiny-epic-kingdoms")
FACTIONS = list(GAME.content()["factions"])
NO_HANDICAPS: dict[str, Any] = dict.fromkeys(numbers(GAME.content(), ["factions.*.handicap.*"]), 0)
BATCH = 250
DUEL_BAND, TABLE_BAND = 0.10, 0.06
"""How far a faction may be from its fair share of the wins."""

Figures = NDArray[np.float64]
Cell = tuple[str, int]
"""A bot, and a size of table."""
Games = list[tuple[list[int], list[float]]]
"""For each, the factions in turn order, and their wins over a fair share."""


class Batch(NamedTuple):
    cell: Cell
    changes: dict[str, Any]
    seed: str
    games: int = BATCH


def batches_for(cell: Cell, n: int) -> int:
    return -(-n * len(FACTIONS) // cell[1] // BATCH)


def play(pool: WorkerPool, batches: Sequence[Batch]) -> list[Games]:
    return pool(partial(_play, batches), range(len(batches)))


def _play(batches: Sequence[Batch], number: int) -> Games:
    (spec, players), changes, seed, games = batches[number]
    game, found = GAME.variant(changes), []
    for each in range(games):
        state: Any = game.new(players, f"{seed}/{each}")
        bot, order = bot_from_spec(spec, f"{seed}/{each}"), None
        while not state.is_over:
            order = order or game.presenter.turn_order(state)
            state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
        winners = state.result().winners
        wins = [(seat in winners) / len(winners) - 1 / players for seat in order or ()]
        found.append(([state.kingdoms[seat].faction for seat in order or ()], wins))
    return found


class Model:
    """A ridge regression for each cell: a seat wins by its own strength, less its rivals' mean.

    A faction's strength is a weighted sum of its `columns`, each with a `ridge` of so many games.
    """

    def __init__(self, cells: list[Cell], ridge: Figures) -> None:
        self.cells = cells
        self._squares = {cell: np.diag(ridge) for cell in cells}
        self._sums = {cell: np.zeros(len(ridge)) for cell in cells}
        self._weights = np.zeros((len(cells), len(ridge)))

    def tell(self, cell: Cell, columns: Figures, games: Games) -> None:
        factions, wins = map(np.array, zip(*games, strict=True))
        own, players = columns[factions], cell[1]
        leads = (players * own - own.sum(axis=1, keepdims=True)) / (players - 1)
        leads = leads.reshape(wins.size, -1)
        self._squares[cell] += leads.T @ leads
        self._sums[cell] += leads.T @ wins.ravel()

    def fit(self) -> None:
        solved = [np.linalg.solve(self._squares[cell], self._sums[cell]) for cell in self.cells]
        self._weights = np.array(solved)

    def leads(self, columns: Figures) -> Figures:
        """By faction and cell, the wins over a fair share."""
        strengths = columns @ self._weights.T
        return np.asarray((strengths - strengths.mean(axis=0)) / (1 - 1 / len(FACTIONS)))


def by_faction(games: Games) -> list[float]:
    factions, wins = map(np.array, zip(*games, strict=True))
    return [wins[factions == each].mean() for each in range(len(FACTIONS))]


def check(pool: WorkerPool, cells: list[Cell], n: int) -> None:
    factions, places = [], []
    for cell in cells:
        count = max(8, batches_for(cell, n))
        size = -(-n * len(FACTIONS) // cell[1] // count)
        batches = [Batch(cell, {}, f"fresh/{each}", size) for each in range(count)]
        games = [game for some in play(pool, batches) for game in some]
        factions.append(by_faction(games))
        by_place = np.mean([wins for _, wins in games], axis=0)
        places.append([*by_place, *[np.nan] * (GAME.players[-1] - cell[1])])
    show(cells, FACTIONS, np.transpose(factions))
    show(cells, [f"no. {n}" for n in range(1, GAME.players[-1] + 1)], np.transpose(places))


def show(cells: list[Cell], names: list[str], leads: Figures) -> None:
    print(" " * 11, *(f"{spec[:9]:>9}/{players}" for spec, players in cells))
    for name, row in zip(names, leads + [1 / players for _, players in cells], strict=True):
        print(f"{name:<11}", *(f"{'' if np.isnan(rate) else f'{rate:.1%}':>11}" for rate in row))
