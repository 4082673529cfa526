"""Every way to lay each card's pattern on the grid (TT-59)."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD
from gamenight.games.tiny_towns.engine.cards import RESOURCE_LETTERS, RESOURCES
from gamenight.games.tiny_towns.engine.grid import SIDE, SQUARES, chart, number_at
from gamenight.sdk import bit, members

Cell = tuple[int, int, int]
"""A row, a column and a resource."""


@final
class Lay:
    """One pattern, in one orientation, in one place."""

    def __init__(self, card: int, colour: int, area: i64, cubes: i64, action: int) -> None:
        self.card = card
        self.colour = colour
        self.area = area
        self.cubes = cubes
        """A chart of resource + 1."""
        self.action = action
        """Lays of one card on one area share an action: constructing either does the same."""


@final
class Pattern:
    def __init__(self, lays: list[Lay], areas: list[int]) -> None:
        self.lays = lays
        self.areas = areas
        """By action."""
        self.through: list[list[Lay]] = [[] for _ in range(RESOURCES * SQUARES)]
        """By resource * 16 + square: the lays that want this cube there."""
        for lay in lays:
            for square in members(lay.area):
                self.through[(number_at(lay.cubes, square) - 1) * SQUARES + square].append(lay)


def laid_out(card: int, colour: int, shape: str) -> Pattern:
    rows = shape.split("/")
    height, width = len(rows), len(rows[0])
    cells: list[Cell] = [
        (r, c, RESOURCE_LETTERS.find(rows[r][c]))
        for r in range(height)
        for c in range(width)
        if rows[r][c] != "-"
    ]
    found: dict[int, int] = {}
    for turn in range(8):
        for top in range(SIDE - height + 1):
            for left in range(SIDE - width + 1):
                area: i64 = 0
                cubes: i64 = 0
                for r, c, resource in cells:
                    square = bit((top + r) * SIDE + left + c)
                    area |= square
                    cubes |= chart(resource + 1, square)
                found[cubes] = area
        if turn % 2 == 0:  # a mirroring and then a transposition make a quarter turn
            cells = [(r, width - 1 - c, resource) for r, c, resource in cells]
        else:
            cells = [(c, r, resource) for r, c, resource in cells]
            height, width = width, height
    areas = sorted(set(found.values()))
    base = BUILD + card * AREAS_PER_CARD
    lays = [Lay(card, colour, found[k], k, base + areas.index(found[k])) for k in sorted(found)]
    return Pattern(lays, areas)
