"""The log, and the data that the table animates."""

from __future__ import annotations

from typing import TypedDict

from gamenight.core.presenting.presenter import seat_or_none
from gamenight.core.presenting.words import listed, who
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY
from gamenight.games.kingsburg.catalog import enemy_card, phase_card
from gamenight.games.kingsburg.engine import tables
from gamenight.games.kingsburg.engine.actions import REROLL_ALL, placed
from gamenight.games.kingsburg.engine.advisors import ADVISORS
from gamenight.games.kingsburg.engine.buildings import BUILDINGS
from gamenight.games.kingsburg.engine.dice import EVERY_SLOT, total
from gamenight.games.kingsburg.engine.enemies import ENEMIES
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rewards import ONE_OF_EACH
from gamenight.games.kingsburg.engine.rolling import blocks
from gamenight.games.kingsburg.engine.scoring import standing
from gamenight.games.kingsburg.moves import donation, helpers, reward
from gamenight.games.kingsburg.notation import die_names
from gamenight.games.kingsburg.wording import (
    Things,
    advisor_name,
    building_name,
    dice_text,
    enemy_name,
    spelled,
    things,
)


class EventData(TypedDict, total=False):
    advisor: int
    building: str
    enemy: str
    phase: str
    gain: Things


_YIELDS = {
    "guild": "gains 1 gold from the Merchants' Guild.",
    "inn": "gains a +2 token from the Inn.",
    "embassy": "gains 1 VP from the Embassy.",
    "hero": "is the strongest winner, and gains 1 VP.",
    "idle": "builds nothing.",
}
_ANNOUNCED = (tables.SPRING, tables.SUMMER, tables.AUTUMN, tables.WINTER)

Told = tuple[str, EventData]


def narrate(s: Position, kind: str, seat: int, a: int, b: int) -> list[Event]:
    if kind == "peek":
        text = f"You see the enemy: {enemy_name(a)}. {enemy_card(ENEMIES[a])['text']}"
        return [
            Event(kind, seat, f"{who(seat)} looks at this year's enemy."),
            Event("enemy", seat, text, EventData(enemy=ENEMIES[a].id), only=seat),
        ]
    if told := _calendar(s, kind) or _king(s, kind, seat, a):
        return [Event(kind, seat_or_none(seat), *told)]
    p = s.provinces[seat]
    deed, data = _dice(s, p, kind, a) or _rewards(p, kind, a, b) or _estate(s, p, kind, a)
    return [Event(kind, seat, f"{who(seat)} {deed}", data)]


def _calendar(s: Position, kind: str) -> Told | None:
    if kind == "phase":
        card = phase_card(s.phase)
        text = f"{card['name']} of year {s.year}" if s.phase in _ANNOUNCED else ""
        return f"Year {s.year}" if s.phase == tables.KINGS_AID else text, {"phase": card["id"]}
    if kind == "block":
        names = [f"the {advisor_name(n)} ({n})" for n in sorted(set(blocks(s.neutral)))]
        return f"Neutral dice block {listed(names)}.", {}
    if kind == "order":
        return f"The turn order is {', '.join(map(who, s.order))}.", {}
    if kind == "invasion":
        card_id = ENEMIES[s.fought[-1]].id
        text = f"{enemy_name(s.fought[-1])} attack. The king's die adds {s.kings_die} to each army."
        return text, EventData(enemy=card_id)
    if kind == "end":
        return "The fifth winter is over.", {}
    return None


def _king(s: Position, kind: str, seat: int, seats: int) -> Told | None:
    if kind not in ("aid", "kings-reward", "envoy"):
        return None
    names = listed(who(each) for each in s.order if seats >> each & 1)
    if kind == "aid":
        gift = "a good each" if seat == NOBODY else "a white die for the spring"
        return f"The king aids {names} with {gift}.", {}
    if kind == "kings-reward":
        return f"The king rewards {names} with 1 VP for the most buildings.", {}
    if seat == NOBODY:
        return "The neediest players are tied, so the envoy stays at court.", {}
    return f"The king sends his envoy to {who(seat)}.", {}


def _dice(s: Position, p: Province, kind: str, action: int) -> Told | None:
    if kind in ("roll", "reroll"):
        dice = f"{dice_text(die_names(p.dice, EVERY_SLOT))} (total {total(p.dice)})"
        if kind == "roll":
            return f"rolls {dice}.", {}
        return f"rerolls with the {'Chapel' if action == REROLL_ALL else 'Statue'}: {dice}.", {}
    if kind == "place":
        slots, _, advisor = placed(action)
        dice = dice_text(die_names(p.dice, slots), " + ")
        text = f"places {dice} on the {advisor_name(advisor)}{helpers(s, p, action)}."
        return text, EventData(advisor=advisor)
    if kind == "pass":
        return f"passes, leaving {dice_text(die_names(p.dice, p.free))}.", {}
    return None


def _rewards(p: Province, kind: str, advisor: int, goods: int) -> Told | None:
    if kind == "decline":
        return f"takes nothing from the {advisor_name(advisor)}.", EventData(advisor=advisor)
    if kind == "trade":
        gain = things(ONE_OF_EACH - goods)
        text = f"trades {spelled(things(goods))} for {spelled(gain)} with the Alchemist."
        return text, EventData(advisor=advisor, gain=gain)
    if kind == "reward":
        gain = reward(p, advisor, goods)
        price = f" for {-ADVISORS[advisor].vp} VP" if ADVISORS[advisor].vp < 0 else ""
        text = f"gets {spelled(gain)} from the {advisor_name(advisor)}{price}."
        return text, EventData(advisor=advisor, gain=gain)
    return None


def _estate(s: Position, p: Province, kind: str, a: int) -> Told:
    if kind == "aid-good":
        return f"takes {spelled(things(a))}.", EventData(gain=things(a))
    if kind == "build":
        points = f" ({BUILDINGS[a].vp} VP)" if BUILDINGS[a].vp else ""
        second = " with the envoy" if s.task == tables.SECOND_BUILD else ""
        return f"builds the {building_name(a)}{points}{second}.", {"building": BUILDINGS[a].id}
    if kind == "donate":
        return f"pays the Town Hall {spelled(donation(a))} for 1 VP.", {}
    if kind == "recruit":
        return f"recruits a soldier for {spelled(things(a))}.", {}
    if kind == "cathedral":
        return f"gains {p.vp_cathedral} VP from the Cathedral.", {}
    if kind == "battle":
        return _fight(s, p), {}
    return _YIELDS[kind], {}


def _fight(s: Position, p: Province) -> str:
    score = f"{p.combat} to {ENEMIES[s.fought[-1]].strength}"
    if p.outcome == tables.DRAW:
        return f"draws, {score}."
    if p.outcome == tables.WIN:
        return f"wins, {score}, and gains {spelled(things(p.spoils, vp=p.glory))}."
    ruin = "" if p.ruin == tables.NOTHING else f" The {building_name(p.ruin)} is destroyed."
    return f"is beaten, {score}, and loses {spelled(things(p.spoils, vp=-p.glory))}.{ruin}"


def ending(s: Position) -> str:
    first, second = sorted((standing(p) for p in s.provinces), reverse=True)[:2]
    if first[0] != second[0]:
        return "Five years have passed, and the most victory points win."
    if first == second:
        return "Five years have passed. Points, goods and buildings are tied: the win is shared."
    more = "goods" if first[1] != second[1] else "buildings"
    return f"Five years have passed. The tie on points goes to the player with more {more}."
