"""Moves as text: `place 4 6 w2 token +1 on inventor`, `take gold wood`, `build inn`."""

from typing import Literal, NamedTuple

from gamenight.games.kingsburg.engine import actions
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.deeds import dice_set
from gamenight.games.kingsburg.engine.dice import (
    COLOURED,
    EVERY_SLOT,
    FIRST_WHITE,
    SLOTS,
    face,
    first_slot,
)
from gamenight.games.kingsburg.engine.goods import GOODS, amounts, chosen
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.payments import paid_by
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.winter import tokens_paid

Kind = Literal[
    "pass", "chapel", "statue", "donate", "trade", "build", "take", "recruit", "lose", "place",
    "use", "die", "keep", "lay", "deploy", "mark", "set", "pay",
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
_EXTENDED_BLOCKS: list[tuple[int, Kind]] = [
    (actions.PLACE_OWN, "place"),
    (actions.KEEP, "keep"),
    (actions.PAY, "pay"),
    (actions.SET_DICE, "set"),
    (actions.MARK, "mark"),
    (actions.LAY, "lay"),
    (actions.DEPLOY, "deploy"),
]
WITH_TOKEN = -1
"""In place of the goods that are taken, or that pay for an ability."""
_GIFTS = ("token", *GOODS)
_WAYS_TO_PASS = ("keep", "decline", "done")


class Decoded(NamedTuple):
    kind: Kind
    offset: int
    """For a choice of goods their bundle, for a building its number, and for a die its slot."""


def decode(content: Content, action: int) -> Decoded:
    if content.extended and action == actions.TAKE_TOKEN:
        return Decoded("take", WITH_TOKEN)
    if content.extended and action > actions.TAKE_TOKEN:
        first, kind = next(block for block in _EXTENDED_BLOCKS if block[0] <= action)
        return Decoded(kind, action - first)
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


def statue_die(dice: int, white: int) -> str:
    return die_names(dice, 1 << (FIRST_WHITE if white else first_slot(dice)))[0]


def _goods(bundle: int) -> list[str]:
    return [good for good, n in zip(GOODS, amounts(bundle), strict=True) for _ in range(n)]


def name(s: Position, action: int) -> str:
    kind, offset = decode(s.content, action)
    p = s.decider()
    if kind == "statue":
        return f"statue {statue_die(p.dice, offset)}"
    if kind == "die":
        return f"die {die_names(p.dice, 1 << offset)[0]}"
    if kind == "pay":
        return " ".join([kind, *_goods(paid_by(s, p, s.content.sites[p.annex.project], action))])
    if kind == "set":
        return " ".join([kind, *die_names(dice_set(p, s.power(), action), COLOURED)])
    if kind == "recruit":
        return " ".join([kind, *_goods(offset), *["token"] * tokens_paid(s, p, action)])
    if kind != "place":
        return str(meaning(s.content, action))
    slots, token, advisor = actions.placed(action)
    shift = shift_of(p, slots, token, s.content.advisors[advisor].number)
    words = die_names(p.dice, slots) + ["token"] * token + [f"{shift:+}"] * bool(shift)
    return " ".join([kind, *words, "on", s.content.advisors[advisor].id])


def meaning(content: Content, action: int) -> str | None:
    """With no position, dice go by slot: `d1` to `d3` are coloured, and `d4` and `d5` white."""
    kind, offset = decode(content, action)
    words: list[str] = []
    if kind in ("build", "keep", "lay", "mark"):
        ids = _ids(content, kind)
        return f"{kind} {ids[offset]}" if ids.get(offset) else None
    if kind == "place":
        slots, token, advisor = actions.placed(action)
        words = [f"d{slot + 1}" for slot in range(SLOTS) if slots >> slot & 1] + ["token"] * token
        words += ["on", content.advisors[advisor].id or str(advisor)]
    elif kind == "die":
        words = [f"d{offset + 1}"]
    elif offset == WITH_TOKEN:
        words = ["token"]
    elif kind in ("take", "recruit", "lose", "use"):
        words = _goods(offset)
    elif kind == "deploy":
        words = [str(offset)]
    elif kind == "set":
        words = ["without", str(offset + 1)]
    elif kind == "pay":
        wood, stone = actions.beyond_price(action)
        words = [f"wood{wood:+}", f"stone{stone:+}"]
    elif kind == "trade":
        words = [GOODS[offset]]
    elif kind == "donate":
        words = [_GIFTS[offset]]
    elif kind == "statue":
        words = [f"d{FIRST_WHITE * offset + 1}"]
    return " ".join([kind, *words])


def _ids(c: Content, kind: Kind) -> dict[int, str]:
    """By its offset, what a move of this kind names. A strip goes by its first building."""
    if kind == "lay":
        return {strip[0].row: strip[0].id for strip in c.strips}
    if kind == "mark":
        return {offset: advisor.id for offset, advisor in enumerate(c.advisors[1:])}
    return {
        offset: each.id for offset, each in enumerate(c.sites if kind == "build" else c.governors)
    }


def canonical(s: Position, text: str) -> str:
    """Dice and goods may come in any order, and an advisor may go by its number."""
    verb, _, rest = text.partition(" ")
    if text in _WAYS_TO_PASS:
        return "pass"
    if verb in ("take", "recruit", "lose", "use", "pay") and set(rest.split()) <= {*_GIFTS}:
        return " ".join([verb, *sorted(rest.split(), key=(*GOODS, "token").index)])
    numbered = {str(number): each.id for number, each in enumerate(s.content.advisors)}
    if verb in ("build", "keep", "lay", "mark"):
        return f"{verb} {numbered.get(rest, rest.replace(' ', '-'))}"
    if verb == "place" and " on " in rest:
        group, _, advisor = rest.partition(" on ")
        parts = sorted(group.split(), key=lambda w: (w[0] in "+-", w == "token", w))
        return " ".join([verb, *parts, "on", numbered.get(advisor, advisor.replace(" ", "-"))])
    return text
