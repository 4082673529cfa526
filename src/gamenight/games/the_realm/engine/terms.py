"""The tiles' shapes, the ways to hold a site, and the ways for a game to end."""

from typing import Final

# Tiles (RM-8, RM-9).
STRAIGHT: Final = 0
CORNER: Final = 1
T_PIECE: Final = 2
MAIN_VILLAGE: Final = 3
NO_TILE: Final = -1
ROAD_TILES: Final = 3
TILE_IDS: Final = ["straight", "corner", "t-piece", "main-village"]
ROTATIONS: Final = [
    [0b0101, 0b1010],
    [0b0011, 0b0110, 0b1100, 0b1001],
    [0b0111, 0b1110, 0b1101, 0b1011],
    [0b1111],
]
"""Each tile's arms at each rotation. From the right, the bits are N, E, S and W."""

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
