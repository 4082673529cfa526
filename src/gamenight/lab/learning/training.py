"""Tunes a game's strategy by self-play.

First CMA-ES tunes the knobs of the play-out policy, against the policy that it started with.
Then the evaluation is fitted to who went on to win self-play games, by multinomial logistic
regression, which makes its output a calibrated chance of winning.
"""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gamenight.bots.levels import make_bot
from gamenight.bots.playouts import play_by_policies
from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.formats.weights import Weights, shipped
from gamenight.core.game import Game
from gamenight.core.rng import seeded
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning.regression import Sample, arrays, fit, loss
from gamenight.lab.runs.games import RELEASED

with needs("train"):
    import numpy as np

KIND = "checkpoint"
VERSION = 1
BATCH = 100
POSITIONS_PER_GAME = 24
EXPLORATION = 0.03
"""The share of random moves in self-play, so that the fit sees poor positions too."""


@dataclass(frozen=True)
class Plan:
    games: int
    generations: int
    trials: int
    players: list[int]
    options: dict[str, Any]
    simulations: int
    seed: int

    @property
    def steps(self) -> int:
        return self.generations + -(-self.games // BATCH)


class Checkpoint:
    """JSON Lines: a header, then one line for each finished step. A torn last line is dropped."""

    def __init__(self, path: Path, game: Game, plan: Plan) -> None:
        self._path = path
        head = {"format": f"gamenight-{KIND}", "version": VERSION, "game": game.id}
        head |= {"plan": asdict(plan), "start": shipped(game)._asdict()}
        lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
        found = documents.read(KIND, VERSION, lines[0]) if lines else None
        older = found == head and not game.house_rules()  # than a change of the shipped content
        self.game = game.variant(RELEASED) if older else game
        head |= {} if self.game.changes == RELEASED else {"variant": game.changes}
        if found not in (None, head):
            raise GameError(f"{path} is the checkpoint of another run; delete it to start afresh.")
        try:
            self._steps = [json.loads(line) for line in lines[1:]]
        except ValueError as error:
            raise documents.damaged(KIND, error) from None
        if lines:
            os.truncate(path, path.read_bytes().rindex(b"\n") + 1)
        else:
            path.write_text(json.dumps(head) + "\n", "utf-8")

    def step(self, work: Callable[..., Any], *arguments: object) -> Any:
        """The next step's stored result, or else do the work and store it."""
        if self._steps:
            return self._steps.pop(0)
        result = work(*arguments)
        with self._path.open("a", encoding="utf-8") as file:
            file.write(documents.compact(result) + "\n")
        return result


def train(
    game: Game, plan: Plan, checkpoint: Path, advance: Callable[[], object]
) -> tuple[Weights, dict[str, float]]:
    """The new weights, and how well they and the old ones predict games held out of the fit."""
    for players in plan.players:
        game.setup(players, plan.options)
    if not game.strategy.feature_names:
        raise GameError(f"{game.name} has no evaluation to train.")
    steps = Checkpoint(checkpoint, game, plan)
    game = steps.game
    policy = _tune_policy(game, plan, steps, advance)
    strategy = game.make_strategy(Weights(shipped(game).evaluation, policy))
    games: list[list[Sample]] = []
    for first in range(0, plan.games, BATCH):
        numbers = range(first, min(first + BATCH, plan.games))
        games += steps.step(lambda ns: [_self_play(game, plan, strategy, n) for n in ns], numbers)
        advance()
    held_out = arrays([sample for samples in games[::7] for sample in samples])
    fitted = arrays([sample for n, samples in enumerate(games) if n % 7 for sample in samples])
    old = np.array(strategy.weights)
    new = fit(fitted, old)
    report = {
        "log_loss_of_guessing": loss(held_out, 0 * old),
        "log_loss_before": loss(held_out, old),
        "log_loss_after": loss(held_out, new),
    }
    return Weights(dict(zip(strategy.feature_names, new.tolist(), strict=True)), policy), report


def _tune_policy(
    game: Game, plan: Plan, steps: Checkpoint, advance: Callable[[], object]
) -> dict[str, float]:
    names, start = game.strategy.knob_names, np.array(game.strategy.knobs)
    if not plan.generations:
        return dict(zip(names, start.tolist(), strict=True))
    if len(names) < 2:
        raise GameError(f"{game.name} has too few policy knobs to tune; leave out --generations.")
    with needs("train"), warnings.catch_warnings(action="ignore"):  # it misses matplotlib
        import cma

    def knobs(shift: Any) -> dict[str, float]:
        values = start + np.asarray(shift) * np.maximum(np.abs(start), 0.1)
        return dict(zip(names, values.tolist(), strict=True))

    def losses(shifts: list[Any], generation: int) -> list[float]:
        rivals = [game.make_strategy(Weights(shipped(game).evaluation, knobs(s))) for s in shifts]
        return [-_win_rate(game, plan, rival, generation) for rival in rivals]

    settings = {"seed": plan.seed % 2**31 + 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(names), 0.3, settings)
    for generation in range(plan.generations):
        shifts = search.ask()
        search.tell(shifts, steps.step(losses, shifts, generation))
        advance()
    return knobs(search.result.xfavorite)


def _win_rate(game: Game, plan: Plan, candidate: Strategy, generation: int) -> float:
    """Every candidate of a generation plays the same deals, so that luck cancels out."""
    total = 0.0
    for number in range(plan.trials):
        seed = f"train/{plan.seed}/{generation}/{number}"
        players = plan.players[number % len(plan.players)]
        ours = number // len(plan.players) % players
        seats = [candidate if seat == ours else game.strategy for seat in range(players)]
        state = game.new(players, seed, plan.options)
        total += play_by_policies(state, seats, seeded(seed, "bot"))[ours]
    return total / plan.trials


def _self_play(game: Game, plan: Plan, strategy: Strategy, number: int) -> list[Sample]:
    seed = f"train/{plan.seed}/{number}"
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
    return [
        ([[round(x, 4) for x in strategy.features(p, s)] for s in range(p.players)], outcome)
        for p in kept
    ]
