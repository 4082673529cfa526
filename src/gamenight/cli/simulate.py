"""`gamenight simulate`."""

from pathlib import Path
from typing import Annotated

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
    Seed,
    err,
    out,
    pairs,
    print_json,
    progress_bar,
    stoppable,
)
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes

GROUPS = {"bots": "{bot}", "turn_order": "no. {place} in turn order", "seats": "seat {seat}"}


def simulate(
    game: GameId,
    bots: Annotated[str, typer.Option(help="One for each seat: normal,hard@500,mine:Bot.")],
    n: Annotated[int, typer.Option("-n", min=1, help="How many games.")] = 1000,
    seed: Seed = None,
    option: GameOptions = None,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    file: Annotated[Path | None, typer.Option("--out", help="A .parquet, .csv or .jsonl.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Complete the run in --out.")] = False,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, with seats rotated."""
    from gamenight import lab
    from gamenight.lab.stats import Estimate

    specs = bots.split(",")
    with stoppable() as stopped, progress_bar() as bar:
        task = bar.add_task("Playing", total=n)
        summary = lab.simulate(
            with_changes(game, sets, variant, modules),
            specs,
            n,
            seed=seed,
            options=pairs(option),
            jobs=jobs,
            cluster=cluster,
            out=file,
            resume=resume,
            move_seconds=move_seconds,
            on_rows=lambda rows: bar.advance(task, len(rows) // len(specs)),
        )
    if stopped:
        err.print(*stopped, *[f"Add --resume to complete {file}."] * bool(file), soft_wrap=True)
        raise typer.Exit(INTERRUPTED)
    if as_json:
        return print_json(summary)
    length = f"{Estimate(**summary['length'])} moves"
    if rounds := summary["rounds"]:
        alike = rounds["low"] is None and summary["length"]["low"] is not None
        length = (
            f"{format(rounds['value'], 'g') if alike else Estimate(**rounds)} rounds and {length}"
        )
    out.print(f"{summary['games']:,} games, seed {summary['seed']}, of {length}.", soft_wrap=True)
    table = Table("", "Wins (95% interval)", "Score", box=box.SIMPLE_HEAD)
    for group, label in GROUPS.items():
        for row in summary[group]:
            wins, score = Estimate(**row["wins"]), Estimate(**row["score"])
            table.add_row(label.format(**row), wins.percent(), str(score))
        table.add_section()
    out.print(table)
    if summary["note"]:
        out.print(summary["note"], soft_wrap=True)
    return None
