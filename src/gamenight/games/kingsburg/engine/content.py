"""content.toml as the rules read it. A building is its number, and a set of them a bit mask."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    ABILITY_ACTIONS,
    ADVISOR_COUNT,
    EXTENDED_USE,
    GROUPS,
    NUM_ACTIONS,
    PASS,
    PLACE_OWN,
    TAKE,
    TAKE_TOKEN,
    erecting,
)
from gamenight.games.kingsburg.engine.cards import Data, Destiny, Governor, Thing, goods_of, name_of
from gamenight.games.kingsburg.engine.goods import add_mixes, as_offset
from gamenight.games.kingsburg.engine.powers import (
    MOST_SITES,
    Deals,
    Modifier,
    MoreModifiers,
    Power,
)
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.sdk import ALWAYS, NO_LIMIT, Abilities, bit, head_starts

DEAREST: Final = 99  # KB-137
_TABLES: Final = {"building": "buildings", "governor": "governors", "destiny": "destiny"}
_TRAIT_NUMBERS: Final[dict[str, list[int]]] = {
    "cheap-recruits": [words.RECRUIT_DISCOUNT],
    "extra-soldiers": [words.EXTRA_SOLDIERS],
    "discounts": [
        words.GOLD_DISCOUNT,
        words.WOOD_DISCOUNT,
        words.STONE_DISCOUNT,
        words.ANY_DISCOUNT,
    ],
}
_REMOVED: Final[Data] = {
    "name": "",
    "row": NOTHING,
    "column": 0,
    "year": 0,
    "kind": "",
    "strength": 0,
}


@final
class Gift:
    """What an advisor gives, or a battle brings or takes."""

    def __init__(self, data: Data) -> None:
        self.sure: i64 = goods_of(data)
        self.any: i64 = data.get("any", 0)
        self.either: list[int] = [goods_of(each) for each in data.get("either", [])]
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
        self.name = name_of(data, name)
        self.number: i64 = data.get("number", 0)
        self.gift = Gift(data.get("gives", {}))
        self.trades: bool = data.get("trades", False)
        self.optional: bool = self.trades or data.get("optional", False)
        self.moves: list[int] = [PASS, *self.gift.takes] if self.optional else self.gift.takes
        self.or_tokens: i64 = data.get("or_tokens", 0)
        """What a governor's own advisor gives in place of the gift, if asked."""
        if self.or_tokens > 0:
            self.moves = [*self.moves, TAKE_TOKEN]


@final
class Discounts:
    """On the buildings of one column (KB-52)."""

    def __init__(self, lasting: list[Power]) -> None:
        self.gold = Modifier(words.GOLD_DISCOUNT, lasting)
        self.wood = Modifier(words.WOOD_DISCOUNT, lasting)
        self.stone = Modifier(words.STONE_DISCOUNT, lasting)
        self.any = Modifier(words.ANY_DISCOUNT, lasting)
        self.sites: i64 = self.gold.fixed.sites | self.wood.fixed.sites | self.stone.fixed.sites
        self.vary = self.gold.varies or self.wood.varies or self.stone.varies


_NO_DISCOUNTS: Final = Discounts([])


def _reduced(cost: i64, discount: i64) -> i64:
    return max(0, min(DEAREST, cost - discount))


