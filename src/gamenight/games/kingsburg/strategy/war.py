"""What a winter is worth, by the size of the army that meets it."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import reserves
from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.content import Content, Enemy
from gamenight.games.kingsburg.engine.goods import chosen, size
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import foe, threats
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.games.kingsburg.strategy.appraisal import Appraisal
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.sdk import bit, lowest, members

MOST_SOLDIERS: Final = 10
"""No larger army is planned for."""
RESERVE: Final = 1.0
"""In VP, each point of a soldier token that is kept for later."""
USUAL_WINTER: Final = 0
TOUGHER: Final = 7
"""A *winter* has a bit for each levy that may be chosen, or none if a die is rolled. From this
bit up is the strength that the enemy gains."""


def winter_of(s: Position, p: Province) -> i64:
    """What the player knows of the coming one."""
    levies: i64 = 0
    if len(s.content.soldier_tokens) > 0:
        for token in reserves.playable(s, p):
            levies |= bit(reserves.soldiers_of(s, token))
    elif reserves.fixed_die(s) != 0:
        levies = bit(reserves.fixed_die(s))
    tougher: i64 = 0
    if s.realm.destiny != NOTHING:
        for card in threats(s, p.seat):
            tougher = max(tougher, foe(s, card).strength - s.content.enemies[card].strength)
    return levies | tougher << TOUGHER


def _scheduled(c: Content, year: i64) -> i64:
    """Plans take soldier tokens to be spent from the lowest up, or one step ahead of that."""
    tokens = c.soldier_tokens
    if len(tokens) == 0:
        return USUAL_WINTER
    nth = (year - 1) % len(tokens)
    return bit(tokens[nth]) | bit(tokens[min(nth + 1, len(tokens) - 1)])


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


def payoffs(appraisal: Appraisal, built: i64, card: i64, levy: i64, tougher: i64) -> list[float]:
    """What a card brings to each number of soldiers, with a levy or, for `NOTHING`, any die."""
    c, knobs = appraisal.content, appraisal.knobs
    enemy = c.enemies[card]
    walls = enemy.battle.fixed.total(built)
    youth = float(c.years - enemy.year) / float(max(1, c.years - 1))
    loot = size(enemy.reward.sure + chosen(enemy.reward.takes[0] - TAKE))
    prize = float(enemy.reward.vp) + knobs.wage * float(loot) + float(appraisal.win_vp.total(built))
    loss = harm(c, built, enemy, youth, knobs)
    values: list[float] = []
    for soldiers in range(MOST_SOLDIERS + 1):
        strength = walls + soldiers
        heroism = min(1.0, max(0.0, 0.4 + knobs.hero * float(strength - enemy.year)))
        heroism *= float(c.hero_vp)
        needed = enemy.strength + tougher - strength
        wins = 6 - _losing_faces(needed if enemy.draws_win.fixed.held(built) else needed + 1, levy)
        losses = _losing_faces(needed, levy)
        values.append((float(wins) * (prize + heroism) - float(losses) * loss) / 6)
    return values


def _losing_faces(needed: i64, levy: i64) -> i64:
    """Those of six that fall short. A levy that is known is the same on every face."""
    if levy != NOTHING:
        return 6 if levy < needed else 0
    return min(6, max(0, needed - 1))


def harm(c: Content, built: i64, enemy: Enemy, youth: float, knobs: Knobs) -> float:
    goods = min(2, size(enemy.penalty.sure) + enemy.penalty.any)
    worth = float(enemy.penalty.vp) + knobs.plunder * float(goods)
    if enemy.penalty.building and c.most_exposed(built) != NOTHING:
        points = float(c.sites[c.most_exposed(built)].vp)
        worth += points * (knobs.ruin if youth > 0 else 1.0) + knobs.setback * youth
    return worth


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

    def forget(self) -> None:
        self._known = {}

    def ramparts(self, built: i64) -> int:
        """A number on which sets of buildings agree only if they fight alike."""
        c = self.content
        key = (
            int(c.battle.fixed.total(built)),
            int(c.most_exposed(built)),
            int(built & self._special),
        )
        return self._ramparts.setdefault(key, len(self._ramparts))

    def against(self, built: i64, ramparts: i64, year: i64, card: i64, winter: i64) -> War:
        """A year's winter, against a known card or, with `NOTHING`, any of the year's."""
        c = self.content
        key = (256 * ramparts + (card if card != NOTHING else len(c.enemies) + year)) << 10 | winter
        war = self._known.get(key)
        if war is None:
            cards: list[int] = c.decks[year - 1] if card == NOTHING else [card]
            winter = _scheduled(c, year) if winter == USUAL_WINTER else winter
            levies, tougher = winter & bit(TOUGHER) - 1, winter >> TOUGHER
            least = lowest(levies) if levies != 0 else i64(NOTHING)
            values, defeats = self._fought(built, cards, least, tougher)
            for levy in members(levies)[1:]:
                others, risks = self._fought(built, cards, levy, tougher)
                for soldiers, other in enumerate(others):
                    if other - RESERVE * float(levy - least) > values[soldiers]:
                        values[soldiers] = other - RESERVE * float(levy - least)
                        defeats[soldiers] = risks[soldiers]
            price = c.soldier_price(c.recruit_discount.fixed.total(built))
            war = War(values, defeats, price, self.appraisal.knobs)
            self._known[key] = war
        return war

    def _fought(
        self, built: i64, cards: list[int], levy: i64, tougher: i64
    ) -> tuple[list[float], list[float]]:
        """By soldiers, the mean payoff and the chance of losing."""
        values = [0.0] * (MOST_SOLDIERS + 1)
        defeats = values.copy()
        for each in cards:
            enemy = self.content.enemies[each]
            needed = enemy.strength + tougher - enemy.battle.fixed.total(built)
            for soldiers, value in enumerate(payoffs(self.appraisal, built, each, levy, tougher)):
                values[soldiers] += value / len(cards)
                defeats[soldiers] += float(_losing_faces(needed - soldiers, levy)) / 6 / len(cards)
        return values, defeats
