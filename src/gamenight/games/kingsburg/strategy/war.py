"""What a winter is worth, by the size of the army that meets it."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.content import Content, Enemy
from gamenight.games.kingsburg.engine.goods import chosen, size
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.games.kingsburg.strategy.appraisal import Appraisal
from gamenight.games.kingsburg.strategy.knobs import Knobs

MOST_SOLDIERS: Final = 10
"""No larger army is planned for."""


@final
class War:
    """One province against one of some equally likely cards, in VP."""

    def __init__(
        self, payoffs: list[float], defeats: list[float], price: i64, knobs: Knobs
    ) -> None:
        self.payoffs = payoffs
        """By soldiers, with nobody recruited."""
        self.defeats = defeats
        """By soldiers, the chance of losing."""
        self.price: i64 = price
        wage = float(self.price) * knobs.wage
        self.outlooks = payoffs.copy()
        """By soldiers, with goods found later for as many recruits as pay their way."""
        for soldiers in range(MOST_SOLDIERS - 1, -1, -1):
            self.outlooks[soldiers] = max(payoffs[soldiers], self.outlooks[soldiers + 1] - wage)

    def outlook(self, soldiers: i64) -> float:
        return self.outlooks[soldiers if soldiers < MOST_SOLDIERS else MOST_SOLDIERS]

    def muster(self, soldiers: i64, goods: i64, worths: list[float]) -> float:
        """The battle at hand and the goods that are left, after the best number of recruits."""
        soldiers = min(soldiers, MOST_SOLDIERS)
        best = self.payoffs[soldiers] + worths[goods]
        while goods >= self.price and soldiers < MOST_SOLDIERS:
            goods -= self.price
            soldiers += 1
            best = max(best, self.payoffs[soldiers] + worths[goods])
        return best


def payoffs(appraisal: Appraisal, built: i64, card: i64) -> list[float]:
    """What a card brings to each number of soldiers, on average over the king's die."""
    c, knobs = appraisal.content, appraisal.knobs
    enemy = c.enemies[card]
    walls = enemy.battle.fixed.total(built)
    youth = float(c.years - enemy.year) / float(max(1, c.years - 1))
    loot = size(enemy.reward.sure + chosen(enemy.reward.takes[0] - TAKE))
    prize = float(enemy.reward.vp) + knobs.wage * float(loot) + float(appraisal.win_vp.total(built))
    harm = _harm(c, built, enemy, youth, knobs)
    values: list[float] = []
    for soldiers in range(MOST_SOLDIERS + 1):
        strength = walls + soldiers
        heroism = min(1.0, max(0.0, 0.4 + knobs.hero * float(strength - enemy.year)))
        heroism *= float(c.hero_vp)
        needed = enemy.strength - strength
        wins = min(6, max(0, 6 - needed))
        if 1 <= needed <= 6 and enemy.draws_win.fixed.held(built):
            wins += 1
        values.append((float(wins) * (prize + heroism) - float(_losing_faces(needed)) * harm) / 6)
    return values


def _losing_faces(needed: i64) -> i64:
    return min(6, max(0, needed - 1))


def _harm(c: Content, built: i64, enemy: Enemy, youth: float, knobs: Knobs) -> float:
    goods = min(2, size(enemy.penalty.sure) + enemy.penalty.any)
    harm = float(enemy.penalty.vp) + knobs.plunder * float(goods)
    if enemy.penalty.building and built != 0:
        points = float(c.sites[c.most_exposed(built)].vp)
        harm += points * (knobs.ruin if youth > 0 else 1.0) + knobs.setback * youth
    return harm


@final
class Wars:
    """Each war is worked out once, for all estates that fight alike."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.content = c = appraisal.content
        self._special: i64 = c.recruit_discount.fixed.sites | appraisal.win_vp.sites
        for enemy in c.enemies:
            self._special |= enemy.draws_win.fixed.sites
            for b in c.buildings:
                if enemy.battle.fixed.total(b.bit) != c.battle.fixed.total(b.bit):
                    self._special |= b.bit
        self._ramparts: dict[tuple[int, int, int], int] = {}
        self._known: dict[int, War] = {}

    def ramparts(self, built: i64) -> int:
        """A number on which sets of buildings agree only if they fight alike."""
        c = self.content
        key = (
            int(c.battle.fixed.total(built)),
            int(c.most_exposed(built)),
            int(built & self._special),
        )
        return self._ramparts.setdefault(key, len(self._ramparts))

    def against(self, built: i64, ramparts: i64, year: i64, card: i64) -> War:
        """A year's winter, against a known card or, with `NOTHING`, any of the year's."""
        c = self.content
        key = 256 * ramparts + (card if card != NOTHING else len(c.enemies) + year)
        war = self._known.get(key)
        if war is None:
            cards: list[int] = c.decks[year - 1] if card == NOTHING else [card]
            values = [0.0] * (MOST_SOLDIERS + 1)
            defeats = values.copy()
            for each in cards:
                needed = c.enemies[each].strength - c.enemies[each].battle.fixed.total(built)
                for soldiers, value in enumerate(payoffs(self.appraisal, built, each)):
                    values[soldiers] += value / len(cards)
                    defeats[soldiers] += float(_losing_faces(needed - soldiers)) / 6 / len(cards)
            price = c.soldier_price(c.recruit_discount.fixed.total(built))
            war = War(values, defeats, price, self.appraisal.knobs)
            self._known[key] = war
        return war
