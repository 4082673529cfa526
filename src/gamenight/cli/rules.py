"""`gamenight rules`."""

from gamenight.cli.common import AsJson, GameId, out, print_json
from gamenight.core.game import load


def rules(game: GameId, as_json: AsJson = False) -> None:
    """Show a game's rulebook."""
    text = load(game).rulebook()
    if as_json:
        print_json({"game": game, "markdown": text})
    elif out.is_terminal:
        from rich.markdown import Markdown

        out.print(Markdown(text))
    else:
        print(text)
