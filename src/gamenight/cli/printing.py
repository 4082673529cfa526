"""`gamenight print`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import GameId
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes
from gamenight.core.errors import GameError
from gamenight.core.formats import documents


def print_cards(
    game: GameId,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")],
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    language: Annotated[str, typer.Option(metavar="TAG", help="Such as de, fr or es.")] = "en",
) -> None:
    """Make sheets of cards to print and cut out; with house rules, of those that differ."""
    from gamenight.core.formats.card_sheets import sheets, to_print
    from gamenight.core.languages import checked

    if out.suffix.lower() not in (".html", ".htm"):
        raise GameError(f"The file must end in .html, unlike {out}. A browser prints it as PDF.")
    chosen = with_changes(game, sets, variant, modules)
    cards = to_print(chosen)
    documents.write_text(out, sheets(chosen.name, cards, checked(language)))
    print(f"Wrote {out}. Cards: {len(cards)}. Open it in a browser, and print it at 100%.")
