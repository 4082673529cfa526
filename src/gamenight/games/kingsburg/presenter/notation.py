"""Moves as text: `place 4 6 w2 token +1 on inventor`, `take gold wood`, `build inn`."""

from typing import Literal, NamedTuple

from gamenight.games.kingsburg.engine import actions
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.dice import EVERY_SLOT, FIRST_WHITE, SLOTS, face
from gamenight.games.kingsburg.engine.goods import GOODS, amounts, chosen
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.position import Position

Kind = Literal[
    "pass", "chapel", "statue", "donate", "trade", "build", "take", "recruit", "lose", "place",
    "use", "die",
]  # fmt: skip

_BLOCKS: list[tuple[int, Kind]] = [
    (actions.NUM_ACTIONS, "build"),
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
WITH_TOKEN = -1
"""In place of the goods that pay for an ability."""
_GIFTS = ("token", *GOODS)
_WAYS_TO_PASS = ("keep", "decline", "done")


class Decoded(NamedTuple):
    kind: Kind
    offset: int
    """For a choice of goods their bundle, for a building its number, and for a die its slot."""


def decode(content: Content, action: int) -> Decoded:
    if (nth := action - content.first_use) >= actions.DIE:
        return Decoded("die", nth - actions.DIE)
    if nth >= 0:
        return Decoded("use", WITH_TOKEN if nth == actions.WITH_TOKEN else chosen(nth))
    first, kind = next(block for block in _BLOCKS if block[0] <= action)
    if kind in ("take", "recruit", "lose"):
        return Decoded(kind, chosen(action - first))
    return Decoded(kind, actions.erected(action) if kind == "build" else action - first)


def die_names(dice: int, slots: int = EVERY_SLOT) -> list[str]:
    """`4`, or `w4` for a white die."""
    return [
        f"{'w' if slot >= FIRST_WHITE else ''}{face(dice, slot)}"
        for slot in range(SLOTS)
        if slots >> slot & 1 and face(dice, slot)
    ]


def name(s: Position, action: int) -> str:
    kind, offset = decode(s.content, action)
    p = s.decider()
    if kind == "statue":
        return f"statue {die_names(p.dice, 1 << FIRST_WHITE * offset)[0]}"
    if kind == "die":
        return f"die {die_names(p.dice, 1 << offset)[0]}"
    if kind != "place":
        return meaning(s.content, action)
    slots, token, advisor = actions.placed(action)
    shift = shift_of(p, slots, token, advisor)
    words = die_names(p.dice, slots) + ["token"] * token + [f"{shift:+}"] * abs(shift)
    return " ".join([kind, *words, "on", s.content.advisors[advisor].id])


def meaning(content: Content, action: int) -> str:
    """With no position, dice go by slot: `d1` to `d3` are coloured, and `d4` and `d5` white."""
    kind, offset = decode(content, action)
    words: list[str] = []
    if kind == "place":
        slots, token, advisor = actions.placed(action)
        words = [f"d{slot + 1}" for slot in range(SLOTS) if slots >> slot & 1] + ["token"] * token
        words += ["on", content.advisors[advisor].id or str(advisor)]
    elif kind == "die":
        words = [f"d{offset + 1}"]
    elif (kind, offset) == ("use", WITH_TOKEN):
        words = ["token"]
    elif kind in ("take", "recruit", "lose", "use"):
        words = [good for good, n in zip(GOODS, amounts(offset), strict=True) for _ in range(n)]
    elif kind == "build":
        words = [content.sites[offset].id]
    elif kind == "trade":
        words = [GOODS[offset]]
    elif kind == "donate":
        words = [_GIFTS[offset]]
    elif kind == "statue":
        words = [f"d{FIRST_WHITE * offset + 1}"]
    return " ".join([kind, *words])


def canonical(s: Position, text: str) -> str:
    """Dice and goods may come in any order, and an advisor may go by its number."""
    verb, _, rest = text.partition(" ")
    if text in _WAYS_TO_PASS:
        return "pass"
    if verb in ("take", "recruit", "lose", "use") and set(rest.split()) <= set(GOODS):
        return " ".join([verb, *sorted(rest.split(), key=GOODS.index)])
    if verb == "build":
        return f"build {rest.replace(' ', '-')}"
    if verb == "place" and " on " in rest:
        group, _, advisor = rest.partition(" on ")
        numbered = {str(number): each.id for number, each in enumerate(s.content.advisors)}
        parts = sorted(group.split(), key=lambda w: (w[0] in "+-", w == "token", w))
        return " ".join([verb, *parts, "on", numbered.get(advisor, advisor.replace(" ", "-"))])
    return text
