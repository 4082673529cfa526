"""`gamenight compare`, `appraise`, `price` and `balance`."""

import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from gamenight.cli.common import (
    INTERRUPTED,
    MOVE_SECONDS,
    AsJson,
    Cluster,
    GameId,
    GameOptions,
    Jobs,
    MoveSeconds,
    err,
    out,
    pairs,
    print_json,
    printable,
    progress_bar,
    stoppable,
)
from gamenight.cli.variants import Modules, Sets, VariantFile, value_of, with_changes
from gamenight.core.errors import GameError
from gamenight.core.game import Game

MOST_FIGURES = 8
"""In the terminal's table of a run at several tables."""

Bots = Annotated[
    list[str] | None,
    typer.Option(help="One for each seat; by default all `normal`. Repeat it for more tables."),
]
Players = Annotated[str, typer.Option(metavar="N,N,...", help="A table of each of these sizes.")]
Levels = Annotated[str, typer.Option(metavar="BOT,BOT,...", help="A table full of each of these.")]
Deals = Annotated[
    list[str] | None,
    typer.Option("--deal", metavar="SEAT=ID", help="Force a faction, map or monument on a seat."),
]
Page = Annotated[
    Path | None, typer.Option("--out", help="A page to write. With it, a stopped run resumes.")
]


def compare(
    game: GameId,
    bots: Bots = None,
    players: Players = "",
    levels: Levels = "",
    n: Annotated[int, typer.Option("-n", help="How many pairs of games.")] = 1000,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="PATH=V,V,...", help="Values to try in turn.")
    ] = None,
    without: Annotated[
        str | None, typer.Option(metavar="PATH", help="An ability to switch off, or a thing's id.")
    ] = None,
    variant_bots: Annotated[
        str | None, typer.Option(help="The variant's own: one for each seat, or one for all.")
    ] = None,
    deal: Deals = None,
    seed: int = 0,
    option: GameOptions = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    page: Page = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Play a variant and the shipped game on the same seeds, and say what changed."""
    steps = next(iter(_ranges([sweep] if sweep else [], "--sweep").items()), None)
    chosen = with_changes(game, sets, variant, modules)
    result = _run(
        "compare", chosen, _tables(chosen, bots, players, levels), n, deal, option,
        sweep=steps, without=without, variant_bots=variant_bots,
        seed=seed, jobs=jobs, cluster=cluster, out=page, move_seconds=move_seconds,
    )  # fmt: skip
    if "tables" in result:
        return _show_tables(result, page, as_json)
    from gamenight.lab.experiments import words

    rows = [
        [
            *([words.shown(e["at"])] if steps else []),
            words.label(chosen, e["measure"]),
            *words.sides(e),
        ]
        for e in result["effects"]
        if e["measure"] in ("rounds", "score", *words.HOLDERS)
        or (not steps and "turn_order" in e["measure"])
    ]
    difference = f"{words.difference_name(result)} (95% interval)"
    head = [*["Value"] * bool(steps), "", *words.side_names(result), difference]
    return _show(result, head, rows, page, as_json)


def appraise(
    game: GameId,
    bots: Bots = None,
    players: Players = "",
    levels: Levels = "",
    n: Annotated[int, typer.Option("-n", help="How many games to fork.")] = 200,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    only: Annotated[str, typer.Option(metavar="ID,ID,...", help="Some things, or kinds.")] = "",
    deal: Deals = None,
    seed: int = 0,
    option: GameOptions = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    page: Page = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Measure what each card, building, monument, faction or map causes."""
    chosen = with_changes(game, sets, variant, modules)
    result = _run(
        "appraise", chosen, _tables(chosen, bots, players, levels), n, deal, option,
        only=only or (), seed=seed, jobs=jobs, cluster=cluster, out=page, move_seconds=move_seconds,
    )  # fmt: skip
    if "tables" in result:
        return _show_tables(result, page, as_json)
    from gamenight.lab.experiments import words
    from gamenight.lab.reports.names import caption

    rows = [
        [
            caption(chosen, row["kind"], row["name"]).name,
            "" if row["price"] is None else str(row["price"]),
            *(words.interval(row[m], m == "wins") if row[m] else "" for m in ("wins", "score")),
        ]
        for row in result["things"]
    ]
    return _show(result, ["", "Price", "Wins gained, in %", "Score gained"], rows, page, as_json)


