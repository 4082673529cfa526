"""Works out a run's figures for a report."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from gamenight.core.errors import GameError
from gamenight.lab import stats
from gamenight.lab.runs.games import Row, Run
from gamenight.lab.runs.reading import read_games


class Rate(NamedTuple):
    name: str
    wins: stats.Estimate
    seats: int


class Balance:
    """Counts that do not grow with the number of games, so any size of file can be read."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self.games = 0
        self.scores = Counter[int]()
        self.lengths = Counter[int]()
        self.parts = Counter[str]()
        self._wins: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(dict)
        for rows in read_games(path):
            if self.games and Run.of(rows[0])[:3] != self.run[:3]:
                raise GameError(f"{path} mixes games, options or bots; report on each by itself.")
            self.run: Run = Run.of(rows[0])
            self.games += 1
            self.lengths[rows[0]["length"]] += 1
            for row in rows:
                self._count(row)
        if not self.games:
            raise GameError(f"{path} holds no games.")

    def _count(self, row: Row) -> None:
        self.scores[row["score"]] += 1
        self.parts.update({part["part"]: part["points"] for part in row["breakdown"]})
        had = {("table", "seat", f"Seat {row['seat']}"), ("table", "bot", row["bot"])}
        had |= {("dealt" if f["dealt"] else "chosen", f["kind"], f["value"]) for f in row["facts"]}
        for how, kind, value in had:
            sums = self._wins[how, kind].setdefault(value, [0.0, 0])
            sums[0] += row["win"]
            sums[1] += 1

    def kinds(self, how: str) -> set[str]:
        """The kinds of fact that were `dealt`, or `chosen`."""
        return {kind for each, kind in self._wins if each == how}

    def rates(self, how: str, kind: str) -> list[Rate]:
        found = self._wins.get((how, kind), {}).items()
        return [Rate(name, stats.rate(wins, int(n)), int(n)) for name, (wins, n) in sorted(found)]


def mean_of(counts: Counter[int]) -> stats.Estimate:
    total = sum(value * n for value, n in counts.items())
    return stats.mean(total, sum(value * value * n for value, n in counts.items()), counts.total())
