"""The growth bonus, the parts of a score, and the winner (RM-67, RM-68)."""

from typing import Final

from gamenight.games.the_realm.engine.grid import NOWHERE, PIECE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import (
    MAIN_VILLAGE,
    NOT_ENDED,
    PASSIVE,
    ROAD_TILES,
    ROTATIONS,
    WORKED,
)
from gamenight.sdk import Result, ranked

PARTS: Final = ("roads", "main_village", "resources", "alliances", "anniversaries", "growth_bonus")


def growth_bonus(s: Position, p: Player) -> int:
    return p.growth() // s.content.growth_per_point


def parts(s: Position, p: Player) -> tuple[int, int, int, int, int, int]:
    """The points under each heading of `PARTS`, worked out afresh from the board."""
    roads = resources = alliances = anniversaries = 0
    for tile in range(ROAD_TILES):
        for arms in ROTATIONS[tile]:
            roads += s.content.tile_points[tile] * s.cells.count(PIECE << p.seat | arms)
    for holding in p.holdings:
        kind = s.content.kinds[holding.site]
        if holding.how == WORKED:
            resources += kind.points
        elif holding.how == PASSIVE:
            alliances += kind.points
            anniversaries += kind.yearly * ((s.month - holding.month) // s.content.year)
        else:
            alliances += kind.hostile_points
    village = 0 if p.village == NOWHERE else s.content.tile_points[MAIN_VILLAGE]
    bonus = 0 if s.ending == NOT_ENDED else growth_bonus(s, p)
    return roads, village, resources, alliances, anniversaries, bonus


def named_parts(s: Position, p: Player) -> dict[str, int]:
    """Those, and any head start (RM-85)."""
    points: dict[str, int] = dict(zip(PARTS, parts(s, p), strict=True))
    if any(s.content.head_starts):
        points["head_start"] = s.content.head_starts[p.seat]
    return points


def standing(p: Player) -> tuple[int, ...]:
    """The score, then the tie-breaks in order."""
    return p.score, len(p.holdings), p.population()


def result(s: Position) -> Result:
    return ranked([p.score for p in s.seats], [standing(p) for p in s.seats])
