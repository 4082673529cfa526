"""The save format."""

from typing import Any

from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.annex import Annex, Realm
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.dice import SLOTS, face, first_slot
from gamenight.games.kingsburg.engine.goods import amounts, bundle
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import occupancy
from gamenight.games.kingsburg.engine.steps import EVERY_TASK, OUTCOMES, PHASES
from gamenight.sdk import Bits, Field, Flag, Int, ListOf, Name, Object, Schema

_FACES = ListOf(Int(1, 6))


class _Dice:
    """Saved as the faces: the coloured dice, with 0 for a lost one, then any white ones."""

    def save(self, value: int) -> list[int]:
        lost = [0] * first_slot(value) if value else []
        return lost + [face(value, slot) for slot in range(SLOTS) if face(value, slot)]

    def load(self, data: Any) -> int:
        return sum(pips << 3 * slot for slot, pips in enumerate(ListOf(Int(0, 6)).load(data)))


class _Bundle:
    """Saved as the gold, the wood and the stone."""

    def save(self, value: int) -> list[int]:
        return list(amounts(value))

    def load(self, data: Any) -> int:
        return bundle(*ListOf(Int(0, 255)).load(data))


_SEAT = Int(0, 4)
_SEATS = Bits(range(5))
_HOLDER = Int(-1, 4)
_ADVISORS = Bits(range(ADVISOR_COUNT + 1))
_SLOTS = Bits(range(SLOTS))
_COUNT = Int(0, 99_999)
_POINTS = Int(-99_999, 99_999)


def _annex(c: Content) -> Object:
    thing, buildings = Name([each.id for each in c.things]), [b.id for b in c.sites]
    fields: dict[str, Field] = {
        "strips": Bits(range(9)),
        "barred": Bits(buildings),
        "hand": ListOf(thing),
        **dict.fromkeys(("governor", "dismissed", "worsened"), thing),
        "store": _Bundle(),
        "reserves": ListOf(Int(0, 6)),
        "marks": _ADVISORS,
        "project": Name(buildings),
    }
    return Object(Annex, fields, derived=[])


def _realm(c: Content) -> Object:
    thing = Name([each.id for each in c.things])
    fields: dict[str, Field] = {
        "turned": ListOf(thing),
        "destiny": thing,
        "gifts": _ADVISORS,
        "second": Name([e.id for e in c.enemies]),
        "peeked": _SEATS,
    }
    return Object(Realm, fields, derived=[])


def _rebuild(s: Position) -> None:
    s.occupied = occupancy(s)
    for p in s.provinces:
        p.buildings = int(p.built).bit_count()


def schema(c: Content) -> Schema:
    buildings, enemy = [b.id for b in c.sites], Name([e.id for e in c.enemies])
    door = Int(1, len(c.advisors) - 1)
    group: dict[str, Field] = {"advisor": door, "seat": _SEAT, "slots": _SLOTS, "token": Int(0, 1)}
    province = Object(
        Province,
        {
            "seat": _SEAT,
            **dict.fromkeys(("gold", "wood", "stone", "tokens", "soldiers"), _COUNT),
            "built": Bits(buildings),
            **dict.fromkeys(("vp", "vp_advisors", "vp_battles"), _POINTS),
            **dict.fromkeys(("vp_king", "vp_embassy", "vp_town_hall", "vp_cathedral"), _COUNT),
            "dice": _Dice(),
            "free": _SLOTS,
            "used": Bits(["statue", "chapel", 2, 3, 4, "market"]),
            "boosted": Flag(),
            "army": _COUNT,
            "combat": _POINTS,
            "outcome": Name(OUTCOMES),
            "spoils": _Bundle(),
            "glory": _POINTS,
            "ruin": Name(buildings),
            **({"annex": _annex(c)} if c.extended else {}),
        },
        derived=["buildings", "annex"],
    )
    return Schema(
        1,
        {
            "year": Int(1, c.years),
            "phase": Name(PHASES),
            "task": Name(EVERY_TASK),
            "order": ListOf(_SEAT),
            "waiting": _SEATS,
            "cursor": Int(-1, 15),
            "provinces": ListOf(province),
            "aided": _HOLDER,
            "envoy": _HOLDER,
            "groups": ListOf(Object(Group, group, derived=[])),
            "neutral": _FACES,
            "enemy": enemy,
            "peeked": _SEATS,
            "fought": ListOf(enemy),
            "kings_die": Int(0, 6),
            **({"realm": _realm(c)} if c.extended else {}),
        },
        _rebuild,
        derived=["content", "market_per_group", "token_per_group", "occupied", "extended", "realm"],
    )
