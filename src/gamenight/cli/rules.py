"""`gamenight rules`."""

from typing import Annotated

import typer

from gamenight.cli.common import AsJson, GameId, out, print_json
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes


def rules(
    game: GameId,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    players: Annotated[
        int | None, typer.Option(help="The size of the table, for values that depend on it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a game's rulebook, as it reads with any house rules."""
    chosen = with_changes(game, sets, variant, modules)
    text = (chosen if players is None else chosen.setup(players, None).game).rulebook()
    if as_json:
        print_json({"game": game, "markdown": text})
    elif out.is_terminal:
        from rich.markdown import Markdown

        out.print(Markdown(text))
    else:
        print(text)
