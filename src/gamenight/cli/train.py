"""`gamenight train`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import AsJson, GameId, GameOptions, out, pairs, print_json, progress_bar
from gamenight.cli.variants import Sets, VariantFile, with_changes
from gamenight.core.errors import GameError
from gamenight.core.formats import weights


def train(
    game: GameId,
    out_file: Annotated[
        Path | None, typer.Option("--out", help="Where to write; GAME.weights.json by default.")
    ] = None,
    games: Annotated[int, typer.Option(min=14, help="Self-play games for the evaluation.")] = 2000,
    generations: Annotated[int, typer.Option(min=0, help="CMA-ES rounds for the policy.")] = 0,
    trials: Annotated[int, typer.Option(min=1, help="Games per CMA-ES candidate.")] = 200,
    players: Annotated[
        list[int] | None, typer.Option(help="A player count to train on; 2 and 4 by default.")
    ] = None,
    simulations: Annotated[
        int, typer.Option(min=0, help="Self-play by `hard` with this budget, not by `normal`.")
    ] = 0,
    option: GameOptions = None,
    sets: Sets = None,
    variant: VariantFile = None,
    seed: int = 0,
    as_json: AsJson = False,
) -> None:
    """Tune a game's evaluation by self-play. Run it again to resume after an interruption."""
    from gamenight.lab.learning import training

    loaded = with_changes(game, sets, variant)
    counts = players or [n for n in (2, 4) if n in loaded.players] or [loaded.players[0]]
    plan = training.Plan(games, generations, trials, counts, pairs(option), simulations, seed)
    path = out_file or Path(f"{game}.weights.json")
    checkpoint = path.with_name(f"{path.name}.checkpoint")
    flags = {"games": games, "generations": generations, "trials": trials}
    flags |= {"simulations": simulations, "seed": seed}
    words = [f"--{flag}={value}" for flag, value in flags.items()]
    words += [f"--players={n}" for n in counts] + [f"--option={pair}" for pair in option or []]
    words += [f"--variant={variant}"] * bool(variant) + [f"--set={pair}" for pair in sets or []]
    try:
        with progress_bar() as bar:
            task = bar.add_task("Training", total=plan.steps)
            tuned, report = training.train(loaded, plan, checkpoint, lambda: bar.advance(task))
        command = shlex.join(["gamenight", "train", game, *words])
        path.write_text(weights.dumps(loaded, tuned, command), encoding="utf-8")
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror}.") from None
    checkpoint.unlink()
    if as_json:
        return print_json({"out": str(path), **report, **tuned._asdict()})
    out.print(f"Wrote {path}. Log loss on held-out games, where lower is better:")
    for name, loss in report.items():
        out.print(f"  {name.removeprefix('log_loss_').removeprefix('of_'):<9}{loss:.4f}")
    return None
