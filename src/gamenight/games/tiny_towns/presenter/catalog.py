"""The cards as a table shows them, with texts that are made from their abilities."""

from typing import Any, TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import content
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.grid import SQUARES
from gamenight.games.tiny_towns.engine.moments import MOST_EARNED
from gamenight.games.tiny_towns.engine.vocabulary import MOST_COINS, VOCABULARY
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
    solo_text: Message | None
    """If it works otherwise with no rivals."""
    rule: str | None
    number: Number | None
    """The first of its `numbers`."""
    numbers: list[Number]
    rivalry: bool
    """Its points hang on how many the right neighbour has."""
    compares_coins: bool
    """Or on that neighbour's coins."""


class Coins(TypedDict):
    """Fortune's numbers."""

    chest: int
    most: int
    """That any chest can hold."""
    constructions: int
    resource_price: int
    points: int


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
    coins: Coins | None
    tree: int | None
    """Its points, with Tiny Trees."""


class _CardWording(Wording):
    def amount(self, resource: str, value: Any) -> Message:
        """A series has true minus signs."""
        if not isinstance(value, list):
            return super().amount(resource, value)
        figures = [str(n).replace("-", "\N{MINUS SIGN}") for n in value]
        return say(f"amount-{resource}", value=figures)


class _ChoiceWording(Wording):
    def amount(self, resource: str, value: Any) -> Message:
        """Points that are chosen need a verb."""
        amount = super().amount(resource, value)
        return say("chosen-points", amount=amount) if resource == "vp" else amount


def _wording(ability: content.Data) -> Wording:
    chosen = ability.get("pay") or ability.get("may")
    return (_ChoiceWording if chosen else _CardWording)(VOCABULARY, say)


def offer(card: content.Card, effect: Effect) -> Message:
    """For the button that takes a choice."""
    ability = card.written[card.effects.index(effect)]
    wording = _wording(ability)
    effects = wording.effect(ability)
    if not effect.price:
        return effects
    return say("offer-priced", price=wording.price(ability), effects=effects.args["effects"])


def _unsigned(ability: content.Data) -> content.Data:
    """A gain below zero reads as a loss."""
    points = ability.get("gain", {}).get("vp", 0)
    if points >= 0:
        return ability
    gain, lose = dict(ability["gain"]), ability.get("lose", {})
    return ability | {"lose": lose | {"vp": lose.get("vp", 0) - gain.pop("vp")}, "gain": gain}


def _sentence(ability: content.Data, before: content.Data, scored: bool) -> Message:
    """It does not repeat the moment or the conditions of the one before."""
    wording, tests, earlier = _wording(ability), ability.get("if", {}), before.get("if", {})
    if ability.get("when") == "scoring" and ability.get("gain") and scored:
        if before.get("when") == "scoring" and earlier and earlier.items() < tests.items():
            more = {key: value for key, value in tests.items() if key not in earlier}
            return say("scores-if-so", sentence=wording.text([ability | {"if": more}]))
        return say("scores-also", sentence=wording.text([ability]))
    if ability.get("when") == before.get("when") == "built" and "coins" in earlier:
        rest = {key: value for key, value in ability.items() if key != "when"}
        return say("and-then", rest=wording.text([rest]).args["clause"])
    return wording.text([ability])


def text(card: content.Card, solo: bool = False) -> Message:
    """A sentence for each ability. Points that come on top of others say so."""
    parts, before, scored = [], content.Data(), False
    for ability in map(_unsigned, card.written):
        if solo and ability.get("who") == "rivals":
            continue
        parts.append(_sentence(ability, before, scored))
        scored = scored or (ability.get("when") == "scoring" and bool(ability.get("gain")))
        before = ability
    if solo and card.begs:  # TT-242
        parts.append(say("needs-coins", value=card.price + 1))
    return sentences(*parts) or say("scores-nothing")


def _gives_to_rivals(card: content.Card) -> bool:
    return any(effect.to_rivals for effect in card.effects)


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
                "solo_text": text(card, solo=True) if _gives_to_rivals(card) else None,
                "rule": _RULES[card.number] if card.number < len(_RULES) else None,
                "number": next(iter(numbers(card, game).values()), None),
                "numbers": [*numbers(card, game).values()],
                "rivalry": card.rivalry,
                "compares_coins": card.compares_coins,
            }
            for card in sorted(game.cards, key=lambda card: card.colour)
        },
        "ranks": [
            {"id": names.rank_id(title), "least": least, "name": names.rank(title)}
            for least, title in game.ranks
        ],
        "lowest_rank": names.rank(game.lowest_rank),
        "coins": _coins(game.coins) if game.has_coins else None,
        "tree": game.tree if game.has_seeds else None,
    }


def _coins(coins: content.Coins) -> Coins:
    return {
        "chest": coins.chest,
        "most": MOST_COINS,
        "constructions": coins.constructions,
        "resource_price": coins.resource_price,
        "points": coins.points,
    }
