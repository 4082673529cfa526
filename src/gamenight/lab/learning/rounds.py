"""Rounds of self-play: learners work apart, and what they find is pooled."""

from __future__ import annotations

from math import sqrt
from typing import Any

from gamenight.core.critic import CRITIC
from gamenight.core.formats.weights import Weights, parse
from gamenight.core.game import Game
from gamenight.core.network import ROW, Network
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.checkpoint import KIND, Checkpoint
from gamenight.lab.learning.gradient import Table
from gamenight.lab.learning.learner import Copy, Lesson
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.teaching import Pull, pooled, teach, to_chances, to_worths
from gamenight.lab.runs.workers import Crew

with needs("train"):
    import numpy as np

NUDGE = 0.25
"""The share of its starting value by which a knob is tried higher and lower."""
KNOB_RATE = 1.25
"""With this, a knob that does not matter wanders by about one nudge in a whole run."""
EVALUATION_RATE = 0.4
STUDY_RATE = 0.03
CRITIC_RATE = 0.003
CLOSING = 10
"""One round in so many, at the end, only fits the evaluation to the finished policy."""

Standing = dict[str, Any]
"""Where a round leaves the run, as JSON: the parts of `Weights`, `squares` and `losses`."""


def play_rounds(plan: Plan, steps: Checkpoint, crew: Crew) -> tuple[Weights, dict[str, float]]:
    """The new weights, and the log loss of the evaluation on games that it had not yet seen."""
    game = steps.game
    standing = first = _first(game, plan, steps.start)
    nudges = NUDGE * np.maximum(np.abs(game.make_strategy(Weights()).knobs), 0.1)
    losses = []
    for number in range(plan.rounds):
        standing = steps.step(_round, game, plan, number, standing, nudges, crew)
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
        if network.name == CRITIC:  # `teach` starts it, once it has seen the features' sizes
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


def _round(
    game: Game, plan: Plan, number: int, standing: Standing, nudges: Table, crew: Crew
) -> Standing:
    weights = parse(KIND, standing)
    copies = [
        Copy(np.array(list(rows.values())), np.array(standing["squares"][name]))
        for name, rows in weights.networks.items()
    ]
    course = game.strategy.course
    learning = plan.rounds - plan.rounds // CLOSING
    practice = learning - int(learning * course.study_share * bool(course.studied))
    pace = _pace(number, 0, practice)
    study = practice <= number < learning
    bare = weights._replace(networks={})
    found = crew(
        Lesson(game, plan, number, bare, copies, nudges, pace, study), range(plan.learners)
    )

    knobs = np.array(list(weights.policy.values()))
    if pace:
        usual_lead = max(1.0, sqrt(sum(f.lead**2 for f in found) / len(found)))
        knob_rate = pace * KNOB_RATE / sqrt(practice * plan.learners) / usual_lead
        knobs += knob_rate * sum(f.lead * f.nudges for f in found)
    moments = regression.Moments(*map(sum, zip(*(f.moments for f in found), strict=True)))
    evaluation = np.array(list(weights.evaluation.values()))
    if pace or CRITIC not in weights.networks:  # a critic needs it to stand still in the end
        closed = number - learning
        share = max(EVALUATION_RATE, 1 / (number + 1)) if closed < 0 else 1 / (closed + 2)
        evaluation += share * regression.newton_step(moments, evaluation)
    after: Standing = {
        "evaluation": dict(zip(weights.evaluation, evaluation.tolist(), strict=True)),
        "policy": dict(zip(weights.policy, knobs.tolist(), strict=True)),
        "networks": {},
        "squares": {},
        "losses": [total / max(1, moments.samples) for total in (moments.guessing, moments.loss)],
    }
    for i, (name, inputs) in enumerate(weights.networks.items()):
        rows = np.mean([f.copies[i].rows for f in found], axis=0)
        if lots := [lot for f in found for lot in f.examples[i]]:
            pull: Pull = to_chances
            rate = CRITIC_RATE * _pace(number, 0, plan.rounds)
            if name != CRITIC:
                pull = to_worths(course.finesse)
                rate = STUDY_RATE * _pace(number, practice, learning)
            rows = teach(rows, pooled(lots), pull, rate, [plan.seed % 2**63, number])
        after["networks"][name] = dict(zip(inputs, rows.round(5).tolist(), strict=True))
        after["squares"][name] = np.mean([f.copies[i].squares for f in found], axis=0).tolist()
    return after


def _pace(number: int, start: int, stop: int) -> float:
    """In full for the first half of these rounds, and then less and less."""
    return min(1.0, 2 * (1 - (number - start) / (stop - start))) if start <= number < stop else 0.0
