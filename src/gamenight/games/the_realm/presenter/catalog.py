"""Names and texts, written from the content so that they cannot drift."""

from typing import TypedDict

from gamenight.core.presenting.words import listed, plural
from gamenight.games.the_realm.engine.content import Content, Kind
from gamenight.games.the_realm.engine.grid import GATES, cell_of, sides_of
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import PARTS
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, ROTATIONS, TILE_IDS
from gamenight.games.the_realm.presenter.notation import tile_letter, xy


class People(TypedDict):
    hunters: int
    engineers: int
    villagers: int


class TileInfo(TypedDict):
    name: str
    points: int
    rotations: list[int]
    """Its arms at each rotation: 1 north, 2 east, 4 south and 8 west, added up."""
    text: str


class Piece(TypedDict):
    seat: int
    tile: str
    arms: int


class Gate(TypedDict):
    cell: int
    toward: int
    """The arm that points at Mira."""


class Terms(TypedDict):
    """Those of a resource, or of a passive alliance."""

    points: int
    cost: People
    yearly: int
    text: str


class Raid(TypedDict):
    points: int
    faces: int
    text: str


class SiteInfo(TypedDict):
    name: str
    population: int
    terms: Terms
    raid: Raid | None
    """Only a village has one."""


class Catalog(TypedDict):
    tiles: dict[str, TileInfo]
    pieces: dict[str, Piece]
    """What each letter on the view's board stands for, if it is a tile."""
    gates: list[Gate]
    sites: dict[str, SiteInfo]
    roles: dict[str, str]
    parts: dict[str, str]
    """The name of each part of a score."""
    texts: dict[str, str]
    boost_threshold: int
    months_in_year: int
    last_month: int


TILE_NAMES = ("straight", "corner", "T-piece", "Main Village")
PART_NAMES = ("Roads", "Main Village", "Resources", "Alliances", "Anniversaries", "Growth bonus")

ROLES = {
    "officials": "They govern. They count in your population, and are never spent.",
    "hunters": "Left at resources, given to passive allies and staked in attacks.",
    "engineers": "Left at resources to work them.",
    "villagers": "Left at resources, or promoted. All newcomers are Villagers.",
}

TEXTS = {
    "mira": "The oldest and largest village of the Realm. It has outgrown its land.",
    "gate": "One of the eight roads out of Mira. A first tile goes on any of them.",
    "link": "Point an arm of your road at a site, and you may claim it.",
    "occupied": "That cell is not empty.",
    "turned": "Turned that way, the tile does not meet the road.",
    "repelled": "That village has beaten off an attack. It can be tried again in a later turn.",
    "join": "A tile must join an open end of your own road.",
    "first_tile": "Your first tile goes on a road out of Mira, with an arm pointing at Mira.",
    "blocked": "Your road has no open end. Build beside any piece of yours, or at a free gate.",
}


def _texts(c: Content) -> dict[str, str]:
    n = c.growth_per_point
    share = {1: "all", 2: "half of all"}.get(n, f"1 point for every {n} of")
    return TEXTS | {
        "calendar": f"A month is one turn each, and {c.year} months make a year. The game ends "
        f"when every site is claimed, or else after year {c.last_month // c.year}.",
        "boost": f"With {c.boost_threshold} or more Villagers at new year, your population grows "
        f"by {c.boost_per_thousand / 10:g}%.",
        "growth": f"At each anniversary a passive ally grows by {c.growth}, and by "
        f"{c.growth_per_resource} more for each resource that you hold. At the end you score "
        f"{share} that growth.",
    }


def site_name(s: Position, site: int) -> str:
    return f"the {s.content.kinds[site].name} at {xy(s.land.sites[site])}"


def people(hunters: int, engineers: int, villagers: int) -> str:
    """`2 Hunters and 1 Engineer`, leaving out the roles of which there are none."""
    counts = (hunters, "Hunter"), (engineers, "Engineer"), (villagers, "Villager")
    return listed(plural(n, role) for n, role in counts if n > 0)


def cost_text(kind: Kind) -> str:
    return people(kind.hunters, kind.engineers, kind.villagers)


def terms_text(kind: Kind) -> str:
    if kind.population:
        return f"Give {cost_text(kind)} for {kind.points} points, and {kind.yearly} more each year."
    gain = plural(kind.yearly, "Villager")
    return f"Leave {cost_text(kind)} for {kind.points} points, and gain {gain} each year."


def cost(kind: Kind) -> People:
    return {"hunters": kind.hunters, "engineers": kind.engineers, "villagers": kind.villagers}


def _site(kind: Kind) -> SiteInfo:
    raid: Raid = {
        "points": kind.hostile_points,
        "faces": kind.faces,
        "text": (
            f"Stake up to {kind.faces - 1} Hunters and roll a {kind.faces}-sided die. At or "
            f"under your stake, you keep them and score {kind.hostile_points}; over it, they are "
            "lost."
        ),
    }
    terms = Terms(points=kind.points, cost=cost(kind), yearly=kind.yearly, text=terms_text(kind))
    return {
        "name": kind.name,
        "population": kind.population,
        "terms": terms,
        "raid": raid if kind.population else None,
    }


def _tile(c: Content, tile: int) -> TileInfo:
    points, wait = c.tile_points[tile], plural(c.tiles_before_settling, "tile")
    text = f"Scores {plural(points, 'point')} when placed."
    if tile == MAIN_VILLAGE:
        text = (
            f"After {wait}, settle it in place of a drawn tile. It scores "
            f"{points} points, leads four ways, and lets you promote Villagers."
        )
    return {
        "name": TILE_NAMES[tile][0].upper() + TILE_NAMES[tile][1:],
        "points": points,
        "rotations": list(ROTATIONS[tile]),
        "text": text,
    }


def catalog(c: Content) -> Catalog:
    return {
        "tiles": {name: _tile(c, tile) for tile, name in enumerate(TILE_IDS)},
        "pieces": {
            tile_letter(seat, arms): {"seat": seat, "tile": name, "arms": arms}
            for seat in range(2)
            for name, rotations in zip(TILE_IDS, ROTATIONS, strict=True)
            for arms in rotations
        },
        "gates": [{"cell": cell_of(gate), "toward": sides_of(gate)} for gate in GATES],
        "sites": {kind.id: _site(kind) for kind in listing(c)},
        "roles": ROLES,
        "parts": dict(zip(PARTS, PART_NAMES, strict=True)),
        "texts": _texts(c),
        "boost_threshold": c.boost_threshold,
        "months_in_year": c.year,
        "last_month": c.last_month,
    }


def listing(c: Content) -> list[Kind]:
    return sorted(dict.fromkeys(c.kinds), key=lambda kind: (kind.population, kind.points))
