"""Turns what the rules tell into log lines, and into data for the table's animations."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import seat_or_none
from gamenight.core.presenting.words import listed, plural, who
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY
from gamenight.games.king_of_tokyo.catalog import (
    PLACES,
    Face,
    a_face,
    card_name,
    dice_text,
    face_id,
    face_ids,
)
from gamenight.games.king_of_tokyo.engine import cards, steps
from gamenight.games.king_of_tokyo.engine.cards import CARDS
from gamenight.games.king_of_tokyo.engine.dice import HEART, count
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.outcomes import hit_origin
from gamenight.games.king_of_tokyo.view import MonsterView, monster_view

_CAUSES = {
    steps.BY_DICE: "from the dice",
    steps.BY_ENTERING: "for entering Tokyo",
    steps.BY_HOLDING: "for holding Tokyo",
}
_CHANGES = {
    "vp": ("scores", 1, "VP"),
    "energy": ("gains", 1, "energy"),
    "heal": ("heals", 1, "life"),
    "lose-vp": ("loses", -1, "VP"),
    "lose-energy": ("loses", -1, "energy"),
}


class EventData(TypedDict):
    monster: NotRequired[MonsterView]
    """The monster whose turn starts, before it collects anything."""
    change: NotRequired[int]
    card: NotRequired[str]
    slot: NotRequired[int]
    kept: NotRequired[list[Face]]
    rolled: NotRequired[list[Face]]
    rolls_left: NotRequired[int]
    face: NotRequired[Face]
    to: NotRequired[Face]


def narrate(s: Position, kind: str, seat: int, a: int, b: int, c: int) -> Iterator[Event]:
    told = (
        _dice(s, kind, who(seat), a, b, c)
        or _fight(s, kind, seat, a, b)
        or _cards(s, kind, who(seat), a, b, c)
        or _change(kind, who(seat), a, b)
    )
    if told is None:
        return
    text, data = told
    if kind == "turn":
        data["monster"] = monster_view(s, s.monsters[seat])
    yield Event(kind, seat_or_none(seat), text, data, only=seat if kind == "peek" else None)


def _dice(
    s: Position, kind: str, name: str, a: int, b: int, c: int
) -> tuple[str, EventData] | None:
    dice = EventData(
        kept=face_ids(s.kept), rolled=face_ids(s.dice - s.kept), rolls_left=s.rolls_left
    )
    match kind:
        case "turn":
            return f"{name} takes an extra turn." if a else f"It is {name}'s turn.", {}
        case "roll":
            keeps = f"keeps {dice_text(s.kept)} and " if s.kept else ""
            return f"{name} {keeps}rolls {dice_text(s.dice - s.kept)}.", dice
        case "no-dice":
            return f"{name} has no dice to roll.", {}
        case "final-dice":
            return "", dice
        case "extra-roll":
            return f"{name} uses {card_name(a)} for another roll.", {"card": CARDS[a].id}
        case "die":
            by_chance = c in (cards.BACKGROUND_DWELLER, cards.PSYCHIC_PROBE)
            change = f"{a_face(a)} {'is rerolled to' if by_chance else 'becomes'} {a_face(b)}"
            dice.update({"card": CARDS[c].id, "face": face_id(a), "to": face_id(b)})
            return f"{name} uses {card_name(c)}: {change}.", dice
    return None


def _tokens(poison: int, shrink: int) -> str:
    kinds = {"poison token": poison, "shrink token": shrink}
    return listed(plural(n, kind) for kind, n in kinds.items() if n)


def _fight(s: Position, kind: str, seat: int, a: int, b: int) -> tuple[str, EventData] | None:
    name = who(seat)
    match kind:
        case "smash":
            return "" if s.smashed else f"{name}'s claws find nobody to smash.", {"change": a}
        case "hit":
            m = s.monsters[seat]
            return f"{name} takes {a} from {hit_origin(s, m)}: {m.life} life left.", {"change": -a}
        case "block":
            return f"{name} avoids a hit of {a} with {card_name(b)}.", {"card": CARDS[b].id}
        case "camouflage":
            text = f"{name}'s Camouflage rolls {dice_text(a)} and cancels {count(a, HEART)}."
            return text, {"card": CARDS[cards.CAMOUFLAGE].id}
        case "tokens":
            return f"{name} gets {_tokens(a, b)}.", {}
        case "cure":
            return f"{name} removes {_tokens(a, b)}.", {}
        case "enter":
            return f"{name} enters {PLACES[a]}.", {}
        case "stay":
            return f"{name} stays in {PLACES[a]}.", {}
        case "yield":
            return f"{name} yields {PLACES[a]}.", {}
        case "shift":
            return f"{name} {'must leave Tokyo' if a == OUTSIDE else 'moves to ' + PLACES[a]}.", {}
        case "bay-closes":
            return "With fewer than five monsters left, Tokyo Bay closes.", {}
        case "reborn":
            return f"{name} falls, but it has a child, which starts afresh.", {}
        case "eliminated":
            return f"{name} is eliminated.", {}
    return None


def _cards(
    s: Position, kind: str, name: str, a: int, b: int, c: int
) -> tuple[str, EventData] | None:
    match kind:
        case "sweep":
            return f"{name} sweeps the market.", {}
        case "reshuffle":
            return "The discards are shuffled into a new deck.", {}
        case "reveal":
            return f"{card_name(a)} is turned up.", {"card": CARDS[a].id, "slot": b}
        case "buy":
            origin = " off the deck" if a == s.top else "" if c == NOBODY else f" from {who(c)}"
            text = f"{name} buys {card_name(a)}{origin} for {b} energy."
        case "peek":
            text = f"{name} sees {card_name(a)} on top of the deck."
        case "sell":
            text = f"{name} sells {card_name(a)} for {CARDS[a].cost} energy."
        case "discard":
            text = f"{name}'s {card_name(a)} is used up."
        case "mimic":
            text = f"{name}'s Mimic copies {card_name(a)}."
        case "blank":
            text = f"With {card_name(a)} gone, {name}'s Mimic is blank."
        case _:
            return None
    return text, {"card": CARDS[a].id}


def _change(kind: str, name: str, amount: int, cause: int) -> tuple[str, EventData] | None:
    verb, sign, unit = _CHANGES[kind]
    if amount == 0:
        return None
    why = _CAUSES.get(cause) or f"{'from' if sign > 0 else 'to'} {card_name(cause)}"
    return f"{name} {verb} {amount} {unit} {why}.", {"change": sign * amount}
