"""`gamenight rules`."""

from gamenight.cli.common import AsJson, GameId, out, print_json
from gamenight.cli.variants import Modules, with_changes


def rules(game: GameId, modules: Modules = None, as_json: AsJson = False) -> None:
    """Show a game's rulebook."""
    text = with_changes(game, None, None, modules).rulebook()
    if as_json:
        print_json({"game": game, "markdown": text})
    elif out.is_terminal:
        from rich.markdown import Markdown

        out.print(Markdown(text))
    else:
        print(text)
