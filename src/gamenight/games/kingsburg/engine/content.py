"""content.toml as the rules read it. A building is its number, and a set of them a bit mask."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import (
    ADVISOR_COUNT,
    NUM_ACTIONS,
    PASS,
    TAKE,
    erecting,
)
from gamenight.games.kingsburg.engine.goods import add_mixes, as_offset, bundle
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.sdk import bit, lowest, members

Data = dict[str, Any]

_REMOVED: Final[Data] = {"name": "", "row": 0, "column": 0, "year": 0, "kind": "", "strength": 0}


def _goods(data: Data) -> i64:
    return bundle(data.get("gold", 0), data.get("wood", 0), data.get("stone", 0))


def _name(data: Data, otherwise: str) -> str:
    return str(data["name"] or otherwise.replace("-", " ").title())


@final
class Gift:
    """What an advisor gives, or a battle brings or takes."""

    def __init__(self, data: Data) -> None:
        self.sure: i64 = _goods(data)
        self.any: i64 = data.get("any", 0)
        self.either: list[int] = [_goods(each) for each in data.get("either", [])]
        self.takes: list[int] = sorted([TAKE + as_offset(each) for each in self.either])
        """A move for each choice of goods, which come on top of the sure ones."""
        if not self.either:
            add_mixes(self.takes, TAKE, self.any, self.any, self.any, self.any)
        self.vp: i64 = data.get("vp", 0)
        self.tokens: i64 = data.get("tokens", 0)
        self.soldiers: i64 = data.get("soldiers", 0)
        self.peek: bool = data.get("peek", False)
        self.building: bool = data.get("building", False)


@final
class Advisor:
    def __init__(self, name: str, data: Data) -> None:
        self.id = name
        self.name = _name(data, name)
        self.gift = Gift(data.get("gives", {}))
        self.trades: bool = data.get("trades", False)
        self.optional: bool = self.trades or data.get("optional", False)
        self.moves: list[int] = [PASS, *self.gift.takes] if self.optional else self.gift.takes


@final
class Building:
    def __init__(self, site: i64, name: str, data: Data) -> None:
        self.site: i64 = site
        self.id = name
        self.name = _name(data, name)
        self.data = data
        self.action: int = erecting(site)
        self.row: i64 = data["row"]
        self.column: i64 = data["column"]
        cost = data.get("cost", {})
        self.gold: i64 = cost.get("gold", 0)
        self.wood: i64 = cost.get("wood", 0)
        self.stone: i64 = cost.get("stone", 0)
        self.vp: i64 = data.get("vp", 0)
        self.bit: i64 = bit(site)
        self.after: i64 = 0
        """Those before it in its row."""

    def is_next(self, built: i64) -> bool:
        """Whether it is the one of its row that may be built (KB-51)."""
        return built & (self.after | self.bit) == self.after


@final
class Enemy:
    def __init__(self, name: str, data: Data, buildings: list[Building]) -> None:
        self.id = name
        self.kind: str = data["kind"]
        self.name = _name(data, self.kind)
        self.year: i64 = data["year"]
        self.strength: i64 = data["strength"]
        self.reward = Gift(data.get("reward", {}))
        self.penalty = Gift(data.get("penalty", {}))
        self.bane = Power([b.data.get("against", {}).get(self.kind, 0) for b in buildings])
        """What buildings add against it, besides what they add in any battle."""


@final
class Power:
    """An effect, and how much of it each building has."""

    def __init__(self, amounts: list[int]) -> None:
        self.amounts = amounts
        self.sites: i64 = sum([1 << site for site, amount in enumerate(amounts) if amount])

    def held(self, built: i64) -> bool:
        return built & self.sites != 0

    def total(self, built: i64) -> i64:
        total: i64 = 0
        built &= self.sites
        while built != 0:
            total += self.amounts[lowest(built)]
            built &= built - 1
        return total

    def source(self, built: i64) -> i64:
        """The building with the most of it, of a set that has some."""
        built &= self.sites
        best = lowest(built)
        while built != 0:
            if self.amounts[lowest(built)] > self.amounts[best]:
                best = lowest(built)
            built &= built - 1
        return best

    def best(self, built: i64) -> i64:
        return self.amounts[self.source(built)] if self.held(built) else 0


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game = data["game"]
        self.years: i64 = game["years"]
        self.start_goods: i64 = _goods(game["start"])
        self.start_tokens: i64 = game["start"]["tokens"]
        self.kings_reward: i64 = game["kings_reward"]
        self.base_price: i64 = game["soldier_price"]
        self.discount_column: i64 = game["discount_column"]
        self.hero_vp: i64 = game["hero_vp"]

        self.advisors = [Advisor("", _REMOVED)] * (ADVISOR_COUNT + 1)
        """By their numbers."""
        self.doors: i64 = 0
        """The numbers that have an advisor."""
        for name, advisor in data["advisors"].items():
            self.advisors[advisor["number"]] = Advisor(name, advisor)
            self.doors |= bit(advisor["number"])

        self.sites = sites = [
            Building(site, name, data["buildings"].get(name, _REMOVED))
            for site, name in enumerate(ids["buildings"])
        ]
        """By their numbers, with a stand-in for each that a variant has removed."""
        self.buildings = [b for b in sites if b.row > 0]
        self.rows: list[list[Building]] = []
        for _, _, site in sorted([(b.row, b.column, b.site) for b in self.buildings]):
            if not self.rows or self.rows[-1][0].row != sites[site].row:
                self.rows.append([])
            sites[site].after = sum([b.bit for b in self.rows[-1]])
            self.rows[-1].append(sites[site])
        self._by_exposure = sorted(self.buildings, key=lambda b: (-b.column, b.row))
        self.num_actions: int = max(erecting(len(sites) - 1) + 1, NUM_ACTIONS)

        self.battle = _power(sites, "battle")
        self.reroll_alike = _power(sites, "reroll_alike")
        self.reroll_up_to = _power(sites, "reroll_up_to")
        self.shift = _power(sites, "shift")
        self.white_die = _power(sites, "white_die")
        self.season_gold = _power(sites, "season_gold")
        self.season_vp = _power(sites, "season_vp")
        self.summer_tokens = _power(sites, "summer_tokens")
        self.buy_vp = _power(sites, "buy_vp")
        self.discount = _power(sites, "discount")
        self.cheap_recruits = _power(sites, "cheap_recruits")
        self.extra_soldiers = _power(sites, "extra_soldiers")
        self.draws_win = _power(sites, "draws_win")
        self.win_vp = _power(sites, "win_vp")
        self.goods_per_vp = _power(sites, "goods_per_vp")

        self.enemies = [Enemy(n, data["enemies"].get(n, _REMOVED), sites) for n in ids["enemies"]]
        self.decks: list[list[int]] = [
            [card for card, enemy in enumerate(self.enemies) if enemy.year == year]
            for year in range(1, game["years"] + 1)
        ]
        """The enemies of each year."""

    def gold_cost(self, built: i64, building: Building) -> i64:
        """After any discount (KB-52)."""
        if building.column < self.discount_column or not self.discount.held(built):
            return building.gold
        return max(0, building.gold - self.discount.total(built))

    def soldier_price(self, built: i64) -> i64:
        return max(1, self.base_price - self.cheap_recruits.total(built))

    def soldiers_from(self, gift: Gift, built: i64) -> i64:
        """An advisor's soldiers, with the stable's (KB-48)."""
        return gift.soldiers + self.extra_soldiers.total(built) if gift.soldiers else i64(0)

    def defence(self, built: i64, enemy: Enemy) -> i64:
        return self.battle.total(built) + enemy.bane.total(built)

    def most_exposed(self, built: i64) -> i64:
        """The building that an enemy would destroy: the topmost of the rightmost (KB-66)."""
        for building in self._by_exposure:
            if built & building.bit != 0:
                return building.site
        return NOTHING

    def tithe(self, built: i64, goods: i64) -> i64:
        """The VP for goods at the end (KB-101)."""
        power = self.goods_per_vp
        return sum([goods // power.amounts[site] for site in members(built & power.sites)])


def _power(sites: list[Building], key: str) -> Power:
    return Power([int(building.data.get(key, 0)) for building in sites])
