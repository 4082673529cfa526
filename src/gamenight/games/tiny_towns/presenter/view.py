"""What a seat sees."""

from typing import TypedDict

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.coins import capacity
from gamenight.games.tiny_towns.engine.feeding import best_feeding, coins_paid, homes
from gamenight.games.tiny_towns.engine.flow import is_free_round
from gamenight.games.tiny_towns.engine.grid import SQUARES, count
from gamenight.games.tiny_towns.engine.position import (
    MODE_IDS,
    PHASE_IDS,
    SOLO,
    TOWN_HALL,
    Position,
)
from gamenight.games.tiny_towns.engine.scoring import (
    coin_points,
    empty_points,
    empty_squares,
    points_of,
    tree_points,
)
from gamenight.games.tiny_towns.engine.secrets import known_monument
from gamenight.games.tiny_towns.engine.town import KEEPING, Town
from gamenight.games.tiny_towns.presenter import names
from gamenight.sdk import Message, members, seat_or_none

EMPTY = "empty"
COINS = "coins"
TREE = "tree"
HEAD_START = "head_start"
"""No card's id has an underscore."""


class Square(TypedDict):
    cube: str | None
    building: str | None
    held: list[str]
    """Its mark, or the cubes stored on the building."""
    fed: bool | None
    """None unless the building is a home."""


class ScoreLine(TypedDict):
    id: str
    """A card, `coins`, `tree`, `empty` or `head_start`."""
    count: int
    points: int


class ChestView(TypedDict):
    coins: int
    room: int
    """How many it can hold."""
    due: int
    """Those that come as the round closes."""
    laid: list[int]
    """The squares with a coin that waits for a cube."""
    buried: list[int]
    """Those with a coin that waits for a building."""


class TownView(TypedDict):
    squares: list[Square]
    score: list[ScoreLine]
    total: int
    monument: str | None
    """None while it is secret."""
    monument_built: bool
    dealt: list[str]
    """The monuments to choose from, for their holder."""
    pending: str | None
    """The building that waits for a site."""
    reserved: list[str]
    cavern: int
    turns: int
    place: int | None
    """The finishing place of a complete town."""
    chest: ChestView | None
    seed: int | None
    """Its square."""
    tree: bool
    """The seed has grown into one."""


class Deck(TypedDict):
    offer: list[str]
    """Solo: the cards face up."""
    unseen: list[str]
    """The cards not yet turned up, sorted."""
    to_draw: int
    """How many of them will be."""
    used: list[str]
    """Oldest first. In solo they come back in this order."""


class View(TypedDict):
    mode: str
    phase: str
    round: int
    builder: int | None
    named: str | None
    free_round: bool
    cards: list[str]
    monuments: bool
    towns: list[TownView]
    deck: Deck | None
    rank: Message | None
    """Solo: the rank that the score has reached."""


def resource_id(resource: int) -> str | None:
    return None if resource == c.NONE else c.RESOURCE_IDS[resource]


def view(s: Position, viewer: int) -> View:
    towns = [_town(s, seat, viewer) for seat in range(s.players)]
    return {
        "mode": MODE_IDS[s.mode],
        "phase": PHASE_IDS[s.phase],
        "round": s.round,
        "builder": seat_or_none(s.builder),
        "named": resource_id(s.named),
        "free_round": s.round > 0 and is_free_round(s, s.round),
        "cards": [card.id for card in s.cards],
        "monuments": bool(s.setup.options["monuments"]),
        "towns": towns,
        "deck": _deck(s) if s.mode in (SOLO, TOWN_HALL) else None,
        "rank": names.rank(s.content.rank(towns[0]["total"])) if s.mode == SOLO else None,
    }


def score_lines(town: Town, rivals: int, place: int) -> list[ScoreLine]:
    """A line for each kind of building in the town, any coins and tree, and the empty squares."""
    fed = best_feeding(town, rivals, place)
    lines: list[ScoreLine] = [
        {
            "id": town.card(colour).id,
            "count": count(town.of(colour)),
            "points": points_of(town, colour, fed, rivals, place),
        }
        for colour in range(len(c.COLOUR_IDS))
        if town.of(colour) or town.earned[colour]
    ]
    if town.coins():
        left = town.coins() - coins_paid(fed)
        lines.append({"id": COINS, "count": left, "points": coin_points(town, fed)})
    if town.has_tree():
        return [*lines, {"id": TREE, "count": 1, "points": tree_points(town)}]
    return [*lines, {"id": EMPTY, "count": empty_squares(town), "points": empty_points(town)}]


def _town(s: Position, seat: int, viewer: int) -> TownView:
    town = s.seen(seat, viewer)
    lines = score_lines(town, s.rivals(seat), s.place(seat))
    if given := s.content.head_starts[seat]:
        lines.append({"id": HEAD_START, "count": 1, "points": given})
    choosing = town.dealt if seat == viewer and town.step == KEEPING else 0
    fed, hungry = best_feeding(town, s.rivals(seat), s.place(seat)), homes(town)
    return {
        "squares": [
            {
                "cube": resource_id(town.cube_at(square)),
                "building": town.card_at(square).id or None,
                "held": _resources(town.held[square]),
                "fed": bool(fed >> square & 1) if hungry >> square & 1 else None,
            }
            for square in range(SQUARES)
        ],
        "score": lines,
        "total": sum(line["points"] for line in lines),
        "monument": known_monument(s, seat, viewer).id or None,
        "monument_built": bool(town.of(c.MONUMENT)),
        "dealt": [card.id for card in s.content.among(choosing)],
        "pending": None if town.pending == c.NONE else town.card(town.pending).id,
        "reserved": [s.cards[colour].id for colour in members(town.reserved)],
        "cavern": town.cavern,
        "turns": s.turns[seat],
        "place": s.places[seat] or None,
        "chest": _chest(town),
        "seed": None if town.seed == c.NONE else town.seed,
        "tree": town.has_tree(),
    }


def _chest(town: Town) -> ChestView | None:
    if (chest := town.chest) is None:
        return None
    return {
        "coins": chest.coins,
        "room": capacity(town),
        "due": chest.due,
        "laid": members(chest.laid),
        "buried": members(chest.buried),
    }


def _deck(s: Position) -> Deck:
    return {
        "offer": _resources(s.offer_row),
        "unseen": _resources(s.unseen),
        "to_draw": len(s.unseen) - (s.content.town_hall_discards if s.mode == TOWN_HALL else 0),
        "used": _resources(s.used),
    }


def _resources(resources: list[int]) -> list[str]:
    return [c.RESOURCE_IDS[resource] for resource in resources]
