"""What content.toml, which explains each value, may hold."""

from collections.abc import Iterator, Mapping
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


Written = Mapping[str, Any]

_ONLY_CHOICES = ("rolling", "out-of-rolls", "rolled", "buying", "deadly-hit")
_ON_A_DIE = ("reroll-die", "turn-die")
_FOR_ANYONE = ("shield", "leave-tokyo", "extra-turn")
_OF_THE_CARD = {"counters", "this-card"}
_ABOUT_DICE = {"shows", "lacks", "triple", "alike", "claws-at-least"}
_FIXED = ("life-limit", "counters", "kept")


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


def fault(ability: Written) -> str | None:
    """What may not go together in one ability, since the rules could not do what its text says."""
    checks = (_of_choices, _of_targets, _of_moments, _of_numbers)
    return next((found for check in checks for found in check(ability)), None)


def _amounts(ability: Written) -> set[str]:
    return {name for verb in ("gain", "lose", "steal") for name in ability.get(verb, ())}


def _of_choices(ability: Written) -> Iterator[str]:
    action, details = ability.get("do"), ability.get("with", {})
    if not ability.get("pay") and not ability.get("may"):
        if ability.get("when") in _ONLY_CHOICES:
            yield say("fault-needs-choice", word=ability["when"])
        if action in _ON_A_DIE:
            yield say("fault-needs-choice", word=action)
    if "to" in details and details["to"] == details.get("face"):
        yield say("fault-apart", word="face", other="to")
    if action in _ON_A_DIE and "rolls" in _amounts(ability):
        yield say("fault-apart", word=action, other="rolls")


def _of_targets(ability: Written) -> Iterator[str]:
    who, amounts = ability.get("who", "owner"), _amounts(ability)
    roller = "that-rival" if ability.get("when", "").startswith("rival-") else "owner"
    for word in sorted(amounts & {"rolls", "claws"}):
        if who != roller:
            yield say("fault-needs-who", word=word, who=roller)
    if who != "owner" and "do" in ability and ability["do"] not in _FOR_ANYONE:
        yield say("fault-apart", word=ability["do"], other="who")
    if who != "owner" and amounts and amounts <= _OF_THE_CARD and "do" not in ability:
        yield say("fault-apart", word=min(amounts), other="who")
    if who == "everyone" and ability.get("steal"):
        yield say("fault-apart", word="steal", other=who)
    if ability.get("per", {}).get("count") == "their-energy":
        if who == "owner":
            yield say("fault-needs-rival", word="their-energy")
        if "counters" in amounts:
            yield say("fault-apart", word="their-energy", other="counters")
    if "per" in ability and "this-card" in amounts:
        yield say("fault-apart", word="this-card", other="per")


def _of_moments(ability: Written) -> Iterator[str]:
    when, who, amounts = ability.get("when"), ability.get("who", "owner"), _amounts(ability)
    if when == "hit" and "life" in ability.get("lose", ()):
        yield say("fault-hit-in-a-hit")
    heals = amounts == {"life"} and who == "owner" and "life" not in ability.get("pay", ())
    if when == "deadly-hit" and not heals:
        yield say("fault-rescue")
    if when == "fall" and amounts:
        if who in ("owner", "everyone"):
            yield say("fault-needs-rival", word=when)
        if amounts & _OF_THE_CARD:
            yield say("fault-apart", word=when, other=min(amounts & _OF_THE_CARD))


def _of_numbers(ability: Written) -> Iterator[str]:
    changes = ability.get("change", {})
    for name, value in (*changes.items(), *ability.get("lose", {}).items()):
        if not value:
            yield say("fault-nought", word=name)
    extras = [key for key in ("if", "per", "who") if ability.get(key, "owner") != "owner"]
    for name, value in changes.items():
        if name in _FIXED and extras:
            yield say("fault-apart", word=name, other=extras[0])
        if value is True and "per" in ability:
            yield say("fault-apart", word=name, other="per")
    counts_dice = ability.get("per", {}).get("count") == "dice"
    reads_dice = counts_dice or _ABOUT_DICE & ability.get("if", {}).keys()
    if changes and reads_dice and (changes.keys() != {"claws"} or "who" in extras):
        yield say("fault-lasting-dice")
