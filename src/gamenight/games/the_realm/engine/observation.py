"""The position as small numbers. Nothing is hidden (RM-55), so every seat sees the same."""

from typing import Final

from gamenight.games.the_realm.engine.grid import CELLS, SIZE
from gamenight.games.the_realm.engine.position import Position
from gamenight.sdk import Seen

PER_SITE: Final = 7


def observe(s: Position, viewer: int) -> bytearray:
    """The board, a byte a cell as in `grid`; then the turn, the players and the sites.

    Values that may be absent (-1) are raised by one, and those that may pass 255 take two places.
    """
    seen = Seen()
    seen.add(viewer + 1, s.active, s.month, s.tile + 1, s.ending + 1, int(s.sites_are_pieces))
    seen.add(s.new_hunters, s.new_engineers)
    for p in s.seats:
        for number in (p.score, p.hunters, p.engineers, p.villagers, p.latest + 1):
            seen.add(number >> 8, number & 255)
        seen.add(p.tiles)
    _add_sites(s, seen)
    return bytearray(s.cells[:CELLS]) + seen.done()


def _add_sites(s: Position, seen: Seen) -> None:
    """For each: x, y, bits for the two links and a failed attack; owner, how, month, growth."""
    first = seen.zeros(0)
    for site in range(s.content.sites):
        cell = s.land.sites[site]
        links = s.seats[0].links >> site & 1 | (s.seats[1].links >> site & 1) << 1
        seen.add(cell % SIZE, cell // SIZE, links | (s.repelled >> site & 1) << 2)
        seen.zeros(PER_SITE - 3)
    for p in s.seats:
        for holding in p.holdings:
            at = first + PER_SITE * holding.site
            seen.put(at + 3, p.seat + 1)
            seen.put(at + 4, holding.how + 1)
            seen.put(at + 5, holding.month)
            seen.put(at + 6, holding.growth)
