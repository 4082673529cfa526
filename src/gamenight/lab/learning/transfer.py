"""Rounds of self-play with modules and invented things, which leave the game itself as it was.

Every number that the plain game uses is frozen. Were they to go on learning, the bot would forget
that game: ten rounds with all of King of Tokyo's modules took its duels there from 50% to 37%.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from gamenight.core.content import MODULES
from gamenight.core.content.inventions import invented
from gamenight.core.formats.weights import Weights, merged, parse
from gamenight.core.game import Game
from gamenight.core.network import ROW
from gamenight.core.rng import Rng
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning.checkpoint import KIND, Checkpoint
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
from gamenight.lab.runs.workers import WorkerPool

with needs("train"):
    import numpy as np

INVENTED_SHARE = 0.25
LENGTH = 1 / 3
"""Rounds are short, so that many variants are met."""
HASTE = 2.0
"""The learning rate is higher, as few weights learn."""
PRIOR = 20.0
"""The evidence that a new feature's starting weight counts as."""


def transfer(
    game: Game, plan: Plan, start: Weights, steps: Checkpoint, pool: WorkerPool
) -> tuple[Weights, list[list[float]]]:
    """The new weights, and each round's log losses: of guessing, and of the evaluation."""
    whole = game.variant({MODULES: list(game.modules)}) if game.modules else game
    blank = _declared(whole.make_strategy(Weights()))  # each thing has weights of its own
    frozen = _declared(game.make_strategy(start))
    weights = merged(start, merged(blank, start))
    standing: Standing = opening(weights) | {"evidence": {}}
    nudges = nudges_for([blank.policy.get(name, 0.0) for name in weights.policy])
    nudges *= [name not in frozen.policy for name in weights.policy]
    usual = replace(plan, options=plan.options or game.strategy.course.options[0])
    losses = []
    for number in range(plan.transfer_rounds):
        lesson = Lesson(
            partial(_variant, game),
            usual,
            number,
            parse(KIND, standing),
            copies_in(standing),
            nudges,
            HASTE * pace(number, 0, plan.transfer_rounds),
            length=LENGTH,
            frozen=frozen,
        )
        standing = steps.step(_round, lesson, standing["evidence"], pool)
        losses.append(standing["losses"])
    return parse(KIND, standing), losses


def _declared(strategy: Strategy) -> Weights:
    """Its names, with their direct weights."""
    rows = {
        network.name: {each.name: [each.direct, *[0.0] * (ROW - 1)] for each in network.declared}
        for network in strategy.networks
        if not network.is_critic
    }
    return weights_of(strategy, rows)


def _variant(game: Game, number: int, rng: Rng) -> Game:
    """By turns: all modules, invented things, some modules, and some with invented things."""
    turn = number % 4
    modules = [id for id in game.modules if turn == 0 or (turn > 1 and rng.below(2))]
    if modules:
        game = game.variant({MODULES: [*game.switched_on, *modules]})
    if game.vocabulary and (turn % 2 or not modules):
        game = invented(game, rng.below(2**30), INVENTED_SHARE)
    return game


def _round(lesson: Lesson, evidence: dict[str, float], pool: WorkerPool) -> Standing:
    """The evaluation learns by recursive least squares, as a round meets few of its features."""
    found = pool(lesson, range(lesson.plan.learners))
    copies = pooled_copies(lesson.copies, found)
    evaluation, moments = pooled_moments(lesson.weights.evaluation, found)
    free = {name: at for at, name in enumerate(evaluation) if name not in lesson.frozen.evaluation}
    places = list(free.values())
    curvature = moments.curvature[np.ix_(places, places)]
    past = np.array([evidence.get(name, PRIOR) for name in free])
    changes = np.linalg.solve(curvature + np.diag(past), -moments.slope[places])
    evaluation |= {
        name: evaluation[name] + n for name, n in zip(free, changes.tolist(), strict=True)
    }
    return stored(copies, moments) | {
        "evaluation": evaluation,
        "policy": nudged(
            lesson.weights.policy, found, lesson.pace / HASTE, lesson.plan.transfer_rounds
        ),
        "evidence": dict(zip(free, (past + np.diag(curvature) / 2).tolist(), strict=True)),
    }
