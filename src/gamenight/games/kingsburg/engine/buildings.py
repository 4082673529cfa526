"""The twenty buildings (KB-7). A building is `4 * row + column`, and a set of them a bit mask."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.enemies import DEMONS, GOBLINS, ZOMBIES
from gamenight.games.kingsburg.engine.tables import NOTHING

ROWS: Final = 5
COLUMNS: Final = 4
SITES: Final = 20

STATUE: Final = 1 << 0
CHAPEL: Final = 1 << 1
CATHEDRAL: Final = 1 << 3
INN: Final = 1 << 4
MARKET: Final = 1 << 5
FARMS: Final = 1 << 6
MERCHANTS_GUILD: Final = 1 << 7
BARRACKS: Final = 1 << 10
STABLE: Final = 1 << 13
STONE_WALL: Final = 1 << 14
FORTRESS: Final = 1 << 15
CRANE: Final = 1 << 17
HALL: Final = 1 << 18
EMBASSY: Final = 1 << 19


@final
class Building:
    def __init__(
        self, name: str, cost: tuple[int, int, int], vp: int, battle: int = 0, bane: int = NOTHING
    ) -> None:
        self.id = name
        self.gold: i64 = cost[0]
        self.wood: i64 = cost[1]
        self.stone: i64 = cost[2]
        self.vp: i64 = vp
        self.battle: i64 = battle
        self.bane: i64 = bane
        """The kind of enemy against which `battle` is 1 higher."""


BUILDINGS: Final[list[Building]] = [
    Building("statue", (2, 0, 0), 3),
    Building("chapel", (3, 0, 1), 5),
    Building("church", (3, 1, 2), 7, bane=DEMONS),
    Building("cathedral", (5, 0, 3), 9),
    Building("inn", (1, 1, 0), 0),
    Building("market", (2, 2, 0), 1),
    Building("farms", (2, 3, 1), 2, battle=-1),
    Building("merchants-guild", (3, 1, 2), 4),
    Building("guard-tower", (1, 0, 1), 1, battle=1),
    Building("blacksmith", (1, 2, 0), 2, battle=1),
    Building("barracks", (2, 2, 1), 4),
    Building("wizards-guild", (3, 2, 2), 6, battle=2),
    Building("palisade", (0, 2, 0), 0, battle=1, bane=ZOMBIES),
    Building("stable", (1, 1, 1), 2),
    Building("stone-wall", (2, 0, 2), 2, battle=1),
    Building("fortress", (3, 0, 2), 4, battle=1),
    Building("barricade", (0, 1, 0), 0, bane=GOBLINS),
    Building("crane", (0, 1, 1), 1),
    Building("town-hall", (2, 1, 1), 2),
    Building("embassy", (2, 2, 2), 4),
]


def row_length(built: i64, row: i64) -> i64:
    bits = built >> COLUMNS * row
    return (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1)


def next_in_row(built: i64, row: i64) -> i64:
    """The one building of a row that may be built (KB-51), if any is left."""
    length = row_length(built, row)
    return COLUMNS * row + length if length < COLUMNS else NOTHING


def gold_cost(built: i64, site: i64) -> i64:
    """A building's gold, after the crane's discount (KB-52)."""
    gold = BUILDINGS[site].gold
    return gold - 1 if built & CRANE != 0 and site % COLUMNS >= 2 else gold


def defence(built: i64, kind: i64) -> i64:
    """What the buildings add to a battle with this kind of enemy, or with `NOTHING` special."""
    value: i64 = 0
    site: i64 = 0
    while built != 0:
        if built & 1 != 0:
            building = BUILDINGS[site]
            value += building.battle
            if building.bane == kind and kind != NOTHING:
                value += 1
        built >>= 1
        site += 1
    return value


def most_exposed(built: i64) -> i64:
    """The building that an enemy would destroy: the topmost of the rightmost (KB-66)."""
    column: i64 = COLUMNS - 1
    while column >= 0:
        site = column
        while site < SITES:
            if built >> site & 1 != 0:
                return site
            site += COLUMNS
        column -= 1
    return NOTHING
