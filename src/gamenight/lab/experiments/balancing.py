"""Searches for values that even out win rates."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import nearest
from gamenight.lab import stats
from gamenight.lab.experiments import pages
from gamenight.lab.experiments.paths import changes_for, matching
from gamenight.lab.experiments.searching import Rates, Search, unevenness
from gamenight.lab.experiments.study import Deals, File, Progress, Study, Table, at_least
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.repeats import Repeats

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
    fact. `out` is the variant file; a page is written beside it.
    """
    at_least(2, n, "games")
    at_least(1, trials, "trials")
    game = game_of(game)
    table = Table.checked(game, bots or ["normal"] * game.usual_players, options, seed, deals)
    if table.run.players < 2:
        raise GameError("A game for one has no win rates to even out; name two bots or more.")
    _refuse_to_replace(out)
    content = game.content()
    space = {path: values for each, values in vary.items() for path in matching(content, each)}
    if not space:
        raise GameError("Name a value to search, as in --vary PATH=LOW..HIGH.")
    study = Study(table, jobs, cluster, move_seconds, on_progress)
    rounds = [min(TOGETHER, trials - done) for done in range(0, trials, TOGETHER)]
    study.total = LOOKED_AT + n * (len(rounds) + sum(t for _, t in RUN_OFFS) + CONFIRMING)
    plan = ["balance", table, {p: repr(v) for p, v in space.items()}, even, n]
    kind, names = _subjects(study, table, even)
    searches = [
        Search(game, part, judged, seed + i, 1 / table.run.players)
        for i, (judged, part) in enumerate(_parts(space, names))
    ]
    with study.writing(out, ".toml", plan):
        first = LOOKED_AT

        def table_for(values: dict[str, Any]) -> Table:
            variant = game.variant(changes_for(content, values))
            return table._replace(
                run=table.run.checked(variant, table.run.lineup(0), options, seed)
            )

        def play(settings: list[dict[str, Any]], games: int) -> list[Rates]:
            """Each setting plays the same seeds, which no earlier call has used."""
            nonlocal first
            tables = [table_for(values) for values in settings]
            tallies = [Rates(names) for _ in tables]
            numbers, first = range(first, first + games), first + games
            for found in study.results(partial(_wins, tables, kind), tables, numbers):
                for tally, wins in zip(tallies, found, strict=True):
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
        before, after = play([{}, best], CONFIRMING * n)
        found = game.variant(changes_for(content, best))
        repeats = [study.repeats(table_for(values), CONFIRMING * n) for values in ({}, best)]
        result = table.about() | {"games": CONFIRMING * n, "even": kind, "values": best}
        result |= _verdict(before, after, repeats, found is game) | {"variant": found.house_rules()}
        if out:
            pages.write(Path(out).with_suffix(".html"), pages.balance(result))
            pages.write(out, _variant_file(result))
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


def _verdict(
    before: Rates, after: Rates, repeats: list[Repeats], unchanged: bool
) -> dict[str, Any]:
    sides = list(zip(("before", "after"), (before, after), repeats, strict=True))
    rates = [
        {"name": name}
        | {
            side: seen.checked(stats.rate(*tally.of(name)))._asdict() | {"seats": tally.of(name)[1]}
            for side, tally, seen in sides
        }
        for name in sorted({*before.sums, *after.sums})
    ]
    old, new = (seen.checked(unevenness(tally)) for _, tally, seen in sides)
    improved = new.high is not None and old.low is not None and new.high < old.low
    note = repeats[0].note or repeats[1].note

    def span(side: str) -> str:
        figures: list[Any] = [row[side] for row in rates]
        values = [each["value"] for each in figures if each["seats"]]
        never = len(figures) - len(values)
        return f"{min(values):.1%} to {max(values):.1%}" + f", with {never} never taken" * bool(
            never
        )

    if note:
        summary = [note]
    elif unchanged:
        summary = [f"Nothing beat the values that it began with, which win {span('before')}."]
    else:
        summary = [
            f"On fresh seeds, win rates ran from {span('before')}; they now run from "
            f"{span('after')}.",
            "That is more even than luck explains."
            if improved
            else "These games do not show that to be more even; try more games or wider ranges.",
        ]
    spread = {"before": old._asdict(), "after": new._asdict()}
    return {
        "rates": rates,
        "spread": spread,
        "improved": improved,
        "note": note,
        "summary": summary,
    }


def _variant_file(result: Mapping[str, Any]) -> str:
    import tomlkit

    lines = [MARK, *(f"# {line}" for line in result["summary"])]
    modules = {MODULES: result["modules"]} if result["modules"] else {}
    for path, value in (modules | result["variant"]).items():
        [item] = tomlkit.item([[False if value is None else value]])[0]
        lines.append(f"{json.dumps(path)} = {item.as_string()}")
    return "\n".join(lines) + "\n"


def _refuse_to_replace(out: File | None) -> None:
    if out and Path(out).is_file() and not Path(out).read_bytes().startswith(MARK.encode()):
        raise GameError(f"{out} exists, and balance did not write it; choose another name.")
