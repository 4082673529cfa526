"""What content.toml, which explains each value, may hold."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Annotated, Any

from pydantic import Field

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.goods import MOST_CHOSEN
from gamenight.games.kingsburg.engine.powers import MOST_SITES, Deals, Power
from gamenight.games.kingsburg.engine.vocabulary import AT_MOST, EVERYONE, VOCABULARY
from gamenight.sdk import (
    ALWAYS,
    OWNER,
    Ability,
    Data,
    HeadStart,
    Id,
    Switch,
    Table,
    Thing,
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
MOST_CARDS = 40
MOST_OWN_ADVISORS = 12
Abilities: Any = ability_list(VOCABULARY, most=32)

_NUMBERS = VOCABULARY.numbers
_SWITCHES = [name for name, word in _NUMBERS.items() if isinstance(word.value, Switch)]
_EXTENDED = [name for name, word in _NUMBERS.items() if word.number >= words.FIRST_NUMBER]
_OF_THE_TABLE = [name for name, word in _NUMBERS.items() if word.number >= words.KINGS_REWARD]
_OF_THE_SITE = ("sturdy", "year-round")
_OWN_DEEDS = [
    name
    for name, word in VOCABULARY.actions.items()
    if word.number >= words.FIRST_ACTION and word.number != words.LEND_DIE
]

_IN_BATTLE = ("battle", "draws-win")
_DISCOUNTS = ("gold-discount", "wood-discount", "stone-discount", "any-discount")
_IN_A_SEASON = (
    *("white-die", "shift", "extra-soldiers", *_DISCOUNTS, "extra-die", "lost-die", "high-dice"),
    *("roaming-die", "token-stretch", "token-per-group", "wood-for-gold", "stone-for-gold"),
    *("extra-build", "peek-token", "closed"),
)
_BEARS_ON = {
    "enemy": (*_IN_BATTLE, "enemy-strength"),
    **dict.fromkeys(("strength-from", "strength-up-to"), _IN_BATTLE),
    **dict.fromkeys(("column-from", "column-up-to", "late-column"), _DISCOUNTS),
    "season": _IN_A_SEASON,
}
"""The numbers that are read while such a condition can be told."""
_ONLY_FOR = {
    **dict.fromkeys(_OF_THE_SITE, "buildings"),
    **dict.fromkeys(("this-card", "draw-store"), "governors"),
    **dict.fromkeys((*_OF_THE_TABLE, "omen-from"), "destiny"),
}
_MOMENTS_OF = {"completed": "buildings", "destroyed": "buildings", "game-start": "governors"}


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


class Advisor(Thing):
    number: int = whole(1, ADVISOR_COUNT)
    gives: Favour = Favour()
    optional: bool = False
    trades: bool = False


class Building(Thing):
    row: int = whole(0, ROWS)
    column: int = whole(1, COLUMNS)
    alternative: bool = False
    cost: Goods
    vp: int = whole(0, 99)
    abilities: Abilities = Field(default_factory=list)


class Enemy(Thing):
    year: int = whole(1, 10)
    kind: Id
    strength: int = whole(0, 30)
    reward: Reward = Reward()
    penalty: Penalty = Penalty()


class Setup(Table):
    strips: int = whole(0, 4, 0)
    strip_copies: int = whole(0, 5, 0)
    governors: int = whole(0, 4, 0)
    soldier_tokens: list[Annotated[int, whole(0, 6)]] = Field(default=[], max_length=12)


class OwnAdvisor(Table):
    number: int = whole(1, ADVISOR_COUNT)
    gives: Favour = Favour()
    or_tokens: int = whole(0, 9, 0)


class Governor(Thing):
    least: int = whole(2, 5, 2)
    store: Start = Start()
    advisors: list[OwnAdvisor] = Field(default=[], max_length=3)
    abilities: Abilities
    """Required, so that a mistyped id is refused and makes no blank card."""


class Gift(Start):
    advisor: int = whole(1, ADVISOR_COUNT)


class Destiny(Thing):
    copies: int = whole(1, 5, 1)
    repeats: bool = False
    fatal: bool = False
    gifts: list[Gift] = Field(default=[], max_length=ADVISOR_COUNT)
    abilities: Abilities


class Shape(Table):
    game: Numbers
    advisors: dict[Id, Advisor] = Field(min_length=1, max_length=ADVISOR_COUNT)
    buildings: dict[Id, Building] = Field(min_length=1, max_length=MOST_SITES)
    enemies: dict[Id, Enemy] = Field(max_length=100)
    setup: Setup = Setup()
    governors: dict[Id, Governor] = Field(default={}, max_length=MOST_CARDS)
    destiny: dict[Id, Destiny] = Field(default={}, max_length=MOST_CARDS)
    head_start: HeadStart | None = None

    def check(self) -> None:
        distinct({f"advisors.{n}.number": a.number for n, a in self.advisors.items()})
        distinct({f"buildings.{n}.column": _space(b) for n, b in self.buildings.items()})
        usual = any(not b.alternative for b in self.buildings.values())
        say.require(usual, "refuse-no-sheet", path="buildings")
        self._check_cards()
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

    def _holders(self) -> dict[str, Mapping[str, Building | Governor | Destiny]]:
        return {"buildings": self.buildings, "governors": self.governors, "destiny": self.destiny}

    def _check_cards(self) -> None:
        distinct(
            {f"{table}.{id}": id for table, things in self._holders().items() for id in things}
        )
        dealt = self.setup.governors > 0 or not self.governors
        say.require(dealt, "refuse-undealt", path="governors", key="setup.governors")
        dealt = self.setup.strips * self.setup.strip_copies > 0
        dealt = dealt or not any(b.alternative for b in self.buildings.values())
        say.require(dealt, "refuse-undealt-strips", path="buildings")
        for players in range(2, 6) if self.governors else ():
            enough = sum(g.least <= players for g in self.governors.values()) >= players
            say.require(enough, "refuse-few-governors", path="governors", players=players)
        few = sum(len(g.advisors) for g in self.governors.values()) <= MOST_OWN_ADVISORS
        say.require(few, "refuse-own-advisors", path="governors", most=MOST_OWN_ADVISORS)
        for id, governor in self.governors.items():
            paths = {f"governors.{id}.advisors.{n}": a for n, a in enumerate(governor.advisors)}
            distinct({f"{path}.number": a.number for path, a in paths.items()})
            for path, advisor in paths.items():
                _check_choice(advisor.gives, f"{path}.gives")
                own = f"{id}-{advisor.number}"
                distinct({f"advisors.{own}": own in self.advisors, path: True})
            drawn = any(getattr(each, "do", None) == "draw-store" for each in governor.abilities)
            say.require(drawn or governor.store == Start(), "refuse-store", path=f"governors.{id}")
        for id, card in self.destiny.items():
            distinct({f"destiny.{id}.gifts.{n}": g.advisor for n, g in enumerate(card.gifts)})
            plain = not (card.repeats and (card.abilities or card.gifts or card.fatal))
            say.require(plain, "refuse-repeats", path=f"destiny.{id}")

    def _check_ability(self, table: str, path: str, ability: Data) -> None:
        if kind := ability.get("if", {}).get("enemy"):
            refer(kind, sorted({enemy.kind for enemy in self.enemies.values()}), f"{path}.if.enemy")
        for word, home in misplaced(ability, table):
            say.require(False, "refuse-misplaced", path=path, word=word, home=home)
        most = max(1, self.game.soldier_price - 1)
        paid = ability.get("change", {}).get("recruit-discount", 0) <= most
        say.require(paid, "refuse-free-recruits", path=f"{path}.change.recruit-discount", most=most)

    def _check_abilities(self) -> None:
        """A province has all of its buildings, but one governor and one destiny at a time."""
        questions = 0
        for table, things in self._holders().items():
            asked = [0]
            for name, thing in things.items():
                asked.append(0)
                for nth, ability in enumerate(thing.model_dump()["abilities"]):
                    self._check_ability(table, f"{table}.{name}.abilities.{nth}", ability)
                    power = Power(Ability(VOCABULARY, ability, 0, 0), table != "buildings")
                    asked[-1] += _questions_a_year(power)
            questions += sum(asked) if table == "buildings" else max(asked)
        few = questions <= MOST_QUESTIONS
        say.require(few, "refuse-questions", path="buildings", most=MOST_QUESTIONS, count=questions)

    def place(self, group: str, original: str, copy: str) -> Data:
        """An advisor takes the nearest free number, and a building the nearest free space."""
        if group == "advisors":
            free = set(range(1, ADVISOR_COUNT + 1)) - {a.number for a in self.advisors.values()}
            say.require(free, "refuse-full-court", most=ADVISOR_COUNT)
            return {"number": min(free, key=lambda n: abs(n - self.advisors[original].number))}
        if group == "buildings":
            model = self.buildings[original]
            rows = {*range(1, ROWS + 1), model.row}
            spaces = set(product(rows, range(1, COLUMNS + 1), [model.alternative]))
            spaces -= {_space(b) for b in self.buildings.values()}
            say.require(spaces, "refuse-full-province")
            row, column, _ = min(spaces, key=lambda s: (abs(s[0] - model.row), s))
            return {"row": row, "column": column}
        return {}

    def blank(self, group: str) -> Data:
        """A building starts a row that no module has, if it can, so that it is within reach."""
        unused = sorted({ROWS - 1, ROWS} - {b.row for b in self.buildings.values()})
        space = {"row": unused[0], "column": 1} if unused else {}
        own: dict[str, Data] = {
            "advisors": {"gives": {"gold": 1}},
            "buildings": {"cost": {"gold": 1, "wood": 1, "stone": 1}, "vp": 1, **space},
            "enemies": {"reward": {"gold": 1}, "penalty": {"vp": 1}},
        }
        return own.get(group, {})

    def allows(self, group: str, part: Data) -> bool:
        return not any(misplaced(part, group))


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
            usual = [name for name in numbers if name not in _EXTENDED or name in changes]
            yield say("fault-no-bearing", word=condition, numbers=usual)
    if "any" in price and "good-or-token" in price:
        yield say("fault-two-choices")
    if per := ability.get("per"):
        yield from (say("fault-counted-switch", word=word) for word in changes if word in _SWITCHES)
        chosen = max(ability.get(verb, {}).get("any", 0) for verb in ("gain", "lose", "steal"))
        if chosen and chosen * per.get("most", MOST_CHOSEN + 1) > MOST_CHOSEN:
            yield say("fault-many-chosen", most=MOST_CHOSEN)
    yield from _extended_faults(ability)


def _extended_faults(ability: Mapping[str, Any]) -> Iterator[str]:
    conditions, changes = ability.get("if", {}), ability.get("change", {})
    for word in [*changes, ability.get("do")]:
        if word in (*_EXTENDED, *_OWN_DEEDS) and ability.get("who", "owner") != "owner":
            yield say("fault-only-owner", word=word)
        if word in _EXTENDED and "per" in ability:
            yield say("fault-counted-switch", word=word)
        if word in _OF_THE_SITE and conditions:
            yield say("fault-unconditional", word=word)
        if word in _OF_THE_TABLE and not conditions.keys() <= {"year", "season", "enemy"}:
            yield say("fault-whole-table", word=word)
    if ability.get("do") == "set-dice" and len(ability.get("with", {}).get("faces", ())) != 3:
        yield say("fault-three-faces")


def misplaced(ability: Mapping[str, Any], table: str) -> Iterator[tuple[str, str]]:
    """Each of its words that only another sort of thing can have, with that sort."""
    parts = (word for key in ("if", "change", "pay") for word in ability.get(key, ()))
    homes = [(word, _ONLY_FOR.get(word, table)) for word in (ability.get("do", ""), *parts)]
    moment = ability.get("when", "")
    homes.append((moment, _MOMENTS_OF.get(moment, table)))
    return ((word, home) for word, home in homes if home != table)


def _space(b: Building) -> tuple[int, int, bool]:
    return b.row, b.column, b.alternative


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
