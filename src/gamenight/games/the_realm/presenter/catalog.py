"""Names and texts, written from the content so that they cannot drift."""

from typing import TypedDict

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.content import Content, Kind
from gamenight.games.the_realm.engine.grid import GATES, cell_of, sides_of
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import PARTS
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, ROTATIONS, TILE_IDS
from gamenight.games.the_realm.presenter.notation import tile_letter, xy
from gamenight.sdk import Message, sentences


class People(TypedDict):
    hunters: int
    engineers: int
    villagers: int


class TileInfo(TypedDict):
    name: Message
    points: int
    rotations: list[int]
    """Its arms at each rotation: 1 north, 2 east, 4 south and 8 west, added up."""
    text: Message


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
    text: Message


class Raid(TypedDict):
    points: int
    faces: int
    text: Message


class SiteInfo(TypedDict):
    name: Message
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
    roles: dict[str, Message]
    parts: dict[str, Message]
    """The name of each part of a score."""
    texts: dict[str, Message]
    boost_threshold: int
    months_in_year: int
    last_month: int


ROLES = ("officials", "hunters", "engineers", "villagers")
_RULES = ("mira", "gate", "link", "occupied", "turned", "repelled", "join", "first_tile", "blocked")


def _texts(c: Content) -> dict[str, Message]:
    year, end = say("rule-year", months=c.year), say("rule-end", years=c.last_month // c.year)
    growth = say("rule-growth", growth=c.growth, more=c.growth_per_resource)
    return {rule: say(f"rule-{rule.replace('_', '-')}") for rule in _RULES} | {
        "calendar": sentences(year, end),
        "boost": say("rule-boost", threshold=c.boost_threshold, percent=c.boost_per_thousand / 10),
        "growth": sentences(growth, say("rule-growth-bonus", share=c.growth_per_point)),
    }


def tile_name(tile: int) -> Message:
    return say(f"tile-{TILE_IDS[tile]}")


def a_tile(tile: int) -> Message:
    return say(f"tile-{TILE_IDS[tile]}.any")


def the_tile(tile: int) -> Message:
    return say(f"tile-{TILE_IDS[tile]}.the")


def kind_name(kind: Kind) -> Message:
    return say.name(f"site-{kind.id}", kind.name)


def the_kind(kind: Kind) -> Message:
    name = kind_name(kind)
    return say(f"site-{kind.id}.the") if name.id else say("the-site", name=name)


def site_name(s: Position, site: int) -> Message:
    return say("located", site=the_kind(s.content.kinds[site]), cell=xy(s.land.sites[site]))


def people(hunters: int, engineers: int, villagers: int) -> list[Message]:
    """`2 Hunters`, `1 Engineer`, leaving out the roles of which there are none."""
    counts = {"hunters": hunters, "engineers": engineers, "villagers": villagers}
    some = [say(f"amount-{role}", count=n) for role, n in counts.items() if n > 0]
    return some or [say("amount-nothing")]


def cost_words(kind: Kind) -> list[Message]:
    return people(kind.hunters, kind.engineers, kind.villagers)


def terms_text(kind: Kind) -> Message:
    if kind.population:
        return say("rule-passive", cost=cost_words(kind), points=kind.points, yearly=kind.yearly)
    gain = say("amount-villagers", count=kind.yearly)
    return say("rule-resource", cost=cost_words(kind), points=kind.points, yearly=gain)


def cost(kind: Kind) -> People:
    return {"hunters": kind.hunters, "engineers": kind.engineers, "villagers": kind.villagers}


def _site(kind: Kind) -> SiteInfo:
    raid: Raid = {
        "points": kind.hostile_points,
        "faces": kind.faces,
        "text": say(
            "rule-hostile", most=kind.faces - 1, faces=kind.faces, points=kind.hostile_points
        ),
    }
    terms = Terms(points=kind.points, cost=cost(kind), yearly=kind.yearly, text=terms_text(kind))
    return {
        "name": kind_name(kind),
        "population": kind.population,
        "terms": terms,
        "raid": raid if kind.population else None,
    }


def _tile(c: Content, tile: int) -> TileInfo:
    points = c.tile_points[tile]
    text = say("rule-tile", points=points)
    if tile == MAIN_VILLAGE:
        wait = say("rule-settling", tiles=c.tiles_before_settling)
        text = sentences(wait, say("rule-main-village", points=points))
    return {
        "name": tile_name(tile),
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
        "roles": {role: say(f"role-{role}.help") for role in ROLES},
        "parts": {part: say(f"part-{part.replace('_', '-')}") for part in (*PARTS, "head_start")},
        "texts": _texts(c),
        "boost_threshold": c.boost_threshold,
        "months_in_year": c.year,
        "last_month": c.last_month,
    }


def listing(c: Content) -> list[Kind]:
    return sorted(dict.fromkeys(c.kinds), key=lambda kind: (kind.population, kind.points))
