"""The save format."""

from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import STEP_IDS, Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import ACTIONS, ENDINGS, MAX_MAGIC, REGIONS
from gamenight.sdk import Bits, Field, Flag, Int, ListOf, Name, Object, Schema

_REGION_IDS = [f"{card}{letter}" for card in range(5) for letter in "abcde"]
"""The card's place on the table, which for a home is its seat, and the region's letter."""
_REGION = Name(_REGION_IDS)
_REGIONS = Bits(_REGION_IDS)
_SEAT = Int(-1, 4)
_ROUND = Int(0, 99)
"""An older save may be past the last round of TEK-84."""
_STEP = Object(
    Step, {"op": Name(STEP_IDS), "seat": Int(0, 4), "a": Int(0, 99), "b": Int(0, REGIONS**2)}
)


def _rebuild(s: Position) -> None:
    s.lay(s.maps)
    for k in s.kingdoms:
        k.population = k.meeples_in(s.board.everywhere)
        k.powers = k.powers if k.faction < 0 else s.content.factions[k.faction].powers
        for _ in range(k.magic):
            k.powers = k.powers.next_level()


def schema(c: Content) -> Schema:
    tokens = ListOf(Name([token.id for token in c.tokens]))
    kingdom: dict[str, Field] = {
        "seat": Int(0, 4),
        "faction": Name([faction.id for faction in c.factions]),
        **dict.fromkeys(("ore", "mana", "food"), Int(0, c.max_stock)),
        "tower": Int(0, c.max_tower),
        "magic": Int(0, MAX_MAGIC),
        **dict.fromkeys(("standing", "lying", "paired"), _REGIONS),
        "peak": Int(0, c.max_population),
        "wins": Int(0),
        "captives": Int(0, 5),
        "kept": tokens,
    }
    return Schema(
        1,
        {
            "maps": ListOf(Name([land.id for land in c.maps])),
            "kingdoms": ListOf(
                Object(lambda: Kingdom(0, c.no_powers), kingdom, ("powers", "population"))
            ),
            "neutrals": _REGIONS,
            "stack": ListOf(_STEP),
            "round": _ROUND,
            "shields": Bits(ACTIONS),
            "action": Name(ACTIONS),
            "active": _SEAT,
            "responder": _SEAT,
            "moved": _REGION,
            "moved_lies": Flag(),
            "last_progress": _ROUND,
            "triggered": Flag(),
            "ending": Name(ENDINGS),
            "battlefield": _REGION,
            "defender": _SEAT,
            "attack_bid": Int(-1, c.max_bid),
            "defence_bid": Int(-1, c.max_bid),
            "leaving": _REGIONS,
            "last_war": ListOf(Int(-1, REGIONS - 1)),
            "pool": tokens,
            "face_down": _REGIONS,
            "forts": _REGIONS,
            "discarded": Int(0),
        },
        _rebuild,
        derived=("content", "board"),
    )
