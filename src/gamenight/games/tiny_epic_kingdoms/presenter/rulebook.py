"""What the marks in rules.md name."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.tables import TERRAINS
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import FactionCard, catalog
from gamenight.sdk import Gloss, RuleRow, has


def figures(c: Content, data: Mapping[str, Any]) -> dict[str, object]:
    tokens, maps = data["tokens"].values(), [land for land in c.maps if land.card]
    return {
        "population": c.max_population,
        "tower-height": len(data["tower"]["costs"]),
        "cards": len({land.card for land in maps}),
        "map-width": {len(land.grid[0]) for land in maps},
        "map-height": {len(land.grid) for land in maps},
        "last-round": c.max_rounds,
        "most-turns": c.max_rounds * c.shields,
        "token-count": sum(token["copies"] for token in tokens),
        "tokens-for-five": sum(token["more_for_five"] for token in tokens),
    }


def tables(c: Content, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
    known = catalog(c)
    factions = sorted(known["factions"].items(), key=lambda each: each[1]["name"].casefold())
    return {
        "maps": [_map(land) for land in c.maps if land.card],
        "factions": [_levels(id, card) for id, card in factions],
        "handicaps": [_handicaps(id, card, data["factions"][id]) for id, card in factions],
        "tokens": [
            RuleRow(
                f"tokens.{id}",
                {
                    "Token": token["name"],
                    "Count": token["copies"],
                    "More for five": token["more_for_five"],
                    "Effect": token["text"],
                },
                [token["name"].lower()],
            )
            for id, token in known["tokens"].items()
        ],
    }


def _map(land: Territory) -> RuleRow:
    def letters(mask: int) -> str:
        return "".join(letter for i, letter in enumerate(LETTERS) if has(mask, i)) or "-"

    pairs = combinations(range(len(LETTERS)), 2)
    return RuleRow(
        f"maps.{land.id}",
        {
            "Map": land.id,
            "Grid": "/".join(land.grid),
            "Types": "".join(TERRAINS[terrain][0].upper() for terrain in land.terrain),
            "Rivers": " ".join(land.rivers) or "-",
            "Adjacent": " ".join(
                LETTERS[a] + LETTERS[b] for a, b in pairs if has(land.adjacent[a], b)
            ),
            "Inner": letters(~land.edge & (1 << len(LETTERS)) - 1),
            "Wet": letters(land.wet),
        },
    )


def _levels(id: str, card: FactionCard) -> RuleRow:
    levels = {f"Level {n}": Gloss(text) for n, text in enumerate(card["abilities"], 1)}
    return RuleRow(f"factions.{id}", {"Faction": card["name"], **levels})


def _handicaps(id: str, card: FactionCard, given: Mapping[str, Any]) -> RuleRow:
    def cell(handicap: Mapping[str, int]) -> str:
        units = {"vp": " VP", "resources": " in stock"}
        return ", ".join(f"{n:+}{units[key]}" for key, n in handicap.items() if n) or "-"

    cells = {f"Handicap for {size}": cell(each) for size, each in given["handicap"].items()}
    return RuleRow(f"factions.{id}", {"Faction": card["name"], **cells})
