"""The cards as a table shows them, with texts that are made from their effects."""

import re
from collections.abc import Iterator
from typing import TypedDict

from gamenight.core.presenting.words import listed, ordinal, plural, spelled_out
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import content
from gamenight.games.tiny_towns.engine.grid import SQUARES

_BONUSES = {
    c.IF_FED: "if it is fed",
    c.IF_FED_BESIDE: "if it is next to {needs} or more fed cottages",
    c.PER_FED_COTTAGE: "for each fed cottage in your town",
    c.IF_BESIDE: "if it is next to {neighbours}",
    c.UNLESS_BESIDE: "unless it is next to {neighbours}",
    c.IF_MORE_THAN_NEIGHBOUR: "if you have more than the player on your right",
    c.PER_ALIKE_IN_CORNER: "for each of your {nouns} in a corner",
    c.PER_ALIKE_IN_CENTRE: "for each {noun} in the 4 centre squares",
    c.PER_COLOUR_IN_TOWN: "for each other colour in your town",
    c.PER_COLOUR_MISSING: "for each colour that your town lacks",
    c.PER_LARGEST_GROUP: "for each building in your largest group of one colour",
    c.IF_ALONE_IN_LINES: "if no other {noun} is in its row or column",
    c.PER_ALIKE_IN_LINE: "for each {noun} in its row, or in its column",
    c.PER_COTTAGE_BESIDE: "for each cottage next to it",
    c.PER_COLOUR_BESIDE: "for each different colour next to it",
    c.PER_COLOUR_IN_LINES: "for each other colour in its row and column",
}
_POWERS = {
    "feeds": "Feeds any {n} cottage{s} in your town",
    "feeds_around": "Feeds the cottages in the 8 squares around it",
    "feeds_group": "Feeds one connected group of cottages, anywhere",
    "feeds_lines": "Feeds the cottages in its row and column",
    "anywhere": "It may go on any empty square",
    "exchanges": "Mark a resource. When others name it, place any you like",
    "bars": "Mark a resource: you can never name it again",
    "wild": "From next round it is any cube in your patterns",
    "stores": "Stores or swaps up to {n} cube{s} that others name",
    "waives_empty": "Your empty squares cost nothing",
    "skips_naming": "You name no more resources while others play on",
    "replaces": "At once, change up to {n} of your buildings into others",
    "free_building": "At once, put a free building on an empty square",
    "reserves": "Reserve {n} building{s}. Get each when a neighbour builds one like it",
    "cottages": "To other buildings it is {n} cottage{s}",
    "unfed_score": "Your unfed cottages score {meal} too",
    "all_anywhere": "Your later buildings may go on any empty square",
    "shelters": "Each of your cottages can hold 1 cube that others name",
}
_JOINED = {"waives_empty": "and", "skips_naming": "but"}
_RULES = [f"TT-{n}" for n in range(10, 50)]


class Number(TypedDict):
    """What the scorer must be told about a building, besides its square (TT-8)."""

    meaning: str
    least: int
    most: int
    counts_buildings: bool
    """It cannot be more than the town has."""


class Card(TypedDict):
    id: str
    name: str
    colour: str
    pattern: list[list[str | None]]
    text: str
    rule: str | None
    number: Number | None
    rivalry: bool
    """Its points hang on how many the right neighbour has."""


class Rank(TypedDict):
    least: int
    name: str


class Catalog(TypedDict):
    ranks: list[Rank]
    resources: list[str]
    empty_square: int
    cavern: int
    lowest_rank: str
    cards: dict[str, Card]


def noun(card: content.Card) -> str:
    """The name inside a sentence: `feast hall`, `Barrett Castle`."""
    return card.name if card.colour == c.MONUMENT else card.name.lower()


def one(card: content.Card) -> str:
    """`a well`, `an inn`, `Barrett Castle`."""
    return card.name if card.colour == c.MONUMENT else _a(noun(card))


