"""Every kind of event, with its fields; and how the game ended."""

from typing import Any, TypedDict

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import standing
from gamenight.games.the_realm.engine.terms import ALL_CLAIMED, CUT_OFF, TILE_IDS, TIME
from gamenight.games.the_realm.presenter.catalog import (
    People,
    a_tile,
    cost,
    cost_words,
    people,
    site_name,
)
from gamenight.games.the_realm.presenter.notation import xy
from gamenight.sdk import COUNT, SILENCE, Argument, Message, Slot, declared, event, sentences, who

_TIE_BREAKS = ("ending-tie-sites", "ending-tie-population")


class Roll(TypedDict):
    stake: int
    rolled: int
    faces: int


def _promote(s: Position, e: Any) -> Message:
    return say("event-promote", seat=who(e.seat), people=people(e.hunters, e.engineers, 0))


def _attack(s: Position, e: Any) -> dict[str, Argument]:
    stake, rolled, _ = e.roll
    return {"seat": who(e.seat), "site": site_name(s, e.site), "stake": stake, "rolled": rolled}


def _conquer(s: Position, e: Any) -> Message:
    return say("event-conquer", points=e.points, **_attack(s, e))


def _repel(s: Position, e: Any) -> Message:
    return say("event-repel", **_attack(s, e))


def _bonus(s: Position, e: Any) -> Message:
    if not e.growth:
        return SILENCE
    return say("event-bonus", seat=who(e.seat), growth=e.growth, points=e.points)


SITE = Slot(int, words=site_name)
CELL = Slot(int, words=lambda s, cell: xy(cell))
TILE = Slot(str, lambda s, tile: TILE_IDS[tile], lambda s, tile: a_tile(tile))
PAY = Slot(People, lambda s, kind: cost(kind), lambda s, kind: cost_words(kind))
ROLL = Slot(Roll, lambda s, die: Roll(stake=die[0], rolled=die[1], faces=die[2]))

EVENTS = declared(
    event("draw", tile=TILE),
    event("place", cell=CELL, tile=TILE, arms=COUNT, points=COUNT),
    event("settle", cell=CELL, discarded=TILE, points=COUNT),
    event("pass", discarded=TILE),
    event("promote", _promote, hunters=COUNT, engineers=COUNT),
    event("claim", site=SITE, cell=CELL, pay=PAY, points=COUNT),
    event("ally", site=SITE, cell=CELL, pay=PAY, points=COUNT),
    event("conquer", _conquer, site=SITE, cell=CELL, roll=ROLL, points=COUNT),
    event("repel", _repel, site=SITE, cell=CELL, roll=ROLL),
    event("new-year", year=COUNT),
    event("boost", villagers=COUNT),
    event("no-boost", threshold=COUNT),
    event("harvest", site=SITE, cell=CELL, villagers=COUNT),
    event("anniversary", site=SITE, cell=CELL, growth=COUNT, points=COUNT),
    event("bonus", _bonus, growth=COUNT, points=COUNT),
)


def ending(s: Position) -> Message:
    why = {
        ALL_CLAIMED: say("ending-claimed", count=s.content.sites),
        CUT_OFF: say("ending-cut-off"),
        TIME: say("ending-time", months=s.content.last_month),
    }[s.ending]
    first, second = (standing(p) for p in s.seats)
    if first[0] != second[0]:
        return why
    for tie_break, ours, theirs in zip(_TIE_BREAKS, first[1:], second[1:], strict=True):
        if ours != theirs:
            return sentences(why, say(tie_break, seat=who(0 if ours > theirs else 1)))
    return sentences(why, say("ending-draw"))
