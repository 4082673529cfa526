"""What content.toml, which explains each value, may hold."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import Field

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import VOCABULARY
from gamenight.games.tiny_epic_kingdoms.shorthand import spelt_out
from gamenight.sdk import (
    Brush,
    Data,
    HeadStart,
    Id,
    Label,
    Table,
    Thing,
    ability_list,
    canvases,
    whole,
)

Cost = Annotated[int, whole(0, 9)]
Score = Annotated[int, whole(0, 99)]
Terrain = Literal["mountain", "forest", "plains", "ruins", "capital"]
Level: Any = ability_list(VOCABULARY, most=4)
WIDEST, TALLEST = 18, 12
LAND = {
    "mountain": "#c5c5cc",
    "forest": "#8fcb8a",
    "plains": "#f2dd85",
    "ruins": "#cdb3dd",
    "capital": "#f3b388",
}
NO_LAND = {"W": Brush("water", "#a9d6f5"), "X": Brush("crags", "#9d97a3")}
_CANVAS = canvases.regions("terrains", LAND, "rivers", NO_LAND, (WIDEST, TALLEST))


class Goods(Table):
    ore: int = whole(0, 9, 0)
    mana: int = whole(0, 9, 0)
    food: int = whole(0, 9, 0)


class Gift(Goods):
    any: int = whole(0, 9, 0)


class Numbers(Table):
    shields: int = whole(1, 6)
    stock_limit: int = whole(1, 9)
    max_rounds: int = whole(1, 99)
    idle_rounds: int = whole(1, 99)


class Start(Table):
    meeples: int = whole(1, 2)
    resources: int = whole(0, 27)
    quick: Goods


class Collect(Table):
    mountain: Cost
    forest: Cost
    plains: Cost
    ruins: Cost
    last_meeple: Cost


class Tower(Table):
    costs: list[Cost] = Field(min_length=1, max_length=9)
    points: list[Score] = Field(min_length=1, max_length=9)


class Magic(Table):
    costs: list[Cost] = Field(min_length=5, max_length=5)
    points: list[Score] = Field(min_length=5, max_length=5)


class Meeples(Table):
    costs: list[Cost] = Field(min_length=2, max_length=8)


class Points(Table):
    meeple: Score
    capital: Score
    shared_capital: Score
    ability_limit: Score
    lost_kingdom: Score
    neutral: Score


class War(Table):
    max_bid: int = whole(1, 11)
    worth: Goods
    retreat: Cost
    fort_bonus: Cost


class Handicap(Table):
    vp: int = whole(-9, 9, 0)
    resources: int = whole(-9, 9, 0)


class Handicaps(Table):
    two: Handicap = Handicap()
    three: Handicap = Handicap()
    four: Handicap = Handicap()
    five: Handicap = Handicap()


class Faction(Thing):
    level1: Level
    level2: Level
    level3: Level
    level4: Level
    level5: Level
    handicap: Handicaps = Handicaps()


class Terrains(Table):
    A: Terrain
    B: Terrain
    C: Terrain
    D: Terrain
    E: Terrain


class Map(Thing):
    card: Id
    grid: Annotated[list[Label], _CANVAS] = Field(min_length=2, max_length=TALLEST)
    terrains: Terrains
    rivers: list[Label] = Field(default=[], max_length=10)


class Token(Thing):
    copies: int = whole(0, 20)
    more_for_five: int = whole(0, 20, 0)
    gain: Gift = Gift()
    loss: int = whole(0, 27, 0)
    points: int = whole(0, 99, 0)
    debt: int = whole(0, 27, 0)
    fort: bool = False


class Shape(Table):
    game: Numbers
    start: Start
    collect: Collect
    tower: Tower
    magic: Magic
    meeples: Meeples
    points: Points
    war: War
    factions: dict[Id, Faction] = Field(min_length=5, max_length=60)
    maps: dict[Id, Map] = Field(max_length=100)
    tokens: dict[Id, Token] = Field(max_length=30)
    head_start: HeadStart | None = None

    @classmethod
    def spell_out(cls, written: Data) -> None:
        factions = written.get("factions")
        for name, faction in factions.items() if isinstance(factions, dict) else ():
            for key, short in faction.items() if isinstance(faction, dict) else ():
                if key.startswith("level") and key in Faction.model_fields and type(short) is str:
                    faction[key] = [spelt_out(short[:80], f"factions.{name}.{key}")]

    def check(self) -> None:
        levels = len(self.tower.costs)
        even = len(self.tower.points) == levels
        say.require(even, "refuse-levels", path="tower.points", levels=levels, costs="tower.costs")
        for name, plan in self.maps.items():
            _check_map(plan, f"maps.{name}")
        sides = Counter(plan.card for plan in self.maps.values())
        say.require(len(sides) >= 5, "refuse-few-cards", path="maps")
        for card, n in sides.items():
            say.require(n <= 2, "refuse-many-sides", path="maps", card=card, count=n)
        for name, token in self.tokens.items():
            kept = token.fort and (token.points or token.debt)
            say.require(not kept, "refuse-kept-fort", path=f"tokens.{name}.fort")

    def place(self, group: str, original: str, copy: str) -> Data:
        """A map's copy is a card of its own."""
        return {"card": copy} if group == "maps" else {}

    def blank(self, group: str) -> Data:
        terrains = {"A": "mountain", "B": "forest", "C": "plains", "D": "ruins", "E": "capital"}
        moments = ("build", "research", "expand", "war-won")
        levels = [{"when": when, "gain": {"food": 1}} for when in moments]
        levels.append({"when": "scoring", "gain": {"vp": 2}})
        own: dict[str, Data] = {
            "factions": {f"level{n}": [ability] for n, ability in enumerate(levels, 1)},
            "maps": {"grid": ["AAABBB", "AAEEBB", "CCEEDD", "CCCDDD"], "terrains": terrains},
            "tokens": {"copies": 2, "gain": {"any": 1}},
        }
        return own[group]


def _check_map(plan: Map, path: str) -> None:
    land = Territory("", plan.model_dump())
    width, cells = len(land.grid[0]), set("".join(land.grid))
    even = 2 <= width <= WIDEST and all(len(row) == width for row in land.grid)
    say.require(even, "refuse-grid-rows", path=f"{path}.grid")
    say.require(cells <= {*LETTERS, *NO_LAND}, "refuse-grid-letters", path=f"{path}.grid")
    for region in LETTERS:
        say.require(region in cells, "refuse-grid-region", path=f"{path}.grid", region=region)
    pairs = [
        a + b for i, a in enumerate(LETTERS) for j, b in enumerate(LETTERS)
        if i < j and land.bordering[i] >> j & 1
    ]  # fmt: skip
    touching = len({*land.rivers} & {*pairs}) == len(land.rivers)
    say.require(touching, "refuse-rivers", path=f"{path}.rivers", pairs=pairs)
