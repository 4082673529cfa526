"""Rounds of self-play: learners work apart, and what they find is pooled."""

from __future__ import annotations

from math import sqrt
from typing import Any, NamedTuple

from gamenight.core.formats.weights import Weights, parse
from gamenight.core.game import Game
from gamenight.core.network import ROW, Network
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.checkpoint import KIND, Checkpoint
from gamenight.lab.learning.gradient import Table
from gamenight.lab.learning.learner import Copy, Findings, Lesson
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.teaching import Pull, pooled, teach, to_chances, to_worths
from gamenight.lab.runs.workers import WorkerPool

with needs("train"):
    import numpy as np

NUDGE = 0.25
"""The share of its starting value by which a knob is tried higher and lower."""
KNOB_RATE = 1.25
"""With this, a knob that does not matter wanders by about one nudge in a whole run."""
STUDY_RATE = 0.03
CRITIC_RATE = 0.003
CLOSING = 10
"""One round in so many, at the end, only fits the evaluation to the finished policy."""

Standing = dict[str, Any]
"""Where a round leaves the run, as JSON: the parts of `Weights`, `squares` and `losses`."""


def play_rounds(
    plan: Plan, steps: Checkpoint, pool: WorkerPool
) -> tuple[Weights, dict[str, float]]:
    """The new weights, and the log loss of the evaluation on games that it had not yet seen."""
    game = steps.game
    standing = first = _first(game, plan, steps.start)
    nudges = NUDGE * np.maximum(np.abs(game.make_strategy(Weights()).knobs), 0.1)
    losses = []
    for number in range(plan.rounds):
        standing = steps.step(_round, game, plan, number, standing, nudges, pool)
        losses.append(standing["losses"])
    for name, rows in standing["networks"].items():
        for row, noise in zip(rows.values(), first["networks"][name].values(), strict=True):
            if plan.from_scratch and np.allclose(row[1:], noise[1:], 0, 1e-5):  # it never came up
                row[1:] = [0.0] * (ROW - 1)
    report = {
        "log_loss_of_guessing": losses[-1][0],
        "log_loss_before": losses[0][1],
        "log_loss_after": losses[-1][1],
    }
    return parse(KIND, standing), report


def _first(game: Game, plan: Plan, start: Weights) -> Standing:
    """Hidden units that all start at 0 would stay alike, so new ones start at random."""
    rng = np.random.default_rng(plan.seed % 2**63)

    def rows(network: Network) -> dict[str, list[float]]:
        known = start.networks.get(network.name, {})
        spreads = [0.1 if each is network.output else 0.3 for each in network.declared]
        if network.is_critic:  # `teach` starts it, once it has seen the features' sizes
            spreads = [0.0] * len(spreads)
        return {
            each.name: list(known.get(each.name, [each.direct, *rng.normal(0, spread, ROW - 1)]))
            for each, spread in zip(network.declared, spreads, strict=True)
        }

    networks = game.make_strategy(start).networks
    return start._asdict() | {
        "networks": {network.name: rows(network) for network in networks},
        "squares": {network.name: [[0.0, 0.0]] * len(network.declared) for network in networks},
    }


class Term(NamedTuple):
    """A round's place in the run: first practice, then study, and then the closing rounds."""

    number: int
    practice_ends: int
    study_ends: int
    rounds: int

    def pace(self, start: int, stop: int) -> float:
        """In full for the first half of these rounds, and then less and less."""
        if not start <= self.number < stop:
            return 0.0
        return min(1.0, 2 * (1 - (self.number - start) / (stop - start)))

    @property
    def practice(self) -> float:
        return self.pace(0, self.practice_ends)

    @property
    def study(self) -> float:
        return self.pace(self.practice_ends, self.study_ends)


def _round(
    game: Game, plan: Plan, number: int, standing: Standing, nudges: Table, pool: WorkerPool
) -> Standing:
    weights, course = parse(KIND, standing), game.strategy.course
    learning = plan.rounds - plan.rounds // CLOSING
    practice = learning - int(learning * course.study_share * bool(course.studied))
    term = Term(number, practice, learning, plan.rounds)
    copies = [
        Copy(np.array(list(rows.values())), np.array(standing["squares"][name]))
        for name, rows in weights.networks.items()
    ]
    bare = weights._replace(networks={})
    lesson = Lesson(game, plan, number, bare, copies, nudges, term.practice, term.study > 0)
    found = pool(lesson, range(plan.learners))
    moments = regression.Moments(*map(sum, zip(*(f.moments for f in found), strict=True)))
    after: Standing = {
        "evaluation": _evaluation(game.strategy, weights, term, moments),
        "policy": _knobs(weights, term, found),
        "networks": {},
        "squares": {},
        "losses": [total / max(1, moments.samples) for total in (moments.guessing, moments.loss)],
    }
    for i, (name, inputs) in enumerate(weights.networks.items()):
        rows = _rows(game.strategy, i, term, found, plan.seed)
        after["networks"][name] = dict(zip(inputs, rows.round(5).tolist(), strict=True))
        after["squares"][name] = np.mean([f.copies[i].squares for f in found], axis=0).tolist()
    return after


def _knobs(weights: Weights, term: Term, found: list[Findings]) -> dict[str, float]:
    knobs = np.array(list(weights.policy.values()))
    if term.practice:
        usual_lead = max(1.0, sqrt(sum(f.lead**2 for f in found) / len(found)))
        rate = term.practice * KNOB_RATE / sqrt(term.practice_ends * len(found)) / usual_lead
        knobs += rate * sum(f.lead * f.nudges for f in found)
    return dict(zip(weights.policy, knobs.tolist(), strict=True))


def _evaluation(
    strategy: Strategy, weights: Weights, term: Term, moments: regression.Moments
) -> dict[str, float]:
    evaluation, memory = np.array(list(weights.evaluation.values())), strategy.course.memory
    if term.practice or strategy.critic is None:  # a critic needs it to stand still in the end
        closed = term.number - term.study_ends
        rounds = min(memory, term.number + 1) if closed < 0 else int(memory) + closed
        evaluation += 1 / rounds * regression.newton_step(moments, evaluation)
    return dict(zip(weights.evaluation, evaluation.tolist(), strict=True))


def _rows(strategy: Strategy, network: int, term: Term, found: list[Findings], seed: int) -> Table:
    """The mean of the learners' copies of a network, taught whatever examples they brought."""
    rows: Table = np.mean([f.copies[network].rows for f in found], axis=0)
    if not (lots := [lot for f in found for lot in f.examples[network]]):
        return rows
    pull: Pull = to_worths(strategy.course.finesse)
    rate = STUDY_RATE * term.study
    if strategy.networks[network].is_critic:
        pull, rate = to_chances, CRITIC_RATE * term.pace(0, term.rounds)
    return teach(rows, pooled(lots), pull, rate, [seed % 2**63, term.number])
