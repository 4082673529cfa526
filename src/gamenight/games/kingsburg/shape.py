"""What content.toml, which explains each value, may hold."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from pydantic import Field

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.goods import MOST_CHOSEN
from gamenight.games.kingsburg.engine.powers import Deals, Power
from gamenight.games.kingsburg.engine.vocabulary import AT_MOST, EVERYONE, VOCABULARY
from gamenight.sdk import (
    ALWAYS,
    OWNER,
    Ability,
    Data,
    Id,
    Label,
    Table,
    ability_list,
    distinct,
    refer,
    whole,
)

ROWS = 8
COLUMNS = 6
MOST_QUESTIONS = 250
"""That one province's abilities could ask in a year, so that a game stays short (KB-139)."""
MOST_RIVALS = 4
Abilities: Any = ability_list(VOCABULARY, most=32)

_IN_BATTLE = ("battle", "draws-win")
_DISCOUNTS = ("gold-discount", "wood-discount", "stone-discount")
_SWITCHES = ("draws-win", "white-die", "shift")
_BEARS_ON = {
    **dict.fromkeys(("enemy", "strength-from", "strength-up-to"), _IN_BATTLE),
    **dict.fromkeys(("column-from", "column-up-to", "late-column"), _DISCOUNTS),
    "season": ("white-die", "shift", "extra-soldiers", *_DISCOUNTS),
}
"""The numbers that are read while such a condition can be told."""


class Goods(Table):
    gold: int = whole(0, 20, 0)
    wood: int = whole(0, 20, 0)
    stone: int = whole(0, 20, 0)


class Start(Goods):
    tokens: int = whole(0, 20, 0)


class Choice(Table):
    gold: int = whole(0, MOST_CHOSEN, 0)
    wood: int = whole(0, MOST_CHOSEN, 0)
    stone: int = whole(0, MOST_CHOSEN, 0)


class Reward(Goods):
    any: int = whole(0, MOST_CHOSEN, 0)
    either: list[Choice] = Field(default=[], min_length=2, max_length=2)
    vp: int = whole(0, 20, 0)


class Favour(Reward):
    vp: int = whole(-20, 20, 0)
    tokens: int = whole(0, 9, 0)
    soldiers: int = whole(0, 9, 0)
    peek: bool = False


class Penalty(Goods):
    any: int = whole(0, MOST_CHOSEN, 0)
    building: bool = False
    vp: int = whole(0, 20, 0)


class Numbers(Table):
    years: int = whole(1, 10)
    start: Start = Start()
    kings_reward: int = whole(0, 20)
    soldier_price: int = whole(1, MOST_CHOSEN)
    discount_column: int = whole(1, COLUMNS)
    hero_vp: int = whole(0, 20)


class Advisor(Table):
    name: Label = ""
    number: int = whole(1, ADVISOR_COUNT)
    gives: Favour = Favour()
    optional: bool = False
    trades: bool = False


class Building(Table):
    name: Label = ""
    row: int = whole(1, ROWS)
    column: int = whole(1, COLUMNS)
    cost: Goods
    vp: int = whole(0, 99)
    abilities: Abilities = Field(default_factory=list)


class Enemy(Table):
    name: Label = ""
    year: int = whole(1, 10)
    kind: Id
    strength: int = whole(0, 30)
    reward: Reward = Reward()
    penalty: Penalty = Penalty()


