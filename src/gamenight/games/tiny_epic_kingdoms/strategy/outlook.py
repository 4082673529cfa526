"""What a kingdom is worth, in points, given how long the game has left to run.

The quick policy tries each move on a copy of the kingdom and asks for its worth. Costs,
income and points all come from the rules, so it uses any ability without knowing it by name.
"""

from __future__ import annotations

from typing import final

from gamenight.games.tiny_epic_kingdoms.engine.bits import bit, count
from gamenight.games.tiny_epic_kingdoms.engine.economy import cost, currency, income, purse, room
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import ability_points, points
from gamenight.games.tiny_epic_kingdoms.engine.strength import war_chest
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    EXPAND,
    MAX_BID,
    MAX_MAGIC,
    MAX_POPULATION,
    RESEARCH,
    SHIELDS,
    TOWER_POINTS,
    TRADE,
)
from gamenight.games.tiny_epic_kingdoms.engine.turns import steps_to_end
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs


@final
class Outlook:
    def __init__(self, s: Position, knobs: Knobs) -> None:
        self.s = s
        self.knobs = knobs
        self.rounds = _rounds_to_come(s, knobs.pace)
        self.turns = SHIELDS - count(s.shields) + SHIELDS * self.rounds
        """The turns after this one."""
        self.collections = max(0.0, self.turns - 1.5) * (1 - 1 / s.players) * 0.65

    def worth(self, k: Kingdom) -> float:
        return self.secured(k) + self.promise(k) + self.savings(k) + self.harvests(k)

    def secured(self, k: Kingdom) -> float:
        """Its points. Those for land count less while there is time to win or lose them."""
        firm = k.population + k.magic + TOWER_POINTS[k.tower] + k.captives + len(k.kept)
        rest = float(points(self.s, k) - firm)
        ruins = self.s.board.ruins
        if k.present() & ruins:
            stranded = k.meeples_in(ruins)
            hope = self.knobs.stranded * self.turns
            rising = self.knobs.rising * count(k.standing & ruins) if self.turns > 0 else 0.0
            rest += stranded
            return firm + self._tenure(rest) - max(0.0, stranded * (1 - hope) - rising)
        return firm + self._tenure(rest)

    def _tenure(self, points: float) -> float:
        return points / (1 + abs(self.knobs.holding) * self.turns)

    def promise(self, k: Kingdom) -> float:
        """What its abilities and meeples will yet bring."""
        knobs = self.knobs
        value = self.turns * (knobs.ability * k.magic + knobs.growth * k.population)
        if k.magic == MAX_MAGIC - 1:
            finale = ability_points(self.s, k, k.powers.next_level())
            value += knobs.finale * finale * min(1.0, self.chances(RESEARCH)) * 0.5
        if k.population < MAX_POPULATION and k.present() & ~k.paired == 0:
            value -= knobs.cramped * min(1.0, self.chances(EXPAND))
        return value + (knobs.guard * min(MAX_BID, war_chest(k)) if self.turns > 0 else 0.0)

    def chances(self, action: int) -> float:
        """How many more times an action is likely to be selected."""
        return self.rounds + (0.0 if self.s.shields & bit(action) else self._still_open())

    def _still_open(self) -> float:
        unplaced = SHIELDS - count(self.s.shields)
        return unplaced / (unplaced + 0.5)

    def savings(self, k: Kingdom) -> float:
        """Its resources, by the purchases that they go towards."""
        value = (self.knobs.spare if self.turns > 0 else 0.001) * (k.ore + k.mana + k.food)
        for deed in range(BUILD, TRADE):
            if room(k, deed) > 0:
                value += self._saved_for(k, deed)
        return value

    def _saved_for(self, k: Kingdom, deed: int) -> float:
        knobs = self.knobs
        chances = self.chances(deed)
        price = cost(k, deed)
        held = float(k.held(currency(deed)))
        if k.powers.swaps[deed] != 0:  # the other resource has uses of its own
            ore, mana, food = purse(k, deed)
            held = max(0.5 * (held + ore + mana + food), min(ore + mana + food, price))
        prize = self.prize(k, deed) * min(1.0, chances)
        if held < price:
            return knobs.saving * prize * held / price * min(1.0, self.turns / 4)
        value = (knobs.saving + knobs.ready) * prize
        if room(k, deed) > 1 and chances > 1:
            value += knobs.later * prize * min(1.0, chances - 1) * min(1.0, held / price - 1)
        return value

    def prize(self, k: Kingdom, deed: int) -> float:
        """Roughly what the next build, research or expansion is worth."""
        if deed == BUILD:
            return float(TOWER_POINTS[k.tower + 1] - TOWER_POINTS[k.tower])
        if deed == EXPAND:
            return 1 + self.knobs.growth * self.turns
        return 3.0 if k.magic == MAX_MAGIC - 1 else 1 + self.knobs.ability * self.turns

    def harvests(self, k: Kingdom) -> float:
        """Its income over the collections to come."""
        if self.collections == 0:
            return 0.0
        gain = income(self.s.board, k)
        each = self.knobs.free * gain.free + self._crop(k, BUILD, gain.ore)
        each += self._crop(k, RESEARCH, gain.mana) + self._crop(k, EXPAND, gain.food)
        return self.knobs.income * self.collections * each

    def _crop(self, k: Kingdom, deed: int, n: int) -> float:
        useful = n * max(0.4, 1 - self.knobs.glut * (n - 1))
        return useful if room(k, deed) > 0 else 0.4 * useful


def _rounds_to_come(s: Position, pace: float) -> float:
    """Whole rounds after this one. Each action comes up at most once a round."""
    if s.triggered:
        return 0.0
    fewest = MAX_POPULATION
    for k in s.kingdoms:
        fewest = min(fewest, steps_to_end(k))
    if fewest == 0:
        return 0.0
    return max(0.3, pace * fewest - (SHIELDS - count(s.shields)) / SHIELDS * 0.6)
