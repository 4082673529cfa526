"""What content.toml, which explains each value, may hold."""

import re
from typing import Annotated, Literal

from pydantic import Field

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.grid import (
    CELLS,
    GATES,
    SIZE,
    cell_of,
    distance,
    in_mira,
    parse_cell,
    turned,
)
from gamenight.sdk import Data, HeadStart, Id, Label, Table, Thing, canvases, whole

MOST_MONTHS = 240
MOST_SITES = 40
_CLOSED = [(c % SIZE, c // SIZE) for c in range(CELLS) if in_mira(c) or c in map(cell_of, GATES)]


class Numbers(Table):
    months_in_year: int = whole(2, 12)
    years: int = whole(1, MOST_MONTHS // 2)
    boost_threshold: int = whole(0, 200)
    boost_per_thousand: int = whole(0, 200)
    growth: int = whole(0, 9)
    growth_per_resource: int = whole(0, 9)
    growth_per_point: int = whole(1, 9)
    spacing: int = whole(2, 6)


class People(Table):
    hunters: int = whole(0, 200, 0)
    engineers: int = whole(0, 200, 0)
    villagers: int = whole(0, 200, 0)


class Start(People):
    officials: int = whole(0, 99)


class Tile(Table):
    score: int = whole(0, 99)
    copies: int = whole(0, 20)


class MainVillage(Table):
    score: int = whole(0, 999)
    after_tiles: int = whole(1, 30)


class Village(Table):
    population: int = whole(2, 999)
    hunters: int = whole(2, 12)
    hostile_score: int = whole(0, 999)


class Site(Thing):
    cells: Annotated[list[Label], canvases.places(SIZE, _CLOSED)] = Field(
        min_length=1, max_length=12
    )
    cost: People = People()
    score: int = whole(0, 999)
    yearly: int = whole(0, 99, 0)
    village: Village | None = None


class Shape(Table):
    game: Numbers
    start: Start
    tiles: dict[Literal["straight", "corner", "t-piece"], Tile] = Field(min_length=3, max_length=3)
    main_village: MainVillage
    sites: dict[Id, Site] = Field(min_length=1, max_length=12)
    head_start: HeadStart | None = None

    def check(self) -> None:
        months = self.game.years * self.game.months_in_year
        say.require(
            months <= MOST_MONTHS, "refuse-many-months", path="game.years", most=MOST_MONTHS
        )
        say.require(any(t.copies for t in self.tiles.values()), "refuse-no-tiles", path="tiles")
        taken: dict[int, tuple[str, str]] = {}
        for key, site in self.sites.items():
            fits = not site.village or site.village.hunters <= site.village.population
            say.require(fits, "refuse-many-hunters", path=f"sites.{key}.village.hunters")
            for text in site.cells:
                where = {"path": f"sites.{key}.cells", "cell": repr(text)}
                say.require(re.fullmatch("1?[0-9], ?1?[0-9]", text), "refuse-no-cell", **where)
                cell, where["cell"] = parse_cell(text), text
                free = (cell % SIZE, cell // SIZE) not in _CLOSED
                say.require(free, "refuse-in-mira", **where)
                for other, (name, at) in taken.items():
                    apart = distance(cell, other) > 1
                    say.require(apart, "refuse-crowded", site=name, other=at, **where)
                taken[cell] = key, text
        say.require(len(taken) <= MOST_SITES, "refuse-many-cells", path="sites", most=MOST_SITES)

    def place(self, group: str, original: str, copy: str) -> Data:
        """A site's copy lies evenly around Mira, as far as can be from other sites and gates."""
        if group != "sites":
            return {}
        taken = [parse_cell(text) for site in self.sites.values() for text in site.cells]
        taken += map(cell_of, GATES)
        step = {1: 4, 2: 2, 3: 2}.get(len(self.sites[original].cells), 1)
        outside = [cell for cell in range(CELLS) if not in_mira(cell)]
        rings = [[turned(cell, turns) for turns in range(0, 4, step)] for cell in outside]
        best = max(rings, key=lambda ring: min(distance(a, b) for a in ring for b in taken))
        return {"cells": [f"{cell % SIZE},{cell // SIZE}" for cell in best]}

    def blank(self, group: str) -> Data:
        return {"cost": {"hunters": 2, "engineers": 2, "villagers": 6}, "score": 15, "yearly": 1}
