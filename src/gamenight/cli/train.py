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

FINE_TUNING = 4
"""Trained weights get so many times fewer rounds."""
LEARNERS = 8
CHECK = 2000
"""The games that show whether a variant's weights play better, unless training had fewer."""


def train(
    game: GameId,
    out_file: Annotated[
        Path | None, typer.Option("--out", help="Where to write; GAME.weights.json by default.")
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Learn the whole bot, as the shipped one was.")
    ] = False,
    rounds: Annotated[
        int | None, typer.Option(min=0, help="Rounds of self-play in the game itself.")
    ] = None,
    transfer_rounds: Annotated[
        int | None,
        typer.Option(min=0, help="Then rounds with modules and invented things."),
    ] = None,
    learners: Annotated[
        int | None, typer.Option(min=1, help=f"In each round: {LEARNERS}, or one for each core.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="About how many games to play in all.")
    ] = None,
    players: Annotated[
        list[int] | None, typer.Option(help="A player count to train on; repeat it for more.")
    ] = None,
    check_games: Annotated[
        int | None,
        typer.Option(min=0, help=f"Games against the shipped weights; {CHECK} for a variant."),
    ] = None,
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
    from gamenight.lab.learning.checking import against_shipped
    from gamenight.lab.learning.plan import Plan

    loaded = with_changes(game, sets, variant, modules)
    strategy, course = loaded.strategy, loaded.strategy.course
    from_scratch |= isinstance(strategy, GeneralStrategy) and not strategy.trained
    learners = learners or max(LEARNERS, jobs or os.cpu_count() or 1)
    if rounds is None:
        rounds = course.rounds if from_scratch else max(1, course.rounds // FINE_TUNING)
        if games:
            rounds = max(1, min(rounds, games // (learners * course.steps * course.games)))
    if transfer_rounds is None:
        transfer_rounds = int(rounds * course.transfer_share) if from_scratch else 0
    if not (rounds or (transfer_rounds and not from_scratch)):
        raise GameError("With --rounds 0, give --transfer-rounds above 0, and no --from-scratch.")
    counts = players or [n for n in course.players if n in loaded.players] or [loaded.players[0]]
    plan = Plan(
        rounds, counts, pairs(option), seed, learners, from_scratch, transfer_rounds, games or 0
    )
    flags = {"learners": learners, "games": games, "seed": seed}
    path = out_file or Path(f"{game}.weights.json")
    _refuse_to_replace(path)
    checkpoint = path.with_name(f"{path.name}.checkpoint")
    words = ["--from-scratch"] * from_scratch + [f"--rounds={rounds}"]
    if transfer_rounds or course.transfer_share:
        words.append(f"--transfer-rounds={transfer_rounds}")
    words += [f"--{k}={n}" for k, n in flags.items() if n]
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
    except KeyboardInterrupt as stop:
        stop.add_note("The same command resumes after the last finished round.")
        raise
    command = shlex.join(["gamenight", "train", game, *words])
    documents.write_text(path, weights.dumps(loaded, tuned, command, from_scratch))
    checkpoint.unlink()
    if check_games is None:
        check_games = 0 if loaded.is_shipped else min(CHECK, games or CHECK)
    after, guessing = report["log_loss_after"], report["log_loss_of_guessing"]
    if not as_json:
        out.print(
            f"Wrote {path}. The last round's log loss was {after:.3f}; a guess's is {guessing:.3f}."
        )
    check = None
    if check_games:
        with progress_bar() as bar:
            task = bar.add_task("Playing the shipped weights", total=None)
            check = against_shipped(
                loaded, path, check_games, players=counts, options=plan.options,
                seed=seed, jobs=jobs, cluster=cluster,
                on_progress=lambda done, total: bar.update(task, completed=done, total=total),
            )  # fmt: skip
    if as_json:
        numbers = {"evaluation": tuned.evaluation, "policy": tuned.policy}
        return print_json({"out": str(path), **report, "check": check, **numbers})
    hint = f"To see whether it is stronger: gamenight tournament {game} --bots normal,normal={path}"
    return out.print(" ".join(check["summary"]) if check else hint, soft_wrap=True)


def _refuse_to_replace(path: Path) -> None:
    try:
        if path.exists() and path.stat().st_size:
            weights.loads(path.read_bytes())
    except (OSError, GameError):
        raise GameError(f"{path} exists, and is no file of weights; choose another name.") from None
