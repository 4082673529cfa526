"""`gamenight tournament`."""

from typing import Annotated

import typer
from rich import box
from rich.table import Table

from gamenight.cli.common import (
    INTERRUPTED,
    MOVE_SECONDS,
    AsJson,
    GameId,
    GameOptions,
    Jobs,
    MoveSeconds,
    err,
    out,
    pairs,
    print_json,
    progress_bar,
    stoppable,
)
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes


def tournament(
    game: GameId,
    bots: Annotated[
        str, typer.Option(help="Levels, or your own as module:Class.")
    ] = "random,easy,normal",
    n: Annotated[int, typer.Option("-n", min=1, help="Games for each pairing.")] = 100,
    players: Annotated[int, typer.Option(min=2, help="Seats in each game.")] = 2,
    seed: int = 0,
    option: GameOptions = None,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    jobs: Jobs = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Play a round robin, and rate the bots."""
    from gamenight.lab.runs.tournament import Tournament
    from gamenight.lab.stats import Estimate

    chosen = with_changes(game, sets, variant, modules)
    event = Tournament(chosen, bots.split(","), players, pairs(option), seed)
    total = n * len(event.pairings)
    with stoppable() as stopped, progress_bar() as bar:
        task = bar.add_task("Playing", total=total)
        event.play(n, jobs, move_seconds, lambda games: bar.advance(task, games))
    if stopped:
        after = f"These are the standings after {event.played:,} of {total:,} games."
        err.print(*stopped, after, soft_wrap=True)
    result = event.result()
    table = Table("Bot", "Rating", "Games", "Wins (95% interval)", "Forfeits", box=box.SIMPLE_HEAD)
    for row in result["standings"]:
        doubt = "" if row["uncertainty"] is None else f" ± {row['uncertainty']:.1f}"
        rating, wins = f"{row['rating']:.1f}{doubt}", Estimate(**row["wins"])
        table.add_row(row["bot"], rating, str(row["games"]), wins.percent(), str(row["forfeits"]))
        if row["forfeits"]:
            err.print(
                f"{row['forfeits']} forfeited. The first: {row['first_forfeit']}", soft_wrap=True
            )
    if as_json:
        print_json(result)
    else:
        out.print(table)
        if result["note"]:
            out.print(result["note"], soft_wrap=True)
    if stopped:
        raise typer.Exit(INTERRUPTED)
