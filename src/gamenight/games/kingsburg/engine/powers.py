"""Abilities, as the rules read them. A set of buildings is a bit mask."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.sdk import NONE, OWNER, Ability, Term, bit, lowest, value_of

MOST_SITES: Final = 62
SIEVE: Final = 32
_AT_LEAST: Final = [words.STRENGTH_FROM, words.ADVISOR_FROM, words.COLUMN_FROM]
_AT_MOST: Final = [words.STRENGTH_UP_TO, words.ADVISOR_UP_TO, words.COLUMN_UP_TO]
_FILTERS: Final = [words.ENEMY, *_AT_LEAST, *_AT_MOST]
_ASKING: Final = [words.SET_DICE, words.LEND_DIE, words.MARK, words.DRAW_STORE]


@final
class Amounts:
    """What is paid, gained or lost."""

    def __init__(self) -> None:
        self.gold: i64 = 0
        self.wood: i64 = 0
        self.stone: i64 = 0
        self.any: i64 = 0
        """Goods that are still to be chosen."""
        self.tokens: i64 = 0
        self.soldiers: i64 = 0
        self.vp: i64 = 0

    def size(self) -> i64:
        goods = self.gold + self.wood + self.stone + self.any
        return goods + self.tokens + self.soldiers + self.vp

    def times(self, n: i64) -> Amounts:
        more = Amounts()
        more.gold, more.wood, more.stone = n * self.gold, n * self.wood, n * self.stone
        more.any, more.tokens = n * self.any, n * self.tokens
        more.soldiers, more.vp = n * self.soldiers, n * self.vp
        return more

    def choose(self, bundle: i64) -> None:
        gold, wood, stone = amounts(bundle)
        self.gold += gold
        self.wood += wood
        self.stone += stone
        self.any = 0

    def limit_to(self, gold: i64, wood: i64, stone: i64, tokens: i64, soldiers: i64) -> None:
        self.gold, self.wood = min(self.gold, gold), min(self.wood, wood)
        self.stone, self.tokens = min(self.stone, stone), min(self.tokens, tokens)
        self.soldiers = min(self.soldiers, soldiers)


_NO_AMOUNTS: Final = Amounts()


def _amounts(terms: list[Term]) -> Amounts:
    if len(terms) == 0:
        return _NO_AMOUNTS
    read = Amounts()
    read.gold, read.wood = value_of(terms, words.GOLD), value_of(terms, words.WOOD)
    read.stone, read.any = value_of(terms, words.STONE), value_of(terms, words.ANY)
    read.tokens, read.soldiers = value_of(terms, words.TOKENS), value_of(terms, words.SOLDIERS)
    read.vp = value_of(terms, words.VP)
    return read


@final
class Power:
    """One ability of one thing: a building or, with no bit, a governor or a destiny card."""

    def __init__(self, ability: Ability, on_card: bool = False) -> None:
        self.ability = ability
        self.site: i64 = ability.thing
        self.bit: i64 = i64(0) if on_card else bit(ability.thing)
        self.year_round: i64 = 0
        """The buildings that make it work in every season (KB-151)."""
        self.filters = [term for term in ability.conditions if term.word in _FILTERS]
        """Its conditions on the advisor, the new building or the enemy."""
        self.tests = [term for term in ability.conditions if term.word not in _FILTERS]
        self.pay = _amounts(ability.pay)
        self.takes_token = value_of(ability.pay, words.GOOD_OR_TOKEN) != 0
        """Its price has a good or a token, besides `pay`."""
        self.gain = _amounts(ability.gain)
        self.lose = _amounts(ability.lose)
        self.steal = _amounts(ability.steal)
        self.discards = value_of(ability.pay, words.THIS_CARD) != 0
        self.is_own = ability.who == OWNER
        steady = len(self.tests) == 0 and self.is_own and ability.count == NONE
        self.is_fixed = steady and not on_card
        """What it does to the building's owner is the same in every position."""
        plain = len(ability.lose) + len(ability.steal) == 0 and ability.action == NONE
        self.is_income = plain and ability.who == OWNER and not ability.is_choice
        """It only gives its owner things."""

    def suits(self, figure: i64, kind: str) -> bool:
        """Whether it is about this advisor's number, this column, or this strength and kind."""
        for term in self.filters:
            if term.word == words.ENEMY:
                if term.name != kind:
                    return False
            elif figure < term.n if term.word in _AT_LEAST else figure > term.n:
                return False
        return True

    def picks_a_die(self) -> bool:
        return self.ability.action in (words.REROLL_DIE, words.SET_DIE)

    def changes_dice(self) -> bool:
        return self.picks_a_die() or self.ability.action in (words.REROLL_DICE, words.SET_DICE)

    def sells_points(self) -> bool:
        """Whether it is a building's offer, as a season ends, of nothing but VP for a price."""
        sale = self.ability.when == words.SEASON_END and len(self.ability.pay) > 0
        return sale and self.bit != 0 and self.is_own and 0 < self.gain.vp == self.gain.size()

    def detail(self, word: int) -> i64:
        return value_of(self.ability.details, word)

    def is_extended(self) -> bool:
        """Whether it has a word that the base game's state and moves cannot serve."""
        ability = self.ability
        return (
            ability.when >= words.FIRST_MOMENT
            or ability.action >= words.FIRST_ACTION
            or any(term.word >= words.FIRST_CONDITION for term in self.tests)
            or any(term.word >= words.FIRST_NUMBER for term in ability.changes)
        )

    def questions(self) -> i64:
        """The decisions that it can put to each player whom it affects."""
        chosen = min(self.gain.any, 1) + min(self.lose.any, 1) + min(self.steal.any, 1)
        if self.ability.action == words.FOUND:
            return chosen + self.detail(words.AMOUNT)
        return chosen + i64(self.picks_a_die() or self.ability.action in _ASKING)


