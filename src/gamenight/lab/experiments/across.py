"""One experiment at several tables, and where those disagree.

Each table has a seed of its own, so that their figures are independent and can be tested against
each other.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from gamenight.core.errors import unknown
from gamenight.core.formats.documents import write_text
from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.core.presenting.presenter import Caption
from gamenight.lab.experiments import words
from gamenight.lab.experiments.appraising import appraise
from gamenight.lab.experiments.checkpoints import kept_beside
from gamenight.lab.experiments.comparing import compare
from gamenight.lab.experiments.inference import between
from gamenight.lab.experiments.pages.tables import page
from gamenight.lab.experiments.pricing import price
from gamenight.lab.experiments.study import File, Progress, Table, listed
from gamenight.lab.reports.names import caption
from gamenight.lab.runs.games import game_of
from gamenight.lab.stats import ALPHA, Estimate, holm

Result = dict[str, Any]
_HOW = ("jobs", "cluster", "move_seconds")
"""The settings that change no result."""


class Figure(NamedTuple):
    """One table's estimate of something that the others may have too."""

    key: str
    caption: Caption
    share: bool
    estimate: Estimate
    games: int
    p: float
    """That it is 0, corrected for the comparisons at its own table."""


def _effects(game: Game, result: Result) -> Iterator[Figure]:
    for effect in result["effects"]:
        key = measure = effect["measure"]
        name, text = words.label(game, measure), words.subject(game, measure).text
        if result["sweep"]:
            at = words.shown(effect["at"])
            key, name = f"{key}@{at}", f"{name}, with {result['sweep']['path']} = {at}"
        games = result["without"]["games"] if measure in words.HOLDERS else result["games"]
        estimate, share = Estimate(**effect["difference"]), words.is_share(measure)
        yield Figure(key, Caption(name, text), share, estimate, games, effect["p"])


def _things(game: Game, result: Result) -> Iterator[Figure]:
    measure = result["measure"]
    for row in filter(lambda row: row["trials"], result["things"]):
        name, text = caption(game, row["kind"], row["name"])
        label = Caption(f"{measure.capitalize()} gained by {name}", text)
        key, estimate = f"{measure}:{row['kind']}:{row['name']}", Estimate(**row[measure])
        yield Figure(key, label, measure == "wins", estimate, row["trials"], row["p"])


def _cost(game: Game, result: Result) -> Iterator[Figure]:
    name, text = caption(game, result["kind"], result["thing"])
    label = Caption(f"The fair price of {name}, in {result['price_unit']}", text)
    yield Figure("cost", label, False, Estimate(**result["cost"]), result["games"], 1.0)


class _Experiment(NamedTuple):
    run: Callable[..., Result]
    figures: Callable[[Game, Result], Iterator[Figure]]
    keeps_games: bool = True
    """If not, a stopped run resumes after its last finished table."""


_EXPERIMENTS = {
    "compare": _Experiment(compare, _effects),
    "appraise": _Experiment(appraise, _things),
    "price": _Experiment(price, _cost, keeps_games=False),
}