def _a(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _series(points: list[int]) -> str:
    return ", ".join(map(str, points))


def _scoring(card: content.Card) -> Iterator[str]:
    n, nouns = len(card.points), re.sub(r"(?<=[^aeiou])y$", "ie", noun(card)) + "s"
    if n > 1:  # a longer series leaves no room for the name
        yield f"One to {spelled_out(n)}{f' {nouns}' * (n < 6)} score {_series(card.points)} in all"
    elif n:
        yield f"Any number of {nouns} score {card.points[0]} in all"
    if card.by_order:
        last = ordinal(len(card.by_order))
        yield f"Scores {_series(card.by_order)} as your first to {last} (or later) building"
    if card.by_place:
        places = ", ".join(map(ordinal, range(1, len(card.by_place))))
        yield f"Scores {_series(card.by_place)} if you finish {places} or later"
    colours = _a(listed((c.COLOUR_IDS[n] for n in members(card.neighbours)), "or"))
    near = f"another {noun(card)}" if card.neighbours == 1 << card.colour else f"{colours} building"
    each, words = plural(card.each, "point"), {"noun": noun(card), "nouns": nouns}
    when = _BONUSES.get(card.rule, "").format(needs=card.needs, neighbours=near, **words)
    if not card.each:
        yield from [f"{plural(card.bonus, 'point')} {when}"] if when else []
    elif card.rule == c.PER_LARGEST_GROUP and card.bonus == 1:
        yield f"{each}, plus the size of your largest group of one colour"
    elif when.startswith("for"):
        yield f"{each}, plus {card.bonus} {when}"
    else:
        yield f"{each}; {card.each + card.bonus} {when}" if when else each


def text(card: content.Card, game: content.Content) -> str:
    blue, *others = game.allowed(c.BLUE, False)
    meal = "as if fed," if others or blue.rule != c.IF_FED else plural(blue.bonus, "point")
    parts = list(_scoring(card))
    for power, words in _POWERS.items():
        if n := card.data.get(power):
            parts.append(words.format(n=n, s="s" * (n > 1), meal=meal))
            if power in _JOINED and parts[:-1] == [plural(card.each, "point")]:
                parts = [f"{parts[0]}, {_JOINED[power]} {parts[1].lower()}"]
    if card.rule == c.PER_CUBE_STORED:
        points = plural(abs(card.bonus), "point")
        parts.append(f"Each {'costs' if card.bonus < 0 else 'scores'} {points}")
    return re.sub(r"-(?=\d)", "\N{MINUS SIGN}", ". ".join(parts or ["No points"]) + ".")


def number(card: content.Card) -> Number | None:
    if card.stores:
        meaning, least, most = "the cubes stored on it", 0, card.stores
    elif card.by_order:
        meaning, least, most = "the buildings in town once it stood", 1, SQUARES
    elif card.by_place:
        meaning, least, most = "your finishing place", 1, 6
    else:
        return None
    return Number(meaning=meaning, least=least, most=most, counts_buildings=bool(card.by_order))


def catalog(game: content.Content) -> Catalog:
    resources = dict(zip(c.RESOURCE_LETTERS, c.RESOURCE_IDS, strict=True))
    return {
        "ranks": [{"least": least, "name": name} for least, name in game.ranks],
        "lowest_rank": game.lowest_rank,
        "resources": list(c.RESOURCE_IDS),
        "empty_square": game.empty_square,
        "cavern": game.cavern,
        "cards": {
            card.id: {
                "id": card.id,
                "name": card.name,
                "colour": c.COLOUR_IDS[card.colour],
                "pattern": [[resources.get(cell) for cell in row] for row in card.shape.split("/")],
                "text": text(card, game),
                "rule": _RULES[card.number] if card.number < len(_RULES) else None,
                "number": number(card),
                "rivalry": card.rule == c.IF_MORE_THAN_NEIGHBOUR,
            }
            for card in sorted(game.cards, key=lambda card: card.colour)
        },
    }