class Shape(Table):
    game: Numbers
    advisors: dict[Id, Advisor] = Field(min_length=1, max_length=ADVISOR_COUNT)
    buildings: dict[Id, Building] = Field(min_length=1, max_length=ROWS * COLUMNS)
    enemies: dict[Id, Enemy] = Field(max_length=100)

    def check(self) -> None:
        distinct({f"advisors.{n}.number": a.number for n, a in self.advisors.items()})
        distinct({f"buildings.{n}.column": (b.row, b.column) for n, b in self.buildings.items()})
        for name, advisor in self.advisors.items():
            plain = advisor.gives == Favour() or not advisor.trades
            say.require(plain, "refuse-trader-gives", path=f"advisors.{name}.gives")
            _check_choice(advisor.gives, f"advisors.{name}.gives")
        for name, enemy in self.enemies.items():
            _check_choice(enemy.reward, f"enemies.{name}.reward")
        self._check_abilities()
        for year in range(1, self.game.years + 1):
            met = any(enemy.year == year for enemy in self.enemies.values())
            say.require(met, "refuse-no-enemy", path="enemies", year=year, years="game.years")

    def _check_abilities(self) -> None:
        kinds, questions = sorted({enemy.kind for enemy in self.enemies.values()}), 0
        most = max(1, self.game.soldier_price - 1)
        for name, building in self.buildings.items():
            for nth, ability in enumerate(building.model_dump()["abilities"]):
                path = f"buildings.{name}.abilities.{nth}"
                if kind := ability.get("if", {}).get("enemy"):
                    refer(kind, kinds, f"{path}.if.enemy")
                paid = ability.get("change", {}).get("recruit-discount", 0) <= most
                path += ".change.recruit-discount"
                say.require(paid, "refuse-free-recruits", path=path, most=most)
                questions += _questions_a_year(Power(Ability(VOCABULARY, ability, 0, 0)))
        few = questions <= MOST_QUESTIONS
        say.require(few, "refuse-questions", path="buildings", most=MOST_QUESTIONS, count=questions)

    def place(self, group: str, original: str, copy: str) -> Data:
        """An advisor takes the nearest free number, and a building the nearest free space."""
        if group == "advisors":
            free = set(range(1, ADVISOR_COUNT + 1)) - {a.number for a in self.advisors.values()}
            say.require(free, "refuse-full-court", most=ADVISOR_COUNT)
            return {"number": min(free, key=lambda n: abs(n - self.advisors[original].number))}
        if group == "buildings":
            spaces = set(product(range(1, ROWS + 1), range(1, COLUMNS + 1)))
            spaces -= {(b.row, b.column) for b in self.buildings.values()}
            row, column = min(spaces, key=lambda s: (abs(s[0] - self.buildings[original].row), s))
            return {"row": row, "column": column}
        return {}


def faults(ability: Mapping[str, Any]) -> Iterator[str]:
    """Of an ability that the vocabulary could spell, but the rules could not honour."""
    conditions, changes, price = (ability.get(key, {}) for key in ("if", "change", "pay"))
    for word, value in (changes | price).items():
        if not value:
            yield say("fault-nothing", word=word)
    if conditions.get("late-column") is False:
        yield say("fault-nothing", word="late-column")
    for condition, numbers in _BEARS_ON.items():
        if condition in conditions and not changes.keys() <= set(numbers):
            yield say("fault-no-bearing", word=condition, numbers=numbers)
    if "any" in price and "good-or-token" in price:
        yield say("fault-two-choices")
    if per := ability.get("per"):
        yield from (say("fault-counted-switch", word=word) for word in changes if word in _SWITCHES)
        chosen = max(ability.get(verb, {}).get("any", 0) for verb in ("gain", "lose", "steal"))
        if chosen and chosen * per.get("most", MOST_CHOSEN + 1) > MOST_CHOSEN:
            yield say("fault-many-chosen", most=MOST_CHOSEN)


def _questions_a_year(power: Power) -> int:
    ability = power.ability
    if ability.when == ALWAYS or Deals().sort_of(power):
        return 0
    often = AT_MOST[ability.when]
    often = min(
        often, {"turn": 5, "round": 1, "game": 1}.get(ability.written.get("limit", ""), often)
    )
    seats = 1 if ability.who == OWNER else MOST_RIVALS + (ability.who == EVERYONE)
    return often * (ability.is_choice + seats * power.questions())


def _check_choice(reward: Reward, path: str) -> None:
    say.require(not (reward.any and reward.either), "refuse-any-and-either", path=path)
    twice = reward.either and reward.either[0] == reward.either[1]
    say.require(not twice, "refuse-same-choices", path=f"{path}.either")
