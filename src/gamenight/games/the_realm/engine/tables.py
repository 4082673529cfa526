"""The game's figures: tiles, people, sites and the calendar."""

from typing import Final, final

# Tiles (RM-8, RM-9).
STRAIGHT: Final = 0
CORNER: Final = 1
T_PIECE: Final = 2
MAIN_VILLAGE: Final = 3
NO_TILE: Final = -1
ROAD_TILES: Final = 3
TILE_IDS: Final = ["straight", "corner", "t-piece", "main-village"]
TILE_POINTS: Final = [1, 2, 3, 20]
ROTATIONS: Final = [
    [0b0101, 0b1010],
    [0b0011, 0b0110, 0b1100, 0b1001],
    [0b0111, 0b1110, 0b1101, 0b1011],
    [0b1111],
]
"""Each tile's arms at each rotation. From the right, the bits are N, E, S and W."""
TILES_BEFORE_SETTLING: Final = 3

# People (RM-10, RM-20).
OFFICIALS: Final = 2
FIRST_HUNTERS: Final = 10
FIRST_ENGINEERS: Final = 8
FIRST_VILLAGERS: Final = 40
BOOST_THRESHOLD: Final = 28

# The calendar (RM-16, RM-66).
YEAR: Final = 6
LAST_MONTH: Final = 90

# How a site was claimed.
WORKED: Final = 0
PASSIVE: Final = 1
HOSTILE: Final = 2
CLAIM_IDS: Final = ["resource", "passive", "hostile"]

# Why a game ended (RM-64 to RM-66).
NOT_ENDED: Final = -1
ALL_CLAIMED: Final = 0
CUT_OFF: Final = 1
TIME: Final = 2
ENDINGS: Final = ["all-claimed", "cut-off", "time"]


@final
class Kind:
    """A kind of site (RM-12, RM-13).

    `points` and `cost` (Hunters, Engineers, Villagers) are those of a resource or of a passive
    alliance. `yearly` is a resource's Villagers or a passive ally's points.
    """

    def __init__(
        self,
        id: str,
        points: int,
        cost: tuple[int, int, int],
        yearly: int,
        hostile_points: int = 0,
        population: int = 0,
    ) -> None:
        self.id = id
        self.points = points
        self.hunters, self.engineers, self.villagers = cost
        self.people = self.hunters + self.engineers + self.villagers
        self.yearly = yearly
        self.hostile_points = hostile_points
        self.population = population


LARGE: Final = Kind("large-village", 30, (10, 0, 0), 12, hostile_points=60, population=30)
SMALL: Final = Kind("small-village", 20, (6, 0, 0), 8, hostile_points=40, population=20)
WATER: Final = Kind("water-spring", 15, (2, 2, 6), 1)
TIMBER: Final = Kind("timber-forest", 15, (2, 3, 5), 1)
STONE: Final = Kind("stone-quarry", 20, (3, 5, 8), 2)
IRON: Final = Kind("iron-ore-mine", 25, (4, 7, 10), 3)

# Sites are numbered as in RM-7, villages first. A set of sites has a bit for each.
KINDS: Final = [LARGE] * 4 + [SMALL] * 4 + [WATER] * 2 + [TIMBER] * 2 + [IRON] * 2 + [STONE] * 2
SITES: Final = 16
VILLAGES: Final = 8
EVERY_SITE: Final = 0xFFFF
SITE_IDS: Final = [f"{kind.id}-{site - KINDS.index(kind) + 1}" for site, kind in enumerate(KINDS)]
