"""The cards' names and texts."""

from collections.abc import Sequence
from typing import TypedDict

from gamenight.games.tiny_towns.engine import cards as c

IRREGULAR_NAMES = {
    c.GUILD: "Architect's Guild",
    c.WATCH: "Opaleye's Watch",
    c.SKY_BATHS: "The Sky Baths",
    c.STARLOOM: "The Starloom",
}
FIRST_CARD_RULE = 10


def _series(points: Sequence[int]) -> str:
    return ", ".join(map(str, points[1:])).replace("-", "\N{MINUS SIGN}")


TEXTS = {
    c.COTTAGE: "3 points if it is fed.",
    c.FARM: f"Feeds any {c.FARM_PLACES} cottages in your town.",
    c.GRANARY: "Feeds the cottages in the 8 squares around it.",
    c.GREENHOUSE: "Feeds one connected group of cottages, anywhere.",
    c.ORCHARD: "Feeds the cottages in its row and column.",
    c.WELL: "1 point for each cottage next to it.",
    c.FOUNTAIN: "2 points if it is next to another fountain.",
    c.MILLSTONE: "2 points if it is next to a red or yellow building.",
    c.SHED: "1 point. It may go on any empty square.",
    c.CHAPEL: "1 point for each fed cottage in your town.",
    c.ABBEY: "3 points unless it is next to a green, yellow or black building.",
    c.CLOISTER: "1 point for each of your cloisters in a corner.",
    c.TEMPLE: "4 points if it is next to 2 or more fed cottages.",
    c.TAVERN: f"One to five taverns score {_series(c.TAVERN_POINTS)} in all.",
    c.ALMSHOUSE: f"One to six score {_series(c.ALMSHOUSE_POINTS)} in all.",
    c.INN: "3 points if no other inn is in its row or column.",
    c.FEAST_HALL: "2 points; 3 if you have more than the player on your right.",
    c.THEATER: "1 point for each other colour in its row and column.",
    c.BAKERY: "3 points if it is next to a red or black building.",
    c.MARKET: "1 point for each market in its row, or in its column.",
    c.TAILOR: "1 point, plus 1 for each tailor in the 4 centre squares.",
    c.FACTORY: "Mark a resource. When others name it, place any you like.",
    c.BANK: "4 points. Mark a resource: you can never name it again.",
    c.TRADING_POST: "1 point. From next round it is any cube in your patterns.",
    c.WAREHOUSE: (
        f"Stores or swaps up to {c.WAREHOUSE_PLACES} cubes that others name. Each costs 1 point."
    ),
    c.GUILD: f"1 point. At once, change up to {c.GUILD_CHANGES} of your buildings into others.",
    c.ARCHIVE: "1 point for each other colour in your town.",
    c.CASTLE: "5 points if it is fed. To other buildings it is 2 cottages.",
    c.CATHEDRAL: "2 points, and your empty squares cost nothing.",
    c.FORT: "7 points, but you name no more resources while others play on.",
    c.MAUSOLEUM: "Your unfed cottages score 3 points too.",
    c.UNIVERSITY: "3 points. At once, put a free building on an empty square.",
    c.PALACE: "2 points for each different colour next to it.",
    c.OBELISK: "Your later buildings may go on any empty square.",
    c.WATCH: f"Reserve {c.WATCH_PLACES} buildings. Get each when a neighbour builds one like it.",
    c.SHRINE: f"Scores {_series(c.SHRINE_POINTS)} as your first to sixth (or later) building.",
    c.FORUM: "1 point, plus the size of your largest group of one colour.",
    c.SKY_BATHS: "2 points for each colour that your town lacks.",
    c.STARLOOM: f"Scores {_series(c.STARLOOM_POINTS)} if you finish first, second, third or later.",
    c.STATUE: "Each of your cottages can hold 1 cube that others name.",
}


class Number(TypedDict):
    """What the scorer must be told about a building, besides its square (TT-8)."""

    meaning: str
    least: int
    most: int


NUMBERS: dict[int, Number] = {
    c.WAREHOUSE: {"meaning": "the cubes stored on it", "least": 0, "most": c.WAREHOUSE_PLACES},
    c.SHRINE: {"meaning": "the buildings in town once it stood", "least": 1, "most": 16},
    c.STARLOOM: {"meaning": "your finishing place", "least": 1, "most": 6},
}


class Card(TypedDict):
    id: str
    name: str
    colour: str
    pattern: list[list[str | None]]
    text: str
    rule: str
    number: Number | None


class Rank(TypedDict):
    least: int
    name: str


class Catalog(TypedDict):
    ranks: list[Rank]
    resources: list[str]
    cards: dict[str, Card]


def title(card: int) -> str:
    words = [
        word if word in ("of", "the") else word.title() for word in c.CARD_IDS[card].split("-")
    ]
    return IRREGULAR_NAMES.get(card, " ".join(words))


def noun(card: int) -> str:
    """The name inside a sentence: `feast hall`, `Barrett Castle`."""
    return title(card) if card >= c.FIRST_MONUMENT else title(card).lower()


def one(card: int) -> str:
    """`a well`, `an inn`, `Barrett Castle`."""
    if card >= c.FIRST_MONUMENT:
        return title(card)
    return f"{'an' if noun(card)[0] in 'aeiou' else 'a'} {noun(card)}"


def catalog() -> Catalog:
    resources = dict(zip(c.RESOURCE_LETTERS, c.RESOURCE_IDS, strict=True))
    return {
        "ranks": [{"least": least, "name": name} for least, name in c.SOLO_RANKS],
        "resources": list(c.RESOURCE_IDS),
        "cards": {
            card_id: {
                "id": card_id,
                "name": title(card),
                "colour": c.COLOUR_IDS[c.colour_of(card)],
                "pattern": [[resources.get(cell) for cell in row] for row in pattern.split("/")],
                "text": TEXTS[card],
                "rule": f"TT-{FIRST_CARD_RULE + card}",
                "number": NUMBERS.get(card),
            }
            for card, (card_id, pattern) in enumerate(c.CARDS)
        },
    }
