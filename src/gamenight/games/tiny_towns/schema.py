"""The save format."""

from __future__ import annotations

from typing import Any

from gamenight.core.formats.fields import Bits, Flag, Int, ListOf, Name, Object, Schema
from gamenight.games.tiny_towns.engine.cards import (
    CARD_IDS,
    CAVERN_PLACES,
    COLOUR_IDS,
    FIRST_MONUMENT,
    GUILD_CHANGES,
    NONE,
    RESOURCE_IDS,
    RESOURCES,
)
from gamenight.games.tiny_towns.engine.grid import SQUARES, bit, chart, number_at
from gamenight.games.tiny_towns.engine.position import MODE_IDS, PHASE_IDS, Position
from gamenight.games.tiny_towns.engine.town import STEP_IDS, Town
from gamenight.games.tiny_towns.notation import SQUARE_NAMES

RESOURCE = Name(RESOURCE_IDS)
CONTENTS = ListOf(Name(RESOURCE_IDS + COLOUR_IDS))
DETAILS = Object(
    lambda: Town([]),
    {
        "posts": Bits(SQUARE_NAMES),
        "dealt": Bits(CARD_IDS[FIRST_MONUMENT:]),
        "monument": Name(CARD_IDS),
        "shrine": Int(0, SQUARES),
        "reserved": Bits(COLOUR_IDS),
        "cavern": Int(0, CAVERN_PLACES),
        "step": Name(STEP_IDS),
        "cube": RESOURCE,
        "foreign": Flag(),
        "may_build": Flag(),
        "pending": Name(COLOUR_IDS),
        "sites": Bits(SQUARE_NAMES),
        "changes": Int(0, GUILD_CHANGES),
        "raised": Bits(COLOUR_IDS),
        "due": Bits(COLOUR_IDS),
    },
)


class TownField:
    """A town, with its masks and charts spelt out as a resource or a colour on each square."""

    def save(self, town: Town) -> dict[str, Any]:
        contents = [
            RESOURCES + number_at(town.colours, n) if town.built >> n & 1 else town.cube_at(n)
            for n in range(SQUARES)
        ]
        held = {
            name: ListOf(RESOURCE).save(cubes)
            for name, cubes in zip(SQUARE_NAMES, town.held, strict=True)
            if cubes
        }
        return {"squares": CONTENTS.save(contents), "held": held, **DETAILS.save(town)}

    def load(self, data: Any) -> Town:
        town: Town = DETAILS.load(data)
        contents = CONTENTS.load(data["squares"])
        if len(contents) != SQUARES:
            raise ValueError(f"a town has {SQUARES} squares")
        for square, content in enumerate(contents):
            if content >= RESOURCES:
                town.put_building(content - RESOURCES, square)
            elif content != NONE:
                town.filled |= bit(square)
                town.cubes |= chart(content + 1, bit(square))
        for name, cubes in data["held"].items():
            town.hold(Name(SQUARE_NAMES).load(name), ListOf(RESOURCE).load(cubes))
        return town


def rebuild(s: Position) -> None:
    for town in s.towns + s.shown:
        town.cards = s.cards
        town.guarded = s.players > 1
        town.survey()


SCHEMA = Schema(
    1,
    {
        "mode": Name(MODE_IDS),
        "cards": ListOf(Name(CARD_IDS)),
        "phase": Name(PHASE_IDS),
        "round": Int(0, 255),
        "builder": Int(-1, 5),
        "named": RESOURCE,
        "towns": ListOf(TownField()),
        "shown": ListOf(TownField()),
        "turns": ListOf(Int(0, 255)),
        "places": ListOf(Int(0, 6)),
        "unseen": ListOf(RESOURCE),
        "offer_row": ListOf(RESOURCE),
        "used": ListOf(RESOURCE),
    },
    rebuild,
    unsaved=["ready"],
)
