"""The log, and the data that the table animates."""

from __future__ import annotations

from typing import TypedDict

from gamenight.core.presenting.presenter import seat_or_none
from gamenight.core.presenting.words import plural, who
from gamenight.core.rules.events import Event
from gamenight.games.the_realm.catalog import TILE_NAMES, cost_text, people, site_name
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import standing
from gamenight.games.the_realm.engine.tables import (
    ALL_CLAIMED,
    BOOST_THRESHOLD,
    CUT_OFF,
    KINDS,
    LAST_MONTH,
    SITES,
    TILE_POINTS,
    TIME,
)
from gamenight.games.the_realm.engine.upkeep import date
from gamenight.games.the_realm.notation import xy


class Roll(TypedDict):
    stake: int
    rolled: int
    faces: int


class EventData(TypedDict, total=False):
    cell: int
    site: int
    points: int
    villagers: int
    roll: Roll


Told = tuple[str, EventData]

_AT_A_SITE = ("claim", "ally", "conquer", "repel", "harvest", "anniversary")
_TIE_BREAKS = ("more claimed sites", "the larger population")
_ENDINGS = {
    ALL_CLAIMED: f"All {SITES} sites are claimed.",
    CUT_OFF: "Every site that is left is cut off.",
    TIME: f"Time is up after {LAST_MONTH} months.",
}


def narrate(s: Position, kind: str, seat: int, a: int, b: int, c: int) -> Event:
    if kind == "new-year":
        return Event(kind, None, f"Year {date(s.month)[0]} begins.")
    if kind in _AT_A_SITE:
        text, data = _at_site(kind, who(seat), a, site_name(a, s.land.sites[a]), b, c)
        data |= {"cell": s.land.sites[a], "site": a}
    else:
        text, data = _elsewhere(kind, who(seat), a, b)
    return Event(kind, seat_or_none(seat), text, data)


def _elsewhere(kind: str, player: str, a: int, b: int) -> Told:
    if kind in ("place", "settle"):
        deed = "places a" if kind == "place" else "settles the"
        text = f"{player} {deed} {TILE_NAMES[b]} at {xy(a)} (+{TILE_POINTS[b]})."
        return text, {"cell": a, "points": TILE_POINTS[b]}
    if kind == "pass":
        return f"{player} has nowhere to build, and passes.", {}
    if kind == "promote":
        return f"{player} promotes {people(a, b, 0)}.", {}
    if kind == "boost":
        return f"{player} gains {plural(a, 'Villager')}.", {"villagers": a}
    if kind == "no-boost":
        return f"{player} has fewer than {BOOST_THRESHOLD} Villagers, and gains none.", {}
    if kind == "bonus" and b > 0:
        return f"{player}'s passive allies grew by {b} in all (+{a}).", {"points": a}
    return "", {}


def _at_site(kind: str, player: str, site: int, name: str, b: int, c: int) -> Told:
    terms = KINDS[site]
    if kind == "claim":
        text = f"{player} leaves {cost_text(terms)} to claim {name} (+{terms.points})."
        return text, {"points": terms.points}
    if kind == "ally":
        text = f"{player} gives {cost_text(terms)} to ally with {name} (+{terms.points})."
        return text, {"points": terms.points}
    if kind == "harvest":
        text = f"{player} gains {plural(terms.yearly, 'Villager')} from {name}."
        return text, {"villagers": terms.yearly}
    if kind == "anniversary":
        text = f"{player}'s ally, {name}, has an anniversary and grows by {b} (+{terms.yearly})."
        return text, {"points": terms.yearly}
    roll: Roll = {"stake": b, "rolled": c, "faces": terms.hunters}
    text = f"{player} attacks {name} with {plural(b, 'Hunter')}, rolls {c}"
    if kind == "repel":
        return f"{text} and loses {'them' if b > 1 else 'that Hunter'}.", {"roll": roll}
    points = terms.hostile_points
    return f"{text} and takes it (+{points}).", {"roll": roll, "points": points}


def ending(s: Position) -> str:
    first, second = (standing(p) for p in s.seats)
    if first[0] != second[0]:
        return _ENDINGS[s.ending]
    for tie_break, ours, theirs in zip(_TIE_BREAKS, first[1:], second[1:], strict=True):
        if ours != theirs:
            winner = 0 if ours > theirs else 1
            return f"{_ENDINGS[s.ending]} The tie goes to {who(winner)}, with {tie_break}."
    return f"{_ENDINGS[s.ending]} Points, sites and populations are all level: it is a draw."
