"""Self-play games for training: what the quick policy chose, and how each choice turned out."""

from math import exp
from typing import Final, final

from gamenight.bots.playouts import play_out
from gamenight.core.network import Tape
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

KEEP_ONE_IN: Final = 12
"""Positions of one game are much alike, so few are kept for the evaluation."""
STAGE_ONE_IN: Final = 3
"""A critic also learns from the starts of some stages, as that is where play-outs ask it."""
WHIM_ONE_IN: Final = 2
"""Of the moves that set a game's pattern, those that are made at random."""
TRIED: Final = 4
DARING: Final = 3.0
"""A move's odds of being tried fall e times with each so much of its score."""
UNTRIED: Final = -1.0


@final
class Notes:
    """What came of the decisions on a tape."""

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.advantages: list[float] = []
        """For each decision, how much better its seat did than was expected."""
        self.worths: dict[int, list[float]] = {}
        """For some, by their number, the chance of winning that each move proved to have."""
        self.owners: list[tuple[int, int]] = []
        """The stage and the seat of each that was made in this game."""

    def is_behind(self) -> bool:
        return len(self.advantages) + len(self.owners) < len(self.tape.picks)


@final
class Rehearsal:
    """With `study_one_in`, some decisions are forked, and their moves played on the same dice."""

    def __init__(
        self, tapes: list[Tape], td_lambda: float, study_one_in: int = 0, lookahead: int = 1
    ) -> None:
        self.notes = [Notes(tape) for tape in tapes]
        self._td_lambda = td_lambda
        self._study_one_in = study_one_in
        self._lookahead = lookahead
        self.samples: list[tuple[list[list[float]], list[float]]] = []
        """Each seat's features in a position, and each seat's outcome."""

    def play(self, world: State, seats: list[Strategy], rng: Rng) -> list[float]:
        """Finish the game with a strategy for each seat, and give each seat's outcome."""
        judge = seats[0]
        values: list[list[float]] = []
        kept: list[list[list[float]]] = []
        stage = 0
        while world.movers != 0:
            seat = world.first_mover()
            moves = world.moves(seat)
            if len(moves) == 1:
                world.step(seat, moves[0])
                continue
            if len(values) == 0 or judge.reach > 0 or judge.stage(world) != stage:
                stage = judge.stage(world)
                self._pause(judge.critic is not None and rng.below(STAGE_ONE_IN) != 0)
                values.append(judge.evaluate(world))
                self._pause(False)
            if rng.below(KEEP_ONE_IN) == 0:
                kept.append(judge.standings(world))
                if judge.critic is not None:  # so that it also knows the middle of a stage
                    judge.chances(kept[-1])
            if judge.sets_a_pattern(world) and rng.below(WHIM_ONE_IN) == 0:
                action = rng.pick(moves)
            else:
                action = seats[seat].playout(world, seat, rng)
            for notes in self.notes:
                while notes.is_behind():
                    notes.owners.append((len(values) - 1, seat))
                    if notes.tape.picks[-1] >= 0 and self._is_studied(rng):
                        worths = self._study(world, seat, seats[seat], notes.tape, rng)
                        notes.worths[len(notes.tape.picks) - 1] = worths
            world.step(seat, action)
        outcome = judge.outcome(world)
        self._settle([*values, outcome])
        self.samples.extend([(features, outcome) for features in kept])
        return outcome

    def _is_studied(self, rng: Rng) -> bool:
        return self._study_one_in > 0 and rng.below(self._study_one_in) == 0

    def _study(
        self, world: State, seat: int, strategy: Strategy, tape: Tape, rng: Rng
    ) -> list[float]:
        scores = tape.scores
        worths = [UNTRIED] * len(scores)
        top = max(scores)
        odds = [exp(max(-30.0, (score - top) / DARING)) for score in scores]
        last_stage, choices = strategy.stage(world) + self._lookahead, rng.fork()
        self._pause(True)
        move = scores.index(top)
        for _ in range(min(TRIED, len(scores))):
            branch, same_choices = world.copy(), choices.copy()
            tape.forced = move
            branch.step(seat, strategy.playout(branch, seat, same_choices))
            worths[move] = play_out(branch, strategy, last_stage, same_choices)[seat]
            odds[move] = 0.0
            move = rng.weighted(odds)
        self._pause(False)
        return worths

    def _pause(self, paused: bool) -> None:
        for notes in self.notes:
            notes.tape.paused = paused

    def _settle(self, values: list[list[float]]) -> None:
        """A critic, which picks no move, should have foreseen the chances as they turned out."""
        credit = self._credit(values)
        for notes in self.notes:
            for at, seat in notes.owners:
                if notes.tape.picks[len(notes.advantages)] < 0:
                    chances = [values[at][i] + credit[at][i] for i in range(len(values[at]))]
                    notes.worths[len(notes.advantages)] = chances
                notes.advantages.append(credit[at][seat])
            notes.owners = []

    def _credit(self, values: list[list[float]]) -> list[list[float]]:
        """Generalised advantage estimation: a stage's change of value, and a share of the rest."""
        credit = [[0.0] * len(values[0]) for _ in values]
        for at in range(len(values) - 2, -1, -1):
            for seat in range(len(values[at])):
                change = values[at + 1][seat] - values[at][seat]
                credit[at][seat] = change + self._td_lambda * credit[at + 1][seat]
        return credit
