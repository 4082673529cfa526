"""How far each player's road is from each unclaimed site, and by which cells."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.the_realm.engine.grid import cell_of
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import openings
from gamenight.games.the_realm.strategy.area import Area, empty_cells, nowhere

FAR: Final = 60
"""The distance to a site that is claimed, out of reach or beyond the flood."""


@final
class Reach:
    """A flood from one player's openings, which goes `depth` tiles beyond the nearest site."""

    def __init__(self, s: Position, p: Player, empty: Area, depth: int = FAR) -> None:
        self.cells = s.land.sites
        self.tiles = [FAR] * s.content.sites
        """For each site, the fewest tiles that would link it."""
        ring = nowhere()
        for each in openings(s, p):
            ring.add(cell_of(each))
        self.rings = [ring]
        """The empty cells that the first tile could go on, then the second, and so on."""
        unseen = empty.copy()
        sought = nowhere()
        missing: list[int] = []
        unclaimed, links = i64(s.unclaimed), i64(p.links)
        for site in range(i64(s.content.sites)):
            if unclaimed & links & 1 << site:
                self.tiles[site] = 0
            elif unclaimed & 1 << site:
                unseen.add(self.cells[site])
                sought.add(self.cells[site])
                missing.append(site)
        last = FAR - 1
        while len(missing) > 0 and len(self.rings) <= last and not ring.is_empty():
            unseen.remove(ring)
            ring = ring.neighbours_in(unseen)
            if ring.meets(sought):
                missing = self._find(ring, missing)
                last = min(last, len(self.rings) + depth)
                unseen.remove(ring)
                ring.remove(sought)  # a road stops at a site
            self.rings.append(ring)

    def _find(self, ring: Area, sites: list[int]) -> list[int]:
        """Note the distance of the sites in this ring, and give the others."""
        others: list[int] = []
        for site in sites:
            if ring.has(self.cells[site]):
                self.tiles[site] = len(self.rings)
            else:
                others.append(site)
        return others

    def way_to(self, site: int) -> list[Area]:
        """The cells of the shortest ways to a site within reach, step by step up to the site."""
        cells = nowhere()
        cells.add(self.cells[site])
        steps = [cells] * (self.tiles[site] + 1)
        for ring in range(self.tiles[site] - 1, -1, -1):
            cells = cells.neighbours_in(self.rings[ring])
            steps[ring] = cells
        return steps


@final
class Survey:
    def __init__(self, s: Position, depth: int = FAR) -> None:
        empty = empty_cells(s.cells)
        self.reach = [Reach(s, p, empty, depth) for p in s.seats]