@final
class Building(Thing):
    def __init__(self, site: i64, name: str, data: Data) -> None:
        super().__init__(site, "building", name, data)
        self.alternative: bool = data.get("alternative", False)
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
        self.name = name_of(data, self.kind)
        self.year: i64 = data["year"]
        self.strength: i64 = data["strength"]
        self.reward = Gift(data.get("reward", {}))
        self.penalty = Gift(data.get("penalty", {}))
        suiting = [power for power in lasting if power.suits(self.strength, self.kind)]
        self.battle = Modifier(words.BATTLE_BONUS, suiting)
        """What buildings add against it."""
        self.draws_win = Modifier(words.DRAWS_WIN, suiting)
        self.toughness = Modifier(words.ENEMY_STRENGTH, suiting)
        self.tougher: list[Enemy] = []
        """The same enemy with 1 more strength, 2 more and so on, if a card can make it so."""


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game = data["game"]
        self.years: i64 = game["years"]
        self.start_goods: i64 = goods_of(game["start"])
        self.start_tokens: i64 = game["start"]["tokens"]
        self.head_starts: list[int] = head_starts(data)
        self.has_head_start: bool = any(self.head_starts)
        self.kings_reward: i64 = game["kings_reward"]
        self.base_price: i64 = game["soldier_price"]
        self.hero_vp: i64 = game["hero_vp"]

        self.advisors = [Advisor("", _REMOVED)] * (ADVISOR_COUNT + 1)
        """By their doors, which for the court are their numbers."""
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
        every_row = _rows(sites)
        self.rows = [row for row in every_row if not row[0].alternative]
        """Those of the usual sheet."""
        self.every_strip = [row for row in every_row if row[0].alternative]
        usual = [int(row[0].row) for row in self.rows]
        self.strips = [row for row in self.every_strip if int(row[0].row) in usual]
        """Those that have a row to replace (KB-221)."""
        self.buildings = [b for b in sites if int(b.row) in usual]
        self.rows_in_play = self.rows + self.strips
        sites_by_row = [int(b.site) for row in self.rows_in_play for b in row]
        self.rows_ascend = sites_by_row == sorted(sites_by_row)
        """Whether moves to build come out sorted, if they are found row by row."""
        self.row_sites: list[int] = [sites_of(row) for row in self.rows_in_play]
        self.longest_row: i64 = max([len(row) for row in every_row])

        setup = data["setup"]
        self.strips_dealt: i64 = setup["strips"]
        self.strip_copies: i64 = setup["strip_copies"]
        self.governors_dealt: i64 = setup["governors"]
        self.soldier_tokens: list[int] = sorted(setup["soldier_tokens"])
        self.things: list[Thing] = [*sites]
        """By their numbers."""
        self.governors: list[Governor] = []
        self.destinies: list[Destiny] = []
        self._add_cards(data, ids)

        abilities = Abilities(words.VOCABULARY)
        self.powers: list[Power] = []
        """By their numbers, which is the order in which they work (KB-130)."""
        for thing in [*[b for row in every_row for b in row], *self.things[len(sites) :]]:
            written = data[_TABLES[thing.kind]].get(thing.id, {}).get("abilities", [])
            written = [_with_column(each, game["discount_column"]) for each in written]
            for ability in abilities.add(written, thing.site):
                thing.powers.append(Power(ability, thing.kind != "building"))
                thing.moments |= i64(0) if ability.when == ALWAYS else bit(ability.when)
            self.powers += thing.powers
        pieces = len(self.things) - len(sites) + len(self.every_strip) + len(self.soldier_tokens)
        self.extended = pieces > 0 or any(power.is_extended() for power in self.powers)
        """Whether it needs more state and more moves than the base game has."""
        self.most_powers: i64 = max([len(b.powers) for b in self.things])
        self.limited = [each.number for each in abilities.every if each.limit != NO_LIMIT]
        self.takes_vp = any(p.pay.vp + p.lose.vp + p.steal.vp > 0 for p in self.powers)

        self.deals = Deals()
        self.at: list[list[Power]] = [[] for _ in abilities.at]
        """By moment, without the deals."""
        self.listeners = [0] * len(self.at)
        """By moment, the buildings that have one of those."""
        self.asks = self.extended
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
        if self.extended:
            self.first_use = EXTENDED_USE
            self.num_actions = PLACE_OWN + GROUPS * (len(self.advisors) - ADVISOR_COUNT - 1)

        self.battle = Modifier(words.BATTLE_BONUS, [p for p in lasting if len(p.filters) == 0])
        """What buildings add against any enemy."""
        self.white_die = Modifier(words.WHITE_DIE, lasting)
        self.shift = Modifier(words.SHIFT, lasting)
        self.recruit_discount = Modifier(words.RECRUIT_DISCOUNT, lasting)
        self.extra_soldiers = Modifier(words.EXTRA_SOLDIERS, lasting)
        self.more = MoreModifiers(lasting)
        self.traits = [_trait(self.powers, trait) for trait in words.TRAITS if self.extended]
        """For each of `TRAITS`, the buildings that have it."""
        for row in every_row:
            for b in row:
                for power in b.powers:
                    later = sites_of(row) & ~(b.after | b.bit)
                    power.year_round = later & self.more.year_round.fixed.sites
        exposed = [b for b in self.buildings if b.bit & self.more.sturdy.fixed.sites == 0]
        self._by_exposure = sorted(exposed, key=lambda b: (-b.column, b.row))
        discounts = {
            column: Discounts([power for power in lasting if power.suits(column, "")])
            for column in {int(b.column) for b in self.buildings}
        }
        for b in self.buildings:
            b.discounts = discounts[b.column]

        self.enemies = [Enemy(n, data["enemies"].get(n, _REMOVED), lasting) for n in ids["enemies"]]
        for enemy in self.enemies:
            if enemy.toughness.varies and enemy.year > 0:
                printed = data["enemies"][enemy.id]
                enemy.tougher = [
                    Enemy(enemy.id, {**printed, "strength": enemy.strength + n}, lasting)
                    for n in range(1, words.MOST_TOUGHER + 1)
                ]
        self.decks: list[list[int]] = [
            [card for card, enemy in enumerate(self.enemies) if enemy.year == year]
            for year in range(1, game["years"] + 1)
        ]
        """The enemies of each year."""

    def _add_cards(self, data: Data, ids: dict[str, list[str]]) -> None:
        for name in ids["governors"]:
            written = data["governors"].get(name, {})
            governor = Governor(len(self.things), name, written)
            for advisor in written.get("advisors", []):
                governor.doors |= bit(len(self.advisors))
                own = {**advisor, "name": governor.name}
                self.advisors.append(Advisor(f"{name}-{advisor['number']}", own))
            self.governors.append(governor)
            self.things.append(governor)
        for name in ids["destiny"]:
            self.destinies.append(Destiny(len(self.things), name, data["destiny"].get(name, {})))
            self.things.append(self.destinies[-1])

    def governor(self, number: i64) -> Governor:
        return self.governors[number - len(self.sites)]

    def destiny(self, number: i64) -> Destiny:
        return self.destinies[number - len(self.sites) - len(self.governors)]

    def soldier_price(self, discount: i64) -> i64:
        return max(1, self.base_price - discount)

    def most_exposed(self, built: i64) -> i64:
        """The building that an enemy would destroy: the topmost of the rightmost (KB-66)."""
        for building in self._by_exposure:
            if built & building.bit != 0:
                return building.site
        return NOTHING


