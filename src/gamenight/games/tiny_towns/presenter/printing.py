"""The buildings and monuments, as they are printed."""

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.presenter.catalog import Catalog
from gamenight.games.tiny_towns.shape import CUBES
from gamenight.sdk import PrintedCard, Square

_CUBES = {cube.word: cube.colour for cube in CUBES.values()}
_COLOURS = {"blue": "#1f5fb0", "red": "#b3261e", "grey": "#62626c", "orange": "#b8560a"}
_COLOURS |= {"green": "#18713a", "yellow": "#8a7000", "black": "#26222e", "monument": "#a52c86"}


def cards(catalog: Catalog) -> list[PrintedCard]:
    return [
        PrintedCard(
            id,
            card["name"],
            say(f"field-{card['colour']}" if card["colour"] != "monument" else "print-monument"),
            [card["text"], say("print-solo", text=card["solo_text"]) if card["solo_text"] else ""],
            colour=_COLOURS[card["colour"]],
            diagram=[
                [Square(_CUBES[cube], say(f"resource-{cube}")) if cube else None for cube in row]
                for row in card["pattern"]
            ],
            path=f"{'monuments' if card['colour'] == 'monument' else 'buildings'}.{id}",
        )
        for id, card in catalog["cards"].items()
    ]
