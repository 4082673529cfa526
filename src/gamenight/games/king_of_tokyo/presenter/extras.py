"""What a seat sees of the modules' pieces. Only its own evolutions are a secret (KT-202)."""

from typing import TypedDict

from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.observing_extras import offered_to
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.presenter.catalog import Face, face_id, kind_of
from gamenight.sdk import NOBODY, NONE


class GearView(TypedDict):
    kind: int | None
    """Its place among the catalog's monsters; None until it has chosen."""
    goal: int
    hand: int
    discards: list[str]
    cultists: int
    wickedness: int
    berserk: bool
    rented: list[str]
    targeted: bool
    numbed: bool


class ExtrasView(TypedDict):
    hand: list[str]
    offered: list[str]
    tiles: list[str]
    wild: int | None
    wild_kept: bool
    ice: Face | None
    """The frozen die, until it joins the final dice."""
    numb: Face | None


def _ids(s: Position, cards: list[int]) -> list[str]:
    return [s.content.cards[card].id for card in cards]


def gear_view(s: Position, monster: Monster) -> GearView:
    gear, kind = s.gear(monster), kind_of(s, monster.seat)
    return {
        "kind": None if kind == NONE else kind,
        "goal": goal(s, monster),
        "hand": len(gear.hand),
        "discards": _ids(s, gear.discards),
        "cultists": gear.cultists,
        "wickedness": gear.wickedness,
        "berserk": gear.berserk,
        "rented": _ids(s, gear.rented),
        "targeted": s.more().target == monster.seat,
        "numbed": gear.numbed_by != NOBODY,
    }


def extras_view(s: Position, seat: int) -> ExtrasView:
    extras = s.more()
    return {
        "hand": [] if seat == NOBODY else _ids(s, extras.gear[seat].hand),
        "offered": _ids(s, offered_to(s, seat)),
        "tiles": _ids(s, extras.tiles),
        "wild": None if extras.wild == NONE else extras.wild,
        "wild_kept": extras.wild_kept,
        "ice": None if extras.ice == NONE or extras.settled else face_id(extras.ice),
        "numb": None if extras.numb == NONE else face_id(extras.numb),
    }
