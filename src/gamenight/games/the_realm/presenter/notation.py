"""Moves as text: `place 7,4 r1`, `ally-hostile large-village-1 7`; and the board as letters."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from gamenight.games.the_realm.engine import actions
from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.grid import (
    ALL_SIDES,
    CELLS,
    EMPTY,
    NOWHERE,
    PIECE,
    SITE,
    SIZE,
    WALL,
)
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import ROTATIONS, STRAIGHT

MoveKind = Literal[
    "place", "settle", "pass", "promote", "claim-resource", "ally-passive", "ally-hostile",
    "end-turn",
]  # fmt: skip


class Parts(NamedTuple):
    """An action taken apart. What its kind lacks is -1 or empty."""

    kind: MoveKind
    cell: int = NOWHERE
    rotation: int = -1
    site: int = -1
    stake: int = -1
    role: str = ""


def decode(c: Content, action: int) -> Parts:
    if action < actions.SETTLE:
        return Parts("place", *actions.placed(action))
    if action < actions.PASS:
        return Parts("settle", action - actions.SETTLE)
    if action == actions.PASS:
        return Parts("pass")
    if action in c.deeds:
        site, stake = c.deeds[action]
        if stake > 0:
            return Parts("ally-hostile", site=site, stake=stake)
        return Parts("ally-passive" if site < c.villages else "claim-resource", site=site)
    if action in (actions.PROMOTE_HUNTER, actions.PROMOTE_ENGINEER):
        return Parts("promote", role="hunter" if action == actions.PROMOTE_HUNTER else "engineer")
    return Parts("end-turn")


def xy(cell: int) -> str:
    return f"{cell % SIZE},{cell // SIZE}"


def name(s: Position, action: int) -> str:
    return meaning(s.content, action)


@lru_cache(maxsize=8192)
def meaning(c: Content, action: int) -> str:
    kind, cell, rotation, site, stake, role = decode(c, action)
    if cell != NOWHERE:
        return f"{kind} {xy(cell)} r{rotation}" if kind == "place" else f"{kind} {xy(cell)}"
    if site >= 0:
        return f"{kind} {c.site_ids[site]}" + f" {stake}" * (stake > 0)
    return f"{kind} {role}" if role else kind


def canonical(s: Position, text: str) -> str:
    """RM-9: a straight looks the same after a half turn."""
    turned = re.fullmatch(r"(place.*r) ?([23])", text)
    if turned and s.tile == STRAIGHT:
        return f"{turned[1]}{int(turned[2]) - 2}"
    return "end-turn" if text in ("end", "end turn") else text


def tile_letter(seat: int, arms: int) -> str:
    """The letter whose place in the alphabet is the tile's arms; a capital for seat 1."""
    return chr(ord("A" if seat else "a") + arms - 1)


CONTENTS = {".": EMPTY, "#": WALL, "*": SITE} | {
    tile_letter(seat, arms): PIECE << seat | arms
    for seat in range(2)
    for rotations in ROTATIONS
    for arms in rotations
}
_LETTERS = {content: letter for letter, content in CONTENTS.items()} | {
    SITE | PIECE << seat | ALL_SIDES: "*" for seat in range(2)
}
_TO_LETTERS = bytes.maketrans(bytes(_LETTERS), "".join(_LETTERS.values()).encode())


def rows(cells: bytes) -> list[str]:
    """The board, a letter of `CONTENTS` for each cell."""
    letters = cells.translate(_TO_LETTERS).decode("latin-1")
    return [letters[first : first + SIZE] for first in range(0, CELLS, SIZE)]
