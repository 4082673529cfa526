"""An evaluator for any seat."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.points import ONE_OF_EACH, RIVAL_COINS, with_rivals
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.evaluation import Evaluator, Memory
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.plans import alone, unguarded
from gamenight.games.tiny_towns.strategy.policy_features import PolicyFeatures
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
class Evaluators:
    """What one evaluator works out is kept for the next, as buildings change seldom."""

    def __init__(self, dial: Dial, content: Content) -> None:
        self.at_a_table = Taste(dial, False, PolicyFeatures(dial.network("table"), content))
        self.alone = Taste(dial, True, PolicyFeatures(dial.network("alone"), content))
        self._memories: dict[tuple[bytes, int], Memory] = {}

    def taste(self, s: Position) -> Taste:
        return self.alone if alone(s) else self.at_a_table

    def of(self, s: Position, seat: int, town: Town, taste: Taste) -> Evaluator:
        evaluator = fresh_evaluator(s, seat, taste)
        numbers = [card.number for card in s.cards]
        numbers += [town.monument.number + 1, evaluator.place, int(taste.alone)]
        key = (bytes(numbers), int(evaluator.rivals))
        if key not in self._memories and len(self._memories) >= MEMORIES:
            self._memories = {}
        known = self._memories.get(key)
        if known is None or len(known.layouts) > LAYOUTS:
            self._memories[key] = evaluator.memory
        else:
            evaluator.memory = known
        return evaluator


def fresh_evaluator(s: Position, seat: int, taste: Taste) -> Evaluator:
    """While others play on, a town cannot count on its place or on outdoing its neighbour."""
    doubt = 0 if alone(s) else 1
    rivals = s.rivals(seat) + doubt * ONE_OF_EACH
    if s.content.has_coins and not _compares_coins(s.towns[seat]):  # so that memories stay of use
        rivals = with_rivals(rivals, RIVAL_COINS, 0)
    return Evaluator(taste, rivals, s.place(seat) + doubt)


def _compares_coins(town: Town) -> bool:
    return len([card for card in [*town.cards, town.monument] if card.compares_coins]) > 0