def sites_of(row: list[Building]) -> i64:
    return row[-1].after | row[-1].bit


def _rows(sites: list[Building]) -> list[list[Building]]:
    """From the top, each strip after the row that it replaces."""
    rows: list[list[Building]] = []
    places = [(b.row, b.alternative, b.column, b.site) for b in sites if b.row != NOTHING]
    for row, alternative, _, site in sorted(places):
        if not rows or rows[-1][0].row != row or rows[-1][0].alternative != alternative:
            rows.append([])
        sites[site].after = sum([b.bit for b in rows[-1]])
        rows[-1].append(sites[site])
    return rows


def _trait(powers: list[Power], trait: str) -> int:
    sites: i64 = 0
    for power in powers:
        raised = [term.word for term in power.ability.changes if term.n > 0]
        sells = trait == "points-for-sale" and power.sells_points()
        if sells or any(word in raised for word in _TRAIT_NUMBERS.get(trait, [])):
            sites |= power.bit
    return sites


def _with_column(ability: Data, late: int) -> Data:
    """`late-column` as the `column-from` that it stands for."""
    conditions = dict(ability.get("if", {}))
    if not conditions.pop("late-column", False):
        return ability
    conditions["column-from"] = max(late, conditions.get("column-from", 1))
    return {**ability, "if": conditions}
