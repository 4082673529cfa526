"""What content.toml, which explains each value, may hold."""

from typing import Annotated, Any

from pydantic import Field

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.content import copy_id, is_kept
from gamenight.games.king_of_tokyo.engine.power import ABILITIES_OF_A_CARD
from gamenight.games.king_of_tokyo.engine.vocabulary import VOCABULARY
from gamenight.sdk import Data, Id, Label, Table, ability_list, whole

MOST_CARDS = 500
FEWEST_DISCARD_CARDS = 5

Abilities: Any = ability_list(VOCABULARY, ABILITIES_OF_A_CARD)


class Card(Table):
    name: Label = ""
    cost: int = whole(0, 99)
    copies: int = whole(0, 9, 1)
    abilities: Abilities = Field(default_factory=list)


class Monster(Table):
    life: int = whole(1, 99)
    energy: int = whole(0, 99)


class Goal(Table):
    vp: int = whole(1, 200)
    turns: int = whole(1, 2000)


class Dice(Table):
    count: int = whole(1, 6)
    rolls: int = whole(1, 6)
    triples: list[Annotated[int, whole(0, 20)]] = Field(min_length=3, max_length=3)
    further: int = whole(0, 20)


class Tokyo(Table):
    enter_vp: int = whole(0, 20)
    hold_vp: int = whole(0, 20)
    duel_energy: int = whole(0, 20)
    bay_monsters: int = whole(3, 7)


class Market(Table):
    sweep: int = whole(0, 99)


class Powers(Table):
    battery_draw: int = whole(1, 20)
    hoard: int = whole(1, 99)


class Shape(Table):
    monster: Monster
    goal: Goal
    dice: Dice
    tokyo: Tokyo
    market: Market
    powers: Powers
    cards: dict[Id, Card] = Field(max_length=MOST_CARDS)

    def check(self) -> None:
        copies = discards = 0
        for name, card in self.cards.items():
            for copy in (copy_id(name, n) for n in range(2, 10)):
                free = copy not in self.cards
                say.require(free, "refuse-id-of-copy", path=f"cards.{copy}", card=name)
            abilities = [ability.model_dump() for ability in card.abilities]
            _check_card(abilities, f"cards.{name}.abilities")
            copies += card.copies
            discards += 0 if is_kept(abilities) else card.copies
        say.require(copies <= MOST_CARDS, "refuse-many-cards", path="cards", most=MOST_CARDS)
        lasts = discards >= FEWEST_DISCARD_CARDS
        say.require(lasts, "refuse-few-discard-cards", path="cards", least=FEWEST_DISCARD_CARDS)


def _check_card(abilities: list[Data], path: str) -> None:
    """What its abilities need of the card itself (KT-104)."""

    def has(word: str, *keys: str) -> bool:
        return any(word in ability.get(key, ()) for ability in abilities for key in keys)

    deeds = {ability.get("do") for ability in abilities}
    counts = {ability.get("per", {}).get("count") for ability in abilities}
    gets = has("counters", "change", "gain")
    needs = has("counters", "pay", "lose") or "draw-energy" in deeds or "counters" in counts
    copies = "copy-card" in deeds
    stays = gets or copies or has("this-card", "lose")
    say.require(gets or not needs, "refuse-no-counters", path=path)
    say.require(not (gets and copies), "refuse-copier-with-counters", path=path)
    say.require(is_kept(abilities) or not stays, "refuse-not-kept", path=path)
