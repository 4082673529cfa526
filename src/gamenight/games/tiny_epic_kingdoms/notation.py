"""Moves as text: `patrol t1a-b t1a-c`, `bid 4`, `pay 2 ore 1 mana`; and names for people."""

from __future__ import annotations

from typing import Literal, NamedTuple

from gamenight.core.presenting.words import listed, who
from gamenight.games.tiny_epic_kingdoms.engine import actions
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    CARD_SIZE,
    FLAG,
    NOWHERE,
    RESOURCES,
    TERRAINS,
)

Kind = Literal[
    "pass", "collect", "build", "research", "flee", "side", "faction", "start", "select", "bid",
    "stand", "expand", "trade", "patrol", "quest", "disband", "retreat", "escape", "take", "pay",
]  # fmt: skip

_BLOCKS: list[tuple[int, Kind]] = [
    (actions.PAY, "pay"),
    (actions.TAKE, "take"),
    (actions.ESCAPE, "escape"),
    (actions.FALL_BACK, "retreat"),
    (actions.DISBAND, "disband"),
    (actions.MOVE, "patrol"),
    (actions.SWAP, "trade"),
    (actions.RECRUIT, "expand"),
    (actions.STAND, "stand"),
    (actions.BID, "bid"),
    (actions.SELECT, "select"),
    (actions.START, "start"),
    (actions.FACTION, "faction"),
    (actions.SIDE, "side"),
    (actions.FLEE, "flee"),
    (actions.STUDY, "research"),
    (actions.RAISE_TOWER, "build"),
    (actions.COLLECT, "collect"),
    (actions.PASS, "pass"),
]


class Decoded(NamedTuple):
    kind: Kind
    n: int
    """The offset within the action's block."""
    origin: int = NOWHERE
    target: int = NOWHERE


def decode(action: int) -> Decoded:
    first, kind = next(block for block in _BLOCKS if action >= block[0])
    n = action - first
    if kind == "patrol":
        origin, target = actions.ends(n)
        return Decoded(journey(origin, target), n, origin, target)
    if kind == "retreat":
        return Decoded(kind, n, *actions.fallen_back(action))
    if kind in ("stand", "disband"):
        return Decoded(kind, n, origin=n)
    return Decoded(kind, n, target=n if kind in ("start", "expand", "escape") else NOWHERE)


def journey(origin: int, target: int) -> Kind:
    return "patrol" if origin // CARD_SIZE == target // CARD_SIZE else "quest"


def name(s: Position, action: int) -> str:
    kind, n, origin, target = decode(action)
    match kind:
        case "side":
            return f"side {side_id(s, n)}"
        case "faction":
            return f"faction {FACTION_IDS[n]}"
        case "select":
            return f"select {ACTIONS[n]}"
        case "bid":
            return "flag" if n == FLAG else f"bid {n}"
        case "trade":
            given, taken, amount = actions.swapped(action)
            return f"trade {amount} {RESOURCES[given]} for {RESOURCES[taken]}"
        case "take" | "pay":
            return " ".join([kind, *_amounts(n)])
    return " ".join([kind, *(region_id(s, r) for r in (origin, target) if r != NOWHERE)])


def side_id(s: Position, side: int) -> str:
    """A side of the card that is being turned."""
    return MAP_IDS[s.maps[s.stack[-1].seat] + side]


def region_id(s: Position, region: int) -> str:
    return f"{MAP_IDS[s.maps[region // CARD_SIZE]]}-{LETTERS[region % CARD_SIZE].lower()}"


def region_name(s: Position, region: int, home: int = -1) -> str:
    """`{1}'s forest B`; just `forest B` on the card of the seat `home`."""
    card, letter = divmod(region, CARD_SIZE)
    owner = f"{who(card)}'s " if card < s.players else "the Lost Kingdom's "
    return f"{'' if card == home else owner}{TERRAINS[s.board.terrain[region]]} {LETTERS[letter]}"


def goods(bundle: int) -> str:
    """`2 ore and 1 mana`, or `nothing`."""
    return listed(_amounts(bundle))


def _amounts(bundle: int) -> list[str]:
    return [f"{n} {r}" for n, r in zip(actions.amounts(bundle), RESOURCES, strict=True) if n]
