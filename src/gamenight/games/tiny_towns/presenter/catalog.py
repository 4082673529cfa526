"""The cards as a table shows them, with texts that are made from their effects."""

from collections.abc import Iterator
from typing import TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import content
from gamenight.games.tiny_towns.engine.grid import SQUARES
from gamenight.games.tiny_towns.presenter import names
from gamenight.sdk import Argument, Message, members, sentences

_POWERS = (
    "feeds", "feeds_around", "feeds_group", "feeds_lines", "anywhere", "exchanges", "bars", "wild",
    "stores", "waives_empty", "skips_naming", "replaces", "free_building", "reserves", "cottages",
    "unfed_score", "all_anywhere", "shelters",
)  # fmt: skip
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


def _figure(n: int) -> str:
    return str(n).replace("-", "\N{MINUS SIGN}")


def _points(n: int) -> Message:
    return say("points", count=n, figure=_figure(n))


def _series(card: content.Card) -> Iterator[Message]:
    count, cards = len(card.points), names.many(card)
    if count > 5:  # a longer series leaves no room for the name
        yield say("scores-long-series", count=count, points=map(_figure, card.points))
    elif count > 1:
        yield say("scores-series", count=count, cards=cards, points=map(_figure, card.points))
    elif count:
        yield say("scores-once", cards=cards, points=_figure(card.points[0]))
    if card.by_order:
        yield say("scores-by-order", points=map(_figure, card.by_order), place=len(card.by_order))
    if card.by_place:
        places = [say("ordinal", place=place) for place in range(1, len(card.by_place))]
        yield say("scores-by-place", points=map(_figure, card.by_place), places=places)


def _condition(card: content.Card) -> Message | None:
    """When, or for what, its bonus is scored."""
    if card.rule in (c.NONE, c.PER_CUBE_STORED):
        return None
    id, colours = f"bonus-{c.RULE_IDS[card.rule]}", members(card.neighbours)
    if colours == [card.colour]:
        return say(f"{id}.alike", card=names.noun(card))
    if colours:
        return say(id, first=c.COLOUR_IDS[colours[0]], colours=map(names.colour, colours))
    return _filled(id, count=card.needs, card=names.noun(card), cards=names.many(card))


def _filled(id: str, **offered: Argument) -> Message:
    """A message with only those of the arguments that it shows."""
    return say(id, **{name: offered[name] for name in sorted(say.bundle.variables(id))})


def _scoring(card: content.Card) -> Message | None:
    each, condition = _points(card.each), _condition(card)
    if condition is None:
        return say("scores-each", points=each) if card.each else None
    if not card.each:
        return say("scores-bonus", points=_points(card.bonus), condition=condition)
    if card.rule == c.PER_LARGEST_GROUP and card.bonus == 1:
        return say("scores-plus-group", points=each)
    if c.RULE_IDS[card.rule].startswith("per-"):
        return say("scores-plus", points=each, bonus=_figure(card.bonus), condition=condition)
    total = _figure(card.each + card.bonus)
    return say("scores-either", points=each, total=total, condition=condition)


def text(card: content.Card, game: content.Content) -> Message:
    blue, *others = game.allowed(c.BLUE, False)
    meal = None if others or blue.rule != c.IF_FED else _points(blue.bonus)
    parts, each = [*_series(card), *filter(None, [_scoring(card)])], _points(card.each)
    for power in filter(card.data.get, _POWERS):
        id = f"power-{power.replace('_', '-')}"
        if f"{id}.with-points" in say and parts == [say("scores-each", points=each)]:
            parts = [say(f"{id}.with-points", points=each)]
        else:
            parts.append(_filled(id, count=card.data[power], points=meal))
    if card.rule == c.PER_CUBE_STORED:
        points = _points(abs(card.bonus))
        parts.append(say("stored-costs" if card.bonus < 0 else "stored-scores", points=points))
    return sentences(*parts) or say("scores-nothing")


def number(card: content.Card) -> Number | None:
    if card.stores:
        meaning, least, most = say("number-stored"), 0, card.stores
    elif card.by_order:
        meaning, least, most = say("number-order"), 1, SQUARES
    elif card.by_place:
        meaning, least, most = say("number-place"), 1, 6
    else:
        return None
    return Number(meaning=meaning, least=least, most=most, counts_buildings=bool(card.by_order))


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
                "text": text(card, game),
                "rule": _RULES[card.number] if card.number < len(_RULES) else None,
                "number": number(card),
                "rivalry": card.rule == c.IF_MORE_THAN_NEIGHBOUR,
            }
            for card in sorted(game.cards, key=lambda card: card.colour)
        },
        "ranks": [
            {"id": names.rank_id(title), "least": least, "name": names.rank(title)}
            for least, title in game.ranks
        ],
        "lowest_rank": names.rank(game.lowest_rank),
    }
