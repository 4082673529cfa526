"""The factions, maps and exploration tokens, as they are printed."""

import re
from collections.abc import Iterator

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import Catalog
from gamenight.games.tiny_epic_kingdoms.shape import LAND, NO_LAND
from gamenight.sdk import PrintedCard, Square


def cards(catalog: Catalog) -> Iterator[PrintedCard]:
    for id, faction in catalog["factions"].items():
        levels = [
            say("print-level", level=n, text=text) for n, text in enumerate(faction["abilities"], 1)
        ]
        text = [*levels, *faction["handicaps"].values()]
        yield PrintedCard(id, faction["name"], say("print-faction"), text, path=f"factions.{id}")
    for id, side in catalog["maps"].items():
        squares = {
            letter: Square(colour, say(f"field-{word}"), letter)
            for letter, (word, colour) in NO_LAND.items()
        }
        for region in side["regions"]:
            letter, terrain = region["letter"], region["terrain"]
            squares[letter] = Square(LAND[terrain], catalog["terrains"][terrain]["name"], letter)
        diagram = [[squares[letter] for letter in row] for row in side["grid"]]
        note = say("print-rivers") if side["rivers"] else ""
        name, kind = _map_name(id), say("print-map")
        yield PrintedCard(
            id, name, kind, [note], (), "#18713a", diagram, side["rivers"], f"maps.{id}"
        )
    for id, token in catalog["tokens"].items():
        copies = [(say("field-copies"), token["copies"])]
        yield PrintedCard(
            id,
            token["name"],
            say("print-token"),
            [token["text"]],
            copies,
            "#8a5a14",
            path=f"tokens.{id}",
        )


def _map_name(id: str) -> str:
    if shipped := re.fullmatch(r"t(\d+)([ab])", id):
        return say("print-side", number=shipped[1], side=shipped[2].upper())
    return id.replace("-", " ").title()
