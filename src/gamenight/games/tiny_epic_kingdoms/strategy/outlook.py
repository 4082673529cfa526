"""What a kingdom is worth, in points, given how long the game has left to run.

The quick policy tries each move on a copy of the kingdom and asks for its worth. Costs,
income and points all come from the rules, so it uses any ability without knowing it by name.
"""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.economy import cost, income, level, purse, room
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import (
    ability_points,
    handicap,
    points,
    token_points,
)
from gamenight.games.tiny_epic_kingdoms.engine.strength import war_chest
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    EXPAND,
    MAX_MAGIC,
    RESEARCH,
    TRADE,
)
from gamenight.games.tiny_epic_kingdoms.engine.turns import steps_to_end
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.sdk import bit, size

TIE_BREAK: Final = 0.02
"""A resource that can no longer be spent."""


@final
class Outlook:
    def __init__(self, s: Position, knobs: Knobs) -> None:
        self.s = s
        self.c = s.content
        self.knobs = knobs
        self.rounds = _rounds_to_come(s, knobs.pace)
        unplaced: int = self.c.shields - size(s.shields)
        self.turns = unplaced + self.c.shields * self.rounds
        """The turns after this one."""
        self.collections = max(0.0, self.turns - 1.5) * (1 - 1 / s.players) * abs(knobs.harvest)
        self._still_open = unplaced / (unplaced + 0.5)

    def worth(self, k: Kingdom) -> float:
        return self.secured(k) + self.promise(k) + self.prospects(k, self.collections)

    def secured(self, k: Kingdom) -> float:
        """Its points. Those for land count less while there is time to win or lose them."""
        c = self.c
        firm = c.meeple_points * k.population + c.magic_points[k.magic] + c.tower_points[k.tower]
        firm += k.glory + handicap(self.s, k) + c.head_starts[k.seat]
        if k.captives > 0 or len(k.kept) > 0:
            firm += c.neutral_points * k.captives + token_points(self.s, k)
        rest = float(points(self.s, k) - firm)
        ruins = self.s.board.ruins
        if k.present() & ruins:
            stranded = k.meeples_in(ruins)
            hope = self.turns / (self.turns + abs(self.knobs.stranded) + 0.1)
            rising = self.knobs.rising * float(size(k.standing & ruins)) if self.turns > 0 else 0.0
            lost = max(0.0, (stranded - rising) * (1 - hope))
            return firm + self._tenure(rest + c.meeple_points * stranded) - c.meeple_points * lost
        return firm + self._tenure(rest)

    def _tenure(self, points: float) -> float:
        return points / (1 + abs(self.knobs.holding) * self.turns)

    def promise(self, k: Kingdom) -> float:
        """What its abilities and meeples will yet bring."""
        knobs = self.knobs
        value = self.turns * (knobs.ability * k.magic + knobs.growth * k.population)
        if k.magic == MAX_MAGIC - 1:
            finale = ability_points(self.s, k, k.powers.next_level()) - k.glory
            value += knobs.finale * finale * min(1.0, self.chances(RESEARCH)) * 0.5
        if k.population < self.c.max_population and k.present() & ~k.paired == 0:
            value -= knobs.cramped * min(1.0, self.chances(EXPAND))
        return value + (knobs.guard * min(self.c.max_bid, war_chest(k)) if self.turns > 0 else 0.0)

    def chances(self, action: int) -> float:
        """How many more times an action is likely to be selected."""
        return self.rounds if self.s.shields & bit(action) else self.rounds + self._still_open

    def prospects(self, k: Kingdom, collections: float) -> float:
        """The purchases that its stock, and its income over so many collections, go towards."""
        knobs = self.knobs
        gain = income(self.s.board, k)
        free = knobs.free * gain.free
        ore = k.ore + collections * (gain.ore + free)
        mana = k.mana + collections * (gain.mana + free)
        food = k.food + collections * (gain.food + free)
        value = (knobs.spare if self.turns > 0 else TIE_BREAK) * (k.ore + k.mana + k.food)
        value += knobs.income * collections * gain.total()
        for deed in range(BUILD, TRADE):
            left = room(k, deed)
            if left > 0:
                supply = ore if deed == BUILD else mana if deed == RESEARCH else food
                swaps = k.powers.swaps[deed]
                if swaps != 0:  # the other resource has uses of its own
                    supply += knobs.swap * (ore if swaps & 1 else mana if swaps & 2 else food)
                value += self._purchases(k, deed, left, supply)
        return value

    def _purchases(self, k: Kingdom, deed: int, left: int, supply: float) -> float:
        """The next levels of one track, as far as the supply and the chances reach."""
        knobs = self.knobs
        chances = self.chances(deed)
        reached = level(k, deed)
        costs = self.c.costs(deed)
        price = cost(k, deed)
        discount = costs[reached] - price
        ore, mana, food = purse(k, deed)
        value = 0.0
        if ore + mana + food >= price:
            value = knobs.ready * self.prize(deed, reached) * min(1.0, chances)
        share = knobs.saving
        for step in range(reached, reached + left):
            if chances <= 0 or supply <= 0:
                break
            due = float(max(0, costs[step] - discount))
            funded = 1.0 if supply >= due else supply / due
            value += share * self.prize(deed, step) * funded * min(1.0, chances)
            share *= knobs.later
            supply -= due
            chances -= 1
        return value

    def prize(self, deed: int, reached: int) -> float:
        """Roughly what a build, research or expansion from this level is worth."""
        c, knobs = self.c, self.knobs
        if deed == BUILD:
            return float(c.tower_points[reached + 1] - c.tower_points[reached])
        if deed == EXPAND:
            return c.meeple_points + knobs.growth * self.turns
        gained = c.magic_points[reached + 1] - c.magic_points[reached]
        if reached == MAX_MAGIC - 1:
            return knobs.mastery + (gained - 1)  # the knob has the usual point in it
        return gained + knobs.ability * self.turns

    def next_prize(self, k: Kingdom, deed: int) -> float:
        return self.prize(deed, level(k, deed))


def is_opening(s: Position) -> bool:
    """Whether the game's first action is to be selected."""
    return s.round == 1 and s.shields == 0


def _rounds_to_come(s: Position, pace: float) -> float:
    """Whole rounds after this one. Each action comes up at most once a round."""
    if s.triggered:
        return 0.0
    fewest = MAX_MAGIC
    for k in s.kingdoms:
        fewest = min(fewest, steps_to_end(k))
    if fewest == 0:
        return 0.0
    shields = s.content.shields
    return max(0.3, pace * fewest - float(shields - size(s.shields)) / shields * 0.6)
