"""Finds the handicaps with which each faction is nearest to its fair share for all the bots.

A resource helps a strong bot more than a weak one, and a VP both alike. So the two together can
also close a gap between the bots.
"""

from collections.abc import Callable
from itertools import product
from statistics import mode

import numpy as np

from gamenight.games.tiny_epic_kingdoms.engine.content import TABLE_SIZES
from gamenight.lab.runs.workers import WorkerPool
from tools.factions.games import (
    DUEL_BAND,
    FACTIONS,
    GAME,
    NO_HANDICAPS,
    TABLE_BAND,
    Batch,
    Cell,
    Figures,
    Games,
    Model,
    batches_for,
    by_faction,
    play,
    show,
)

UNITS = ("vp", "resources")
PASSES = 6
A_NUMBER = 0.1
"""What each number that players must read has to take off the fault."""
AT_ONCE = 2
"""The factions that change in a pass. Each change also shifts the others in ways of its own."""
RIDGE = np.repeat([1.0, 1.0, 3000.0], [len(FACTIONS), len(UNITS), len(FACTIONS) * len(UNITS)])


def columns(given: Figures) -> Figures:
    """Each faction itself, its handicap, and that again for how it differs from the others'."""
    own = np.eye(len(FACTIONS))
    return np.hstack([own, given, own * given[:, :1], own * given[:, 1:]])


def fault(leads: Figures, given: Figures, players: int) -> float:
    misses = leads / (DUEL_BAND if players == 2 else TABLE_BAND)
    return float((misses**4).sum() + A_NUMBER * np.count_nonzero(given))


def improved(model: Model, given: Figures, measured: Figures, players: int) -> Figures:
    """With the few changes that the model expects most of."""
    offset, most = measured - model.leads(columns(given)), 6 if players == 2 else 1
    for _ in range(AT_ONCE):
        options = []
        for at, vp, resources in product(range(len(given)), range(-most, most + 1), range(-2, 3)):
            options.append(given.copy())
            options[-1][at] = vp, resources
        given = min(
            options, key=lambda new: fault(model.leads(columns(new)) + offset, new, players)
        )
    return given


def shipped(players: int) -> Figures:
    factions = GAME.content()["factions"].values()
    tables = [each.get("handicap", {}).get(TABLE_SIZES[players], {}) for each in factions]
    return np.array([[each.get(unit, 0) for unit in UNITS] for each in tables], float)


def changes(given: Figures, players: int) -> dict[str, int]:
    return {
        f"factions.{faction}.handicap.{TABLE_SIZES[players]}.{unit}": int(n)
        for faction, row in zip(FACTIONS, given, strict=True)
        for unit, n in zip(UNITS, row, strict=True)
        if n
    }


def tried(
    pool: WorkerPool, model: Model, n: int, draw: Callable[[], Figures], seed: str
) -> Figures:
    """Play each batch with the handicaps that are drawn, and give the leads by faction and cell."""
    cells = [cell for cell in model.cells for _ in range(batches_for(cell, n))]
    drawn = [draw() for _ in cells]
    batches = [
        Batch(cell, NO_HANDICAPS | changes(given, cell[1]), f"{seed}/{i}")
        for i, (cell, given) in enumerate(zip(cells, drawn, strict=True))
    ]
    played: dict[Cell, Games] = {cell: [] for cell in model.cells}
    for cell, given, games in zip(cells, drawn, play(pool, batches), strict=True):
        model.tell(cell, columns(given), games)
        played[cell] += games
    model.fit()
    return np.transpose([by_faction(games) for games in played.values()])


def handicaps(pool: WorkerPool, cells: list[Cell], n: int) -> None:
    for players in sorted({players for _, players in cells}):
        _mend(pool, Model([cell for cell in cells if cell[1] == players], RIDGE), n, players)


def _mend(pool: WorkerPool, model: Model, n: int, players: int) -> None:
    """From the shipped ones. Random changes first show what a VP and a resource are worth."""
    given, rng, passes = shipped(players), np.random.default_rng(players), []
    tried(pool, model, n, lambda: given + rng.choice([-1, 0, 0, 1], given.shape), "slopes")
    for number in range(PASSES):
        leads = tried(pool, model, n, given.copy, f"handicaps/{number}")
        passes.append((leads, given))
        given = improved(model, given, leads, players)
    leads, best = min(passes, key=lambda pair: fault(pair[0], pair[1], players))
    show(model.cells, FACTIONS, leads)
    best[:, 0] -= mode(best[:, 0])  # VP that all have change nothing
    for path, amount in changes(best, players).items():
        print(f"{path} = {amount}", flush=True)
