"""The position as small numbers. Nothing is hidden (RM-55), so every seat sees the same."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.the_realm.engine.grid import CELLS, SIZE
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import CLAIM_IDS, ENDINGS, ROAD_TILES, TILE_IDS
from gamenight.sdk import Seen

_CELL: Final = "Row by row: arms 1 N, 2 E, 4 S, 8 W; 16 and 32 a seat's piece; 64 a site; 128 Mira."
_TILE: Final = f"From 1: {', '.join(TILE_IDS[:ROAD_TILES])}; 0 for none."
_ENDING: Final = f"From 1: {', '.join(ENDINGS)}; 0 for none."
_CLAIM: Final = f"From 1: {', '.join(CLAIM_IDS)}."
_LINKS: Final = "1 and 2 a seat's link; 4 an attack failed in this turn."
_WIDE: Final = "High byte first."
_UNCLAIMED: Final = Holding(0, -1, 0, 0)


def show(s: Position, seen: Seen, viewer: int) -> None:
    seen.bits("board", _CELL)
    seen.extend(s.cells[:CELLS])
    seen.seat("viewer", "Who is looking.", 2, viewer)
    seen.choice("active", "The seat whose turn it is.", 1, s.active)
    seen.count("month", "From 1.", s.content.last_month, s.month)
    seen.choice("tile", _TILE, ROAD_TILES, s.tile + 1)
    seen.choice("ending", _ENDING, len(ENDINGS), s.ending + 1)
    seen.count("build_from_sites", "1 if claimed sites are pieces.", 1, int(s.sites_are_pieces))
    seen.count("new_hunters", "Promoted just now.", 255, s.new_hunters)
    seen.count("new_engineers", "Promoted just now.", 255, s.new_engineers)
    for p in s.seats:
        seen.of_seat("players", p.seat)
        _show_wide(seen, "score", _WIDE, p.score)
        _show_wide(seen, "hunters", _WIDE, p.hunters)
        _show_wide(seen, "engineers", _WIDE, p.engineers)
        _show_wide(seen, "villagers", _WIDE, p.villagers)
        _show_wide(seen, "latest", "The cell last built on, from 1; high byte first.", p.latest + 1)
        seen.count("tiles", "The road tiles placed.", s.content.last_month, p.tiles)
    for site in range(s.content.sites):
        seen.of_the_table(s.content.site_ids[site])
        _show_site(s, seen, site)


def _show_wide(seen: Seen, name: str, help: str, number: i64) -> None:
    seen.count(name, help)
    seen.add(number >> 8, number & 255)


def _show_site(s: Position, seen: Seen, site: int) -> None:
    cell, (first, second) = s.land.sites[site], s.seats
    links = first.links >> site & 1 | (second.links >> site & 1) << 1
    seen.count("x", "From the top left.", SIZE - 1, cell % SIZE)
    seen.count("y", "From the top left.", SIZE - 1, cell // SIZE)
    seen.bits("links", _LINKS, 3, links | (s.repelled >> site & 1) << 2)
    owner, held = 0, _holding(first, site)
    if held is _UNCLAIMED:
        owner, held = 1, _holding(second, site)
    seen.seat("owner", "Who has claimed it.", 2, -1 if held is _UNCLAIMED else owner)
    seen.choice("how", _CLAIM, len(CLAIM_IDS), held.how + 1)
    seen.count("month", "When it was claimed.", s.content.last_month, held.month)
    seen.count("growth", "A passive ally's.", 255, held.growth)


def _holding(p: Player, site: int) -> Holding:
    for holding in p.holdings:
        if holding.site == site:
            return holding
    return _UNCLAIMED
