"""What the commands share: arguments, input files and output."""

import contextlib
import json
import signal
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from gamenight.core.errors import GameError
from gamenight.core.rules import state

out = Console(highlight=False, markup=False, emoji=False)
err = Console(highlight=False, markup=False, emoji=False, stderr=True)

INTERRUPTED = 130
MOVE_SECONDS = 10.0

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id; see `gamenight games`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="Makes the run repeatable.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use; all cores by default.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")]
MoveSeconds = Annotated[
    float, typer.Option(min=0.1, help="How long a bot of your own may think about one move.")
]
GameOptions = Annotated[
    list[str] | None, typer.Option("--option", metavar="KEY=VALUE", help="A game option.")
]


def engines() -> str:
    return "plain Python" if str(state.__file__).endswith(".py") else "compiled"


def pairs(given: list[str] | None, flag: str = "--option") -> dict[str, str]:
    for pair in given or []:
        if "=" not in pair:
            raise GameError(f"{flag} takes KEY=VALUE, not {pair!r}.")
    return {key.strip(): value for key, value in (pair.split("=", 1) for pair in given or [])}


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def printable(text: str) -> str:
    """Text from a file, without the control characters that could steer a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def progress_bar() -> Progress:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=err, transient=True, disable=not err.is_terminal)


@contextlib.contextmanager
def stoppable() -> Iterator[list[str]]:
    """Ends the block on Ctrl-C, `kill` or a closed terminal. The list then has lines to print."""

    def stop(*_: object) -> None:
        for number in caught:  # a closing terminal signals twice
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    others = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    caught = [s for s in others if signal.getsignal(s) == signal.SIG_DFL]  # so not under nohup
    lines: list[str] = []
    try:
        for number in caught:
            signal.signal(number, stop)
        yield lines
    except KeyboardInterrupt as stopped:
        lines += [*getattr(stopped, "__notes__", []), "Stopped."]
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
