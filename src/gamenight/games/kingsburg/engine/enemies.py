"""The enemy cards, five for each year (KB-8)."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.goods import GOLD, STONE, WOOD, any_goods

BARBARIANS: Final = 0
GOBLINS: Final = 1
ORCS: Final = 2
ZOMBIES: Final = 3
DEMONS: Final = 4
DRAGONS: Final = 5
KINDS: Final[tuple[str, ...]] = ("barbarians", "goblins", "orcs", "zombies", "demons", "dragons")
CARDS_A_YEAR: Final = 5


@final
class Enemy:
    def __init__(
        self,
        year: int,
        kind: int,
        strength: int,
        loot: list[int],
        glory: int = 0,
        steals: int = 0,
        steals_any: int = 0,
        razes: bool = False,
        shame: int = 0,
    ) -> None:
        self.id = f"y{year}-{KINDS[kind]}-{strength}"
        self.year = year
        self.kind: i64 = kind
        self.strength: i64 = strength
        self.loot = loot
        """The bundles that a winner chooses from."""
        self.takes = [TAKE + bundle for bundle in loot or [0]]
        self.glory: i64 = glory
        """The VP for a win."""
        self.steals: i64 = steals
        """The bundle that a loser gives up. No card takes both this and goods of any kind."""
        self.steals_any: i64 = steals_any
        self.razes = razes
        self.shame: i64 = shame
        """The VP that a loser gives up."""


ENEMIES: Final[list[Enemy]] = [
    Enemy(1, BARBARIANS, 2, [GOLD], steals_any=1, razes=True),
    Enemy(1, GOBLINS, 2, [WOOD], steals=WOOD + STONE, razes=True, shame=1),
    Enemy(1, GOBLINS, 3, [STONE], steals=GOLD, razes=True),
    Enemy(1, ORCS, 3, [GOLD], steals_any=2, shame=1),
    Enemy(1, ZOMBIES, 4, [], glory=1, shame=2),
    Enemy(2, GOBLINS, 3, [WOOD], steals=2 * WOOD + 2 * STONE, razes=True, shame=1),
    Enemy(2, GOBLINS, 4, [STONE], steals=2 * GOLD, razes=True),
    Enemy(2, ORCS, 4, [GOLD], steals_any=2, razes=True),
    Enemy(2, BARBARIANS, 5, [GOLD], steals_any=2, shame=1),
    Enemy(2, ZOMBIES, 5, [], glory=1, shame=2),
    Enemy(3, GOBLINS, 4, [WOOD], steals=3 * WOOD + 3 * STONE, razes=True, shame=1),
    Enemy(3, GOBLINS, 5, [STONE], steals=3 * GOLD, razes=True),
    Enemy(3, ORCS, 5, [GOLD], steals_any=2, razes=True),
    Enemy(3, DEMONS, 6, [], glory=1, steals=2 * GOLD + WOOD + STONE, shame=1),
    Enemy(3, ZOMBIES, 6, [], glory=1, shame=2),
    Enemy(4, GOBLINS, 5, [WOOD], steals=4 * WOOD + 4 * STONE, razes=True, shame=1),
    Enemy(4, GOBLINS, 6, [STONE], steals=4 * GOLD, razes=True),
    Enemy(4, DEMONS, 6, [GOLD], glory=1, steals_any=4, shame=1),
    Enemy(4, ORCS, 7, any_goods(1), steals_any=2, razes=True),
    Enemy(4, ZOMBIES, 7, [], glory=1, shame=2),
    Enemy(5, BARBARIANS, 7, [], glory=1, shame=8),
    Enemy(5, BARBARIANS, 8, [], glory=1, razes=True),
    Enemy(5, DEMONS, 8, [], glory=2, razes=True, shame=2),
    Enemy(5, DEMONS, 9, [], glory=2, razes=True),
    Enemy(5, DRAGONS, 9, [], glory=3, shame=5),
]


def first_card(year: i64) -> i64:
    return CARDS_A_YEAR * (year - 1)
