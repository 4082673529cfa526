"""How a seat stands, for judging its chance of winning."""

from collections.abc import Mapping
from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import DONE
from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import IDLE, KEEPING, SOWING, TAKING
from gamenight.games.tiny_towns.strategy.evaluation import Plan
from gamenight.games.tiny_towns.strategy.evaluators import Evaluators
from gamenight.games.tiny_towns.strategy.plans import alone, best_plan, unguarded
from gamenight.games.tiny_towns.strategy.policy_features import signatures
from gamenight.sdk import Things, weighted_sum

STARTS: Final = {
    "score": 0.8, "hopes": 0.6, "room": 0.0, "free_hand": 0.5, "solo": 0.0, "solo_room": 0.0,
    "solo_hopes": 0.0, "active": 0.0, "spare": 0.0, "cramped": 0.0, "strays": 0.0, "welcome": 0.0,
    "finishing": 0.0, "hammer": 0.0, "land": 0.0, "open_colours": 0.0,
}  # fmt: skip
SOLO_SPREAD: Final = 5.0
"""The points by which a solo game's odds of counting as a success grow e times."""


def top_rank(content: Content) -> float:
    return content.ranks[0][0] - 0.5


@final
class Features:
    """A building counts once it stands, and a monument also while it could."""

    def __init__(self, content: Content, learned: Mapping[str, float]) -> None:
        self.starts = STARTS.copy()
        self._has = Things(self.starts, "has.", signatures(content.numbered), learned)
        self._may = Things(self.starts, "may_build.", signatures(content.monuments), learned)
        self._weights = [float(learned.get(name, n)) for name, n in self.starts.items()]

    def of(self, s: Position, seat: int, evaluators: Evaluators) -> list[float]:
        sharpness = sharpness_of(s)
        if s.places[seat]:
            return [sharpness * s.total(seat, seat), *[0.0] * (len(self.starts) - 1)]
        # As the round began: what a rival has done since is, in a resampled world, a random guess.
        town = unguarded(s.shown[seat] if s.active() > 1 else s.towns[seat])
        evaluator = evaluators.of(s, seat, town, evaluators.at_a_table)
        between_rounds = town.step in (IDLE, KEEPING, SOWING, TAKING)
        plan = evaluator.plan(town, DONE) if between_rounds else best_plan(evaluator, town)
        values = self._of_plan(plan, sharpness, float(s.players == 1), alone(s), s.builder == seat)
        values[0] += sharpness * s.content.head_starts[seat]
        return values

    def points(self, plan: Plan, free_hand: bool) -> float:
        """What the evaluation makes of a town at a table, in points."""
        values = self._of_plan(plan, 1.0, 0.0, free_hand, False)
        return weighted_sum(values, self._weights) / max(0.1, self._weights[0])

    def _of_plan(
        self, plan: Plan, sharpness: float, solo: float, free_hand: bool, hammer: bool
    ) -> list[float]:
        town, score, content = plan.town, plan.layout.score, plan.town.content
        alive = float(town.empty() != 0)
        room = alive * float(empty_squares(town) - 1)
        values = [
            score - solo * top_rank(content),
            plan.value - score,
            room,
            room * float(free_hand),
            solo,
            solo * room,
            solo * (plan.value - score),
            alive,
            float(count(town.empty())),
            alive * 3 / float(1 + count(town.empty())),
            alive * float(count(plan.strays)),
            float(count(plan.welcome)),
            float(count(plan.finishing)),
            alive * float(hammer) / float(1 + count(town.empty())),
            room * room / 15,
            alive * float(count(plan.colours)),
        ]
        values = [value * sharpness for value in values] + [0.0] * (len(self.starts) - len(values))
        ahead = sharpness * room / 8
        for colour in range(i64(MONUMENT + 1)):
            if town.of(colour) != 0:
                built = float(count(town.of(colour)))
                self._has.add(values, town.card(colour).number, ahead * built)
        if town.monument is not NO_CARD and town.of(MONUMENT) == 0:
            self._may.add(values, content.monuments.index(town.monument), ahead * room / 8)
        return values


def sharpness_of(s: Position) -> float:
    """A lead means more as the active towns run out of room."""
    if s.players == 1:
        return 1 / SOLO_SPREAD
    room = 0
    for seat in range(s.players):
        if s.places[seat] == 0:
            room = max(room, empty_squares(s.towns[seat]))
    return 1.0 / sqrt(1.0 + room)
