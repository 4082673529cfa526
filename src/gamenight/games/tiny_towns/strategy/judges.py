"""A judge for any seat."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.judge import Judge, Memory
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.plans import alone, unguarded
from gamenight.games.tiny_towns.strategy.senses import Senses
from gamenight.sdk import Dial

MEMORIES: Final = 20
LAYOUTS: Final = 2000
"""A memory of so many is begun afresh."""


def as_others_see(s: Position, seat: int) -> Town:
    town = s.shown[seat].copy()
    if town.of(MONUMENT) == 0:
        town.monument = NO_CARD
    return unguarded(town)


@final
class Judges:
    """What one judge works out is kept for the next, as buildings change seldom."""

    def __init__(self, dial: Dial, content: Content) -> None:
        self.at_a_table = Taste(dial, False, Senses(dial.network("table"), content))
        self.alone = Taste(dial, True, Senses(dial.network("alone"), content))
        self._memories: dict[bytes, Memory] = {}

    def taste(self, s: Position) -> Taste:
        return self.alone if alone(s) else self.at_a_table

    def of(self, s: Position, seat: int, town: Town, taste: Taste) -> Judge:
        judge = fresh_judge(s, seat, taste)
        numbers = [card.number for card in s.cards]
        numbers += [town.monument.number + 1, judge.rival_halls, judge.place, int(taste.alone)]
        key = bytes(numbers)
        if key not in self._memories and len(self._memories) >= MEMORIES:
            self._memories = {}
        known = self._memories.get(key)
        if known is None or len(known.layouts) > LAYOUTS:
            self._memories[key] = judge.memory
        else:
            judge.memory = known
        return judge


def fresh_judge(s: Position, seat: int, taste: Taste) -> Judge:
    """While others play on, a town cannot count on its place or on its feast halls."""
    doubt = 0 if alone(s) else 1
    return Judge(taste, s.rival_halls(seat) + doubt, s.place(seat) + doubt)
