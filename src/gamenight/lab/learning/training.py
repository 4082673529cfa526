"""Trains a game's strategy, in up to three parts, each of which a plan may leave out.

Rounds of self-play teach the networks, the knobs and the evaluation together. CMA-ES tunes the
knobs alone, against the policy that it started with. Last, the evaluation is fitted afresh to who
went on to win games of `normal` or `hard`.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from pickle import dumps, loads
from typing import Any

from gamenight.bots.levels import make_bot
from gamenight.bots.playouts import play_by_policies
from gamenight.core.content import PLAYERS
from gamenight.core.errors import GameError
from gamenight.core.formats.weights import Weights
from gamenight.core.game import Game
from gamenight.core.rng import seeded
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning.checkpoint import Checkpoint
from gamenight.lab.learning.plan import BATCH, Plan
from gamenight.lab.learning.regression import Sample, arrays, fit, loss
from gamenight.lab.learning.rounds import play_rounds
from gamenight.lab.runs.workers import WorkerPool, start_workers

with needs("train"):
    import numpy as np

POSITIONS_PER_GAME = 24
EXPLORATION = 0.03
"""The share of random moves in self-play, so that the fit sees poor positions too."""


def train(
    game: Game,
    plan: Plan,
    checkpoint: Path,
    advance: Callable[[], object],
    jobs: int | None = 1,
    cluster: str | None = None,
) -> tuple[Weights, dict[str, float]]:
    """The new weights, and how well they and the old ones predict games held out of the fit."""
    for players in plan.players:
        game.setup(players, plan.options)
    if PLAYERS in game.content():
        raise GameError("One bot cannot learn values that differ by player count. Set one count's.")
    if not game.strategy.feature_names:
        raise GameError(f"{game.name} has no evaluation to train.")
    if plan.generations and len(game.strategy.knobs) < 2:
        raise GameError(f"{game.name} has too few policy knobs to tune; leave out --generations.")
    with start_workers(jobs, cluster) as pool:
        steps = Checkpoint(checkpoint, game, plan, advance)
        weights, report = play_rounds(plan, steps, pool) if plan.rounds else (steps.start, {})
        if plan.generations:
            weights = _tune_knobs(plan, weights, steps, pool)
        if plan.games:
            weights, report = _fit_evaluation(plan, weights, steps, pool)
    return weights, report


@lru_cache(maxsize=2)
def _strategy(game: Game, pickled_weights: bytes) -> Strategy:
    """Built once in each worker."""
    return game.make_strategy(loads(pickled_weights))


def _tune_knobs(plan: Plan, weights: Weights, steps: Checkpoint, pool: WorkerPool) -> Weights:
    with needs("train"), warnings.catch_warnings(action="ignore"):  # it misses matplotlib
        import cma
    start = np.array(list(weights.policy.values()))

    def shifted(shift: Any) -> Weights:
        values = start + np.asarray(shift) * np.maximum(np.abs(start), 0.1)
        return weights._replace(policy=dict(zip(weights.policy, values.tolist(), strict=True)))

    def losses(shifts: list[Any], generation: int) -> list[float]:
        rivals = [shifted(shift) for shift in shifts]
        contest = partial(_win_rate, steps.game, plan, dumps(weights), rivals, generation)
        return [-rate for rate in pool(contest, range(len(rivals)))]

    settings = {"seed": plan.seed % 2**31 + 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(start), 0.3, settings)
    for generation in range(plan.generations):
        shifts = search.ask()
        search.tell(shifts, steps.step(losses, shifts, generation))
    return shifted(search.result.xfavorite)


def _win_rate(
    game: Game, plan: Plan, start: bytes, rivals: list[Weights], generation: int, rival: int
) -> float:
    """Every candidate of a generation plays the same deals, so that luck cancels out."""
    candidate, others, total = game.make_strategy(rivals[rival]), _strategy(game, start), 0.0
    for number in range(plan.trials):
        seed = f"train/{plan.seed}/{generation}/{number}"
        players = plan.players[number % len(plan.players)]
        ours = number // len(plan.players) % players
        seats = [candidate if seat == ours else others for seat in range(players)]
        state = game.new(players, seed, plan.options)
        total += play_by_policies(state, seats, seeded(seed, "bot"))[ours]
    return total / plan.trials


def _fit_evaluation(
    plan: Plan, weights: Weights, steps: Checkpoint, pool: WorkerPool
) -> tuple[Weights, dict[str, float]]:
    names = steps.game.strategy.feature_names
    columns = [names.index(name) for name in weights.evaluation]
    play = partial(_self_play, steps.game, plan, dumps(weights), columns)
    games: list[list[Sample]] = []
    for first in range(0, plan.games, BATCH):
        games += steps.step(pool, play, range(first, min(first + BATCH, plan.games)))
    held_out = arrays([sample for samples in games[::7] for sample in samples])
    fitted = arrays([sample for n, samples in enumerate(games) if n % 7 for sample in samples])
    old = np.array(list(weights.evaluation.values()))
    new = fit(fitted, old)
    report = {
        "log_loss_of_guessing": loss(held_out, 0 * old),
        "log_loss_before": loss(held_out, old),
        "log_loss_after": loss(held_out, new),
    }
    evaluation = dict(zip(weights.evaluation, new.tolist(), strict=True))
    return weights._replace(evaluation=evaluation), report


def _self_play(
    game: Game, plan: Plan, weights: bytes, columns: list[int], number: int
) -> list[Sample]:
    strategy, seed = _strategy(game, weights), f"train/{plan.seed}/{number}"
    rng = seeded(seed, "train")
    state = game.new(plan.players[number % len(plan.players)], seed, plan.options)
    level = "hard" if plan.simulations else "normal"
    bot = make_bot(level, seed=seed, simulations=plan.simulations or None, tuned=(game, strategy))
    positions = []
    while not state.is_over:
        positions.append(state.copy())
        seat = state.to_act[0]
        explore = rng.uniform() < EXPLORATION
        state.apply(seat, rng.pick(state.legal(seat)) if explore else bot.choose(state, seat))
    outcome = strategy.outcome(state)
    kept = [positions[rng.below(len(positions))] for _ in range(POSITIONS_PER_GAME)]
    tables = [[strategy.features(p, seat) for seat in range(p.players)] for p in kept]
    return [([[round(row[i], 4) for i in columns] for row in rows], outcome) for rows in tables]
