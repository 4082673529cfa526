"""`gamenight tournament`."""

from typing import Annotated

import typer
from rich import box
from rich.table import Table

from gamenight.cli.common import (
    AsJson,
    GameId,
    GameOptions,
    Jobs,
    err,
    out,
    pairs,
    print_json,
    progress_bar,
)


def tournament(
    game: GameId,
    bots: Annotated[
        str, typer.Option(help="Levels, or your own as module:Class.")
    ] = "random,easy,normal",
    n: Annotated[int, typer.Option("-n", min=1, help="Games for each pairing.")] = 100,
    players: Annotated[int, typer.Option(min=2, help="Seats in each game.")] = 2,
    seed: int = 0,
    option: GameOptions = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play a round robin, and rate the bots."""
    from gamenight.lab.runs import tournament as lab
    from gamenight.lab.stats import Estimate

    runs = lab.pairings(
        game, [spec.strip() for spec in bots.split(",")], players, pairs(option), seed
    )
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=n * len(runs))
        result = lab.tournament(runs, n, jobs, lambda games: bar.advance(task, games))
    table = Table("Bot", "Rating", "Games", "Wins (95% interval)", "Forfeits", box=box.SIMPLE_HEAD)
    for row in result["standings"]:
        rating, wins = f"{row['rating']:.1f} ± {row['uncertainty']:.1f}", Estimate(**row["wins"])
        table.add_row(row["bot"], rating, str(row["games"]), wins.percent(), str(row["forfeits"]))
        if row["forfeits"]:
            err.print(
                f"{row['forfeits']} forfeited. The first: {row['first_forfeit']}", soft_wrap=True
            )
    if as_json:
        print_json(result)
    else:
        out.print(table)
