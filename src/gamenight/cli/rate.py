"""`gamenight rate`."""

import json
import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import AsJson, Jobs, print_json, progress_bar
from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.game import load
from gamenight.core.installed import game_ids


def rate(
    game: Annotated[str | None, typer.Argument(help="Without one, every game for two.")] = None,
    n: Annotated[int, typer.Option("-n", min=2, help="Duels for each bot but `hard`.")] = 1000,
    hard: Annotated[
        str,
        typer.Option(metavar="SIMULATIONS:DUELS,...", help="The efforts at which to rate `hard`."),
    ] = "30:300,300:100",
    respace: Annotated[
        bool, typer.Option("--respace", help="First find skills that space the levels evenly.")
    ] = False,
    adjust: Annotated[
        bool, typer.Option("--adjust", help="First even the skills out by the last ratings.")
    ] = False,
    seed: int = 0,
    jobs: Jobs = None,
    out: Annotated[Path | None, typer.Option(help="A file for one game's ratings.")] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Replace the `ratings.json` beside each game's code.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Measure each bot's rating in a game, or in all. Players' ratings rest on these."""
    from gamenight.bots.ladder import FILE, measured
    from gamenight.lab.runs.calibration import MATCHES, measure

    if not re.fullmatch(r"(,([2-9]|[1-9]\d+):[1-9]\d*)+", f",{hard}"):
        raise GameError(
            f"--hard takes pairs such as 30:300, of 2 simulations or more; not {hard!r}."
        )
    if out and (write or not game):
        raise GameError("--out takes the ratings of one GAME, in place of --write.")
    games = [load(game)] if game else [g for g in map(load, game_ids()) if 2 in g.players]
    if adjust and (respace or not all(measured(each.id) for each in games)):
        raise GameError("--adjust takes the place of --respace, in a game that has been rated.")
    files = {each.id: each.folder / FILE if write else out for each in games}
    for path in filter(None, files.values()):
        if not os.access(path.parent, os.W_OK):
            raise GameError(f"Cannot write {path}: its folder is missing or read-only.")
    efforts = {int(a): int(b) for a, b in (pair.split(":") for pair in hard.split(","))}
    flags = f"-n {n} --hard {hard}{' --respace' * respace}{' --adjust' * adjust} --seed {seed}"
    results: dict[str, dict[str, object]] = {}
    for id, file in files.items():
        with progress_bar() as bar:
            task = bar.add_task(
                id, total=None if respace else len(MATCHES) * n + sum(efforts.values())
            )
            found = measure(id, n, efforts, seed, jobs, partial(bar.advance, task), respace, adjust)
        results[id] = {"command": f"gamenight rate {id} {flags}", **found}
        if file:
            documents.write_text(file, json.dumps(results[id], indent=1) + "\n")
        if not as_json:
            print(load(id).name)
            hards = {f"hard@{point['simulations']}": point for point in found["hard"]}
            for bot, row in (found["levels"] | hards).items():
                print(f"  {bot:<12}{row['value']:>6} ({row['low']} to {row['high']})")
    if as_json:
        print_json(results[games[0].id] if game else {"games": results})
