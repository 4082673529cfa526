"""The optimiser: Optuna's TPE, which takes ranges and choices alike and bears noise."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.core.game import Game
from gamenight.lab import stats
from gamenight.lab.experiments.paths import changes_for, number_in, value_at
from gamenight.lab.extras import needs

with needs("experiments"):
    import numpy as np
    import optuna

REFUSALS = 200
REPEATS = 12
CHANGE_COST = 1e-5
"""Of two settings that are as even, the one that changes less is better."""


class Rates:
    """For each name, its wins and its seats."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.sums = defaultdict[str, list[float]](lambda: [0.0, 0], {n: [0.0, 0] for n in names})
        self.games: list[Sequence[Sequence[Any]]] = []
        """Those that were added here, and not pooled."""

    def add(self, wins: Sequence[Sequence[Any]]) -> None:
        """One game: each name that a seat had, with that seat's win."""
        self.games.append(wins)
        for name, win in wins:
            self.sums[name][0] += win
            self.sums[name][1] += 1

    def pool(self, other: "Rates") -> None:
        for name, (wins, seats) in other.sums.items():
            self.sums[name][0] += wins
            self.sums[name][1] += seats

    def of(self, name: str) -> tuple[float, int]:
        wins, seats = self.sums.get(name, (0.0, 0))
        return wins, int(seats)

    def usual(self) -> float:
        wins, seats = (sum(column) for column in zip(*self.sums.values(), strict=True))
        return float(wins / max(1, seats))

    def gaps(self) -> list[tuple[float, float]]:
        """Each rate's distance from that of all, and its variance. What nobody took never wins."""
        usual = self.usual()
        return [
            (w / n - usual, usual * (1 - usual) / n) if n else (-usual, 0.0)
            for w, n in self.sums.values()
        ]


def unevenness(rates: Rates) -> stats.Estimate:
    """The root mean square of the true gaps, with what sampling adds taken out.

    The gaps are not independent: in a duel, one seat's is the other's. So the interval allows
    for the noise in the direction in which they move together most.
    """
    gaps, column = rates.gaps(), {name: n for n, name in enumerate(rates.sums)}
    seen = sqrt(sum(gap * gap for gap, _ in gaps) / len(gaps))
    noise = sum(variance for _, variance in gaps) / len(gaps)
    shifts, usual = np.zeros((len(rates.games), len(gaps))), rates.usual()
    for row, wins in zip(shifts, rates.games, strict=True):
        for name, win in wins:
            row[column[name]] += (win - usual) / rates.sums[name][1]
    largest = max(np.linalg.norm(shifts, 2) ** 2, *(variance for _, variance in gaps))
    spread = stats.Z * sqrt(largest / len(gaps))
    ends = (max(0.0, seen + side * spread) for side in (0, -1, 1))
    return stats.Estimate(*(sqrt(max(0.0, end * end - noise)) for end in ends))


class Search:
    """Over some paths. It is judged by one name's distance from `fair`, or else by all names.

    `fair` has a share of wins for each table, and every table counts alike.
    """

    def __init__(
        self,
        game: Game,
        space: Mapping[str, Sequence[Any]],
        name: str | None,
        seed: int,
        fair: Sequence[float],
    ) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._game, self._content = game, game.content()
        self._space, self._name, self._fair = space, name, fair
        sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=8)
        self._study = optuna.create_study(sampler=sampler)
        self._asked: dict[str, list[optuna.Trial]] = defaultdict(list)
        self._tried: dict[str, tuple[dict[str, Any], list[Rates]]] = {}
        self._start, places = dict[str, Any](), dict[str, int]()
        for path, values in space.items():
            if len(values[:1]) == 0 or isinstance(values, str):
                raise GameError(f"{path} needs a range from low to high, or a list of choices.")
            now = value_at(self._content, path)
            for value in (values[0], values[-1]) if isinstance(values, range) else values:
                game.variant(changes_for(self._content, {path: value}))
            self._start[path] = now = number_in(now) if type(values[0]) is int else now
            if now is not None and now in values:
                places[path] = values.index(now)
        self._study.enqueue_trial(places)

    def ask(self) -> dict[str, Any]:
        """Values that the game allows; untried ones, unless the optimiser insists."""
        for attempt in range(REFUSALS):
            trial = self._study.ask()
            values = {path: each[_place(trial, path, each)] for path, each in self._space.items()}
            key = compact(values)
            if (key in self._tried or key in self._asked) and attempt < REPEATS:
                self._study.tell(trial, state=optuna.trial.TrialState.FAIL)
                continue
            try:
                self._game.variant(changes_for(self._content, values))
            except GameError as error:
                self._study.tell(trial, 1.0)
                refusal = error
            else:
                self._asked[key].append(trial)
                return values
        raise GameError(f"The game refuses nearly all of these values together: {refusal}")

    def tell(self, values: dict[str, Any], tables: Sequence[Rates]) -> None:
        """Games with the same values add up."""
        key = compact(values)
        _, pools = self._tried.setdefault(key, (values, [Rates() for _ in tables]))
        for pool, rates in zip(pools, tables, strict=True):
            pool.pool(rates)
        for trial in self._asked.pop(key, []):
            self._study.tell(trial, self._loss(key))

    def leaders(self, count: int) -> list[dict[str, Any]]:
        ranked = sorted(self._tried, key=self._loss)
        return [self._tried[ranked[n % len(ranked)]][0] for n in range(count)]

    def _loss(self, key: str) -> float:
        """The expected squared gap, so a setting with few games cannot lead by luck alone."""
        values, tables = self._tried[key]
        changed = sum(values[path] != self._start[path] for path in values) / len(values)
        return fmean(map(self._squared_gap, tables, self._fair)) + CHANGE_COST * changed

    def _squared_gap(self, rates: Rates, fair: float) -> float:
        gaps = rates.gaps()
        if self._name:
            wins, seats = rates.of(self._name)
            gaps = [(wins / max(1, seats) - fair, fair * (1 - fair) / max(1, seats))]
        return sum(gap * gap + noise for gap, noise in gaps) / len(gaps)


def _place(trial: optuna.Trial, path: str, values: Sequence[Any]) -> int:
    if isinstance(values, range):
        return int(trial.suggest_int(path, 0, len(values) - 1))
    return int(trial.suggest_categorical(path, range(len(values))))
