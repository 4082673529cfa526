"""What content.toml, which explains each value, may hold."""

from typing import Annotated, Any

from pydantic import Field, create_model

from gamenight.core.content.checking import Id, Name, Table, allow, whole
from gamenight.core.content.shipped import Data
from gamenight.core.errors import GameError
from gamenight.games.king_of_tokyo.engine.content import copy_id
from gamenight.games.king_of_tokyo.engine.effects import NUMBERS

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
    name: Name = ""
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
    cards: dict[Id, Card] = Field(max_length=180)

    def check(self) -> None:
        deck = [(name, card) for name, card in self.cards.items() for _ in range(card.copies)]
        kept = [(name, card.keep) for name, card in deck if card.keep]
        allow(len(deck) <= 180, "cards", "may have 180 copies in all")
        allow(len(kept) <= 62, "cards", "may have 62 copies of keep cards in all")
        allow(
            len(deck) - len(kept) >= 5, "cards", "needs 5 discard cards, or the deck could run out"
        )
        for power in _UNIQUE:
            holders = [name for name, keep in kept if getattr(keep, power)]
            rule = f"may have one copy with {power} in all, not {', '.join(holders)}"
            allow(len(holders) <= 1, "cards", rule)
        for name, card in self.cards.items():
            taken = [copy_id(name, n) for n in range(2, 10) if copy_id(name, n) in self.cards]
            allow(not taken, f"cards.{''.join(taken[:1])}", f"is the id of a copy of {name}")
            powers = {power for power, figure in card.keep or () if figure}
            path = f"cards.{name}.keep"
            allow(not card.keep or card.now == Now(), path, "cannot go with `now`")
            allow("mimic" not in powers or len(powers) == 1, path, "can have nothing beside mimic")
            spent = powers & {"battery_monster", "smoke_cloud", "plot_twist", "psychic_probe"}
            allow(len(spent) <= 1, path, f"may have just one of {', '.join(sorted(spent))}")

    def place(self, group: str, original: str, copy: str) -> Data:
        card = self.cards[original]
        if card.copies and any(getattr(card.keep, power, None) for power in _UNIQUE):
            raise GameError("Only one card in a game may have this power, so it cannot be copied.")
        return {}
