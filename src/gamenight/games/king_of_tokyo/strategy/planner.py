"""Expectimax over a turn.

The rest of the turn is played out for every hand that the dice could end on, and judged.
The rerolls are then solved exactly for those values. A duel without cards has so few ends of
a turn that each is judged by solving the rival's next turn too, the likeliest first.
"""

from typing import Final, cast, final

from gamenight.games.king_of_tokyo.engine import actions, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.dice import (
    ENERGY,
    HAND_INDEX,
    HANDS,
    HEART,
    ONE,
    THREE,
    count,
    die,
    size,
)
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.expectimax import lattice
from gamenight.games.king_of_tokyo.strategy.picking import with_wild
from gamenight.games.king_of_tokyo.strategy.policy import Policy
from gamenight.games.king_of_tokyo.strategy.using import usual_moves
from gamenight.sdk import NONE, Advice, Budget, Rng, Strategy

PASS_COST: Final = 50
"""In simulations, of judging every final hand once."""
MAX_PASSES: Final = 24
"""Passes differ only in the cards turned up and the dice rolled before the turn ends."""
CONTENDERS: Final = 4
"""The hands worth a deeper look are those that so many of the best keeps lead to."""
LONGEST_TURN: Final = 30
"""In moves. Under house rules a turn may have hundreds, and is then judged part of the way."""
CLOSE: Final = 0.04
RARE: Final = 0.002
TIE: Final = 1e-9


def _minds_stray_numbers(s: Position) -> bool:
    """Whether one or two of a number can matter to the roller."""
    if s.extras is not None and s.extras.ice != NONE:
        return True
    for power in s.me().cards.powers:
        if power.when in (v.ROLLING, v.ROLLED) or power.ability.count == v.PER_DIE:
            return True
        for condition in power.ability.conditions:
            if condition.word in (v.SHOWS, v.LACKS, v.ALIKE):
                return True
    return False


def _first_alike(s: Position, first: int, end: int) -> list[int]:
    """For each hand, the first that differs from it only in dice that do nothing."""
    alike = list(range(end))
    if not _minds_stray_numbers(s):
        wounds = 0 if s.me().in_tokyo() else s.me().max_life() - s.me().life
        seen: dict[int, int] = {}
        for i in range(first, end):
            hand = HANDS[i]
            for face in range(ONE, THREE + 1):
                if count(hand, face) < 3:
                    hand -= count(hand, face) * die(face)
            if not s.with_cards and s.extras is None:
                hand -= count(hand, ENERGY) * die(ENERGY)
                hand -= max(0, count(hand, HEART) - wounds) * die(HEART)
            alike[i] = seen.setdefault(hand, i)
    return alike


def _ranked(losses: list[tuple[float, int]]) -> list[Advice]:
    return [Advice(action, min(1.0, -loss)) for loss, action in sorted(losses)]


