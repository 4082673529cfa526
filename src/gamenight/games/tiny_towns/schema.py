"""The save format."""

from typing import Any, NamedTuple

from gamenight.games.tiny_towns.engine.cards import (
    COLOUR_IDS,
    COMMON_COLOURS,
    NONE,
    RESOURCE_IDS,
    RESOURCES,
)
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.content import NO_CARD, Card, Content
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES, chart, number_at
from gamenight.games.tiny_towns.engine.position import MODE_IDS, PHASE_IDS, Position
from gamenight.games.tiny_towns.engine.town import Town, step_ids
from gamenight.games.tiny_towns.engine.vocabulary import MOST_COINS
from gamenight.sdk import Bits, Field, Flag, Int, ListOf, Name, Object, Schema, Unreadable, bit

RESOURCE = Name(RESOURCE_IDS)
CONTENTS = ListOf(Name(RESOURCE_IDS + COLOUR_IDS))
_DERIVED = (
    "content",
    "cards",
    "filled",
    "cubes",
    "built",
    "colours",
    "held",
    "powers",
    "ready",
    "guarded",
    "chest",
)
"""What a town's `squares` and `held` stand for, what `rebuild` works out, and a module's part."""
CHEST = Object(
    Chest,
    {
        "coins": Int(0, MOST_COINS),
        "laid": Bits(SQUARE_NAMES),
        "buried": Bits(SQUARE_NAMES),
    },
    derived=["solo"],
)


class CardField(NamedTuple):
    content: Content

    def save(self, card: Card) -> str | None:
        return card.id or None

    def load(self, data: Any) -> Card:
        cards = self.content.cards
        return [*cards, NO_CARD][Name([card.id for card in cards]).load(data)]


class TownField:
    """A town, with its masks and charts spelt out as a resource or a colour on each square."""

    def __init__(self, c: Content) -> None:
        fields: dict[str, Field] = {
            "posts": Bits(SQUARE_NAMES),
            "dealt": Bits([card.id for card in c.monuments]),
            "monument": CardField(c),
            "shrine": Int(0, SQUARES),
            "reserved": Bits(COLOUR_IDS),
            "cavern": Int(0, c.cavern),
            "step": Name(step_ids(c)),
            "cube": RESOURCE,
            "foreign": Flag(),
            "may_build": Flag(),
            "pending": Name(COLOUR_IDS),
            "sites": Bits(SQUARE_NAMES),
            "changes": Int(0, c.most_replaced),
            "raised": Bits(COLOUR_IDS),
            "due": Bits(COLOUR_IDS),
        }
        self.details = Object(lambda: Town(c, [NO_CARD] * COMMON_COLOURS), fields, _DERIVED)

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
        saved = {"squares": CONTENTS.save(contents), "held": held, **self.details.save(town)}
        return saved | ({"chest": CHEST.save(town.chest)} if town.chest else {})

    def load(self, data: Any) -> Town:
        town: Town = self.details.load(data)
        contents = CONTENTS.load(data["squares"])
        if len(contents) != SQUARES:
            raise Unreadable(f"a town has {SQUARES} squares")
        for square, content in enumerate(contents):
            if content >= RESOURCES:
                town.put_building(content - RESOURCES, square)
            elif content != NONE:
                town.filled |= bit(square)
                town.cubes |= chart(content + 1, bit(square))
        for name, cubes in data["held"].items():
            town.hold(Name(SQUARE_NAMES).load(name), ListOf(RESOURCE).load(cubes))
        if town.content.has_coins:
            town.chest = CHEST.load(data["chest"])
        return town


def rebuild(s: Position) -> None:
    for town in s.towns + s.shown:
        town.cards = s.cards
        town.guarded = s.players > 1
        if town.chest:
            town.chest.solo = s.players == 1
        town.take_stock()
        town.survey()


def schema(c: Content) -> Schema:
    fields: dict[str, Field] = {
        "mode": Name(MODE_IDS),
        "cards": ListOf(CardField(c)),
        "phase": Name(PHASE_IDS),
        "round": Int(0, 9999),
        "builder": Int(-1, 5),
        "named": RESOURCE,
        **dict.fromkeys(("towns", "shown"), ListOf(TownField(c))),
        "turns": ListOf(Int(0, 9999)),
        "places": ListOf(Int(0, 6)),
        **dict.fromkeys(("unseen", "offer_row", "used"), ListOf(RESOURCE)),
    }
    return Schema(1, fields, rebuild, unsaved=["ready"], derived=["content"])
