"""The `gamenight` command. Heavy imports wait inside the commands that need them."""

import io
import os
import sys
from typing import Annotated

import typer

import gamenight
from gamenight.cli import (
    admin,
    bench,
    database,
    experiments,
    games,
    new_game,
    play,
    printing,
    rate,
    remake,
    replay,
    report,
    review,
    rules,
    score,
    serve,
    simulate,
    tournament,
    train,
    variants,
)
from gamenight.cli.common import engines, err
from gamenight.core.errors import GameError

BAD_INPUT = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    database.backup,
    database.restore,
    database.prune,
    games.games,
    rules.rules,
    variants.content,
    play.play,
    replay.replay,
    review.review,
    score.score,
    simulate.simulate,
    remake.remake,
    report.report,
    experiments.compare,
    experiments.appraise,
    experiments.price,
    experiments.balance,
    new_game.new_game,
    tournament.tournament,
    rate.rate,
    train.train,
    bench.bench,
):
    app.command()(command)
app.command("print")(printing.print_cards)
app.add_typer(admin.app, name="admin")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Five tabletop games. With no command, serves them and opens the browser."""
    if version:
        print(f"gamenight {gamenight.__version__} ({engines()} engines)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe a code page without ═ or →
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    arguments = sys.argv[1:]
    if arguments and arguments[0].startswith("-") and arguments[0] not in ("--help", "--version"):
        arguments.insert(0, "serve")  # `gamenight --lan`
    try:
        app(arguments, prog_name="gamenight")
    except GameError as error:
        err.print(str(error), soft_wrap=True)
        sys.exit(BAD_INPUT)
