"""What content.toml may hold."""

from typing import Any

from pydantic import Field

from gamenight.sdk import Id, Table, Thing, ability_list, whole
from high_bid.vocabulary import VOCABULARY

Abilities: Any = ability_list(VOCABULARY)


class Prize(Thing):
    points: int = whole(0, 20)
    abilities: Abilities = Field(default_factory=list)


class Hand(Table):
    cards: int = whole(2, 9)


class Shape(Table):
    hand: Hand
    prizes: dict[Id, Prize] = Field(min_length=2, max_length=30)
