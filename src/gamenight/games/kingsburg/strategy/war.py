"""What a winter is worth, by the size of the army that meets it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.buildings import (
    BARRACKS,
    BUILDINGS,
    FORTRESS,
    SITES,
    STONE_WALL,
    defence,
    most_exposed,
)
from gamenight.games.kingsburg.engine.enemies import CARDS_A_YEAR, ENEMIES, Enemy, first_card
from gamenight.games.kingsburg.engine.goods import size
from gamenight.games.kingsburg.engine.position import bit
from gamenight.games.kingsburg.engine.tables import NOTHING, WIN, YEARS
from gamenight.games.kingsburg.engine.winter import outcome, soldier_price
from gamenight.games.kingsburg.strategy.knobs import Knobs

MOST_SOLDIERS: Final = 10
"""With so many, every battle is won."""


@final
class War:
    """One province against one of some equally likely cards, in VP."""

    def __init__(self, payoffs: list[float], built: i64, knobs: Knobs) -> None:
        self.payoffs = payoffs
        """By soldiers, with nobody recruited."""
        self.price: i64 = soldier_price(built)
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


def payoffs(built: i64, card: i64, knobs: Knobs) -> list[float]:
    """What a card brings to each number of soldiers, on average over the king's die."""
    enemy = ENEMIES[card]
    walls = defence(built, enemy.kind)
    youth = (YEARS - enemy.year) / (YEARS - 1)
    prize = float(enemy.glory) + (knobs.wage if len(enemy.loot) > 0 else 0.0)
    prize += 1.0 if built & FORTRESS != 0 else 0.0
    harm = _harm(built, enemy, youth, knobs)
    values: list[float] = []
    for soldiers in range(MOST_SOLDIERS + 1):
        strength = walls + soldiers
        heroism = min(1.0, max(0.0, 0.4 + knobs.hero * float(strength - enemy.year)))
        needed = enemy.strength - strength
        losses = min(6, max(0, needed - 1))
        wins = min(6, max(0, 6 - needed))
        if 1 <= needed <= 6 and outcome(built, enemy.strength, enemy) == WIN:
            wins += 1
        values.append((float(wins) * (prize + heroism) - float(losses) * harm) / 6)
    return values


def _harm(built: i64, enemy: Enemy, youth: float, knobs: Knobs) -> float:
    goods = min(2, size(enemy.steals) + enemy.steals_any)
    harm = float(enemy.shame) + knobs.plunder * float(goods)
    if enemy.razes and built != 0:
        points = float(BUILDINGS[most_exposed(built)].vp)
        harm += points * (knobs.ruin if youth > 0 else 1.0) + knobs.setback * youth
    return harm


def ramparts_of(built: i64) -> i64:
    """A number on which sets of buildings agree only if they fight alike."""
    special = built & (BARRACKS | STONE_WALL | FORTRESS)
    for site in range(SITES):
        if BUILDINGS[site].bane != NOTHING:
            special |= built & bit(site)
    return (32 * (defence(built, NOTHING) + 1) + most_exposed(built) + 1) << SITES | special


@final
class Wars:
    """Each war is worked out once, for all estates that fight alike."""

    def __init__(self, knobs: Knobs) -> None:
        self.knobs = knobs
        self._known: dict[int, War] = {}

    def against(self, built: i64, ramparts: i64, year: i64, card: i64) -> War:
        """A year's winter, against a known card or, with `NOTHING`, any of the five."""
        key = 32 * ramparts + (card if card != NOTHING else len(ENEMIES) + year)
        war = self._known.get(key)
        if war is None:
            first = first_card(year) if card == NOTHING else card
            cards = CARDS_A_YEAR if card == NOTHING else 1
            values = [0.0] * (MOST_SOLDIERS + 1)
            for each in range(first, first + cards):
                for soldiers, value in enumerate(payoffs(built, each, self.knobs)):
                    values[soldiers] += value / cards
            war = War(values, built, self.knobs)
            self._known[key] = war
        return war
