"""What a seat sees."""

from typing import TypedDict

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.flow import is_free_round
from gamenight.games.tiny_towns.engine.grid import SQUARES, count
from gamenight.games.tiny_towns.engine.position import (
    MODE_IDS,
    PHASE_IDS,
    SOLO,
    TOWN_HALL,
    Position,
)
from gamenight.games.tiny_towns.engine.scoring import empty_points, empty_squares, points_of
from gamenight.games.tiny_towns.engine.secrets import known_monument
from gamenight.games.tiny_towns.engine.town import KEEPING, Town
from gamenight.games.tiny_towns.presenter import names
from gamenight.sdk import Message, members, seat_or_none

EMPTY = "empty"


class Square(TypedDict):
    cube: str | None
    building: str | None
    held: list[str]
    """Its mark, or the cubes stored on the building."""
    fed: bool | None
    """None unless the building is a home."""


class ScoreLine(TypedDict):
    id: str
    """A card, or `empty`."""
    count: int
    points: int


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
    """A line for each kind of building in the town, and one for the empty squares."""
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
    return [*lines, {"id": EMPTY, "count": empty_squares(town), "points": empty_points(town)}]


def _town(s: Position, seat: int, viewer: int) -> TownView:
    town = s.seen(seat, viewer)
    lines = score_lines(town, s.rivals(seat), s.place(seat))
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