@final
class Planner:
    def __init__(self, strategy: Strategy, policy: Policy, budget: Budget, rng: Rng) -> None:
        self.strategy = strategy
        self.policy = policy
        self.budget = budget
        self.rng = rng
        self.deeper: Planner | None = None
        """If set, it judges the end of a turn by planning the next."""

    def rerolls(self, s: Position) -> list[Advice]:
        """The roller's moves, best first."""
        dice: int = size(s.dice)
        stopping = self._stopping(self._world(s, s.active))
        passes = 1
        while self._may_go_on(s, passes):
            again = self._stopping(self._world(s, s.active))
            passes += 1
            for i in range(len(stopping)):
                stopping[i] += (again[i] - stopping[i]) / passes
        if not s.with_cards and s.living() == 2:
            odds = lattice().reach(stopping, s.dice, s.rolls_left, CONTENDERS)
            self._deepen(self._world(s, s.active), stopping, odds, 1.0)
        keeping = lattice().solve(stopping, dice, s.rolls_left)
        losses: list[tuple[float, int]] = []
        for action in usual_moves(s, s.active):
            if action == actions.STOP:
                value = stopping[HAND_INDEX[s.dice]] + TIE
            elif action == actions.DWELL:
                one_more = lattice().solve(stopping, dice, s.rolls_left + 1)
                value = one_more[HAND_INDEX[s.dice - die(THREE)]]
            else:
                value = keeping[action - actions.KEEP]
            losses.append((-value, with_wild(s, action)))
        return _ranked(losses)

    def duel_choice(self, s: Position, seat: int) -> list[Advice]:
        """One of two monsters' moves, best first, by the turn that each leads to."""
        moves = s.moves(seat)
        totals = [0.0] * len(moves)
        passes = 0
        while passes == 0 or self._may_go_on(s, passes):
            world = self._world(s, seat)
            for i, action in enumerate(moves):
                until = 0.0 if s.with_cards else (i + 1) / len(moves)
                totals[i] += self._next_turn(_after(world, seat, action), s.turn, seat, until)
            passes += 1
        return _ranked([(-totals[i] / passes, moves[i]) for i in range(len(moves))])

    def _deepen(self, s: Position, values: list[float], reach: list[float], until: float) -> None:
        """Judge the likeliest hands again, a turn further on, until that share of the budget.

        Those that are left move by the mean correction, so that neither kind is favoured.
        """
        dice: int = size(s.dice)
        first = lattice().starts[dice]
        alike = _first_alike(s, first, len(values))
        odds = [0.0] * len(values)
        for i, chance in enumerate(reach):
            odds[alike[i]] += chance
        self.deeper = Planner(self.strategy, self.policy, self.budget, self.rng)
        shifts: dict[int, float] = {}
        total = 0.0
        weight = 1e-9
        for rarity, i in sorted([(-odds[i], i) for i in range(first, len(odds)) if odds[i] > RARE]):
            if self.budget.used() >= until:
                break
            shifts[i] = self._stopping_on(s, i) - values[i]
            total -= rarity * shifts[i]
            weight -= rarity
        for i in range(first, len(values)):
            if 0 < values[i] < 1:
                values[i] += shifts.get(alike[i], total / weight)
        self.deeper = None

    def _world(self, s: Position, seat: int) -> Position:
        return cast(Position, s.sample(seat, self.rng.fork()))

    def _may_go_on(self, s: Position, passes: int) -> bool:
        room = self.budget.used() * (passes + 1) <= passes
        return s.with_cards and passes < MAX_PASSES and room

    def _next_turn(self, s: Position, turn: int, seat: int, until: float = 0.0) -> float:
        """A duellist's chance just before the first roll that follows this turn."""
        while s.movers != 0 and (s.turn == turn or s.asked != steps.ROLLING):
            s.step(s.first_mover(), self.policy.choose(s, s.first_mover(), self.rng))
        if s.movers == 0:
            return self.strategy.outcome(s)[seat]
        stopping, dice, rolls = self._stopping(s), size(s.dice), s.rolls_left + 1
        if until > 0:
            self._deepen(s, stopping, lattice().reach_afresh(stopping, dice, rolls), until)
        chance = lattice().solve(stopping, dice, rolls)[0]
        return chance if s.active == seat else 1.0 - chance

    def _stopping(self, s: Position) -> list[float]:
        """The roller's chance if it stops on each hand."""
        first = lattice().starts[size(s.dice)]
        end = lattice().starts[size(s.dice) + 1]
        alike = _first_alike(s, first, end)
        values = [0.0] * end
        for i in range(first, end):
            values[i] = self._stopping_on(s, i) if alike[i] == i else values[alike[i]]
        self.budget.spend(PASS_COST)
        return values

    def _stopping_on(self, s: Position, hand: int) -> float:
        branch = cast(Position, s.copy())
        branch.dice = branch.kept = HANDS[hand]
        branch.step(s.active, actions.STOP)
        return self.finish_turn(branch, s.turn)[s.active]

    def _answer_hit(self, s: Position, seat: int, turn: int) -> list[float]:
        """Yield or stay, whichever suits the seat; only a close call is judged deeply both ways."""
        evaluator = self.deeper or self
        yielding = evaluator.finish_turn(_after(s, seat, actions.YIELD), turn)
        staying = evaluator.finish_turn(_after(s, seat, actions.STAY), turn)
        if evaluator is not self:
            gap = yielding[seat] - staying[seat]
            if gap > -CLOSE:
                yielding = self.finish_turn(_after(s, seat, actions.YIELD), turn)
            if gap < CLOSE:
                staying = self.finish_turn(_after(s, seat, actions.STAY), turn)
            if abs(gap) >= CLOSE:
                return yielding if gap > 0 else staying
        return yielding if yielding[seat] > staying[seat] else staying

    def finish_turn(self, s: Position, turn: int) -> list[float]:
        """Each seat's chance once the turn is over, if rivals yield just when it suits them."""
        last = s.moves_made + LONGEST_TURN
        while s.movers != 0 and s.turn == turn and s.moves_made < last:
            seat = s.first_mover()
            if s.asked in (steps.YIELDING, steps.ESCAPING):
                return self._answer_hit(s, seat, turn)
            s.step(seat, self.policy.choose(s, seat, self.rng))
        if s.movers == 0:
            return self.strategy.outcome(s)
        if self.deeper is None:
            return self.strategy.evaluate(s)
        chance = self.deeper._next_turn(s, turn, s.active)
        return [chance if seat == s.active else 1.0 - chance for seat in range(s.players)]


def _after(s: Position, seat: int, action: int) -> Position:
    branch = cast(Position, s.copy())
    branch.step(seat, action)
    return branch
