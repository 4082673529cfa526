"""What keep cards do, and what the learned evaluation says that they are worth."""

from math import sqrt
from typing import Final, final

from gamenight.games.king_of_tokyo.engine import effects
from gamenight.games.king_of_tokyo.engine.content import Card, Content
from gamenight.games.king_of_tokyo.engine.monster import Monster

_LESS_IS_MORE: Final = ("energy_drink", "mimic", "rapid_healing", "stretchy", "wings")
"""The powers whose figure is a price."""


@final
class Power:
    def __init__(self, name: str, figure: int) -> None:
        self.number = effects.NUMBERS[name]
        self.strength = 1 / sqrt(figure) if name in _LESS_IS_MORE else sqrt(figure)


@final
class Worths:
    """By card number. The evaluation fills in the worths."""

    def __init__(self, content: Content) -> None:
        self.powers = [
            [Power(name, figure) for name, figure in card.figures.items()] for card in content.cards
        ]
        self.in_duel = [0.0] * len(content.cards)
        self.in_brawl = [0.0] * len(content.cards)

    def of(self, card: int, rivals: int) -> float:
        """In VP, with the whole game still to play."""
        return self.in_duel[card] if rivals == 1 else self.in_brawl[card]


def nearness(monster: Monster, card: Card) -> float:
    """1 for a card that it can pay for, down to 0 for one that a good roll would not bring."""
    return max(0.0, min(1.0, 1.0 - (card.cost - monster.energy) / 4.0))
