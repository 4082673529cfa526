"""The build step: where tiles may go, and laying them (RM-28 to RM-39)."""

from mypy_extensions import i64

from gamenight.games.the_realm.engine.actions import PASS, SETTLE, place
from gamenight.games.the_realm.engine.grid import (
    ALL_SIDES,
    CELLS,
    EMPTY,
    GATES,
    NOWHERE,
    PIECE,
    SITE,
    cell_of,
    neighbour,
    opening,
    opposite,
    sides_of,
)
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, ROTATIONS


def is_blocked(p: Player) -> bool:
    return p.tiles > 0 and len(p.ends) == 0


def may_settle(s: Position, p: Player) -> bool:
    return p.village == NOWHERE and p.tiles >= s.content.tiles_before_settling


def openings(s: Position, p: Player) -> list[int]:
    """Where the player may build, sorted. The list may be shared: never change it."""
    if len(p.ends) > 0:
        return p.ends
    # RM-35. A player with no piece is left with the gates, which is RM-28.
    found = [gate for gate in GATES if s.cells[cell_of(gate)] == EMPTY]
    if p.tiles > 0:
        for cell in range(CELLS):
            if s.cells[cell] & PIECE << p.seat:
                for side in range(i64(4)):
                    if s.cells[neighbour(cell, side)] == EMPTY:
                        _open(found, neighbour(cell, side), ALL_SIDES)
    return found


def builds(s: Position, p: Player) -> list[int]:
    """The moves that would complete the build step."""
    places = openings(s, p)
    if len(places) == 0:
        return [PASS]
    rotations = ROTATIONS[s.tile]
    moves: list[int] = []
    for each in places:
        for rotation in range(len(rotations)):
            if rotations[rotation] & sides_of(each):
                moves.append(place(cell_of(each), rotation))
    if may_settle(s, p):
        for each in places:
            moves.append(SETTLE + cell_of(each))
    return moves


def build(s: Position, p: Player, tile: int, cell: int, rotation: int) -> None:
    arms, points = ROTATIONS[tile][rotation], s.content.tile_points[tile]
    lay(s, p, cell, arms)
    p.score += points
    p.latest = cell
    if s.listener and tile == MAIN_VILLAGE:
        s.tell("settle", p.seat, cell=cell, discarded=s.tile, points=points)
    elif s.listener:
        s.tell("place", p.seat, cell=cell, tile=tile, arms=arms, points=points)


def lay(s: Position, p: Player, cell: int, arms: int) -> None:
    """Put a tile on an empty cell, and bring up to date all that follows from the board."""
    s.fill(cell, PIECE << p.seat | arms)
    if arms == ALL_SIDES:
        p.village = cell
    else:
        p.tiles += 1
    for each in s.seats:
        _close(each.ends, cell)
    _reach_out(s, p, cell, arms)


def occupy(s: Position, p: Player, site: int) -> None:
    """Take a site off the market. As a rule it becomes a piece with four arms (RM-30, RM-73)."""
    s.unclaimed &= ~(1 << site)
    if s.sites_are_pieces:
        cell = s.land.sites[site]
        s.fill(cell, SITE | PIECE << p.seat | ALL_SIDES)
        _reach_out(s, p, cell, ALL_SIDES)


def sites_reached(s: Position, cell: int, arms: i64) -> int:
    """The sites that these arms point at (RM-43)."""
    sites = 0
    for side in range(i64(4)):
        if arms >> side & 1 and s.cells[neighbour(cell, side)] & SITE:
            sites |= 1 << s.land.site_at[neighbour(cell, side)]
    return sites


def _reach_out(s: Position, p: Player, cell: i64, arms: i64) -> None:
    p.links |= sites_reached(s, cell, arms)
    for side in range(i64(4)):
        if arms >> side & 1 and s.cells[neighbour(cell, side)] == EMPTY:
            _open(p.ends, neighbour(cell, side), 1 << opposite(side))


def _open(places: list[int], cell: i64, sides: i64) -> None:
    at = _seek(places, cell)
    if at < len(places) and cell_of(places[at]) == cell:
        places[at] |= sides
    else:
        places.insert(at, opening(cell, sides))


def _close(places: list[int], cell: i64) -> None:
    at = _seek(places, cell)
    if at < len(places) and cell_of(places[at]) == cell:
        places.pop(at)


def _seek(places: list[int], cell: i64) -> int:
    """The index at which the cell's opening is, or belongs."""
    at = 0
    while at < len(places) and cell_of(places[at]) < cell:
        at += 1
    return at
