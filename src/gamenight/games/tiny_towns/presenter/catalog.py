"""The cards as a table shows them, with texts that are made from their abilities."""

from typing import Any, TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import content
from gamenight.games.tiny_towns.engine.grid import SQUARES
from gamenight.games.tiny_towns.engine.moments import MOST_EARNED
from gamenight.games.tiny_towns.engine.vocabulary import VOCABULARY
from gamenight.games.tiny_towns.presenter import names
from gamenight.sdk import Message, Wording, sentences

_RULES = [f"TT-{n}" for n in range(10, 50)]


class Number(TypedDict):
    """What the scorer must be told about a building, besides its square (TT-8)."""

    meaning: Message
    least: int
    most: int
    counts_buildings: bool
    """It cannot be more than the town has."""


class Card(TypedDict):
    id: str
    name: Message
    plural: Message
    colour: str
    pattern: list[list[str | None]]
    text: Message
    rule: str | None
    number: Number | None
    """The first of its `numbers`."""
    numbers: list[Number]
    rivalry: bool
    """Its points hang on how many the right neighbour has."""


class Rank(TypedDict):
    id: str
    least: int
    name: Message


class Catalog(TypedDict):
    ranks: list[Rank]
    resources: list[str]
    empty_square: int
    cavern: int
    lowest_rank: Message
    cards: dict[str, Card]


class _CardWording(Wording):
    def amount(self, resource: str, value: Any) -> Message:
        """A series has true minus signs."""
        if not isinstance(value, list):
            return super().amount(resource, value)
        figures = [str(n).replace("-", "\N{MINUS SIGN}") for n in value]
        return say(f"amount-{resource}", value=figures)


def _unsigned(ability: content.Data) -> content.Data:
    """A gain below zero reads as a loss."""
    points = ability.get("gain", {}).get("vp", 0)
    if points >= 0:
        return ability
    return ability | {"gain": {}, "lose": {"vp": ability.get("lose", {}).get("vp", 0) - points}}


def text(card: content.Card) -> Message:
    """A sentence for each ability. Points that come on top of others say so."""
    wording, parts, scored = _CardWording(VOCABULARY, say), [], False
    for ability in map(_unsigned, card.written):
        said = wording.text([ability])
        scores = ability.get("when") == "scoring" and bool(ability.get("gain"))
        parts.append(say("scores-also", sentence=said) if scores and scored else said)
        scored = scored or scores
    return sentences(*parts) or say("scores-nothing")


def numbers(card: content.Card, game: content.Content) -> dict[str, Number]:
    """In the order in which they follow its name."""
    ranges = {
        "stored": card.stores and (0, game.most_held(card)),
        "order": card.by_order and (1, SQUARES),
        "place": card.by_place and (1, 6),
        "earned": card.earns and (-MOST_EARNED, MOST_EARNED),
    }
    return {
        kind: Number(
            meaning=say(f"number-{kind}"),
            least=ends[0],
            most=ends[1],
            counts_buildings=kind == "order",
        )
        for kind, ends in ranges.items()
        if ends
    }


def catalog(game: content.Content) -> Catalog:
    resources = dict(zip(c.RESOURCE_LETTERS, c.RESOURCE_IDS, strict=True))
    return {
        "resources": list(c.RESOURCE_IDS),
        "empty_square": game.empty_square,
        "cavern": game.cavern,
        "cards": {
            card.id: {
                "id": card.id,
                "name": names.name(card),
                "plural": names.many(card),
                "colour": c.COLOUR_IDS[card.colour],
                "pattern": [[resources.get(cell) for cell in row] for row in card.shape.split("/")],
                "text": text(card),
                "rule": _RULES[card.number] if card.number < len(_RULES) else None,
                "number": next(iter(numbers(card, game).values()), None),
                "numbers": [*numbers(card, game).values()],
                "rivalry": card.rivalry,
            }
            for card in sorted(game.cards, key=lambda card: card.colour)
        },
        "ranks": [
            {"id": names.rank_id(title), "least": least, "name": names.rank(title)}
            for least, title in game.ranks
        ],
        "lowest_rank": names.rank(game.lowest_rank),
    }
