"""`gamenight score`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import AsJson, GameId, out, print_json
from gamenight.core.errors import GameError
from gamenight.core.formats.sheets import read_text
from gamenight.core.game import load
from gamenight.core.installed import game_ids
from gamenight.core.messages import say


def score(
    game: GameId,
    file: Annotated[Path, typer.Argument(help="The position, typed or saved from a spreadsheet.")],
    as_json: AsJson = False,
) -> None:
    """Score a position from a real table."""
    scorer = load(game).presenter.tools().get("score")
    if scorer is None:
        others = [other for other in game_ids() if "score" in load(other).presenter.tools()]
        raise GameError(
            f"{load(game).name} has no scorer; there is one for {say('list', items=others)}."
        )
    result = scorer(read_text(file))
    if as_json:
        return print_json(result)
    width = max(map(len, [*result["breakdown"], "Total"]))
    for label, points in result["breakdown"].items():
        out.print(f"{label:<{width}} {points:>4}")
    out.print(f"{'Total':<{width}} {result['total']:>4}", style="bold")
    for note in result.get("notes", []):
        out.print(note)
    return None
