"""Moves as text: `patrol t1a-b t1a-c`, `bid 4`, `pay 2 ore 1 mana`."""

from typing import Literal, NamedTuple

from gamenight.games.tiny_epic_kingdoms.engine import actions, tables
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.position import Position

Kind = Literal[
    "pass", "collect", "build", "research", "flee", "side", "faction", "start", "select", "bid",
    "stand", "expand", "trade", "patrol", "quest", "disband", "retreat", "escape", "take", "pay",
    "use",
]  # fmt: skip

_BLOCKS: list[tuple[int, Kind]] = [
    (actions.NUM_ACTIONS, "faction"),
    (actions.PAY, "pay"),
    (actions.TAKE, "take"),
    (actions.USE, "use"),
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
    origin: int = tables.NOWHERE
    target: int = tables.NOWHERE


def decode(action: int) -> Decoded:
    first, kind = next(block for block in _BLOCKS if action >= block[0])
    n = actions.joined(action) if kind == "faction" else action - first
    if kind == "patrol":
        origin, target = actions.ends(n)
        return Decoded(journey(origin, target), n, origin, target)
    if kind == "retreat":
        return Decoded(kind, n, *actions.fallen_back(action))
    if kind in ("stand", "disband"):
        return Decoded(kind, n, origin=n)
    return Decoded(kind, n, target=n if kind in ("start", "expand", "escape") else tables.NOWHERE)


def journey(origin: int, target: int) -> Kind:
    return "patrol" if origin // tables.CARD_SIZE == target // tables.CARD_SIZE else "quest"


def name(s: Position, action: int) -> str:
    kind, n, origin, target = decode(action)
    if kind == "side":
        return f"side {side_id(s, n)}"
    regions = [region_id(s, region) for region in (origin, target) if region != tables.NOWHERE]
    return " ".join([kind, *regions]) if regions else meaning(s.content, action) or ""


def meaning(content: Content, action: int) -> str | None:
    """With no position, a card goes by its seat: `0-b` is region B of seat 0's home."""
    kind, n, origin, target = decode(action)
    match kind:
        case "side":
            return f"side {'ab'[n]}"
        case "escape" if n >= tables.REGIONS:
            return None
        case "use" if not content.has_triggers:
            return None
        case "faction":
            return f"faction {content.factions[n].id}"
        case "select":
            return f"select {tables.ACTIONS[n]}"
        case "bid":
            return "flag" if n == tables.FLAG else f"bid {n}"
        case "trade":
            given, taken, amount = actions.swapped(action)
            return f"trade {amount} {tables.RESOURCES[given]} for {tables.RESOURCES[taken]}"
        case "take" | "pay":
            return " ".join([kind, *_amounts(n)])
    places = [divmod(r, tables.CARD_SIZE) for r in (origin, target) if r != tables.NOWHERE]
    return " ".join([kind, *(f"{card}-{LETTERS[letter].lower()}" for card, letter in places)])


def side_id(s: Position, side: int) -> str:
    """A side of the card that is being turned."""
    return s.content.maps[s.content.sides(s.maps[s.stack[-1].seat])[side]].id


def region_id(s: Position, region: int) -> str:
    card, letter = divmod(region, tables.CARD_SIZE)
    return f"{s.content.maps[s.maps[card]].id}-{LETTERS[letter].lower()}"


def _amounts(bundle: int) -> list[str]:
    return [f"{n} {r}" for n, r in zip(actions.amounts(bundle), tables.RESOURCES, strict=True) if n]
