"""content.toml as the rules read it. A building is its number, and a set of them a bit mask."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    ABILITY_ACTIONS,
    ADVISOR_COUNT,
    NUM_ACTIONS,
    PASS,
    TAKE,
    erecting,
)
from gamenight.games.kingsburg.engine.goods import add_mixes, as_offset, bundle
from gamenight.games.kingsburg.engine.powers import MOST_SITES, Deals, Modifier, Power
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.sdk import ALWAYS, NO_LIMIT, Abilities, bit

Data = dict[str, Any]

DEAREST: Final = 99  # KB-137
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

    def soldiers_with(self, extra: i64) -> i64:
        """Only an advisor who gives soldiers gives more (KB-48)."""
        return max(0, self.soldiers + extra) if self.soldiers != 0 else i64(0)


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
class Discounts:
    """On the buildings of one column (KB-52)."""

    def __init__(self, lasting: list[Power]) -> None:
        self.gold = Modifier(words.GOLD_DISCOUNT, lasting)
        self.wood = Modifier(words.WOOD_DISCOUNT, lasting)
        self.stone = Modifier(words.STONE_DISCOUNT, lasting)
        self.sites: i64 = self.gold.fixed.sites | self.wood.fixed.sites | self.stone.fixed.sites
        self.vary = self.gold.varies or self.wood.varies or self.stone.varies


_NO_DISCOUNTS: Final = Discounts([])


def _reduced(cost: i64, discount: i64) -> i64:
    return max(0, min(DEAREST, cost - discount))


@final
class Building:
    def __init__(self, site: i64, name: str, data: Data) -> None:
        self.site: i64 = site
        self.id = name
        self.name = _name(data, name)
        self.powers: list[Power] = []
        self.discounts = _NO_DISCOUNTS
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

    def cost_less(self, gold: i64, wood: i64, stone: i64) -> tuple[i64, i64, i64]:
        return _reduced(self.gold, gold), _reduced(self.wood, wood), _reduced(self.stone, stone)


@final
class Enemy:
    def __init__(self, name: str, data: Data, lasting: list[Power]) -> None:
        self.id = name
        self.kind: str = data["kind"]
        self.name = _name(data, self.kind)
        self.year: i64 = data["year"]
        self.strength: i64 = data["strength"]
        self.reward = Gift(data.get("reward", {}))
        self.penalty = Gift(data.get("penalty", {}))
        suiting = [power for power in lasting if power.suits(self.strength, self.kind)]
        self.battle = Modifier(words.BATTLE_BONUS, suiting)
        """What buildings add against it."""
        self.draws_win = Modifier(words.DRAWS_WIN, suiting)


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game = data["game"]
        self.years: i64 = game["years"]
        self.start_goods: i64 = _goods(game["start"])
        self.start_tokens: i64 = game["start"]["tokens"]
        self.kings_reward: i64 = game["kings_reward"]
        self.base_price: i64 = game["soldier_price"]
        self.hero_vp: i64 = game["hero_vp"]

        self.advisors = [Advisor("", _REMOVED)] * (ADVISOR_COUNT + 1)
        """By their numbers."""
        self.doors: i64 = 0
        """The numbers that have an advisor."""
        for name, advisor in data["advisors"].items():
            self.advisors[advisor["number"]] = Advisor(name, advisor)
            self.doors |= bit(advisor["number"])

        names = ids["buildings"]
        if len(names) > MOST_SITES:
            names = [name for name in names if name in data["buildings"]]
        self.sites = sites = [
            Building(site, name, data["buildings"].get(name, _REMOVED))
            for site, name in enumerate(names)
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
        self.row_sites: list[int] = [row[-1].after | row[-1].bit for row in self.rows]
        self.longest_row: i64 = max([len(row) for row in self.rows])

        abilities = Abilities(words.VOCABULARY)
        for b in [b for row in self.rows for b in row]:
            written = data["buildings"][b.id]["abilities"]
            written = [_with_column(each, game["discount_column"]) for each in written]
            b.powers = [Power(ability) for ability in abilities.add(written, b.site)]
        self.powers = [power for row in self.rows for b in row for power in b.powers]
        """By their numbers, which is the order in which they work (KB-130)."""
        self.most_powers: i64 = max([len(b.powers) for b in sites])
        self.limited = [each.number for each in abilities.every if each.limit != NO_LIMIT]
        self.takes_vp = any(p.pay.vp + p.lose.vp + p.steal.vp > 0 for p in self.powers)

        self.deals = Deals()
        self.at: list[list[Power]] = [[] for _ in abilities.at]
        """By moment, without the deals."""
        self.listeners = [0] * len(self.at)
        """By moment, the buildings that have one of those."""
        self.asks = False
        """Whether any of those can lead to a decision."""
        lasting: list[Power] = []
        for power in self.powers:
            if power.ability.when == ALWAYS:
                lasting.append(power)
            elif not self.deals.admit(power):
                self.at[power.ability.when].append(power)
                self.listeners[power.ability.when] |= int(power.bit)
                self.asks = self.asks or power.ability.is_choice or power.questions() > 0
        self.first_use: i64 = max(erecting(len(names) - 1) + 1, NUM_ACTIONS)
        self.num_actions: int = self.first_use + (ABILITY_ACTIONS if self.asks else 0)

        self.battle = Modifier(words.BATTLE_BONUS, [p for p in lasting if len(p.filters) == 0])
        """What buildings add against any enemy."""
        self.white_die = Modifier(words.WHITE_DIE, lasting)
        self.shift = Modifier(words.SHIFT, lasting)
        self.recruit_discount = Modifier(words.RECRUIT_DISCOUNT, lasting)
        self.extra_soldiers = Modifier(words.EXTRA_SOLDIERS, lasting)
        discounts = {
            column: Discounts([power for power in lasting if power.suits(column, "")])
            for column in {int(b.column) for b in self.buildings}
        }
        for b in self.buildings:
            b.discounts = discounts[b.column]

        self.enemies = [Enemy(n, data["enemies"].get(n, _REMOVED), lasting) for n in ids["enemies"]]
        self.decks: list[list[int]] = [
            [card for card, enemy in enumerate(self.enemies) if enemy.year == year]
            for year in range(1, game["years"] + 1)
        ]
        """The enemies of each year."""

    def soldier_price(self, discount: i64) -> i64:
        return max(1, self.base_price - discount)

    def most_exposed(self, built: i64) -> i64:
        """The building that an enemy would destroy: the topmost of the rightmost (KB-66)."""
        for building in self._by_exposure:
            if built & building.bit != 0:
                return building.site
        return NOTHING


def _with_column(ability: Data, late: int) -> Data:
    """`late-column` as the `column-from` that it stands for."""
    conditions = dict(ability.get("if", {}))
    if not conditions.pop("late-column", False):
        return ability
    conditions["column-from"] = max(late, conditions.get("column-from", 1))
    return {**ability, "if": conditions}
