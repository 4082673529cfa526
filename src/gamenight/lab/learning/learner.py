"""One learner's share of a round of self-play.

It improves its own copy of the networks by policy gradient. In the same games, half of the seats
have each knob nudged one way and half the other, which shows the better way (SPSA).
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from typing import Any

from gamenight.bots.rehearsal import Rehearsal
from gamenight.core.errors import GameError
from gamenight.core.formats.weights import Weights
from gamenight.core.game import Game
from gamenight.core.network import Tape
from gamenight.core.rng import Rng, seeded
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.gradient import Table, policy_gradient
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.teaching import Examples, examples_in

with needs("train"):
    import numpy as np

REPRICE_ONE_IN = 4
MEMORY = 100
"""The number of updates over which the usual size of a gradient is averaged."""


@dataclass
class Copy:
    """A network's numbers, a row for each input, and the mean squares of their gradients."""

    rows: Table
    squares: Table
    """For each input, of its direct weight and of its hidden ones together."""

    def improve(self, gradient: Table, rate: float, updates: int) -> None:
        """A step of RMSProp."""
        now = np.stack([gradient[:, 0] ** 2, (gradient[:, 1:] ** 2).mean(axis=1)], axis=1)
        self.squares = self.squares + (now - self.squares) / min(MEMORY, updates)
        usual = np.repeat(np.sqrt(self.squares) + 1e-9, [1, gradient.shape[1] - 1], axis=1)
        self.rows = self.rows + rate * np.clip(gradient / usual, -4, 4)


@dataclass(frozen=True)
class Findings:
    copies: list[Copy]
    examples: list[list[Examples]]
    """For each network."""
    nudges: Table
    lead: float
    """The standard errors by which the nudges beat their opposites."""
    moments: regression.Moments


@dataclass(frozen=True)
class Lesson:
    """With no `pace` and no `study`, the policy plays its best, for the evaluation's sake."""

    game: Game
    plan: Plan
    round: int
    weights: Weights
    copies: list[Copy]
    nudges: Table
    pace: float
    """The share of the rate at which it learns by itself."""
    study: bool
    """Whether search plays out some of its decisions."""

    def __call__(self, learner: int) -> Findings:
        seed = f"train/{self.plan.seed}/round {self.round}/{learner}"
        rng = seeded(seed, "train")
        nudges = self.nudges * [(2 * rng.below(2) - 1) * (self.pace > 0) for _ in self.nudges]
        game, course = self.game, self.game.strategy.course
        if (self.pace > 0 or self.study) and learner % REPRICE_ONE_IN == REPRICE_ONE_IN - 1:
            game = repriced(game, course.prices, rng)
        sides = [self._strategy(game, nudges)]
        sides.append(self._strategy(game, -nudges) if self.pace > 0 else sides[0])
        copies = [Copy(copy.rows, copy.squares) for copy in self.copies]
        examples: list[list[Examples]] = [[] for _ in copies]
        leads, samples, pairs = [], [], max(1, course.games // 2)
        for step in range(course.study_steps if self.study else course.steps):
            rehearsal = self._rehearsal(sides, copies)
            for number in range(step * pairs, (step + 1) * pairs):
                setting = self.plan.setting(course, number + learner)
                leads.append(_lead(rehearsal, game, setting, f"{seed}/{number}", sides, rng))
            samples += rehearsal.samples
            updates = self.round * course.steps + step + 1
            for copy, notes, found in zip(copies, rehearsal.notes, examples, strict=True):
                if notes.worths:
                    found.append(examples_in(notes, len(copy.rows)))
                elif notes.advantages and self.pace > 0:
                    scaled = np.array(notes.advantages) / (np.std(notes.advantages) + 0.01)
                    gradient = policy_gradient(copy.rows, notes.tape, scaled, course.entropy_bonus)
                    copy.improve(gradient, self.pace * course.rate, updates)
        lead = float(np.sum(leads) / (np.linalg.norm(leads) + 1e-9))
        moments = regression.moments(regression.arrays(samples), np.array(sides[0].weights))
        return Findings(copies, examples, nudges, lead, moments)

    def _strategy(self, game: Game, nudges: Table) -> Strategy:
        knobs = zip(self.weights.policy.items(), nudges.tolist(), strict=True)
        policy = {name: value + nudge for (name, value), nudge in knobs}
        return game.make_strategy(self.weights._replace(policy=policy))

    def _rehearsal(self, sides: list[Strategy], copies: list[Copy]) -> Rehearsal:
        tapes, course = [Tape() for _ in copies], self.game.strategy.course
        for side in sides:
            for network, copy, tape in zip(side.networks, copies, tapes, strict=True):
                studied = self.study and network.name in course.studied
                network.tape = tape if self.pace > 0 or studied or network.is_critic else None
                for declared, row in zip(network.declared, copy.rows.tolist(), strict=True):
                    declared.load(row)
        return Rehearsal(
            tapes, course.td_lambda, self.study * course.study_one_in, course.lookahead
        )


def _lead(
    rehearsal: Rehearsal,
    game: Game,
    setting: tuple[int, dict[str, Any]],
    seed: str,
    sides: list[Strategy],
    rng: Rng,
) -> float:
    """Play a deal twice, the sides changing seats, and give the first side's lead."""
    (players, options), lead = setting, 0.0
    for swap in (0, 1):
        order = [(seat + swap) % 2 for seat in range(players)]
        outcome = rehearsal.play(game.new(players, seed, options), [sides[i] for i in order], rng)
        lead += sum(-value if side else value for side, value in zip(order, outcome, strict=True))
    return lead


def repriced(game: Game, patterns: list[str], rng: Rng) -> Game:
    """The game with some prices one higher or lower, if it accepts them."""
    changes = {
        path: max(min(number, 1), number + rng.below(3) - 1)
        for path, number in _numbers(game.content())
        if any(fnmatch(path, pattern) for pattern in patterns)
    }
    with suppress(GameError):
        return game.variant(changes) if changes else game
    return game


def _numbers(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, int]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _numbers(value, f"{prefix}{name}.")
        elif type(value) is int:
            yield prefix + name, value
