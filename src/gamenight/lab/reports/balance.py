"""Works out a run's figures for a report."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.installed import game_ids
from gamenight.lab import stats
from gamenight.lab.reports.holders import Holder, Holders
from gamenight.lab.reports.names import BOT, SEAT
from gamenight.lab.runs.games import TURN_ORDER, Row, Run
from gamenight.lab.runs.reading import Results
from gamenight.lab.runs.repeats import Repeats

DEALS_LOOKED_AT = 100
"""For what can be chosen, where that depends on the deal."""


class Rate(NamedTuple):
    name: str
    wins: stats.Estimate
    seats: int
    offered: int | None
    """To how many seats, if that is known."""


class Balance:
    """Counts that do not grow with the number of games, so any size of file can be read."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self.games = 0
        self.scores = Counter[int]()
        self.moves = Counter[int]()
        self.rounds = Counter[int]()
        """Of the games whose rows have them."""
        self.holders = Holders()
        self.parts = Counter[str]()
        self.repeats = Repeats()
        self._totals = Counter[int]()
        self._wins: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(dict)
        self._offers: dict[str, Counter[str]] = defaultdict(Counter)
        self._knows_offers = True
        for rows in Results(path).games():
            if self.games and Run.of(rows[0])._replace(seed=self.run.seed) != self.run:
                raise GameError(
                    f"{path} mixes games, options, variants or bots; report on each alone."
                )
            self.run: Run = Run.of(rows[0])
            self.games += 1
            self.moves[rows[0]["length"]] += 1
            if rows[0]["rounds"] is not None:
                self.rounds[rows[0]["rounds"]] += 1
            self.holders.add([*map(_holder, rows)])
            self._totals[sum(row["score"] for row in rows)] += 1
            self.repeats.add_rows(rows)
            for row in rows:
                self._count(row)
        if not self.games:
            raise GameError(f"{path} holds no games.")
        installed = self.run.game in game_ids()
        self.game: Game | None = (
            self.run.load().for_players(self.run.players) if installed else None
        )
        for number in range(min(self.games, DEALS_LOOKED_AT) if installed else 0):
            state = self.run.new(number)
            for fact in state.game.presenter.choices(state, 0):
                self._offers[fact.kind][fact.value] += 0
        for kind, offers in self._offers.items():
            self._wins["chosen", kind] = {v: [0.0, 0] for v in offers} | self._wins["chosen", kind]

    def _count(self, row: Row) -> None:
        self.scores[row["score"]] += 1
        self.parts.update({part["part"]: part["points"] for part in row["breakdown"]})
        had = [("table", SEAT, str(row["seat"])), ("table", BOT, row["bot"])]
        for fact in row["facts"]:
            how = "table" if fact["kind"] == TURN_ORDER else "dealt" if fact["dealt"] else "chosen"
            had.append((how, fact["kind"], fact["value"]))
        for how, kind, value in dict.fromkeys(had):
            sums = self._wins[how, kind].setdefault(value, [0.0, 0])
            sums[0] += row["win"]
            sums[1] += 1
        self._knows_offers &= row["offered"] is not None
        for offer in row["offered"] or []:
            self._offers[offer["kind"]].update(offer["values"])

    def kinds(self, how: str) -> list[str]:
        """The kinds of fact that were `dealt`, or `chosen`."""
        return [kind for (each, kind), values in self._wins.items() if each == how and values]

    def rivals(self) -> list[str]:
        """The kinds of which a seat is dealt one or takes one, such as factions; and the bots."""
        return self.holders.telling_apart({BOT, *self.kinds("dealt"), *self._offers})

    def rates(self, how: str, kind: str) -> list[Rate]:
        offers = self._offers.get(kind) if how == "chosen" and self._knows_offers else None
        return [
            Rate(
                name,
                self.repeats.checked(stats.rate(wins, int(n))),
                int(n),
                None if offers is None else offers[name],
            )
            for name, (wins, n) in sorted(self._wins.get((how, kind), {}).items())
        ]

    def mean_score(self) -> stats.Estimate:
        """A game is one observation, since its seats' scores rise and fall together."""
        return self.mean(self._totals, self.run.players)

    @property
    def has_rounds(self) -> bool:
        """A file from an earlier release has only moves."""
        return self.rounds.total() == self.games

    def mean(self, counts: Counter[int], per: int = 1) -> stats.Estimate:
        total = sum(value * n for value, n in counts.items()) / per
        squares = sum(value * value * n for value, n in counts.items()) / per**2
        return self.repeats.checked(stats.mean(total, squares, self.games))


def _holder(row: Row) -> Holder:
    parts = {part["part"]: part["points"] for part in row["breakdown"]}
    had = [(fact["kind"], fact["value"]) for fact in row["facts"] if fact["kind"] != TURN_ORDER]
    return Holder(row["rank"], parts, [(BOT, row["bot"]), *had])
