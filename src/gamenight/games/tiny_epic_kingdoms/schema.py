"""The save format."""

from gamenight.core.formats.fields import Bits, Flag, Int, ListOf, Name, Object, Schema
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import powers_of
from gamenight.games.tiny_epic_kingdoms.engine.steps import STEP_IDS, Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    ENDINGS,
    MAX_BID,
    MAX_MAGIC,
    MAX_POPULATION,
    MAX_ROUNDS,
    MAX_STOCK,
    MAX_TOWER,
    REGIONS,
)
from gamenight.games.tiny_epic_kingdoms.engine.tokens import TOKEN_IDS

_REGION_IDS = [f"{card}{letter}" for card in range(5) for letter in "abcde"]
"""The card's place on the table, which for a home is its seat, and the region's letter."""
_REGION = Name(_REGION_IDS)
_REGIONS = Bits(_REGION_IDS)
_SEAT = Int(-1, 4)
_BID = Int(-1, MAX_BID)
_TOKENS = ListOf(Name(TOKEN_IDS))

_KINGDOM = Object(
    Kingdom,
    {
        "seat": Int(0, 4),
        "faction": Name(FACTION_IDS),
        "ore": Int(0, MAX_STOCK),
        "mana": Int(0, MAX_STOCK),
        "food": Int(0, MAX_STOCK),
        "tower": Int(0, MAX_TOWER),
        "magic": Int(0, MAX_MAGIC),
        "standing": _REGIONS,
        "lying": _REGIONS,
        "paired": _REGIONS,
        "peak": Int(0, MAX_POPULATION),
        "wins": Int(0),
        "captives": Int(0, 5),
        "kept": _TOKENS,
    },
)
_STEP = Object(
    Step, {"op": Name(STEP_IDS), "seat": Int(0, 4), "a": Int(0, REGIONS), "b": Int(0, REGIONS**2)}
)


def _rebuild(s: Position) -> None:
    s.lay(s.maps)
    for k in s.kingdoms:
        k.population = k.meeples_in(s.board.everywhere)
        k.powers = powers_of(k.faction, k.magic)


SCHEMA = Schema(
    1,
    {
        "maps": ListOf(Name(MAP_IDS)),
        "kingdoms": ListOf(_KINGDOM),
        "neutrals": _REGIONS,
        "stack": ListOf(_STEP),
        "round": Int(0, MAX_ROUNDS),
        "shields": Bits(ACTIONS),
        "action": Name(ACTIONS),
        "active": _SEAT,
        "responder": _SEAT,
        "moved": _REGION,
        "moved_lies": Flag(),
        "last_progress": Int(0, MAX_ROUNDS),
        "triggered": Flag(),
        "ending": Name(ENDINGS),
        "battlefield": _REGION,
        "defender": _SEAT,
        "attack_bid": _BID,
        "defence_bid": _BID,
        "leaving": _REGIONS,
        "last_war": ListOf(Int(-1, REGIONS - 1)),
        "pool": _TOKENS,
        "face_down": _REGIONS,
        "forts": _REGIONS,
        "discarded": Int(0),
    },
    _rebuild,
)
