"""Evens out Tiny Epic Kingdoms' factions at every size of table, for several bots at once.

    python -m tools.even_factions abilities [--bots normal,easy] [-n 2200] [--jobs N]
    python -m tools.even_factions handicaps [--bots normal,easy] [-n 2200] [--players N]
    python -m tools.even_factions check --bots hard@20 --players 2 -n 200

`abilities` chooses among each faction's `CANDIDATES` those that the bots most agree on. Copy what
it prints into content.toml, train the bot, and then do the same with `handicaps`. `check` gives the
shipped win rates, on seeds that neither uses. `-n` is the games of each faction, for each bot and
size of table, in each pass.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import gamenight
from gamenight.bots.levels import bot_from_spec
from gamenight.core.content.changes import numbers
from gamenight.games.tiny_epic_kingdoms.engine.content import TABLE_SIZES
from gamenight.lab.runs.workers import WorkerPool, start_workers

CANDIDATES = {
    "centaurs.level3": ["on patrol any 3", "on patrol any 2"],
    "centaurs.level4": ["war plains 3", "war plains 4"],
    "dark-elves.level1": ["war forest 2", "war forest 1"],
    "dark-elves.level4": ["on win any 4", "on win any 2", "grant ore 3"],
    "dark-elves.level5": ["score forest", "score forest/2"],
    "dwarves.level2": ["cheap build 1", "on build mana 1", "yield ore mountain"],
    "dwarves.level4": ["grant ore 2", "grant ore 1", "grant mana 2"],
    "dwarves.level5": ["score tower", "score meeples/2", "score kinds"],
    "elves.level1": ["on trade mana 2", "on build mana 1", "on clear mana 1"],
    "elves.level2": ["on research ore 1", "on research ore 2"],
    "goblins.level2": ["on expand any 3", "on expand any 2", "on expand food 2"],
    "goblins.level3": ["on patrol ore 3", "on patrol ore 1", "yield ore mountain"],
    "goblins.level5": ["score pairs", "score meeples/2"],
    "halflings.level1": ["cheap retreat 3", "cheap retreat 1"],
    "halflings.level4": ["grant food 4", "grant food 6", "grant ore 3"],
    "humans.level2": ["war defend 2", "war defend 3"],
    "humans.level3": ["yield food capital", "yield food home", "on clear ore 1"],
    "humans.level5": ["score kinds", "score meeples/2"],
    "lizardfolk.level2": ["on quest food 2", "on quest food 1"],
    "lizardfolk.level3": ["war abroad 3", "war abroad 2"],
    "merfolk.level4": ["cheap expand 2", "cheap expand 1"],
    "orcs.level3": ["on win any 4", "on win any 2"],
    "orcs.level4": ["worth food 2", "worth food 1"],
    "satyrs.level4": ["grant any 2", "grant any 1", "grant mana 2"],
    "satyrs.level5": ["score sets", "score meeples/2", "score regions/2"],
    "undead.level1": ["on lose mana 3", "on lose mana 2"],
    "undead.level2": ["on research food 1", "on research food 2", "on build food 2"],
    "valkyries.level4": ["grant any 2", "grant any 1", "grant mana 2"],
    "valkyries.level5": ["score mountain", "score regions/2"],
}
"""The first of each is that of release 0.2.0."""
OPTIONS = [(path, ability) for path, abilities in CANDIDATES.items() for ability in abilities]
GAME = gamenight.load("tiny-epic-kingdoms")
FACTIONS = list(GAME.content()["factions"])
NO_HANDICAPS: dict[str, Any] = dict.fromkeys(numbers(GAME.content(), ["factions.*.handicap.*"]), 0)
BATCH = 250
"""Games with one choice of abilities."""
HEATS = (1e9, 0.5, 0.1)
"""A pass tries a faction's choices e times less for each so much that they seem to be worse."""
DUEL_BAND, TABLE_BAND = 0.10, 0.06
A_POINT = 0.06
"""About what a VP adds to the chance of winning a duel."""
A_RESOURCE = 0.03
"""And a resource at the start, at a larger table."""
PASSES = 3
A_CHANGE = 0.02
"""What a new ability must take off a faction's fault, to be worth relearning."""

