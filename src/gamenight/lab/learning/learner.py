"""One learner's share of a round of self-play.

It improves its own copy of the networks by policy gradient. In the same games, half of the seats
have each knob nudged one way and half the other, which shows the better way (SPSA).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gamenight.bots.rehearsal import Rehearsal
from gamenight.core.formats.weights import Weights
from gamenight.core.game import Game
from gamenight.core.network import ROW, Network, Tape
from gamenight.core.rng import Rng, seeded
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.gradient import Table, policy_gradient
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.teaching import Examples, examples_in

with needs("train"):
    import numpy as np

MEMORY = 100
"""The number of updates over which the usual size of a gradient is averaged."""


@dataclass
class Copy:
    """A network's numbers, a row for each input, and the mean squares of their gradients."""

    names: list[str]
    rows: Table
    squares: Table
    """For each input, of its direct weight and of its hidden ones together."""

    def of(self, network: Network) -> Copy:
        """For the inputs that one game's network has. A new one has its starting weight."""
        known = dict(zip(self.names, np.hstack([self.rows, self.squares]).tolist(), strict=True))
        rows = np.array(
            [known.get(i.name, [i.direct, *[0.0] * (ROW + 1)]) for i in network.declared]
        )
        return Copy([each.name for each in network.declared], rows[:, :ROW], rows[:, ROW:])

    def improve(self, gradient: Table, rate: float, updates: int) -> None:
        """A step of RMSProp."""
        now = np.stack([gradient[:, 0] ** 2, (gradient[:, 1:] ** 2).mean(axis=1)], axis=1)
        self.squares = self.squares + (now - self.squares) / min(MEMORY, updates)
        usual = np.repeat(np.sqrt(self.squares) + 1e-9, [1, gradient.shape[1] - 1], axis=1)
        self.rows = self.rows + rate * np.clip(gradient / usual, -4, 4)


@dataclass(frozen=True)
class Findings:
    copies: dict[str, Copy]
    """By network, of the inputs that its game has."""
    examples: dict[str, list[Examples]]
    nudges: Table
    lead: float
    """The standard errors by which the nudges beat their opposites."""
    evaluation: dict[str, float]
    """The features that its game has, which `moments` are of."""
    moments: regression.Moments


@dataclass(frozen=True)
class Lesson:
    """With no `pace` and no `study`, the policy plays its best, for the evaluation's sake."""

    variant: Callable[[int, Rng], Game]
    """The game for each turn. Learners take turns across rounds, so even one meets every kind."""
    plan: Plan
    round: int
    weights: Weights
    copies: dict[str, Copy]
    nudges: Table
    pace: float
    """The share of the rate at which it learns by itself."""
    study: bool = False
    """Whether search plays out some of its decisions."""
    length: float = 1.0
    """Its share of the course's steps."""
    frozen: Weights = field(default_factory=Weights)
    """The numbers that are not to learn. If there are any, nor does the critic."""

    def __call__(self, learner: int) -> Findings:
        stage = "transfer" if any(self.frozen) else "round"
        seed = f"train/{self.plan.seed}/{stage} {self.round}/{learner}"
        rng = seeded(seed, "train")
        nudges = self.nudges * [(2 * rng.below(2) - 1) * (self.pace > 0) for _ in self.nudges]
        game = self.variant(self.round * self.plan.learners + learner, rng)
        sides = [self._strategy(game, nudges)]
        sides.append(self._strategy(game, -nudges) if nudges.any() else sides[0])
        judge, course = sides[0], sides[0].course
        copies = {each.name: self.copies[each.name].of(each) for each in judge.networks}
        examples: dict[str, list[Examples]] = {name: [] for name in copies}
        usual = course.study_steps if self.study else course.steps
        leads, samples, (steps, pairs) = [], [], self.plan.size(course, self.length * usual)
        for step in range(steps):
            rehearsal = self._rehearsal(sides, copies)
            for number in range(step * pairs, (step + 1) * pairs):
                setting = self.plan.setting(course, number + learner)
                leads.append(_lead(rehearsal, game, setting, f"{seed}/{number}", sides, rng))
            samples += rehearsal.samples
            updates = self.round * steps + step + 1
            for (name, copy), notes in zip(copies.items(), rehearsal.notes, strict=True):
                if notes.worths:
                    examples[name].append(examples_in(notes, len(copy.rows)))
                elif notes.advantages and self.pace > 0:
                    scaled = np.array(notes.advantages) / (np.std(notes.advantages) + 0.01)
                    gradient = policy_gradient(copy.rows, notes.tape, scaled, course.entropy_bonus)
                    gradient[
                        [each in self.frozen.networks.get(name, ()) for each in copy.names]
                    ] = 0
                    copy.improve(gradient, self.pace * course.rate, updates)
        lead = float(np.sum(leads) / (np.linalg.norm(leads) + 1e-9))
        moments = regression.moments(regression.arrays(samples), np.array(judge.weights))
        evaluation = dict(zip(judge.feature_names, judge.weights, strict=True))
        return Findings(copies, examples, nudges, lead, evaluation, moments)

    def _strategy(self, game: Game, nudges: Table) -> Strategy:
        knobs = zip(self.weights.policy.items(), nudges.tolist(), strict=True)
        policy = {name: value + nudge for (name, value), nudge in knobs}
        return game.make_strategy(self.weights._replace(policy=policy))

    def _rehearsal(self, sides: list[Strategy], copies: dict[str, Copy]) -> Rehearsal:
        tapes, course = [Tape() for _ in copies], sides[0].course
        for side in sides:
            for network, copy, tape in zip(side.networks, copies.values(), tapes, strict=True):
                learns = self.pace > 0 or (self.study and network.name in course.studied)
                learns = not any(self.frozen) if network.is_critic else learns
                network.tape = tape if learns else None
                network.load(copy.rows.tolist())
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