def across(
    experiment: str,
    game: str | Game,
    tables: Sequence[Sequence[str]],
    n: int | None = None,
    *,
    seed: int = 0,
    out: File | None = None,
    on_progress: Progress | None = None,
    **settings: Any,
) -> Result:
    """Run `compare`, `appraise` or `price` with each of these line-ups of bots.

    The `settings` are the experiment's. The first table has the `seed`, and each next one 1 more.
    """
    if experiment not in _EXPERIMENTS:
        raise unknown("experiment", experiment, _EXPERIMENTS)
    game, (run, figures, keeps_games) = game_of(game), _EXPERIMENTS[experiment]
    if "deals" in settings:
        settings["deals"] = listed(settings["deals"])
    checked = Table.several(game, tables, settings.get("options"), seed, settings.get("deals", ()))
    asked = {key: repr(value) for key, value in sorted(settings.items()) if key not in _HOW}
    results, before, now = list[Result](), 0, 0

    def progress(done: int, total: int) -> None:
        nonlocal now
        now = done
        if on_progress:
            on_progress(before + done, before + total * (len(checked) - len(results)))

    with ExitStack() as stack:
        plan = [experiment, checked, asked]
        kept = stack.enter_context(kept_beside(Path(out), ".html", plan)) if out else None
        settings |= {"out": kept} if keeps_games else {}
        for at, table in enumerate(checked):
            job, bots = ["table", at, n], table.run.lineup(0)
            if not (finished := next(kept.recalled(job), None) if kept else None):
                finished = [
                    run(game, bots=bots, n=n, seed=seed + at, on_progress=progress, **settings)
                ]
                if kept:
                    kept.add(job, finished)
            results += finished
            before, now = before + now, 0
        found = [[*figures(game.for_players(len(each["bots"])), each)] for each in results]
        result: Result = {"game": game.id, "experiment": experiment, "tables": results}
        result |= _tested(found)
        result["summary"] = _summary(result)
        if out:
            write_text(Path(out), page(game, result))
    return result


def _tested(tables: list[list[Figure]]) -> Result:
    """Each figure at every table, and each two of those against each other."""
    by_key: dict[str, dict[int, Figure]] = {}
    for at, figures in enumerate(tables):
        for figure in figures:
            by_key.setdefault(figure.key, {})[at] = figure
    tests = [
        (key, [i, j], between(other.estimate, one.estimate, min(one.games, other.games)))
        for key, found in by_key.items()
        for (i, one), (j, other) in combinations(found.items(), 2)
    ]
    tests = [test for test in tests if test[2].estimate.low is not None]
    disagreements: list[Result] = [
        {"figure": key, "tables": pair, "difference": difference.estimate._asdict(), "p": p}
        for (key, pair, difference), p in zip(tests, holm([t[2].p for t in tests]), strict=True)
        if p < ALPHA
    ]
    rows = []
    for key, found in by_key.items():
        first = next(iter(found.values()))
        estimates = [
            each and each.estimate._asdict() | {"clear": each.p * len(tables) < ALPHA}
            for each in map(found.get, range(len(tables)))
        ]
        row = {"figure": key, "label": first.caption.name, "text": first.caption.text}
        rows.append(row | {"share": first.share, "estimates": estimates})
    disagreements.sort(key=lambda each: each["p"])
    return {"figures": rows, "disagreements": disagreements, "comparisons": len(tests)}


def _summary(result: Result) -> list[str]:
    names = [words.lineup(table["bots"]) for table in result["tables"]]
    allowing = f"allowing for {say('count-comparisons', count=result['comparisons'])}"
    disputed, agreed = words.noteworthy(result)

    def at(row: Result, table: int) -> str:
        return f"{words.at_a_table(row, table)} with {names[table]}"

    lines = []
    if disputed:
        count = f"{len(disputed)} figures" if disputed[1:] else "one figure"
        lines.append(f"The tables disagree on {count}, by more than luck explains.")
    elif result["comparisons"]:
        lines.append(f"The tables disagree on nothing by more than luck explains, {allowing}.")
    for row in disputed:
        pair = next(d["tables"] for d in result["disagreements"] if d["figure"] == row["figure"])
        lines.append(f"{row['label']}: {at(row, pair[0])}, but {at(row, pair[1])}.")
    for row in agreed:
        each = [at(row, table) for table, estimate in enumerate(row["estimates"]) if estimate]
        lines.append(f"{row['label']}: {say('list', items=each)}.")
    lines += [
        f"{n}: {t['note']}" for n, t in zip(names, result["tables"], strict=True) if t.get("note")
    ]
    if disputed:
        lines.append(f"Any other gap between tables could be noise, {allowing}.")
    return lines or ["These tables have no figure in common."]
