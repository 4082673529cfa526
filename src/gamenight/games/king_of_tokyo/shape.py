"""What content.toml, which explains each value, may hold."""

from typing import Annotated, Any

from pydantic import Field, create_model

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.content import copy_id
from gamenight.games.king_of_tokyo.engine.effects import NUMBERS
from gamenight.sdk import Data, Id, Label, Table, whole

MOST_CARDS = 180
MOST_KEEP_CARDS = 62
FEWEST_DISCARD_CARDS = 5

_SWITCHES = """
    background_dweller camouflage freeze_time herd_culler it_has_a_child jets made_in_a_lab
    metamorph nova_breath opportunist parasitic_tentacles plot_twist psychic_probe
"""
_UNIQUE = ("battery_monster", "smoke_cloud", "mimic")
_MOST = {"extra_head": 2, "giant_brain": 4, "shrink_ray": 6}
_POWERS: dict[str, Any] = {
    power: (bool, False)
    if power in _SWITCHES.split()
    else (int | None, whole(1, _MOST.get(power, 20), None))
    for power in NUMBERS
}
Keep: Any = create_model("Keep", __base__=Table, **_POWERS)


class Now(Table):
    vp: int = whole(0, 99, 0)
    energy: int = whole(0, 99, 0)
    heal: int = whole(0, 99, 0)
    drain: int = whole(0, 99, 0)
    hit_self: int = whole(0, 99, 0)
    hit_others: int = whole(0, 99, 0)
    seize: bool = False
    extra_turn: bool = False
    storm: bool = False


class Card(Table):
    name: Label = ""
    cost: int = whole(0, 99)
    copies: int = whole(0, 9, 1)
    keep: Keep | None = None
    now: Now = Now()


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
        deck = [(name, card) for name, card in self.cards.items() for _ in range(card.copies)]
        kept = [(name, card.keep) for name, card in deck if card.keep]
        say.require(len(deck) <= MOST_CARDS, "refuse-many-cards", path="cards", most=MOST_CARDS)
        fits = len(kept) <= MOST_KEEP_CARDS
        say.require(fits, "refuse-many-keep-cards", path="cards", most=MOST_KEEP_CARDS)
        lasts = len(deck) - len(kept) >= FEWEST_DISCARD_CARDS
        say.require(lasts, "refuse-few-discard-cards", path="cards", least=FEWEST_DISCARD_CARDS)
        for power in _UNIQUE:
            holders = [name for name, keep in kept if getattr(keep, power)]
            alone = len(holders) <= 1
            say.require(alone, "refuse-shared-power", path="cards", power=power, holders=holders)
        for name, card in self.cards.items():
            for copy in (copy_id(name, n) for n in range(2, 10)):
                free = copy not in self.cards
                say.require(free, "refuse-id-of-copy", path=f"cards.{copy}", card=name)
            powers = {power for power, figure in card.keep or () if figure}
            path = f"cards.{name}.keep"
            say.require(not card.keep or card.now == Now(), "refuse-keep-and-now", path=path)
            say.require("mimic" not in powers or len(powers) == 1, "refuse-beside-mimic", path=path)
            spent = powers & {"battery_monster", "smoke_cloud", "plot_twist", "psychic_probe"}
            say.require(len(spent) <= 1, "refuse-spent-powers", path=path, powers=sorted(spent))

    def place(self, group: str, original: str, copy: str) -> Data:
        card = self.cards[original]
        unique = card.copies and any(getattr(card.keep, power, None) for power in _UNIQUE)
        say.require(not unique, "refuse-copy")
        return {}
