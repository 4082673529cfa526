"""What things are called. A card that a variant adds or renames keeps its name in every form."""

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, RESOURCE_IDS
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.sdk import Message


def name(card: Card) -> Message:
    return say.name(f"card-{card.id}", card.name)


def _form(card: Card, form: str) -> Message | None:
    id = f"card-{card.id}.{form}"
    return say(id) if name(card).id and id in say else None


def noun(card: Card) -> Message:
    """The name inside a sentence: `feast hall`, `Barrett Castle`."""
    return _form(card, "noun") or name(card)


def one(card: Card) -> Message:
    """`a well`, `an inn`, `Barrett Castle`."""
    return _form(card, "one") or name(card)


def many(card: Card) -> Message:
    return _form(card, "many") or say("several-of", card=name(card))


def short(card: Card) -> Message:
    """After "your": `guild`, `statue`, `well`."""
    return _form(card, "short") or noun(card)


def resource(number: int) -> Message:
    return say(f"resource-{RESOURCE_IDS[number]}")


def colour(number: int) -> Message:
    return say(f"colour-{COLOUR_IDS[number]}")


def rank_id(title: str) -> str:
    """The rules keep only a rank's title."""
    return title.lower().replace("'", "").replace(" ", "-")


def rank(title: str) -> Message:
    return say.name(f"rank-{rank_id(title)}", title)
