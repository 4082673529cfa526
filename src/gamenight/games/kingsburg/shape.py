"""What content.toml, which explains each value, may hold."""

from collections import Counter
from itertools import product
from math import prod
from typing import Annotated

from pydantic import Field

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.goods import MOST_CHOSEN
from gamenight.sdk import Data, Id, Label, Table, distinct, refer, whole

ROWS = 8
COLUMNS = 6
MOST_PROVINCES = 20_000
"""The bots plan over every set of buildings that the rows allow."""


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
    battle: int = whole(-9, 9, 0)
    against: dict[Id, Annotated[int, whole(-9, 9)]] = Field(default={})
    reroll_alike: bool = False
    reroll_up_to: int = whole(0, 30, 0)
    shift: bool = False
    white_die: bool = False
    season_gold: int = whole(0, 9, 0)
    season_vp: int = whole(0, 9, 0)
    summer_tokens: int = whole(0, 9, 0)
    buy_vp: int = whole(0, 9, 0)
    discount: int = whole(0, 9, 0)
    cheap_recruits: int = whole(0, MOST_CHOSEN - 1, 0)
    extra_soldiers: int = whole(0, 9, 0)
    draws_win: bool = False
    win_vp: int = whole(0, 9, 0)
    goods_per_vp: int = whole(0, 9, 0)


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
    buildings: dict[Id, Building] = Field(min_length=1, max_length=40)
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
        kinds = sorted({enemy.kind for enemy in self.enemies.values()})
        for name, building in self.buildings.items():
            most = max(1, self.game.soldier_price - 1)
            path = f"buildings.{name}.cheap_recruits"
            say.require(
                building.cheap_recruits <= most, "refuse-free-recruits", path=path, most=most
            )
            for kind in building.against:
                refer(kind, kinds, f"buildings.{name}.against")
        for year in range(1, self.game.years + 1):
            met = any(enemy.year == year for enemy in self.enemies.values())
            say.require(met, "refuse-no-enemy", path="enemies", year=year, years="game.years")
        provinces = prod(n + 1 for n in Counter(b.row for b in self.buildings.values()).values())
        few, limit, count = provinces <= MOST_PROVINCES, str(MOST_PROVINCES), str(provinces)
        say.require(few, "refuse-provinces", path="buildings", most=limit, count=count)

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


def _check_choice(reward: Reward, path: str) -> None:
    say.require(not (reward.any and reward.either), "refuse-any-and-either", path=path)
    twice = reward.either and reward.either[0] == reward.either[1]
    say.require(not twice, "refuse-same-choices", path=f"{path}.either")