@final
class Figures:
    """A figure for each building."""

    def __init__(self) -> None:
        self.amounts = [0] * MOST_SITES
        self.sites: i64 = 0

    def add(self, site: i64, amount: i64) -> None:
        self.amounts[site] += amount
        self.sites |= bit(site)

    def raise_to(self, site: i64, amount: i64) -> None:
        self.add(site, max(0, amount - self.amounts[site]))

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
        """The building with the highest, of a set that has one."""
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
class Modifier:
    """All the lasting changes to one of the game's numbers."""

    def __init__(self, word: int, lasting: list[Power]) -> None:
        self.word = word
        self.fixed = Figures()
        self.varying: list[Power] = []
        """Those that depend on the position."""
        self.sites: i64 = 0
        """The buildings that have any."""
        self.cards: i64 = 0
        """A card with one sets the bit of its number modulo `SIEVE`. A `who` sets them all."""
        for power in lasting:
            amount = value_of(power.ability.changes, word)
            if amount != 0 and power.is_fixed:
                self.fixed.add(power.site, amount)
            elif amount != 0:
                self.varying.append(power)
                if not power.is_own:
                    self.cards = -1
                elif power.bit == 0:
                    self.cards |= bit(power.site & SIEVE - 1)
            self.sites |= power.bit if amount != 0 else i64(0)
        self.varies = len(self.varying) > 0


@final
class MoreModifiers:
    """Those of extended content."""

    def __init__(self, lasting: list[Power]) -> None:
        self.sturdy = Modifier(words.STURDY, lasting)
        self.year_round = Modifier(words.YEAR_ROUND, lasting)
        self.extra_die = Modifier(words.EXTRA_DIE, lasting)
        self.lost_die = Modifier(words.LOST_DIE, lasting)
        self.high_dice = Modifier(words.HIGH_DICE, lasting)
        self.roaming_die = Modifier(words.ROAMING_DIE, lasting)
        self.token_stretch = Modifier(words.TOKEN_STRETCH, lasting)
        self.token_per_group = Modifier(words.TOKEN_PER_GROUP, lasting)
        self.token_recruits = Modifier(words.TOKEN_RECRUITS, lasting)
        self.wood_for_gold = Modifier(words.WOOD_FOR_GOLD, lasting)
        self.stone_for_gold = Modifier(words.STONE_FOR_GOLD, lasting)
        self.extra_build = Modifier(words.EXTRA_BUILD, lasting)
        self.own_die = Modifier(words.OWN_DIE, lasting)
        self.double_spoils = Modifier(words.DOUBLE_SPOILS, lasting)
        self.no_spoils = Modifier(words.NO_SPOILS, lasting)
        self.keep_vp = Modifier(words.KEEP_VP, lasting)
        self.peek_token = Modifier(words.PEEK_TOKEN, lasting)
        self.favoured = Modifier(words.FAVOURED, lasting)
        self.kings_reward = Modifier(words.KINGS_REWARD, lasting)
        self.hero_vp = Modifier(words.HERO_VP, lasting)
        self.kings_die = Modifier(words.KINGS_DIE, lasting)
        self.second_enemy = Modifier(words.SECOND_ENEMY, lasting)
        self.closed = Modifier(words.CLOSED, lasting)


@final
class Deals:
    """The three offers that have moves of their own, and do not add up (KB-136)."""

    def __init__(self) -> None:
        self.reroll_die = Figures()
        self.reroll_all = Figures()
        """The highest total that may be rerolled."""
        self.donation = Figures()
        """The VP for a good or a token."""

    def sort_of(self, power: Power) -> Figures | None:
        if not power.ability.is_choice or power.bit == 0:
            return None
        written, figure = power.ability.written, _figure(power)
        reroll = {"when": "rolled", "may": True}
        if written == {**reroll, "if": {"dice-alike": True}, "do": "reroll-die"}:
            return self.reroll_die
        if written == {**reroll, "if": {"dice-up-to": figure}, "do": "reroll-all"}:
            return self.reroll_all
        donation = {"when": "season-end", "pay": {"good-or-token": True}, "gain": {"vp": figure}}
        return self.donation if written == donation else None

    def admit(self, power: Power) -> bool:
        figures = self.sort_of(power)
        if figures is not None:
            figures.raise_to(power.site, _figure(power))
        return figures is not None


def _figure(power: Power) -> int:
    return power.tests[0].n if len(power.tests) > 0 else int(power.gain.vp)
