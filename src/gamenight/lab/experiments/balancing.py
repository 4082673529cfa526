"""Searches for values that even out win rates."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import write_text
from gamenight.core.game import Game
from gamenight.core.messages import nearest
from gamenight.lab.experiments import evenness
from gamenight.lab.experiments.pages.search import page
from gamenight.lab.experiments.paths import changes_for, matching
from gamenight.lab.experiments.searching import Rates, Search
from gamenight.lab.experiments.study import Deals, File, Progress, Study, Table, at_least
from gamenight.lab.runs.games import Run, game_of

TOGETHER = 4
"""The trials that are played before the optimiser hears of them."""
RUN_OFFS = ((4, 2), (2, 4))
"""How many of the best trials play again, each with how many times the games."""
CONFIRMING = 8
LOOKED_AT = 20
MARK = "# Written by gamenight balance."


def balance(
    game: str | Game,
    bots: Sequence[str] | None = None,
    n: int = 400,
    *,
    vary: Mapping[str, Sequence[Any]],
    even: str,
    trials: int = 24,
    tables: Sequence[Sequence[str]] = (),
    deals: Deals = (),
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: File | None = None,
    move_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Any]:
    """Try values with `n` games each, and confirm the best on seeds that the search never saw.

    `vary` gives each path a `range` or a list of choices, and `even` is `seats` or a kind of
    fact. `out` is the variant file; a page is written beside it. In place of `bots`, `tables` gives
    several line-ups, which play `n` games each and are evened out together.
    """
    at_least(2, n, "games")
    at_least(1, trials, "trials")
    game = game_of(game)
    if bots and tables:
        raise GameError("Give bots or tables, not both.")
    lineups = tables or [bots or ["normal"] * game.usual_players]
    table, *others = starts = Table.several(game, lineups, options, seed, deals)
    if min(each.run.players for each in starts) < 2:
        raise GameError("A game for one has no win rates to even out; name two bots or more.")
    _refuse_to_replace(out)
    content = game.content()
    space = {path: values for each, values in vary.items() for path in matching(content, each)}
    if not space:
        raise GameError("Name a value to search, as in --vary PATH=LOW..HIGH.")
    study = Study(table, jobs, cluster, move_seconds, on_progress, others)
    rounds = [min(TOGETHER, trials - done) for done in range(0, trials, TOGETHER)]
    study.total = LOOKED_AT * len(starts) + n * (
        len(rounds) + sum(t for _, t in RUN_OFFS) + CONFIRMING
    )
    plan = ["balance", table, {p: repr(v) for p, v in space.items()}, even, n, *others]
    kinds, names = zip(*(_subjects(study, each, even) for each in starts), strict=True)
    kind, fair = kinds[0], [1 / each.run.players for each in starts]
    searches = [
        Search(game, part, judged, seed + i, fair)
        for i, (judged, part) in enumerate(_parts(space, sorted(set().union(*names))))
    ]
    with study.writing(out, ".toml", plan):
        first = LOOKED_AT

        def tables_for(values: dict[str, Any]) -> list[Table]:
            variant = game.variant(changes_for(content, values))
            runs = (Run.checked(variant, t.run.lineup(0), options, t.run.seed) for t in starts)
            return [each._replace(run=run) for each, run in zip(starts, runs, strict=True)]

        def play(settings: list[dict[str, Any]], games: int) -> list[list[Rates]]:
            """Each setting plays the same seeds at each table, which no earlier call has used."""
            nonlocal first
            played = [each for values in settings for each in tables_for(values)]
            tallies = [[Rates(own) for own in names] for _ in settings]
            numbers, first = range(first, first + games), first + games
            for found in study.results(partial(_wins, played, kind), played, numbers):
                for tally, wins in zip(chain(*tallies), found, strict=True):
                    tally.add(wins)
            return tallies

        def play_round(entries: list[list[dict[str, Any]]], games: int) -> None:
            """Each search's first entry is played with the others' first, and so on."""
            rows = list({repr(row): row for row in zip(*entries, strict=True)}.values())
            settings = [{p: v for part in row for p, v in part.items()} for row in rows]
            for row, rates in zip(rows, play(settings, games), strict=True):
                for search, values in zip(searches, row, strict=True):
                    search.tell(values, rates)

        for size in rounds:
            play_round([[search.ask() for _ in range(size)] for search in searches], n)
        for size, times in RUN_OFFS:
            play_round([search.leaders(size) for search in searches], times * n)
        best = {p: v for search in searches for p, v in search.leaders(1)[0].items()}
        tallies = zip(*play([{}, best], CONFIRMING * n), strict=True)
        found = game.variant(changes_for(content, best))
        judged = [
            evenness.at_a_table(own, [study.repeats(each, CONFIRMING * n) for each in pair])
            for own, *pair in zip(tallies, tables_for({}), tables_for(best), strict=True)
        ]
        result = table.about() | {"games": CONFIRMING * n, "even": kind, "values": best}
        if others:
            result["tables"] = [
                {"bots": each.about()["bots"], "seed": each.run.seed, "games": CONFIRMING * n} | own
                for each, own in zip(starts, judged, strict=True)
            ]
            del result["bots"]
        result |= evenness.overall(judged) if others else judged[0]
        result["summary"] = evenness.summary(found, result, found is game)
        result["variant"] = found.house_rules()
        if out:
            write_text(Path(out).with_suffix(".html"), page(game, found, result))
            write_text(Path(out), _variant_file(result))
    return result


def _wins(tables: list[Table], kind: str, number: int) -> list[list[list[Any]]]:
    """For each table, every name of this kind that a seat had, with that seat's win."""
    played = {}
    for table in dict.fromkeys(tables):
        played[table] = [
            [name, seat["win"]]
            for n, seat in enumerate(table.play(number)["seats"])
            for each, name in (
                ("seats", f"seat {n}"),
                *((k, f"no. {seat['place']} in turn order") for k in ("seats", "turn_order")),
                *dict.fromkeys(map(tuple, seat["facts"])),
            )
            if each == kind
        ]
    return [played[table] for table in tables]


