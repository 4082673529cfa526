"""Moves as text: `place 4 6 w2 token +1 on inventor`, `take gold wood`, `build inn`."""

from __future__ import annotations

from typing import Literal, NamedTuple

from gamenight.games.kingsburg.engine import actions
from gamenight.games.kingsburg.engine.advisors import ADVISORS
from gamenight.games.kingsburg.engine.buildings import BUILDINGS
from gamenight.games.kingsburg.engine.dice import FIRST_WHITE, SLOTS, face
from gamenight.games.kingsburg.engine.goods import GOODS, amounts
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.position import Position

Kind = Literal[
    "pass", "chapel", "statue", "donate", "trade", "build", "take", "recruit", "lose", "place"
]

_BLOCKS: list[tuple[int, Kind]] = [
    (actions.PLACE, "place"),
    (actions.LOSE, "lose"),
    (actions.ENLIST, "recruit"),
    (actions.TAKE, "take"),
    (actions.ERECT, "build"),
    (actions.TRADE, "trade"),
    (actions.DONATE_TOKEN, "donate"),
    (actions.REROLL_COLOURED, "statue"),
    (actions.REROLL_ALL, "chapel"),
    (actions.PASS, "pass"),
]
_GIFTS = ("token", *GOODS)
_WAYS_TO_PASS = ("keep", "decline", "done")


class Decoded(NamedTuple):
    kind: Kind
    offset: int


def decode(action: int) -> Decoded:
    first, kind = next(block for block in _BLOCKS if block[0] <= action)
    return Decoded(kind, action - first)


def die_names(dice: int, slots: int) -> list[str]:
    """`4`, or `w4` for a white die."""
    return [
        f"{'w' if slot >= FIRST_WHITE else ''}{face(dice, slot)}"
        for slot in range(SLOTS)
        if slots >> slot & 1 and face(dice, slot)
    ]


def name(s: Position, action: int) -> str:
    kind, offset = decode(action)
    p = s.decider()
    words: list[str] = []
    if kind == "place":
        slots, token, advisor = actions.placed(action)
        shift = shift_of(p, slots, token, advisor)
        words = die_names(p.dice, slots) + ["token"] * token + [f"{shift:+}"] * abs(shift)
        words += ["on", ADVISORS[advisor].id]
    elif kind in ("take", "recruit", "lose"):
        words = [good for good, n in zip(GOODS, amounts(offset), strict=True) for _ in range(n)]
    elif kind == "build":
        words = [BUILDINGS[offset].id]
    elif kind == "trade":
        words = [GOODS[offset]]
    elif kind == "donate":
        words = [_GIFTS[offset]]
    elif kind == "statue":
        words = die_names(p.dice, 1 << FIRST_WHITE * offset)
    return " ".join([kind, *words])


def canonical(text: str) -> str:
    """Dice and goods may come in any order, and an advisor may go by its number."""
    verb, _, rest = text.partition(" ")
    if text in _WAYS_TO_PASS:
        return "pass"
    if verb in ("take", "recruit", "lose") and set(rest.split()) <= set(GOODS):
        return " ".join([verb, *sorted(rest.split(), key=GOODS.index)])
    if verb == "build":
        return f"build {rest.replace(' ', '-')}"
    if verb == "place" and " on " in rest:
        group, _, advisor = rest.partition(" on ")
        numbered = {str(number): each.id for number, each in enumerate(ADVISORS)}
        parts = sorted(group.split(), key=lambda w: (w[0] in "+-", w == "token", w))
        return " ".join([verb, *parts, "on", numbered.get(advisor, advisor.replace(" ", "-"))])
    return text
