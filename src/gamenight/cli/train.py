"""`gamenight train`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import (
    AsJson,
    Cluster,
    GameId,
    GameOptions,
    Jobs,
    out,
    pairs,
    print_json,
    progress_bar,
)
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes
from gamenight.core.errors import GameError
from gamenight.core.formats import documents, weights

GAMES = 2000
LEARNERS = 8


def train(
    game: GameId,
    out_file: Annotated[
        Path | None, typer.Option("--out", help="Where to write; GAME.weights.json by default.")
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Learn the whole bot, as the shipped one was.")
    ] = False,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Rounds of self-play for the policy and evaluation.")
    ] = None,
    learners: Annotated[
        int | None, typer.Option(min=1, help=f"In each round: {LEARNERS}, or one for each core.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=14, help=f"Games for the evaluation: {GAMES}, or none after rounds."),
    ] = None,
    generations: Annotated[int, typer.Option(min=0, help="CMA-ES rounds for the knobs.")] = 0,
    trials: Annotated[int, typer.Option(min=1, help="Games per CMA-ES candidate.")] = 200,
    players: Annotated[
        list[int] | None, typer.Option(help="A player count to train on; several by default.")
    ] = None,
    simulations: Annotated[
        int, typer.Option(min=0, help="Play --games by `hard` with this budget, not by `normal`.")
    ] = 0,
    option: GameOptions = None,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    seed: int = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Train a game's bot by self-play. Run it again to resume after an interruption."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # learners fill the cores, and sums keep their order
    from gamenight.core.general_strategy import GeneralStrategy
    from gamenight.lab.learning import training
    from gamenight.lab.learning.plan import Plan

    loaded = with_changes(game, sets, variant, modules)
    strategy, course = loaded.strategy, loaded.strategy.course
    from_scratch |= isinstance(strategy, GeneralStrategy) and not strategy.trained
    rounds = rounds or (course.rounds if from_scratch else 0)
    learners = (learners or max(LEARNERS, jobs or os.cpu_count() or 1)) if rounds else 0
    games = games or (0 if rounds else GAMES)
    usual = course.players if rounds else [2, 4]
    counts = players or [n for n in usual if n in loaded.players] or [loaded.players[0]]
    flags = {"rounds": rounds, "learners": learners, "games": games, "generations": generations}
    flags |= {"trials": trials, "simulations": simulations, "seed": seed}
    plan = Plan(players=counts, options=pairs(option), from_scratch=from_scratch, **flags)
    path = out_file or Path(f"{game}.weights.json")
    checkpoint = path.with_name(f"{path.name}.checkpoint")
    words = ["--from-scratch"] * from_scratch + [f"--{k}={n}" for k, n in flags.items() if n]
    words += [f"--players={n}" for n in counts] + [f"--option={pair}" for pair in option or []]
    words += [f"--variant={variant}"] * bool(variant) + [f"--set={pair}" for pair in sets or []]
    words += [f"--with={module}" for module in loaded.switched_on]
    try:
        with progress_bar() as bar:
            task = bar.add_task("Training", total=plan.steps)
            tuned, report = training.train(
                loaded, plan, checkpoint, lambda: bar.advance(task), jobs, cluster
            )
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror}.") from None
    command = shlex.join(["gamenight", "train", game, *words])
    documents.write_text(path, weights.dumps(loaded, tuned, command, from_scratch))
    checkpoint.unlink()
    if as_json:
        numbers = {"evaluation": tuned.evaluation, "policy": tuned.policy}
        return print_json({"out": str(path), **report, **numbers})
    out.print(f"Wrote {path}. Log loss on held-out games, where lower is better:")
    for name, loss in report.items():
        out.print(f"  {name.removeprefix('log_loss_').removeprefix('of_'):<9}{loss:.4f}")
    return None
