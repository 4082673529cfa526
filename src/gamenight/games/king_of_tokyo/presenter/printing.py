"""The cards as they are printed: one for each copy."""

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.card import TABLES
from gamenight.games.king_of_tokyo.presenter.catalog import SORTS, CardInfo, Catalog
from gamenight.sdk import PrintedCard

_COLOURS = {"attack": "#b3261e", "defence": "#1f5fb0", "life": "#b02a6f", "energy": "#18713a"}
_COLOURS |= {"fame": "#966000", "market": "#0d7078"}


def cards(catalog: Catalog) -> list[PrintedCard]:
    return [
        PrintedCard(
            id,
            card["name"],
            _kind(catalog, card),
            [card["text"]],
            [(say("print-energy"), card["cost"])]
            if card.get("sort", "card") in ("card", "costume")
            else [],
            _COLOURS.get(card["family"], "#5b4b8a"),
            path=f"{TABLES[SORTS.index(card.get('sort', 'card'))]}.{card['kind']}",
        )
        for id, card in catalog["cards"].items()
    ]


def _kind(catalog: Catalog, card: CardInfo) -> str:
    sort = card.get("sort", "card")
    if sort == "evolution":
        monster = catalog["monsters"][card.get("monster", 0)]
        return say("print-evolution", monster=monster, keep=card["keep"])
    if sort == "tile":
        return say("print-tile", level=card.get("level", 0), side=card.get("side", ""))
    return say("print-card", keep=card["keep"]) if sort == "card" else say(f"print-{sort}")
