"""The save format."""

from typing import Any

from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, MAX_DICE, die, faces
from gamenight.games.king_of_tokyo.engine.limits import MOST_EXTRA_TURNS
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS, Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.steps import BY_POISON, STEP_IDS
from gamenight.sdk import Bits, Flag, Int, ListOf, Name, Object, Schema, Unreadable

_SEAT = Int(0, 5)
_SEATS = Bits(range(6))
_COUNT = Int(0)
_COUNTED = ("moves_made", "idle_turns")


class _Hand:
    """Dice, saved as the list of their faces."""

    _faces = ListOf(Name(FACE_IDS))

    def save(self, value: int) -> list[str]:
        return self._faces.save(faces(value))

    def load(self, data: object) -> int:
        shown = self._faces.load(data)
        if len(shown) > MAX_DICE or -1 in shown:
            raise Unreadable(f"{data!r:.40} is not a hand of dice")
        return sum(die(face) for face in shown)


def _rebuild(state: Position) -> None:
    for seat, monster in enumerate(state.monsters):
        life = monster.life
        monster.seat = seat
        monster.refresh()
        monster.life = life  # too much life is for the invariants to refuse


def _with_counts(position: dict[str, Any]) -> dict[str, Any]:
    """Version 1 counted no moves, but each extra turn in its endless line took one."""
    line = position["extra_turns"]
    counts = {"moves_made": len(line), "idle_turns": 0, "extra_turns": line[:MOST_EXTRA_TURNS]}
    return position | counts


def schema(c: Content) -> Schema:
    card, keep_cards = Name([each.id for each in c.cards]), Bits([each.id for each in c.keeps])
    monster = Object(
        lambda: Monster(c, 0),
        {
            **dict.fromkeys(["life", "vp", "energy", "poison", "shrink", "fell"], _COUNT),
            "place": Name(PLACE_IDS),
            "cards": keep_cards,
            "copying": card,
            "flying": Flag(),
            **dict.fromkeys(["incoming", "hearts", "dice_vp", "tokyo_vp"], _COUNT),
            "bought": ListOf(card),
        },
    )
    return Schema(
        2,
        {
            "monsters": ListOf(monster),
            **dict.fromkeys(["first", "active", "regular"], _SEAT),
            **dict.fromkeys(["turn", *_COUNTED], _COUNT),
            "extra_turns": ListOf(_SEAT),
            "freeze_penalty": Int(0, MAX_DICE),
            "stack": ListOf(Name(STEP_IDS)),
            "asked": Name(STEP_IDS),
            "dice": _Hand(),
            "kept": _Hand(),
            **dict.fromkeys(["rolls_left", "culls", "hearts_left"], Int(0, 255)),
            "probed": keep_cards,
            "attacker": Int(-1, 5),
            "cause": Int(BY_POISON, len(c.cards) - 1),
            **dict.fromkeys(["smashed", "may_yield", "yielded", "peekers", "passed"], _SEATS),
            "did_harm": Flag(),
            **dict.fromkeys(["deck", "discards", "market"], ListOf(card)),
            "top": card,
            "resolving": card,
            "fresh": Bits(range(MARKET_SLOTS)),
            "buy_actions": _COUNT,
            **dict.fromkeys(["battery_counters", "smoke_counters", "mimic_counters"], Int(0, 20)),
        },
        _rebuild,
        upgrades={1: _with_counts},
        late=_COUNTED,
    )
