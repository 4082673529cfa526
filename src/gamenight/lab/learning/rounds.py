"""Rounds of self-play in the game itself: learners work apart, and what they find is pooled."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gamenight.core.content.changes import numbers
from gamenight.core.errors import GameError
from gamenight.core.formats.weights import Weights, parse
from gamenight.core.game import Game
from gamenight.core.network import ROW, Network
from gamenight.core.rng import Rng
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.checkpoint import KIND, Checkpoint
from gamenight.lab.learning.gradient import Table
from gamenight.lab.learning.learner import Lesson
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.standing import (
    Standing,
    copies_in,
    nudged,
    nudges_for,
    opening,
    pace,
    pooled_copies,
    pooled_moments,
    stored,
    weights_of,
)
from gamenight.lab.learning.teaching import pooled, teach, to_chances, to_worths
from gamenight.lab.runs.workers import WorkerPool

with needs("train"):
    import numpy as np

STUDY_RATE = 0.03
CRITIC_RATE = 0.003
CLOSING = 10
"""One round in so many, at the end, only fits the evaluation to the finished policy."""
REPRICE_ONE_IN = 4


def play_rounds(
    game: Game, plan: Plan, steps: Checkpoint, pool: WorkerPool
) -> tuple[Weights, list[list[float]]]:
    """The new weights, and each round's log losses: of guessing, and of the evaluation."""
    standing = first = _first(game, plan, steps.start)
    starts = game.make_strategy(Weights())
    sizes = dict(zip(starts.knob_names, nudges_for(starts.knobs), strict=True))
    nudges = np.array([sizes.get(name, 0.0) for name in standing["policy"]])
    losses = []
    for number in range(plan.rounds):
        standing = steps.step(_round, game, plan, number, standing, nudges, pool)
        losses.append(standing["losses"])
    for name, rows in standing["networks"].items() if plan.from_scratch else ():
        for row, noise in zip(rows.values(), first["networks"][name].values(), strict=True):
            if np.allclose(row[1:], noise[1:], 0, 1e-5):  # it never came up
                row[1:] = [0.0] * (ROW - 1)
    return parse(KIND, standing), losses


def _first(game: Game, plan: Plan, start: Weights) -> Standing:
    """Hidden units that all start at 0 would stay alike, so a new network's start at random."""
    rng = np.random.default_rng(plan.seed % 2**63)

    def rows(network: Network) -> dict[str, list[float]]:
        known = start.networks.get(network.name, {})
        spreads = [0.1 if each is network.output else 0.3 for each in network.declared]
        if known or network.is_critic:  # `teach` starts a critic, once it has seen the features
            spreads = [0.0] * len(spreads)
        return {
            each.name: list(known.get(each.name, [each.direct, *rng.normal(0, spread, ROW - 1)]))
            for each, spread in zip(network.declared, spreads, strict=True)
        }

    strategy = game.make_strategy(start)
    return opening(weights_of(strategy, {each.name: rows(each) for each in strategy.networks}))


class Term(NamedTuple):
    """A round's place in the run: first practice, then study, and then the closing rounds."""

    number: int
    practice_ends: int
    study_ends: int

    @property
    def practice(self) -> float:
        return pace(self.number, 0, self.practice_ends)

    @property
    def study(self) -> float:
        return pace(self.number, self.practice_ends, self.study_ends)


def _round(
    game: Game, plan: Plan, number: int, standing: Standing, nudges: Table, pool: WorkerPool
) -> Standing:
    weights, strategy, course = parse(KIND, standing), game.strategy, game.strategy.course
    learning = plan.rounds - plan.rounds // CLOSING
    term = Term(
        number, learning - int(learning * course.study_share * bool(course.studied)), learning
    )
    copies = copies_in(standing)
    variant = partial(_repriced, game, course.prices if term.practice or term.study else [])
    lesson = Lesson(variant, plan, number, weights, copies, nudges, term.practice, term.study > 0)
    found = pool(lesson, range(plan.learners))
    copies = pooled_copies(copies, found)
    for network in strategy.networks:
        name, copy = network.name, copies[network.name]
        if lots := [lot for each in found for lot in each.examples[name]]:
            pull, rate = to_worths(course.finesse), STUDY_RATE * term.study
            if network.is_critic:
                pull, rate = to_chances, CRITIC_RATE * pace(number, 0, plan.rounds)
            copy.rows = teach(copy.rows, pooled(lots), pull, rate, [plan.seed % 2**63, number])
    evaluation, moments = pooled_moments(weights.evaluation, found)
    values = np.array(list(evaluation.values()))
    if term.practice or strategy.critic is None:  # a critic needs it to stand still in the end
        values += _heed(plan, term, game) * regression.newton_step(moments, values)
    span = term.practice_ends if plan.from_scratch else max(term.practice_ends, course.rounds)
    return stored(copies, moments) | {
        "evaluation": dict(zip(evaluation, values.tolist(), strict=True)),
        "policy": nudged(weights.policy, found, term.practice, span),
    }


def _heed(plan: Plan, term: Term, game: Game) -> float:
    """A round's share in the evaluation. Trained weights have a full memory behind them."""
    course, closed = game.strategy.course, term.number - term.study_ends
    if closed >= 0:
        rounds: float = int(course.memory) + closed
    else:
        rounds = min(course.memory, term.number + 1) if plan.from_scratch else course.memory
    return (1.0 if plan.from_scratch else min(1.0, plan.share(course))) / rounds


def _repriced(game: Game, patterns: list[str], turn: int, rng: Rng) -> Game:
    return repriced(game, patterns, rng) if turn % REPRICE_ONE_IN == REPRICE_ONE_IN - 1 else game


def repriced(game: Game, patterns: list[str], rng: Rng) -> Game:
    """The game with some prices one higher or lower, if it accepts them."""
    changes = {
        path: max(min(number, 1), number + rng.below(3) - 1)
        for path, number in numbers(game.content(), patterns).items()
    }
    with suppress(GameError):
        return game.variant(changes) if changes else game
    return game
