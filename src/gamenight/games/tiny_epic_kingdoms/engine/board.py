"""What follows from the maps: terrain, borders, edges and shores (TEK-7 to TEK-9)."""

from typing import Any, Final, final

from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.sdk import bit

LETTERS: Final = "ABCDE"
WATER: Final = "W"


@final
class Territory:
    """One map. Masks have a bit for each of its five regions."""

    def __init__(self, name: str, data: dict[str, Any]) -> None:
        self.id = name
        self.card: str = data["card"]
        self.grid: list[str] = [row.upper().replace(" ", "") for row in data["grid"]]
        self.rivers: list[str] = ["".join(sorted(river.upper())) for river in data["rivers"]]
        self.terrain = [
            tables.TERRAINS.index(terrain) for _, terrain in sorted(data["terrains"].items())
        ]
        self.bordering = [0] * tables.CARD_SIZE
        self.edge = 0
        self.wet = 0
        for y, row in enumerate(self.grid):
            for x, cell in enumerate(row):
                if cell in LETTERS:
                    self._survey(LETTERS.index(cell), self.grid, x, y)
        self.adjacent = self.bordering.copy()
        for one, a in enumerate(LETTERS):
            for other, b in enumerate(LETTERS):
                if a + b in self.rivers or b + a in self.rivers:
                    self.adjacent[one] &= ~bit(other)
                    self.wet |= bit(one)

    def _survey(self, region: int, rows: list[str], x: int, y: int) -> None:
        for across, down in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            if not (0 <= down < len(rows) and 0 <= across < len(rows[down])):
                self.edge |= bit(region)
                continue
            beside = rows[down][across]
            if beside == WATER:
                self.wet |= bit(region)
            elif beside in LETTERS and beside != LETTERS[region]:
                self.bordering[region] |= bit(LETTERS.index(beside))


@final
class Board:
    """The maps in play, with their regions numbered through. Shared, so never changed."""

    def __init__(self, maps: list[Territory]) -> None:
        self.size = tables.CARD_SIZE * len(maps)
        self.everywhere: int = bit(self.size) - 1
        self.terrain: list[int] = []
        self.adjacent: list[int] = []
        self.bordering: list[int] = []
        """Like `adjacent`, but across rivers too."""
        self.edge = 0
        self.places = [0] * (tables.WET + 1)
        for card, land in enumerate(maps):
            first = tables.CARD_SIZE * card
            self.edge |= land.edge << first
            self.places[tables.WET] |= land.wet << first
            for i in range(tables.CARD_SIZE):
                self.terrain.append(land.terrain[i])
                self.adjacent.append(land.adjacent[i] << first)
                self.bordering.append(land.bordering[i] << first)
                self.places[land.terrain[i]] |= bit(first + i)
        self.ruins = self.places[tables.RUINS]
        self.capitals = self.places[tables.CAPITAL]

    def neighbours(self, region: int, fording: bool) -> int:
        return self.bordering[region] if fording else self.adjacent[region]

    def place(self, place: int, seat: int) -> int:
        """The regions that are such a place for this seat (TEK-25)."""
        if place == tables.HOME:
            return card_regions(seat)
        if place == tables.ABROAD:
            return self.everywhere & ~card_regions(seat)
        return self.places[place]


NO_BOARD: Final = Board([])


def card_regions(card: int) -> int:
    return tables.WHOLE_CARD * bit(tables.CARD_SIZE * card)


def card_around(region: int) -> int:
    """All regions of the card that this one is on."""
    return card_regions(region // tables.CARD_SIZE)
