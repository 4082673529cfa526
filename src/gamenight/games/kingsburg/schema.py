"""The save format."""

from typing import Any

from gamenight.core.formats.fields import Bits, Flag, Int, ListOf, Name, Object, Schema
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.buildings import BUILDINGS
from gamenight.games.kingsburg.engine.dice import SLOTS, face
from gamenight.games.kingsburg.engine.enemies import ENEMIES
from gamenight.games.kingsburg.engine.goods import amounts, bundle
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import occupancy
from gamenight.games.kingsburg.engine.tables import OUTCOMES, PHASES, TASKS, YEARS

_FACES = ListOf(Int(1, 6))


class _Dice:
    """Saved as the faces: the coloured dice, then any white ones."""

    def save(self, value: int) -> list[int]:
        return [face(value, slot) for slot in range(SLOTS) if face(value, slot)]

    def load(self, data: Any) -> int:
        return sum(pips << 3 * slot for slot, pips in enumerate(_FACES.load(data)))


class _Bundle:
    """Saved as the gold, the wood and the stone."""

    def save(self, value: int) -> list[int]:
        return list(amounts(value))

    def load(self, data: Any) -> int:
        return bundle(*ListOf(Int(0, 4)).load(data))


_BUILDING_IDS = [building.id for building in BUILDINGS]
_ENEMY = Name([enemy.id for enemy in ENEMIES])
_SEAT = Int(0, 4)
_SEATS = Bits(range(5))
_HOLDER = Int(-1, 4)
_SLOTS = Bits(range(SLOTS))
_COUNT = Int(0, 9999)
_POINTS = Int(-9999, 9999)

_PROVINCE = Object(
    Province,
    {
        "seat": _SEAT,
        **dict.fromkeys(("gold", "wood", "stone", "tokens", "soldiers"), _COUNT),
        "built": Bits(_BUILDING_IDS),
        **dict.fromkeys(("vp", "vp_advisors", "vp_battles"), _POINTS),
        **dict.fromkeys(("vp_king", "vp_embassy", "vp_town_hall"), Int(0, 3 * YEARS)),
        "vp_cathedral": _COUNT,
        "dice": _Dice(),
        "free": _SLOTS,
        "used": Bits(_BUILDING_IDS),
        "boosted": Flag(),
        "army": _COUNT,
        "combat": _COUNT,
        "outcome": Name(OUTCOMES),
        "spoils": _Bundle(),
        "glory": Int(-20, 20),
        "ruin": Name(_BUILDING_IDS),
    },
)
_GROUP = Object(
    Group, {"advisor": Int(1, ADVISOR_COUNT), "seat": _SEAT, "slots": _SLOTS, "token": Int(0, 1)}
)


def _rebuild(s: Position) -> None:
    s.occupied = occupancy(s)
    for p in s.provinces:
        p.buildings = int(p.built).bit_count()


SCHEMA = Schema(
    1,
    {
        "year": Int(1, YEARS),
        "phase": Name(PHASES),
        "task": Name(TASKS),
        "order": ListOf(_SEAT),
        "waiting": _SEATS,
        "cursor": Int(0, 14),
        "provinces": ListOf(_PROVINCE),
        "aided": _HOLDER,
        "envoy": _HOLDER,
        "groups": ListOf(_GROUP),
        "neutral": _FACES,
        "enemy": _ENEMY,
        "peeked": _SEATS,
        "fought": ListOf(_ENEMY),
        "kings_die": Int(0, 6),
    },
    _rebuild,
)
