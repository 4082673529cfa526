"""Every kind of event, with its fields and its sentence; and how the game ended."""

from typing import Any, TypedDict

from gamenight.core.presenting.old_narration import COUNT, Slot, declared, event
from gamenight.core.presenting.words import plural, who
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import standing
from gamenight.games.the_realm.engine.terms import ALL_CLAIMED, CUT_OFF, TILE_IDS, TIME
from gamenight.games.the_realm.presenter.catalog import (
    TILE_NAMES,
    People,
    cost,
    cost_text,
    people,
    site_name,
)
from gamenight.games.the_realm.presenter.notation import xy

_TIE_BREAKS = ("more claimed sites", "the larger population")
_BONUS = "{seat}'s passive allies grew by {growth} in all (+{points})."


class Roll(TypedDict):
    stake: int
    rolled: int
    faces: int


def _promote(s: Position, e: Any) -> str:
    return f"{{seat}} promotes {people(e.hunters, e.engineers, 0)}."


def _repel(s: Position, e: Any) -> str:
    lost = "them" if e.roll[0] > 1 else "that Hunter"
    return f"{{seat}} attacks {{site}} with {{roll}} and loses {lost}."


SITE = Slot(int, words=site_name)
CELL = Slot(int, words=lambda s, cell: xy(cell))
TILE = Slot(str, lambda s, tile: TILE_IDS[tile], lambda s, tile: TILE_NAMES[tile])
PAY = Slot(People, lambda s, kind: cost(kind), lambda s, kind: cost_text(kind))
ROLL = Slot(
    Roll,
    lambda s, die: Roll(stake=die[0], rolled=die[1], faces=die[2]),
    lambda s, die: f"{plural(die[0], 'Hunter')}, rolls {die[1]}",
)

EVENTS = declared(
    event("draw", tile=TILE),
    event("place", "{seat} places a {tile} at {cell} (+{points}).",
          cell=CELL, tile=TILE, arms=COUNT, points=COUNT),
    event("settle", "{seat} settles the Main Village at {cell} (+{points}).",
          cell=CELL, discarded=TILE, points=COUNT),
    event("pass", "{seat} has nowhere to build, and passes.", discarded=TILE),
    event("promote", _promote, hunters=COUNT, engineers=COUNT),
    event("claim", "{seat} leaves {pay} to claim {site} (+{points}).",
          site=SITE, cell=CELL, pay=PAY, points=COUNT),
    event("ally", "{seat} gives {pay} to ally with {site} (+{points}).",
          site=SITE, cell=CELL, pay=PAY, points=COUNT),
    event("conquer", "{seat} attacks {site} with {roll} and takes it (+{points}).",
          site=SITE, cell=CELL, roll=ROLL, points=COUNT),
    event("repel", _repel, site=SITE, cell=CELL, roll=ROLL),
    event("new-year", "Year {year} begins.", year=COUNT),
    event("boost", "{seat} gains {villagers:Villager}.", villagers=COUNT),
    event("no-boost", "{seat} has fewer than {threshold} Villagers, and gains none.",
          threshold=COUNT),
    event("harvest", "{seat} gains {villagers:Villager} from {site}.",
          site=SITE, cell=CELL, villagers=COUNT),
    event("anniversary",
          "{seat}'s ally, {site}, has an anniversary and grows by {growth} (+{points}).",
          site=SITE, cell=CELL, growth=COUNT, points=COUNT),
    event("bonus", lambda s, e: _BONUS if e.growth else "", growth=COUNT, points=COUNT),
)  # fmt: skip


def ending(s: Position) -> str:
    why = {
        ALL_CLAIMED: f"All {s.content.sites} sites are claimed.",
        CUT_OFF: "Every site that is left is cut off.",
        TIME: f"Time is up after {s.content.last_month} months.",
    }[s.ending]
    first, second = (standing(p) for p in s.seats)
    if first[0] != second[0]:
        return why
    for tie_break, ours, theirs in zip(_TIE_BREAKS, first[1:], second[1:], strict=True):
        if ours != theirs:
            winner = 0 if ours > theirs else 1
            return f"{why} The tie goes to {who(winner)}, with {tie_break}."
    return f"{why} Points, sites and populations are all level: it is a draw."
