"""The factions, maps and exploration tokens, as they are printed."""

from collections.abc import Iterator

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import Catalog
from gamenight.sdk import PrintedCard, Square

_LAND = {
    "mountain": "#c5c5cc",
    "forest": "#8fcb8a",
    "plains": "#f2dd85",
    "ruins": "#cdb3dd",
    "capital": "#f3b388",
}


def cards(catalog: Catalog) -> Iterator[PrintedCard]:
    for id, faction in catalog["factions"].items():
        levels = [
            say("print-level", level=n, text=text) for n, text in enumerate(faction["abilities"], 1)
        ]
        text = [*levels, *faction["handicaps"].values()]
        yield PrintedCard(id, faction["name"], say("print-faction"), text)
    for id, side in catalog["maps"].items():
        squares = {
            "W": Square("#a9d6f5", say("print-water"), "W"),
            "X": Square("#8b8591", say("print-crags"), "X"),
        }
        for region in side["regions"]:
            letter, terrain = region["letter"], region["terrain"]
            squares[letter] = Square(_LAND[terrain], catalog["terrains"][terrain]["name"], letter)
        diagram = [[squares[letter] for letter in row] for row in side["grid"]]
        note = say("print-rivers") if side["rivers"] else ""
        yield PrintedCard(id, id, say("print-map"), [note], (), "#18713a", diagram, side["rivers"])
    for id, token in catalog["tokens"].items():
        copies = [(say("field-copies"), token["copies"])]
        yield PrintedCard(id, token["name"], say("print-token"), [token["text"]], copies, "#8a5a14")
