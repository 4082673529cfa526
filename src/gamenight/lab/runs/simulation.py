"""Plays many games, and sums them up as they stream by."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, groupby
from os import PathLike
from pathlib import Path
from typing import Any

from gamenight.bots.guests import is_guest
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.lab import stats
from gamenight.lab.runs.clocks import Stall
from gamenight.lab.runs.games import Row, Run, place_of, rows_of
from gamenight.lab.runs.players import Bot, is_timed, names
from gamenight.lab.runs.reading import Results
from gamenight.lab.runs.repeats import Repeats
from gamenight.lab.runs.workers import in_order
from gamenight.lab.runs.writing import appending, reserved

LARGEST_CELL = 32_000
"""A spreadsheet cuts off a longer one."""


def simulate(
    game: str | Game,
    bots: Sequence[Bot],
    n: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    move_seconds: float | None = None,
    on_rows: Callable[[list[Row]], object] | None = None,
) -> dict[str, Any]:
    """Play `n` games with one seat for each bot, seats rotated, and return a summary.

    The rows go in order to the file `out`, and to `on_rows`. With `resume`, the games that
    are already in `out` are kept and the rest are played.
    """
    specs = names(bots)
    if type(n) is not int or n < 1:
        raise GameError(f"The number of games must be 1 or more, not {n!r}.")
    for spec in filter(is_timed, specs):
        raise GameError(f"{spec} would not repeat; give simulations, such as hard@500.")
    if resume and out is None:
        raise GameError("To resume a run, name its file with --out.")
    run = Run.checked(game, specs, options, secrets.randbelow(10**9) if seed is None else seed)
    tally = Tally()

    def take(rows: list[Row]) -> None:
        tally.add(rows)
        if on_rows:
            on_rows(rows)

    with ExitStack() as stack:
        numbers: Iterable[int] = range(n)
        write: Callable[[list[Row]], object] = len
        if out is not None:
            stored = Results(Path(out))
            if stored.format == ".csv" and len(run.variant) > LARGEST_CELL:
                raise GameError("This variant is too long for a CSV cell; use .parquet or .jsonl.")
            stack.enter_context(reserved(stored.path))
            run = _resume(stored, run, seed is None, resume, take)
            numbers = (number for number in range(n) if not stored.has_game(run, number))
            write = stack.enter_context(appending(stored))
        limit = move_seconds if any(map(is_guest, specs)) else None
        batches = in_order(partial(rows_of, run), numbers, jobs, cluster, limit, refuse)
        for games in stack.enter_context(closing(batches)):
            rows = list(chain.from_iterable(games))
            write(rows)
            take(rows)
    return {"game": run.game, "seed": run.seed, **tally.summary()}


def _resume(
    stored: Results, run: Run, any_seed: bool, resume: bool, take: Callable[[list[Row]], None]
) -> Run:
    """Takes the games that are there, and gives the run that they belong to."""
    if not (files := stored.files()):
        return run
    if not resume:
        raise GameError(f"{files[0]} exists; add --resume to continue it, or choose another name.")
    for number, rows in enumerate(stored.games(whole=False)):
        found = Run.of(rows[0])
        if number == 0 and any_seed:
            run = run._replace(seed=found.seed)
        if number == 0 and not found.variant and run.load().is_shipped:
            run = run._replace(variant="")  # it began before the shipped content changed
        if found != run:
            raise GameError(
                f"{stored.path} holds a different run, of {found.game} with bots {found.bots}, "
                f"seed {found.seed} and options {found.options}"
                f"{', under other house rules or modules' * (found.variant != run.variant)}."
            )
        if len(rows) == run.players:
            take(rows)
        if number == 0 and _goes_differently(run, rows):
            logging.getLogger(__name__).warning(
                "The bots have changed since %s was begun: its games stay as they are, and any "
                "new ones are played by today's. Use a new file to study one set of bots.",
                stored.path,
            )
    return run


def _goes_differently(run: Run, rows: list[Row]) -> bool:
    if any(map(is_guest, run.lineup(0))):  # whose choices need not repeat
        return False
    again = rows_of(run, rows[0]["number"])
    return any(row[key] != again[row["seat"]][key] for row in rows for key in ("length", "score"))


def refuse(stall: Stall) -> None:
    raise GameError(f"In game {stall.number}, {stall.bot} {stall.cause}.")


class Tally:
    """Running sums. A bot that holds several seats is counted for each, in its own place."""

    def __init__(self) -> None:
        self._sums: dict[tuple[str, int | None], list[float]] = defaultdict(lambda: [0.0] * 3)
        self._names: dict[int, str] = {}
        self._lengths = {"length": [0, 0, 0], "rounds": [0, 0, 0]}
        self._repeats = Repeats()
        self.games = 0

    def add(self, rows: list[Row]) -> None:
        players = Run.of(rows[0]).players
        for _, game in groupby(rows, lambda row: row["number"]):
            self._repeats.add_rows(list(game))
        for row in rows:
            bot, score = (row["seat"] - row["number"]) % players, row["score"]
            self._names[bot] = row["bot"]
            for key in (("bot", bot), ("seat", row["seat"]), ("place", place_of(row))):
                sums = self._sums[key]
                sums[0] += row["win"]
                sums[1] += score
                sums[2] += score * score
            if row["seat"] == 0:
                self.games += 1
                for column, counts in self._lengths.items():
                    if (n := row[column]) is not None:  # an older file's rows have no rounds
                        counts[:] = counts[0] + n, counts[1] + n * n, counts[2] + 1

    def summary(self) -> dict[str, Any]:
        def shown(estimate: stats.Estimate) -> dict[str, Any]:
            return self._repeats.checked(estimate)._asdict()

        def figures(group: str, index: int) -> dict[str, Any]:
            wins, total, squares = self._sums[group, index]
            return {
                "wins": shown(stats.rate(wins, self.games)),
                "score": shown(stats.mean(total, squares, self.games)),
            }

        seats = sorted(self._names)
        return {
            "games": self.games,
            "note": self._repeats.note,
            **{
                column: shown(stats.mean(total, squares, n)) if n == self.games else None
                for column, (total, squares, n) in self._lengths.items()
            },
            "bots": [{"bot": self._names[i], **figures("bot", i)} for i in seats],
            "turn_order": [{"place": i + 1, **figures("place", i + 1)} for i in seats],
            "seats": [{"seat": i, **figures("seat", i)} for i in seats],
        }
