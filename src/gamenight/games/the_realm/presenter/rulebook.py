"""What the marks in rules.md name."""

from collections.abc import Mapping
from typing import Any

from gamenight.games.the_realm.engine.content import Content, Kind
from gamenight.games.the_realm.engine.grid import (
    CELLS,
    GATES,
    SIZE,
    cell_at,
    cell_of,
    in_mira,
    parse_cell,
)
from gamenight.games.the_realm.presenter.catalog import catalog, cost_words, kind_name, listing
from gamenight.sdk import RuleRow, listed


def figures(c: Content, data: Mapping[str, Any]) -> dict[str, object]:
    villages = [kind for kind in c.kinds if kind.population]
    resources = [kind for kind in listing(c) if not kind.population]
    letters = {kind.id: _letter(kind, villages) for kind in c.kinds}
    cells = {id: site["cells"] for id, site in data["sites"].items()}
    return {
        "all-sites": c.kinds,
        "villages": villages,
        "resources": len(c.kinds) - len(villages),
        "resource-kinds": [kind_name(kind) for kind in resources],
        "empty-cells": sum(not in_mira(cell) for cell in range(CELLS)) - len(c.kinds),
        "cells": cells,
        "map": _map({parse_cell(cell): letters[id] for id in cells for cell in cells[id]}),
        "tile-points": [tile["score"] for tile in data["tiles"].values()],
        "tile-odds": " : ".join(str(tile["copies"]) for tile in data["tiles"].values()),
        "people": sum(data["start"].values()),
        "second-year": c.year + 1,
        "new-years": ", ".join(str(c.year * n + 1) for n in (1, 2, 3)),
        "game.boost_per_thousand": c.boost_per_thousand / 10,
        "settling-month": c.tiles_before_settling + 1,
        "last-month": c.last_month,
    }


def _letter(kind: Kind, villages: list[Kind]) -> str:
    if not kind.population:
        return kind.id[0].upper()
    return "V" if kind.population == max(each.population for each in villages) else "v"


def _map(sites: dict[int, str]) -> str:
    marks = {cell_of(gate): "+" for gate in GATES} | sites
    lines = [[str(x // 10 or " ") for x in range(SIZE)], [str(x % 10) for x in range(SIZE)]]
    for y in range(SIZE):
        row = (cell_at(x, y) for x in range(SIZE))
        lines.append([marks.get(cell, "#" if in_mira(cell) else ".") for cell in row])
    labels = ["", "", *range(SIZE)]
    return "\n".join(f"{y:>3} {' '.join(line)}" for y, line in zip(labels, lines, strict=True))


def tables(c: Content, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
    def site(kind: Kind, heading: str, cells: dict[str, object]) -> RuleRow:
        return RuleRow(f"sites.{kind.id}", {heading: kind_name(kind), **cells})

    kinds = listing(c)
    return {
        "tiles": [
            RuleRow(
                f"tiles.{id}" if id in data["tiles"] else "main_village.tile",
                {"Tile": tile["name"], "Points": tile["points"]},
            )
            for id, tile in catalog(c)["tiles"].items()
        ],
        "resources": [
            site(
                kind,
                "Resource",
                {
                    "Points": kind.points,
                    "Hunters": kind.hunters,
                    "Engineers": kind.engineers,
                    "Villagers": kind.villagers,
                    "Villagers gained each year": kind.yearly,
                },
            )
            for kind in kinds
            if not kind.population
        ],
        "villages": [
            site(
                kind,
                "Village",
                {
                    "Population": kind.population,
                    "H": kind.faces,
                    "Gift": listed(cost_words(kind)),
                    "Passive points": kind.points,
                    "Passive points each year": kind.yearly,
                    "Hostile points": kind.hostile_points,
                },
            )
            for kind in kinds
            if kind.population
        ],
        "cells": [
            site(kind, "Site", {"Cells": " ".join(data["sites"][kind.id]["cells"])})
            for kind in kinds
        ],
    }
