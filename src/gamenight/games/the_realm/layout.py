"""The names of the bytes that `engine/observation.py` writes."""

from collections.abc import Iterator

from gamenight.core.rules.layout import Part, bits, choice, count, each_seat, seat
from gamenight.games.the_realm.engine.grid import CELLS, SIZE
from gamenight.games.the_realm.engine.terms import CLAIM_IDS, ENDINGS, ROAD_TILES, TILE_IDS
from gamenight.sdk import Setup


def layout(setup: Setup) -> Iterator[Part]:
    c = setup.content
    cell = "Row by row: arms 1 N, 2 E, 4 S, 8 W; 16 and 32 a seat's piece; 64 a site; 128 Mira."
    yield bits("board", cell, size=CELLS)
    yield seat("viewer", "Who is looking.", 2)
    yield choice("active", "The seat whose turn it is.", 1)
    yield count("month", "From 1.", c.last_month)
    yield choice("tile", f"From 1: {', '.join(TILE_IDS[:ROAD_TILES])}; 0 for none.", ROAD_TILES)
    yield choice("ending", f"From 1: {', '.join(ENDINGS)}; 0 for none.", len(ENDINGS))
    yield count("build_from_sites", "1 if claimed sites are pieces.", 1)
    yield from (count(f"new_{x}", "Promoted just now.") for x in ("hunters", "engineers"))
    roles = [count(x, "High byte first.", size=2) for x in ("hunters", "engineers", "villagers")]
    score = count("score", "High byte first.", size=2)
    latest = count("latest", "The cell last built on, from 1; high byte first.", size=2)
    tiles = count("tiles", "The road tiles placed.", c.last_month)
    yield from each_seat("players", 2, [score, *roles, latest, tiles])
    for site in c.site_ids:
        yield from (count(f"{site}.{axis}", "From the top left.", SIZE - 1) for axis in "xy")
        yield bits(f"{site}.links", "1 and 2 a seat's link; 4 an attack failed in this turn.", 3)
        yield seat(f"{site}.owner", "Who has claimed it.", 2)
        yield choice(f"{site}.how", f"From 1: {', '.join(CLAIM_IDS)}.", len(CLAIM_IDS))
        yield count(f"{site}.month", "When it was claimed.", c.last_month)
        yield count(f"{site}.growth", "A passive ally's.")
