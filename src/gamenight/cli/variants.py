"""`--set` and `--variant`, and `gamenight content`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from gamenight.cli.common import AsJson, GameId, pairs, print_json
from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.game import Game, load

Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change a value of `gamenight content`."),
]
Modules = Annotated[
    list[str] | None, typer.Option("--with", metavar="ID", help="Switch one of its modules on.")
]
VariantFile = Annotated[
    Path | None, typer.Option("--variant", metavar="FILE", help="A TOML file of such changes.")
]


def content(
    game: GameId,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    as_json: AsJson = False,
) -> None:
    """Print a game's cards, costs and scores as TOML, which --variant takes whole or in part."""
    chosen = with_changes(game, sets, variant, modules)
    if not chosen.content():
        raise GameError(f"{chosen.name} has no content to change.")
    if as_json:
        print_json(chosen.content())
    else:
        print(chosen.content_toml(), end="")


def with_changes(
    game: str, sets: list[str] | None, file: Path | None, modules: list[str] | None
) -> Game:
    """The game with its modules, the file's changes, and then each `--set`."""
    if not sets and not modules and file is None:
        return load(game)
    from gamenight.core.content.changes import read

    changes = read(file or {})
    for path, text in pairs(sets, "--set").items():
        changes.pop(path, None)  # so that it comes last
        changes[path] = value_of(text)
    if modules:
        given = changes.get(MODULES, [])
        changes[MODULES] = [*modules, *(given if isinstance(given, list) else [given])]
    return load(game).variant(changes)


def value_of(text: str) -> Any:
    """As in TOML; but text needs no quotes, and a list of numbers no brackets."""
    import tomllib

    text = text.strip()
    for written in (text, text.lower() if text.isalpha() else f"[{text}]" if text else ""):
        try:
            [value] = tomllib.loads(f"value = {written}").values()
        except (ValueError, RecursionError):
            continue
        return value
    return text