def price(
    game: GameId,
    thing: Annotated[str, typer.Argument(metavar="ID", help="A card or a building.")],
    bots: Bots = None,
    players: Players = "",
    levels: Levels = "",
    n: Annotated[
        int | None, typer.Option("-n", help="How many games; by default, as many as it takes.")
    ] = None,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    seed: int = 0,
    option: GameOptions = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Find what one thing should cost, to be worth as much as the shipped things of that cost."""
    chosen = with_changes(game, sets, variant, modules)
    result = _run(
        "price", chosen, _tables(chosen, bots, players, levels), n, None, option,
        thing=thing, seed=seed, jobs=jobs, cluster=cluster, move_seconds=move_seconds,
    )  # fmt: skip
    if "tables" in result:
        return _show_tables(result, None, as_json)
    if as_json:
        return print_json(result)
    return out.print(printable(" ".join(result["summary"])), soft_wrap=True)


def balance(
    game: GameId,
    vary: Annotated[
        list[str], typer.Option(metavar="PATH=LOW..HIGH", help="Or PATH=V,V,...; * matches ids.")
    ],
    even: Annotated[
        str, typer.Option(metavar="KIND", help="`seats`, or a kind such as `faction`.")
    ],
    file: Annotated[Path, typer.Option("--out", help="The .toml; a page is written beside it.")],
    bots: Bots = None,
    players: Players = "",
    levels: Levels = "",
    n: Annotated[int, typer.Option("-n", help="Games for each trial.")] = 400,
    trials: Annotated[int, typer.Option(help="How many settings to try.")] = 24,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    deal: Deals = None,
    seed: int = 0,
    option: GameOptions = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Search for values that even out win rates, and write them as a variant."""
    chosen = with_changes(game, sets, variant, modules)
    result = _run(
        "balance", chosen, _tables(chosen, bots, players, levels), n, deal, option,
        vary=_ranges(vary, "--vary"), even=even, trials=trials,
        seed=seed, jobs=jobs, cluster=cluster, out=file, move_seconds=move_seconds,
    )  # fmt: skip
    from gamenight.lab.experiments import words

    rows = [[path, words.shown(value)] for path, value in result["values"].items()]
    _show(result, ["Path", "Value"], rows, file, as_json)


def _ranges(given: list[str], flag: str) -> dict[str, Sequence[Any]]:
    ranges: dict[str, Sequence[Any]] = {}
    for path, text in pairs(given, flag).items():
        if ends := re.fullmatch(r"\s*(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})\s*", text):
            ranges[path] = range(int(ends[1]), int(ends[2]) + 1)
        elif isinstance(listed := value_of(f"[{text}]"), list):
            ranges[path] = listed
        else:
            ranges[path] = [value_of(each) for each in text.split(",")]
        if not ranges[path]:
            raise GameError(f"{flag} takes PATH=LOW..HIGH or PATH=V,V,..., not {path}={text}.")
    return ranges


def _tables(game: Game, bots: list[str] | None, players: str, levels: str) -> list[list[str]]:
    """Each `--bots`; or else each of `--levels` at each of `--players`."""
    if bots and (players or levels):
        raise GameError("Give --bots, or else --players and --levels; not both.")
    if bots:
        return [each.split(",") for each in bots]
    counts = players.split(",") if players else [str(game.usual_players)]
    for count in counts:
        if not re.fullmatch(r"\s*\d{1,2}\s*", count):
            raise GameError(f"--players takes numbers, as in 2,3,4; not {players!r}.")
    return [[level] * int(n) for n in counts for level in (levels or "normal").split(",")]


def _run(
    name: str,
    game: Game,
    tables: list[list[str]],
    n: int | None,
    deal: list[str] | None,
    option: list[str] | None,
    **settings: Any,
) -> dict[str, Any]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each core's buffers count under ulimit -v
    from gamenight import lab

    deals = [pair for each in deal or [] for pair in pairs([each], "--deal").items()]
    for seat, thing in deals:
        if not seat.isdecimal():
            raise GameError(f"--deal takes a seat's number, as in 0={thing}, not {seat!r}.")
    if deals:
        settings["deals"] = [(int(seat), thing) for seat, thing in deals]
    experiment = getattr(lab, name)
    if len(tables) > 1 and name != "balance":
        experiment = partial(lab.across, name)
    settings |= {"tables": tables} if len(tables) > 1 else {"bots": tables[0]}
    with stoppable() as stopped, progress_bar() as bar:
        task = bar.add_task("Playing", total=None)
        result: dict[str, Any] = experiment(
            game,
            n=n,
            options=pairs(option),
            on_progress=lambda done, total: bar.update(task, completed=done, total=total),
            **settings,
        )
    if stopped:
        err.print(
            *stopped, *["The same command resumes."] * bool(settings.get("out")), soft_wrap=True
        )
        raise typer.Exit(INTERRUPTED)
    return result


def _show_tables(result: dict[str, Any], file: Path | None, as_json: bool) -> None:
    from gamenight.lab.experiments import words

    disputed, agreed = words.noteworthy(result)
    rows = [
        [figure["label"] * (at == 0), words.lineup(table["bots"]), words.at_a_table(figure, at)]
        for figure in [*disputed, *agreed][:MOST_FIGURES]
        for at, table in enumerate(result["tables"])
    ]
    _show(result, ["", "Table", "Figure (95% interval)"], rows, file, as_json)


def _show(
    result: dict[str, Any], head: list[str], rows: list[list[str]], file: Path | None, as_json: bool
) -> None:
    if as_json:
        return print_json(result)
    table = Table(*head, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*map(printable, row))
    if rows:
        out.print(table)
    for line in [*result["summary"], *[f"Wrote {file}."] * bool(file)]:
        out.print(printable(line), soft_wrap=True)
    return None
