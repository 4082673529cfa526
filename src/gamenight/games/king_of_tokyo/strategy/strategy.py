"""King of Tokyo's bots.

`easy` and `normal` follow rules of thumb. `hard` plays out the rest of the turn for every
possible final hand, judges where each leads, and solves its rerolls exactly for those values.
Its other decisions go to the general search.
"""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Final, cast, final

from gamenight.core.rng import Rng
from gamenight.core.state import State
from gamenight.core.strategy import Advice, Budget, Strategy
from gamenight.games.king_of_tokyo.engine import actions, cards, steps
from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    HAND_INDEX,
    HANDS,
    THREE,
    count,
    die,
    size,
)
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import WINNING_VP
from gamenight.games.king_of_tokyo.strategy.expectimax import Lattice
from gamenight.games.king_of_tokyo.strategy.features import FEATURES, Tally, assess
from gamenight.games.king_of_tokyo.strategy.knobs import BEGINNER, KNOBS
from gamenight.games.king_of_tokyo.strategy.policy import choose, keep_action
from gamenight.games.king_of_tokyo.strategy.shopping import is_suicide
from gamenight.games.king_of_tokyo.strategy.wishes import Wishes

if TYPE_CHECKING:
    from gamenight.core.weights import Weights

PASS_COST: Final = 100
"""In simulations, of judging every final hand once."""
MAX_PASSES: Final = 24
"""Passes differ only in the cards turned up and the dice rolled before the turn ends."""
TIE: Final = 1e-9


@final
class TokyoStrategy(Strategy):
    def __init__(self, tuned: Weights) -> None:
        super().__init__(tuned, FEATURES, KNOBS)
        self.expand_after = 0  # the dice scatter play-outs too widely for a tree to fill
        self._beginner = [BEGINNER.get(name, start) for name, start in KNOBS.items()]
        self._lattice: Lattice | None = None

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
        if s.asked != steps.ROLLING or s.rolls_left == 0 or 0 < budget.simulations < PASS_COST:
            return None
        lattice = self._lattice or Lattice()
        self._lattice = lattice
        dice: int = size(s.dice)
        stopping = self._final_values(
            s, lattice.starts[dice], lattice.starts[dice + 1], budget, rng
        )
        keeping = lattice.solve(stopping, dice, s.rolls_left)
        ranking: list[tuple[float, int]] = []
        for action in s.moves(seat):
            if action == actions.STOP:
                value = stopping[HAND_INDEX[s.dice]] + TIE
            elif action == actions.DWELL:
                holding = lattice.holding(keeping, dice)
                value = lattice.keeping(holding, dice)[HAND_INDEX[s.dice - die(THREE)]]
            else:
                value = keeping[action - actions.KEEP]
            ranking.append((-value, action))
        return [Advice(action, min(1.0, -loss)) for loss, action in sorted(ranking)]

    def _final_values(
        self, s: Position, first: int, end: int, budget: Budget, rng: Rng
    ) -> list[float]:
        """The roller's chance of winning if it stops on each of these hands."""
        totals = [0.0] * end
        passes = 0
        while passes == 0 or (s.with_cards and passes < MAX_PASSES and budget.used() < 0.8):
            world = s.sample(s.active, rng.fork())
            for i in range(first, end):
                branch = cast(Position, world.copy())
                branch.dice = branch.kept = HANDS[i]
                branch.step(s.active, actions.STOP)
                totals[i] += self._finish_turn(branch, s.turn)[s.active]
            passes += 1
            budget.spend(PASS_COST)
        return [total / passes for total in totals]

    def _finish_turn(self, s: Position, turn: int) -> list[float]:
        """Each seat's chance once the turn is over, if rivals yield just when it suits them."""
        while s.movers != 0 and s.turn == turn:
            seat = s.first_mover()
            if s.asked in (steps.YIELDING, steps.JETTING):
                other = cast(Position, s.copy())
                other.step(seat, actions.YIELD)
                s.step(seat, actions.STAY)
                yielding = self._finish_turn(other, turn)
                staying = self._finish_turn(s, turn)
                return yielding if yielding[seat] > staying[seat] else staying
            s.step(seat, choose(s, seat, self.knobs))
        return self.outcome(s) if s.movers == 0 else self.evaluate(s)
