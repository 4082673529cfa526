"""King of Tokyo's bots.

`easy` and `normal` follow rules of thumb. `hard` plans its rerolls, and whether to yield in a
duel, by expectimax; its other decisions go to the general search.
"""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, cast, final

from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Strategy
from gamenight.games.king_of_tokyo.engine import actions, cards, steps
from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    count,
    die,
)
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import WINNING_VP
from gamenight.games.king_of_tokyo.strategy.features import FEATURES, Tally, assess
from gamenight.games.king_of_tokyo.strategy.knobs import BEGINNER, KNOBS
from gamenight.games.king_of_tokyo.strategy.planner import PASS_COST, Planner
from gamenight.games.king_of_tokyo.strategy.policy import choose, keep_action
from gamenight.games.king_of_tokyo.strategy.shopping import is_suicide
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights


@final
class TokyoStrategy(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0  # the dice scatter play-outs too widely for a tree to fill
        self._beginner = [BEGINNER.get(name, start) for name, start in KNOBS.items()]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self._beginner)

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.knobs)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return choose(cast(Position, state), seat, self.knobs)

    def candidates(self, state: State, seat: int) -> list[int]:
        s = cast(Position, state)
        m = s.monsters[seat]
        favourite = choose(s, seat, self.knobs)
        moves = s.moves(seat)
        second_life = m.has(cards.IT_HAS_A_CHILD)
        if m.incoming >= m.life and not second_life and s.asked != steps.JETTING:
            return [favourite]
        if s.asked == steps.BUYING and (m.vp >= WINNING_VP or s.living() == 1) and m.poison == 0:
            return [favourite]
        if s.asked == steps.ROLLING and s.rolls_left > 0:
            moves = self._near_keeps(s)
        elif s.asked in (steps.BUYING, steps.SNATCHING) and not second_life:
            moves = [a for a in moves if a < actions.BUY or not is_suicide(m, a - actions.BUY)]
        return [favourite, *[action for action in moves if action != favourite]]

    def _near_keeps(self, s: Position) -> list[int]:
        """Stopping, and the policy's dice with its mind changed about one face."""
        kept = Wishes(s, self.knobs).keepers(s.dice, s.rolls_left)
        near = {actions.STOP}
        for face in range(FACES):
            change = -count(kept, face) if count(kept, face) > 0 else count(s.dice, face)
            near.add(keep_action(s.dice, kept + change * die(face)))
        return sorted(near)

    def stage(self, state: State) -> int:
        return cast(Position, state).turn

    def horizon(self, state: State) -> int:
        return cast(Position, state).living() + 1

    def features(self, state: State, seat: int) -> list[float]:
        s = cast(Position, state)
        tally = Tally(self.weights, True)
        assess(s, s.monsters[seat], tally)
        return tally.items

    def evaluate(self, state: State) -> list[float]:
        """The usual softmax, without listing the many features that are 0."""
        s = cast(Position, state)
        odds: list[float] = []
        total = 1e-30
        for monster in s.monsters:
            tally = Tally(self.weights, False)
            assess(s, monster, tally)
            share = exp(min(tally.total, 200.0)) if monster.alive() else 0.0
            odds.append(share)
            total += share
        return [share / total for share in odds]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        if 0 < budget.simulations < PASS_COST:
            return None
        if s.asked == steps.ROLLING and s.rolls_left > 0:
            return Planner(self, budget, rng).rerolls(s)
        if s.asked in (steps.YIELDING, steps.JETTING) and s.living() == 2:
            return Planner(self, budget, rng).duel_choice(s, seat)
        return None
