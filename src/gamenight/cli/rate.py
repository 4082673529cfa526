"""`gamenight rate`."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import AsJson, GameId, Jobs, print_json, progress_bar
from gamenight.core.errors import GameError
from gamenight.core.formats import documents


def rate(
    game: GameId,
    n: Annotated[int, typer.Option("-n", min=2, help="Duels for `random` and `normal`.")] = 2000,
    hard: Annotated[
        str,
        typer.Option(metavar="SIMULATIONS:DUELS,...", help="The efforts at which to rate `hard`."),
    ] = "30:300,300:100",
    seed: int = 0,
    jobs: Jobs = None,
    out: Annotated[Path | None, typer.Option(help="A game's `ratings.json`.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure each bot's rating in a game. Players' ratings rest on these."""
    from gamenight.lab.runs.calibration import measure

    if not re.fullmatch(r"(,([2-9]|[1-9]\d+):[1-9]\d*)+", f",{hard}"):
        raise GameError(
            f"--hard takes pairs such as 30:300, of 2 simulations or more; not {hard!r}."
        )
    if out and not out.parent.is_dir():
        raise GameError(f"Cannot write {out}: there is no such folder.")
    efforts = {int(a): int(b) for a, b in (pair.split(":") for pair in hard.split(","))}
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=2 * n + sum(efforts.values()))
        found = measure(game, n, efforts, seed, jobs, lambda games: bar.advance(task, games))
    result = {"command": f"gamenight rate {game} -n {n} --hard {hard} --seed {seed}", **found}
    if out:
        documents.write_text(out, json.dumps(result, indent=1) + "\n")
    if as_json:
        return print_json(result)
    rows = found["levels"] | {f"hard@{point['simulations']}": point for point in found["hard"]}
    for bot, row in rows.items():
        print(f"{bot:<12}{row['value']:>6} ({row['low']} to {row['high']})")
    return None
