"""What the marks in rules.md and in the modules' name."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, MONUMENT
from gamenight.games.tiny_towns.engine.content import Card, Content
from gamenight.games.tiny_towns.presenter import names
from gamenight.games.tiny_towns.presenter.catalog import text
from gamenight.sdk import Gloss, RuleRow

_ALSO_CALLED = {"fort-ironweed": ["fort"], "trading-post": ["post"]}


def figures(c: Content, data: Mapping[str, Any]) -> dict[str, object]:
    cards = sorted(c.cards, key=lambda card: card.colour)
    colours = Counter(card.colour for card in cards if card.colour != MONUMENT)
    first = {card.colour: card for card in cards if _given(card, data).get("first_play")}
    first |= {card.colour: card for card in cards if colours[card.colour] == 1}
    return {
        "game.empty_square": -c.empty_square,
        "resource-cards": sum(data["deck"].values()),
        "deck-by-resource": [f"{count} {resource}" for resource, count in data["deck"].items()],
        "town-hall-draws": sum(data["deck"].values()) - data["game"]["town_hall_discards"],
        "blue-cards": [card.id for card in cards if COLOUR_IDS[card.colour] == "blue"],
        "first-play": [names.noun(first[colour]) for colour in sorted(first)],
        "not-solo": [names.noun(card) for card in cards if not _given(card, data)["solo"]],
    }


def tables(c: Content, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
    cards = sorted(c.cards, key=lambda card: card.colour)
    return {
        "buildings": [_card(card) for card in cards if card.colour != MONUMENT],
        "monuments": [_card(card) for card in cards if card.colour == MONUMENT],
        "ranks": _ranks(c, data),
    }


def _given(card: Card, data: Mapping[str, Any]) -> Any:
    return data["monuments" if card.colour == MONUMENT else "buildings"][card.id]


def _card(card: Card) -> RuleRow:
    if card.colour == MONUMENT:
        path, cells = f"monuments.{card.id}", {"Monument": names.name(card)}
    else:
        path = f"buildings.{card.id}"
        cells = {"Building": names.name(card), "Colour": names.colour(card.colour)}
    does = {"Pattern": card.shape, "What it does": Gloss(text(card))}
    aliases = [names.noun(card), names.short(card), *_ALSO_CALLED.get(card.id, ())]
    return RuleRow(path, cells | does, aliases)


def _ranks(c: Content, data: Mapping[str, Any]) -> list[RuleRow]:
    ids = {rank["least"]: id for id, rank in data["ranks"].items()}
    rows, most = [], None
    for least, title in sorted(c.ranks, reverse=True):
        total = f"{least} or more" if most is None else f"{least} to {most}"
        rows.append(RuleRow(f"ranks.{ids[least]}", {"Rank": names.rank(title), "Total": total}))
        most = least - 1
    total = "any" if most is None else f"{most} or less"
    return [*rows, RuleRow("game.lowest_rank", {"Rank": names.rank(c.lowest_rank), "Total": total})]
