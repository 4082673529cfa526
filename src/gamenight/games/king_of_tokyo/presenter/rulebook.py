"""What the marks in rules.md and in the modules' name."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gamenight.games.king_of_tokyo.engine.card import MONSTERS
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.dice import GREEN_DICE
from gamenight.games.king_of_tokyo.presenter.catalog import catalog, wild_words
from gamenight.sdk import RuleRow, listed

_LASTS = {"now": "Once", "turn": "This turn", "round": "One round", "game": "Permanent"}


def figures(c: Content, data: Mapping[str, Any]) -> dict[str, object]:
    def change(thing: Mapping[str, Any], number: str) -> int:
        return sum(each.get("change", {}).get(number, 0) for each in thing.get("abilities", ()))

    cards = [card for card in catalog(c)["cards"].values() if "sort" not in card]
    evolutions = Counter(each["monster"] for each in data["evolutions"].values())
    slots = Counter(level for level, _ in {(t["level"], t["slot"]) for t in data["tiles"].values()})
    sides = range(len(c.modules.wild_claws))
    return {
        "power-cards": cards,
        "keep-cards": sum(card["keep"] for card in cards),
        "discard-cards": sum(not card["keep"] for card in cards),
        "copies": {id: card["copies"] for id, card in data["cards"].items() if card["copies"] > 1},
        "most-dice": c.dice + GREEN_DICE,
        "without-bay": c.bay_crowd - 1,
        "bigger-life": data["monster"]["life"]
        + change(data["cards"].get("even-bigger", {}), "life-limit"),
        "astronaut-vp": max(
            1, c.winning_vp + change(data["costumes"].get("astronaut", {}), "goal")
        ),
        "evolutions-each": {evolutions[monster] for monster in MONSTERS},
        "tiles-laid": slots.total(),
        "tiles-by-level": [f"{count} at level {level}" for level, count in sorted(slots.items())],
        "berserk-sides": "; ".join(listed(wild_words(c, side)) for side in sides),
    }


def tables(c: Content, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
    known = catalog(c)
    found: dict[str, list[RuleRow]] = {
        name: []
        for name in ("keep", "discard", "costumes", "evolutions", "tiles", "levels", "cultists")
    }
    for id, card in known["cards"].items():
        if id != card["kind"]:
            continue  # a further copy
        group = next(group for group in ("cards", *found) if id in data.get(group, ()))
        thing, table = data[group][id], group
        cells: dict[str, object]
        match group:
            case "cards":
                table = "keep" if card["keep"] else "discard"
                cells = {"Card": card["name"], "Copies": thing["copies"], "Cost": card["cost"]}
            case "costumes":
                cells = {"Costume": card["name"], "Cost": card["cost"]}
            case "evolutions":
                monster, lasts = known["monsters"][card["monster"]], _LASTS[card["lasts"]]
                cells = {"Evolution": card["name"], "Monster": monster, "Lasts": lasts}
            case "tiles":
                cells = {"Tile": card["name"], "Level": card["level"], "Side": card["side"].title()}
            case "levels":
                cells = {"Level": card["name"], "Height": card["level"]}
            case _:
                cells = {"For everyone": card["name"]}
        found[table].append(RuleRow(f"{group}.{id}", cells | {"Effect": card["text"]}))
    for table in ("keep", "discard", "costumes"):
        found[table].sort(key=lambda row: row.name.casefold())
    found["evolutions"].sort(
        key=lambda row: MONSTERS.index(data["evolutions"][row.path.partition(".")[2]]["monster"])
    )
    return found
