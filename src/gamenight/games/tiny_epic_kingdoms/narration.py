"""The log, and the data that the table animates."""

from __future__ import annotations

from typing import TypedDict

from gamenight.core.presenting.presenter import seat_or_none
from gamenight.core.presenting.words import listed, who
from gamenight.core.rules.events import Event
from gamenight.games.tiny_epic_kingdoms.catalog import ability_text, faction_name, token_text
from gamenight.games.tiny_epic_kingdoms.engine.bits import members
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import standing
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    CARD_SIZE,
    DEEDS,
    EXPLORE,
    FLAG,
    HARVEST,
    MAX_IDLE_ROUNDS,
    MAX_MAGIC,
    MAX_ROUNDS,
    MAX_TOWER,
    RESOURCES,
    ROUND_CAP,
    STALLED,
    TRIGGERED,
)
from gamenight.games.tiny_epic_kingdoms.engine.tokens import TOKEN_IDS
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.notation import goods, journey, region_name
from gamenight.games.tiny_epic_kingdoms.view import Clash, Stock, clash, stock


class EventData(TypedDict, total=False):
    origin: int
    target: int
    gained: Stock
    paid: Stock
    action: str
    token: str
    clash: Clash


_TIE_BREAKS = ("the most meeples", "the higher tower", "the higher magic", "the most resources")
_ENDINGS = {
    TRIGGERED: "The last round is over.",
    STALLED: f"Nobody has made progress for {MAX_IDLE_ROUNDS} rounds.",
    ROUND_CAP: f"The game has reached its limit of {MAX_ROUNDS} rounds.",
}

Told = tuple[str, EventData]


def narrate(s: Position, kind: str, seat: int, a: int, b: int, c: int) -> Event:
    if kind == "end":
        return Event(kind, None, _ENDINGS[s.ending])
    if kind == "reveal":
        bids = ["the white flag" if n == FLAG else n for n in (s.attack_bid, s.defence_bid)]
        text = f"The dice: {who(seat)} shows {bids[0]}, {who(s.defender)} shows {bids[1]}."
        return Event(kind, seat, text, EventData(clash=clash(s)))
    deed, data = (
        _flow(s, kind, seat, a)
        or _economy(s, kind, seat, a, b, c)
        or _travel(s, kind, seat, a, b, c)
        or _conflict(s, kind, seat, a, b)
    )
    return Event(kind, seat_or_none(seat), f"{who(seat)} {deed}", data)


def _flow(s: Position, kind: str, seat: int, a: int) -> Told | None:
    k = s.kingdoms[seat]
    match kind:
        case "side":
            return f"picks side {MAP_IDS[s.maps[seat]][-1].upper()} as their home.", {}
        case "faction":
            return f"leads the {faction_name(k.faction)}.", {}
        case "first":
            return "goes first.", {}
        case "select":
            return f"selects {ACTIONS[a]}.", {"action": ACTIONS[a]}
        case "pass":
            declines = "does not" if performances(s, k, s.action) else "cannot"
            return f"{declines} {ACTIONS[s.action]}.", {}
        case "clear":
            opener = "" if s.active == seat else f" with {who(s.active)}"
            return f"clears the shields. Round {s.round} begins{opener}.", {}
        case "trigger":
            feat = "mastered magic" if k.magic == MAX_MAGIC else "seven meeples"
            feat = "finished their tower" if k.tower == MAX_TOWER else feat
            return f"has {feat}: this is the last round.", {}
    return None


def _economy(s: Position, kind: str, seat: int, a: int, b: int, c: int) -> Told | None:
    k = s.kingdoms[seat]
    match kind:
        case "gain" | "take":
            verb = "takes" if kind == "take" else "collects" if b == HARVEST else "gains"
            cause = "" if b in (HARVEST, EXPLORE) else " by magic"
            return f"{verb} {goods(a)}{cause}.", {"gained": stock(a), "action": DEEDS[b]}
        case "build":
            return f"builds tower level {k.tower} for {goods(a)}.", {"paid": stock(a)}
        case "research":
            ability = ability_text(k.powers.abilities[k.magic - 1])
            return f'learns magic level {k.magic} for {goods(a)}: "{ability}"', {"paid": stock(a)}
        case "expand":
            place = region_name(s, b, seat)
            return f"expands in {place} for {goods(a)}.", {"paid": stock(a), "target": b}
        case "trade":
            paid, gained = (stock(c * 10 ** (2 - resource)) for resource in (a, b))
            text = f"trades {c} {RESOURCES[a]} for {c} {RESOURCES[b]}."
            return text, {"paid": paid, "gained": gained}
        case "pay":
            return f"pays {goods(a)} for the war.", {"paid": stock(a)}
        case "robbed":
            return f"loses {goods(a)} to the bandits.", {"paid": stock(a)}
        case "flee":
            return f"flees from the dragon and loses {goods(a)}.", {"paid": stock(a)}
        case "slay":
            return f"slays the dragon for {goods(a)}.", {"paid": stock(a)}
    return None


def _travel(s: Position, kind: str, seat: int, a: int, b: int, c: int) -> Told | None:
    match kind:
        case "start":
            return f"starts in {region_name(s, a, seat)}.", {"target": a}
        case "stand":
            return f"stands a meeple up in {region_name(s, a, seat)}.", {"target": a}
        case "move" | "retreat" | "escape":
            verb = journey(a, b) if kind == "move" else kind
            back = "home " if verb == "quest" and b // CARD_SIZE == seat else ""
            way = f"from {region_name(s, a, seat)} {back}to {region_name(s, b, seat)}"
            fare = f" for {goods(c)}" if c else ""
            return f"{verb}s {way}{fare}.", {"origin": a, "target": b, "paid": stock(c)}
        case "disband":
            return f"loses the meeple in {region_name(s, a, seat)}.", {"origin": a}
        case "token":
            text = f"turns up a token: {TOKEN_IDS[a]}. {token_text(a)}"
            return text, {"target": b, "token": TOKEN_IDS[a]}
    return None


def _conflict(s: Position, kind: str, seat: int, a: int, b: int) -> Told:
    match kind:
        case "war":
            return f"attacks {who(a)}!", {"target": b}
        case "capture":
            return f"captures the neutral in {region_name(s, a)}.", {"target": a}
        case "peace":
            return f"and {who(a)} make peace, and share {region_name(s, b)}.", {"target": b}
    places = listed(region_name(s, region, seat) for region in members(b))
    broken = " Their alliance is over." if len(members(b)) > 1 else ""
    return f"beats {who(a)} and holds {places}.{broken}", {"target": s.battlefield}


def ending(s: Position) -> str:
    """Why the game ended, and the tie-break that decided it."""
    best, second = sorted((standing(s, k) for k in s.kingdoms), reverse=True)[:2]
    if best[0] != second[0]:
        return _ENDINGS[s.ending]
    for rule, ours, theirs in zip(_TIE_BREAKS, best[1:], second[1:], strict=True):
        if ours != theirs:
            return f"{_ENDINGS[s.ending]} The tie goes to {rule}."
    return f"{_ENDINGS[s.ending]} No tie-break separates the winners."
