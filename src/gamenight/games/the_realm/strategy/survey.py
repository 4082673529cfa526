"""How far each player's road is from each unclaimed site, and by which cells."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.the_realm.engine.grid import cell_of
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import openings
from gamenight.games.the_realm.engine.tables import SITES
from gamenight.games.the_realm.strategy.area import Area, empty_cells, nowhere

FAR: Final = 60
"""The distance to a site that is claimed or out of reach."""


@final
class Reach:
    """A flood from one player's openings."""

    def __init__(self, s: Position, p: Player, empty: Area) -> None:
        self.cells = s.land.sites
        self.tiles = [FAR] * SITES
        """For each site, the fewest tiles that would link it."""
        self.rings: list[Area] = []
        """The empty cells that the first tile could go on, then the second, and so on."""
        sought = nowhere()
        for site in range(SITES):
            if s.unclaimed >> site & 1:
                if p.links >> site & 1:
                    self.tiles[site] = 0
                else:
                    sought.add(self.cells[site])
        ring = nowhere()
        for each in openings(s, p):
            ring.add(cell_of(each))
        self.rings.append(ring)
        unseen = empty.copy()
        while not (sought.is_empty() or ring.is_empty()) and len(self.rings) < FAR:
            found = ring.neighbours_in(sought)
            if not found.is_empty():
                sought.remove(found)
                for site in range(SITES):
                    if found.has(self.cells[site]):
                        self.tiles[site] = len(self.rings)
            unseen.remove(ring)
            ring = ring.neighbours_in(unseen)
            self.rings.append(ring)

    def way_to(self, site: int) -> tuple[Area, Area]:
        """The first and the second cells of the shortest ways to a site that is within reach.

        One tile away, the second cell is the site itself.
        """
        second = nowhere()
        second.add(self.cells[site])
        for ring in range(self.tiles[site] - 1, 0, -1):
            second = second.neighbours_in(self.rings[ring])
        return second.neighbours_in(self.rings[0]), second


@final
class Survey:
    def __init__(self, s: Position) -> None:
        empty = empty_cells(s.cells)
        self.reach = [Reach(s, s.seats[0], empty), Reach(s, s.seats[1], empty)]
