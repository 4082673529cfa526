"""What bots know of each card.

The weights know an ability by its key in shorthand.toml. Any other is invented: `reading.py` values
it, and training corrects that by its words.
"""

import tomllib
from importlib.resources import files
from math import sqrt
from typing import Any, Final, final

from gamenight.games.king_of_tokyo.engine.card import PLAIN, Card
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import Shorthand

_SHORTHAND: Final[dict[str, Any]] = tomllib.loads(
    files("gamenight.games.king_of_tokyo").joinpath("shorthand.toml").read_text("utf-8")
)
_KNOWN: Final[dict[str, Any]] = {
    name: entry["abilities"]
    for entry in _SHORTHAND["cards"]
    for name in entry["short"].get("keep", ())
}
TRAITS: Final = list(_KNOWN)


@final
class Trait:
    def __init__(self, name: str, figure: int) -> None:
        self.number = TRAITS.index(name)
        is_price = any(each.get("pay") == {"energy": "$n"} for each in _KNOWN[name])
        self.strength = 1 / sqrt(figure) if is_price else sqrt(figure)


@final
class Profile:
    def __init__(self, card: Card) -> None:
        self.number = card.number
        self.cost = card.cost
        self.keep = card.keep
        usual = [a for a in card.written if min(a.get("change", {}).values(), default=1) > 0]
        usual = usual if card.sort == PLAIN else []
        short: dict[str, Any] = {"abilities": usual.copy()}
        Shorthand(_SHORTHAND).contract({"cards": {card.id: short}})
        known = {id(each) for each in usual} - {id(each) for each in short.get("abilities", ())}
        self.invented: list[Power] = [
            power for power in card.powers if id(card.written[power.index]) not in known
        ]
        self.traits = [Trait(name, int(n)) for name, n in short.get("keep", {}).items()]
        self.is_usual = len(self.traits) > 0 or len(self.invented) == 0

        now = short.get("now", {})
        self.vp: int = now.get("vp", 0)
        self.energy: int = now.get("energy", 0)
        self.heal: int = now.get("heal", 0)
        self.drain: int = now.get("drain", 0)
        self.hit_self: int = now.get("hit_self", 0)
        self.hit_others: int = now.get("hit_others", 0)
        self.seize: bool = now.get("seize", False)
        self.extra_turn: bool = now.get("extra_turn", False)
        self.storm: bool = now.get("storm", False)


@final
class Worths:
    """What the learned evaluation says that cards are worth, by their numbers."""

    def __init__(self, content: Content, cards: list[Profile]) -> None:
        self.content = content
        self.cards = cards
        self.in_duel = [0.0] * len(cards)
        self.in_brawl = [0.0] * len(cards)

    def of(self, card: int, rivals: int) -> float:
        """In VP, with the whole game still to play."""
        return self.in_duel[card] if rivals == 1 else self.in_brawl[card]

    def has(self, monster: Monster, trait: int) -> bool:
        for power in monster.cards.powers:
            for each in self.cards[power.card].traits:
                if each.number == trait:
                    return True
        return False


def nearness(monster: Monster, card: Profile) -> float:
    """1 for a card that it can pay for, down to 0 for one that a good roll would not bring."""
    return max(0.0, min(1.0, 1.0 - (card.cost - monster.energy) / 4.0))
