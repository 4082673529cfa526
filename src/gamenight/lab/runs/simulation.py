"""Plays many games, and sums them up as they stream by."""

import secrets
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from gamenight.core.errors import GameError
from gamenight.lab import stats
from gamenight.lab.runs.games import Row, Run, rows_of
from gamenight.lab.runs.players import is_timed
from gamenight.lab.runs.reading import read_games
from gamenight.lab.runs.results import format_of
from gamenight.lab.runs.workers import in_order
from gamenight.lab.runs.writing import writing


def simulate(
    game: str,
    bots: Sequence[str],
    n: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    on_rows: Callable[[list[Row]], object] | None = None,
) -> dict[str, Any]:
    """Play `n` games with one seat for each bot, seats rotated, and return a summary.

    The rows go in order to the file `out`, and to `on_rows`. With `resume`, the games that
    are already in `out` are kept and the rest are played.
    """
    path = None if out is None else Path(out)
    run = _plan(game, bots, n, seed, options, path, resume)
    tally = Tally()
    with ExitStack() as stack:
        write, publish = stack.enter_context(writing(path)) if path else (len, lambda: None)

        def take(rows: list[Row]) -> None:
            with _uninterrupted():
                write(rows)
            tally.add(rows)
            if on_rows:
                on_rows(rows)

        for number, rows in enumerate(read_games(path) if path and path.exists() else []):
            if (Run.of(rows[0]), rows[0]["number"]) != (run, number):
                raise GameError(f"{path} holds a different run, of {_describe(Run.of(rows[0]))}.")
            take(rows)
        publish()
        batches = in_order(partial(rows_of, run), range(tally.games, n), jobs, cluster)
        for rows in stack.enter_context(closing(batches)):
            take(rows)
    return {"game": game, "seed": run.seed, **tally.summary()}


def _plan(
    game: str,
    bots: Sequence[str],
    n: int,
    seed: int | None,
    options: Mapping[str, object] | None,
    path: Path | None,
    resume: bool,
) -> Run:
    specs = [spec.strip() for spec in (bots.split(",") if isinstance(bots, str) else bots)]
    if type(n) is not int or n < 1:
        raise GameError(f"The number of games must be 1 or more, not {n!r}.")
    for spec in filter(is_timed, specs):
        raise GameError(f"{spec} would not repeat; give simulations, such as hard@500.")
    if resume and path is None:
        raise GameError("To resume a run, name its file with --out.")
    if path and format_of(path) and path.exists():
        if not resume:
            raise GameError(f"{path} exists; add --resume to continue it, or choose another name.")
        if seed is None:
            seed = next((rows[0]["seed"] for rows in read_games(path)), None)
    return Run.checked(game, specs, options, secrets.randbelow(10**9) if seed is None else seed)


def _describe(run: Run) -> str:
    return f"{run.game} with bots {run.bots}, seed {run.seed} and options {run.options}"


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that it cannot tear a game's rows apart."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    held: list[Any] = []
    signal.signal(signal.SIGINT, lambda *call: held.append(call))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        usual(*held[0])


class Tally:
    """Running sums. A bot that holds several seats is counted for each, in its own place."""

    def __init__(self) -> None:
        self._sums: dict[tuple[str, int], list[float]] = defaultdict(lambda: [0.0] * 3)
        self._names: dict[int, str] = {}
        self._lengths = [0, 0]
        self.games = 0

    def add(self, rows: list[Row]) -> None:
        players = Run.of(rows[0]).players
        for row in rows:
            place, score = (row["seat"] - row["number"]) % players, row["score"]
            self._names[place] = row["bot"]
            for sums in (self._sums["bots", place], self._sums["seats", row["seat"]]):
                sums[0] += row["win"]
                sums[1] += score
                sums[2] += score * score
            if row["seat"] == 0:
                self.games += 1
                self._lengths[0] += row["length"]
                self._lengths[1] += row["length"] ** 2

    def summary(self) -> dict[str, Any]:
        def figures(group: str, place: int) -> dict[str, Any]:
            wins, total, squares = self._sums[group, place]
            return {
                "wins": stats.rate(wins, self.games)._asdict(),
                "score": stats.mean(total, squares, self.games)._asdict(),
            }

        places = sorted(self._names)
        return {
            "games": self.games,
            "length": stats.mean(self._lengths[0], self._lengths[1], self.games)._asdict(),
            "bots": [{"bot": self._names[i], **figures("bots", i)} for i in places],
            "seats": [{"seat": i, **figures("seats", i)} for i in places],
        }
