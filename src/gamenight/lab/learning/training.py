"""Trains a game's strategy by self-play: in the game itself, and then in its variants."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from gamenight.core.content import PLAYERS
from gamenight.core.content.changes import numbers
from gamenight.core.errors import GameError
from gamenight.core.formats.weights import Weights, merged, rounded
from gamenight.core.game import Game
from gamenight.lab.learning.checkpoint import Checkpoint
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.rounds import play_rounds
from gamenight.lab.learning.transfer import transfer
from gamenight.lab.runs.workers import start_workers


def train(
    game: Game,
    plan: Plan,
    checkpoint: Path,
    advance: Callable[[], object],
    jobs: int | None = 1,
    cluster: str | None = None,
) -> tuple[Weights, dict[str, float]]:
    """The new weights, and the evaluation's log loss on games that it had not yet seen."""
    for players in plan.players:
        game.setup(players, plan.options)
    if PLAYERS in game.content():
        raise GameError(
            "train takes no values under players.N. Give them without that, and --players N."
        )
    if not game.strategy.feature_names:
        raise GameError(f"{game.name} has no evaluation to train.")
    if plan.transfer_rounds and not (game.modules or game.vocabulary):
        raise GameError(f"{game.name} has no modules or abilities; leave out --transfer-rounds.")
    with start_workers(jobs, cluster) as pool:
        steps = Checkpoint(checkpoint, game, plan, advance)
        zeroed = numbers(steps.game.content(), game.strategy.course.zeroed)
        game = steps.game.variant(dict.fromkeys(zeroed, 0)) if zeroed else steps.game
        weights, losses = steps.start, list[list[float]]()
        if plan.rounds:
            learned, losses = play_rounds(game, plan, steps, pool)
            weights = merged(weights, learned)
        if plan.transfer_rounds:  # from the numbers as a file has them, so the stages can run apart
            weights, later = transfer(game, plan, rounded(weights), steps, pool)
            losses = losses or later
    return weights, {
        "log_loss_of_guessing": losses[-1][0],
        "log_loss_before": losses[0][1],
        "log_loss_after": losses[-1][1],
    }