Figures = NDArray[np.float64]
Cell = tuple[str, int]
"""A bot, and a size of table."""


class Batch(NamedTuple):
    cell: Cell
    changes: dict[str, Any]
    seed: str
    games: int = BATCH


def play(batches: Sequence[Batch], number: int) -> list[tuple[list[int], list[float]]]:
    """For each game, the factions in turn order, and their wins over a fair share."""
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


def batches_for(cell: Cell, n: int) -> int:
    return -(-n * len(FACTIONS) // cell[1] // BATCH)


def columns(chosen: dict[str, str]) -> Figures:
    """For each faction, a 1 for itself and for each of its options that is chosen."""
    had = [
        [chosen.get(path) == ability and path.startswith(f"{f}.") for path, ability in OPTIONS]
        for f in FACTIONS
    ]
    return np.hstack([np.eye(len(FACTIONS)), had])


def choices(faction: str) -> Iterator[dict[str, str]]:
    own = {path: each for path, each in CANDIDATES.items() if path.startswith(f"{faction}.")}
    return (dict(zip(own, picks, strict=True)) for picks in product(*own.values()))


class Model:
    """A ridge regression: a seat wins by its faction's and options' strength, less its rivals'."""

    def __init__(self, cells: list[Cell]) -> None:
        size = len(FACTIONS) + len(OPTIONS)
        self.cells = cells
        self._squares = {cell: np.diag(np.full(size, 100.0)) for cell in cells}
        self._sums = {cell: np.zeros(size) for cell in cells}
        self._strengths = np.zeros((len(cells), size))

    def tell(self, cell: Cell, chosen: dict[str, str], games: list[Any]) -> None:
        factions, wins = map(np.array, zip(*games, strict=True))
        own, players = columns(chosen)[factions], cell[1]
        leads = (players * own - own.sum(axis=1, keepdims=True)) / (players - 1)
        leads = leads.reshape(wins.size, -1)
        self._squares[cell] += leads.T @ leads
        self._sums[cell] += leads.T @ wins.ravel()

    def fit(self) -> None:
        solved = [np.linalg.solve(self._squares[cell], self._sums[cell]) for cell in self.cells]
        self._strengths = np.array(solved)

    def leads(self, chosen: dict[str, str]) -> Figures:
        """By faction and cell, the wins over a fair share."""
        strengths = columns(chosen) @ self._strengths.T
        return np.asarray((strengths - strengths.mean(axis=0)) / (1 - 1 / len(FACTIONS)))

    def faults(self, chosen: dict[str, str]) -> Figures:
        """By faction. A handicap will take up much of what the bots agree on."""
        leads, sizes = self.leads(chosen), np.array([players for _, players in self.cells])
        faults = np.zeros(len(FACTIONS))
        for players in set(sizes.tolist()):
            some = leads[:, sizes == players]
            agreed = (some.max(axis=1) + some.min(axis=1)) / 2
            band = DUEL_BAND - A_POINT / 2 if players == 2 else TABLE_BAND
            largest = 6 * A_POINT if players == 2 else 3 * A_RESOURCE
            faults += ((some.max(axis=1) - agreed) / band) ** 4 + (agreed / largest) ** 4
        return faults / len(set(sizes.tolist()))

    def ranked(self, chosen: dict[str, str], faction: str) -> list[tuple[float, dict[str, str]]]:
        """The faction's choices, each after its fault, the least first."""
        at, found = FACTIONS.index(faction), []
        for own in choices(faction):
            new = sum(ability != CANDIDATES[path][0] for path, ability in own.items())
            found.append((float(self.faults(chosen | own)[at]) + A_CHANGE * new, own))
        return sorted(found, key=lambda pair: pair[0])


def abilities(pool: WorkerPool, cells: list[Cell], n: int) -> None:
    model, rng = Model(cells), np.random.default_rng(0)
    best = {path: each[0] for path, each in CANDIDATES.items()}
    for heat in HEATS:
        rankings = [model.ranked(best, faction) for faction in FACTIONS]
        tried: list[tuple[Cell, dict[str, str]]] = []
        for cell in cells:
            for _ in range(batches_for(cell, n)):
                drawn = [min(r, key=lambda pair: pair[0] - heat * rng.gumbel()) for r in rankings]
                tried.append((cell, {k: v for _, own in drawn for k, v in own.items()}))
        batches = [
            Batch(
                cell,
                NO_HANDICAPS | {f"factions.{k}": v for k, v in chosen.items()},
                f"{heat}/{number}",
            )
            for number, (cell, chosen) in enumerate(tried)
        ]
        for entry, games in zip(
            tried, pool(partial(play, batches), range(len(tried))), strict=True
        ):
            model.tell(*entry, games)
        model.fit()
        for faction in 3 * FACTIONS:
            best |= model.ranked(best, faction)[0][1]
        show(cells, FACTIONS, model.leads(best))
        for path, ability in best.items():
            if ability != CANDIDATES[path][0]:
                print(f"factions.{path} = {json.dumps(ability)}", flush=True)


def measured(
    pool: WorkerPool, cells: list[Cell], n: int, changes: dict[str, Any], seed: str
) -> tuple[Figures, Figures]:
    """The wins over a fair share in each cell, by faction and by place in the turn order."""
    by_faction, by_place = [], []
    for cell in cells:
        count = max(8, batches_for(cell, n))
        size = -(-n * len(FACTIONS) // cell[1] // count)
        batches = [Batch(cell, changes, f"{seed}/{each}", size) for each in range(count)]
        games = [game for some in pool(partial(play, batches), range(count)) for game in some]
        factions, wins = map(np.array, zip(*games, strict=True))
        by_faction.append([wins[factions == each].mean() for each in range(len(FACTIONS))])
        by_place.append([*wins.mean(axis=0), *[np.nan] * (GAME.players[-1] - cell[1])])
    return np.transpose(by_faction), np.transpose(by_place)


def handicaps(pool: WorkerPool, cells: list[Cell], n: int) -> None:
    """Those at which a faction's best and worst bot are as far from a fair share: VP in a duel."""
    for players in sorted({players for _, players in cells}):
        some = [cell for cell in cells if cell[1] == players]
        unit, slope = ("vp", A_POINT) if players == 2 else ("resources", A_RESOURCE)
        paths = [f"factions.{each}.handicap.{TABLE_SIZES[players]}.{unit}" for each in FACTIONS]
        given, estimates = [0] * len(FACTIONS), []
        for number in range(PASSES):
            changes = NO_HANDICAPS | dict(zip(paths, given, strict=True))
            leads, _ = measured(pool, some, n, changes, f"handicaps/{number}")
            show(
                some,
                [f"{name[:7]} {each:+}" for name, each in zip(FACTIONS, given, strict=True)],
                leads,
            )
            estimates.append(given - (leads.max(axis=1) + leads.min(axis=1)) / 2 / slope)
            ideal = np.mean(estimates[1:] or estimates, axis=0)  # the first is far from its mark
            given = [round(each) for each in np.clip(ideal - np.median(ideal), -9, 9)]
        print(*(f"{p} = {each}" for p, each in zip(paths, given, strict=True) if each), sep="\n")


def show(cells: list[Cell], names: list[str], leads: Figures) -> None:
    print(" " * 11, *(f"{spec[:9]:>9}/{players}" for spec, players in cells))
    for name, row in zip(names, leads + [1 / players for _, players in cells], strict=True):
        print(f"{name:<11}", *(f"{'' if np.isnan(rate) else f'{rate:.1%}':>11}" for rate in row))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["abilities", "handicaps", "check"])
    parser.add_argument("--bots", default="normal,easy")
    parser.add_argument("--players", type=int, action="append")
    parser.add_argument("-n", type=int, default=2200)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    counts = args.players or GAME.players
    cells = [(spec, players) for players in counts for spec in args.bots.split(",")]
    with start_workers(args.jobs, None) as pool:
        if args.job == "check":
            by_faction, by_place = measured(pool, cells, args.n, {}, "check")
            show(cells, FACTIONS, by_faction)
            show(cells, [f"no. {place + 1}" for place in range(len(by_place))], by_place)
        else:
            {"abilities": abilities, "handicaps": handicaps}[args.job](pool, cells, args.n)


if __name__ == "__main__":
    import_module("tools.even_factions").main()  # by this name, workers can import it
