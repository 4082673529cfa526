"""The position as small numbers. Nothing is hidden (RM-55), so every seat sees the same."""

from typing import Final

from gamenight.games.the_realm.engine.grid import CELLS, SIZE
from gamenight.games.the_realm.engine.position import Position

PER_SITE: Final = 7


def observe(s: Position, viewer: int) -> bytes:
    """The board, a byte a cell as in `grid`; then the turn, the players and the sites.

    Values that may be absent (-1) are raised by one, and those that may pass 255 take two places.
    """
    seen: list[int] = [
        viewer + 1,
        s.active,
        s.month,
        s.tile + 1,
        s.ending + 1,
        int(s.sites_are_pieces),
    ]
    seen += [min(s.new_hunters, 255), min(s.new_engineers, 255)]
    for p in s.seats:
        for number in (p.score, p.hunters, p.engineers, p.villagers, p.latest + 1):
            seen.append(min(number >> 8, 255))
            seen.append(number & 255)
        seen.append(p.tiles)
    _add_sites(s, seen)
    return s.cells[:CELLS] + bytes(seen)


def _add_sites(s: Position, seen: list[int]) -> None:
    """For each: x, y, bits for the two links and a failed attack; owner, how, month, growth."""
    first = len(seen)
    seen += [0] * (PER_SITE * s.content.sites)
    for site in range(s.content.sites):
        at = first + PER_SITE * site
        seen[at] = s.land.sites[site] % SIZE
        seen[at + 1] = s.land.sites[site] // SIZE
        links = s.seats[0].links >> site & 1 | (s.seats[1].links >> site & 1) << 1
        seen[at + 2] = links | (s.repelled >> site & 1) << 2
    for p in s.seats:
        for holding in p.holdings:
            at = first + PER_SITE * holding.site
            seen[at + 3] = p.seat + 1
            seen[at + 4] = holding.how + 1
            seen[at + 5] = holding.month
            seen[at + 6] = min(holding.growth, 255)
