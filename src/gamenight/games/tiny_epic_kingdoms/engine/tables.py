"""What no variant changes: the enumerations, and the size of a card."""

from typing import Final

ORE: Final = 0
MANA: Final = 1
FOOD: Final = 2
RESOURCES: Final[tuple[str, ...]] = ("ore", "mana", "food")

# Places (TEK-6, TEK-25). The first five are terrains; the first three match what they yield.
MOUNTAIN: Final = 0
FOREST: Final = 1
PLAINS: Final = 2
RUINS: Final = 3
CAPITAL: Final = 4
WET: Final = 5
HOME: Final = 6
ABROAD: Final = 7
TERRAINS: Final[tuple[str, ...]] = ("mountain", "forest", "plains", "ruins", "capital")
PLACES: Final[tuple[str, ...]] = (*TERRAINS, "wet", "home", "abroad")

# Deeds: whatever costs or brings resources. The first six are the actions (TEK-2).
PATROL: Final = 0
QUEST: Final = 1
BUILD: Final = 2
RESEARCH: Final = 3
EXPAND: Final = 4
TRADE: Final = 5
WIN: Final = 6
LOSE: Final = 7
CLEAR: Final = 8
RETREAT: Final = 9
HARVEST: Final = 10
GRANT: Final = 11
EXPLORE: Final = 12
MAGIC: Final = 13
"""An ability's own doing. Every deed before it is a moment for abilities."""
ACTIONS: Final[tuple[str, ...]] = ("patrol", "quest", "build", "research", "expand", "trade")
DEEDS: Final[tuple[str, ...]] = (
    *ACTIONS,
    "win",
    "lose",
    "clear",
    "retreat",
    "collect",
    "grant",
    "explore",
    "magic",
)

# Ways of moving (TEK-19 to TEK-23), as bits.
FORD: Final = 1
STRIDE: Final = 2
ROAM: Final = 4
TWICE: Final = 8
NIMBLE: Final = 16
GAITS: Final[tuple[str, ...]] = ("ford", "stride", "roam", "twice", "nimble")

NOT_ENDED: Final = -1
TRIGGERED: Final = 0
STALLED: Final = 1
ROUND_CAP: Final = 2
ENDINGS: Final = ("triggered", "stalled", "round-cap")

MAX_MAGIC: Final = 5
FLAG: Final = 0
NO_BID: Final = -1

CARD_SIZE: Final = 5
"""Regions on a card. Region `5 * n + i` is letter `i` of the `n`th card in play."""
WHOLE_CARD: Final = 0b11111
REGIONS: Final = 25
NOWHERE: Final = -1
LOST_KINGDOM: Final = 2
"""With two players, the card in play after their homes."""
