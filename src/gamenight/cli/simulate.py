"""`gamenight simulate`."""

from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from gamenight.cli.common import (
    AsJson,
    GameId,
    GameOptions,
    Jobs,
    Seed,
    err,
    out,
    pairs,
    print_json,
    progress_bar,
)

INTERRUPTED = 130


def simulate(
    game: GameId,
    bots: Annotated[str, typer.Option(help="One for each seat: normal,hard@500,mine:Bot.")],
    n: Annotated[int, typer.Option("-n", min=1, help="How many games.")] = 1000,
    seed: Seed = None,
    option: GameOptions = None,
    jobs: Jobs = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")
    ] = None,
    file: Annotated[Path | None, typer.Option("--out", help="A .parquet, .csv or .jsonl.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Complete the run in --out.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, with seats rotated."""
    from gamenight import lab
    from gamenight.lab.stats import Estimate

    specs = bots.split(",")
    try:
        with progress_bar() as bar:
            task = bar.add_task("Playing", total=n)
            summary = lab.simulate(
                game,
                specs,
                n,
                seed=seed,
                options=pairs(option),
                jobs=jobs,
                cluster=cluster,
                out=file,
                resume=resume,
                on_rows=lambda rows: bar.advance(task, len(rows) // len(specs)),
            )
    except KeyboardInterrupt:
        err.print(
            "Stopped." + (f" Add --resume to complete {file}." if file else ""), soft_wrap=True
        )
        raise typer.Exit(INTERRUPTED) from None
    if as_json:
        return print_json(summary)
    length = Estimate(**summary["length"])
    out.print(f"{summary['games']:,} games, seed {summary['seed']}, of {length} moves.")
    table = Table("", "Wins (95% interval)", "Score", box=box.SIMPLE_HEAD)
    for row in summary["bots"] + summary["seats"]:
        name = row.get("bot") or f"seat {row['seat']}"
        table.add_row(name, Estimate(**row["wins"]).percent(), str(Estimate(**row["score"])))
    out.print(table)
    return None
