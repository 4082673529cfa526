"""What follows from the maps: terrain, borders, edges and shores (TEK-7 to TEK-9)."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.bits import bit
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS, MAPS
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ABROAD,
    CAPITAL,
    CARD_SIZE,
    HOME,
    RUINS,
    WET,
    WHOLE_CARD,
)

LETTERS: Final = "ABCDE"
TERRAIN_LETTERS: Final = "MFPRC"
WATER: Final = "W"


@final
class Territory:
    """One map. Masks have a bit for each of its five regions."""

    def __init__(self, grid: str, terrains: str, rivers: str) -> None:
        self.terrain = [TERRAIN_LETTERS.index(letter) for letter in terrains]
        self.bordering = [0] * CARD_SIZE
        self.edge = 0
        self.wet = 0
        rows = grid.split("/")
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell in LETTERS:
                    self._survey(LETTERS.index(cell), rows, x, y)
        self.adjacent = self.bordering.copy()
        for river in rivers.split():
            one, other = LETTERS.index(river[0]), LETTERS.index(river[1])
            self.adjacent[one] &= ~bit(other)
            self.adjacent[other] &= ~bit(one)
            self.wet |= bit(one) | bit(other)

    def _survey(self, region: int, rows: list[str], x: int, y: int) -> None:
        for across, down in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            if not (0 <= down < len(rows) and 0 <= across < len(rows[0])):
                self.edge |= bit(region)
                continue
            beside = rows[down][across]
            if beside == WATER:
                self.wet |= bit(region)
            elif beside in LETTERS and beside != LETTERS[region]:
                self.bordering[region] |= bit(LETTERS.index(beside))


_SURVEYED: Final[dict[int, Territory]] = {}


def territory(number: int) -> Territory:
    if number not in _SURVEYED:
        grid, terrains, rivers = MAPS[MAP_IDS[number]]
        _SURVEYED[number] = Territory(grid, terrains, rivers)
    return _SURVEYED[number]


@final
class Board:
    """The maps in play, with their regions numbered through. Shared, so never changed."""

    def __init__(self, maps: list[int]) -> None:
        self.size = CARD_SIZE * len(maps)
        self.everywhere = bit(self.size) - 1
        self.terrain: list[int] = []
        self.adjacent: list[int] = []
        self.bordering: list[int] = []
        """Like `adjacent`, but across rivers too."""
        self.edge = 0
        self.places = [0] * (WET + 1)
        for card in range(len(maps)):
            land = territory(maps[card])
            first = CARD_SIZE * card
            self.edge |= land.edge << first
            self.places[WET] |= land.wet << first
            for i in range(CARD_SIZE):
                self.terrain.append(land.terrain[i])
                self.adjacent.append(land.adjacent[i] << first)
                self.bordering.append(land.bordering[i] << first)
                self.places[land.terrain[i]] |= bit(first + i)
        self.ruins = self.places[RUINS]
        self.capitals = self.places[CAPITAL]

    def neighbours(self, region: int, fording: bool) -> int:
        return self.bordering[region] if fording else self.adjacent[region]

    def place(self, place: int, seat: int) -> int:
        """The regions that are such a place for this seat (TEK-25)."""
        if place == HOME:
            return card_regions(seat)
        if place == ABROAD:
            return self.everywhere & ~card_regions(seat)
        return self.places[place]


NO_BOARD: Final = Board([])


def card_regions(card: int) -> int:
    return WHOLE_CARD * bit(CARD_SIZE * card)


def card_around(region: int) -> int:
    """All regions of the card that this one is on."""
    return card_regions(region // CARD_SIZE)