def _subjects(study: Study, table: Table, even: str) -> tuple[str, list[str]]:
    """The kind that is meant, and its names, with those that no bot may ever choose."""
    names = defaultdict[str, set[str]](set, seats=set(), turn_order=set())
    for number, outcome in enumerate(study.results(table.play, "kinds", range(LOOKED_AT))):
        state = table.run.new(number)
        listed = [*state.game.presenter.choices(state, 0), *state.game.arranger.deals(state)]
        for kind, name, *_ in [*listed, *(f for seat in outcome["seats"] for f in seat["facts"])]:
            names[kind].add(name)

    def spelt(kind: str) -> str:
        plain = kind.strip().lower().replace("-", "_").replace(" ", "_")
        return plain.replace("ies", "y").removesuffix("s")

    for kind, values in names.items():
        if spelt(kind) == spelt(even):
            return kind, sorted(values)
    raise GameError(f"There is no {even!r} to even out; {nearest(even, names)}.")


def _parts(
    space: dict[str, Sequence[Any]], names: list[str]
) -> list[tuple[str | None, dict[str, Sequence[Any]]]]:
    """If each path lies within one of the things to even out, each thing is searched apart.

    They still share their games, so sixteen maps cost no more than one.
    """
    parts = defaultdict[str | None, dict[str, Sequence[Any]]](dict)
    for path, values in space.items():
        parts[next((name for name in path.split(".") if name in names), None)][path] = values
    return [(None, space)] if None in parts or len(parts) == 1 else list(parts.items())


def _variant_file(result: Mapping[str, Any]) -> str:
    import tomlkit

    lines = [MARK, *(f"# {' '.join(line.split())}" for line in result["summary"])]
    modules = {MODULES: result["modules"]} if result["modules"] else {}
    for path, value in (modules | result["variant"]).items():
        [item] = tomlkit.item([[False if value is None else value]])[0]
        lines.append(f"{json.dumps(path)} = {item.as_string()}")
    return "\n".join(lines) + "\n"


def _refuse_to_replace(out: File | None) -> None:
    if out and Path(out).is_file() and not Path(out).read_bytes().startswith(MARK.encode()):
        raise GameError(f"{out} exists, and balance did not write it; choose another name.")
