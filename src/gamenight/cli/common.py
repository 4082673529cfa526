"""What the commands share: arguments, input files and output."""

import codecs
import contextlib
import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from gamenight.core.errors import GameError
from gamenight.core.rules import state

out = Console(highlight=False, markup=False, emoji=False)
err = Console(highlight=False, markup=False, emoji=False, stderr=True)

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id; see `gamenight games`.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="Makes the run repeatable.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes to use; all cores by default.")]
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


def read_text(path: Path) -> str:
    """A file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.startswith(b"PK\x03\x04"):
        raise GameError(f"{path} is a workbook or an archive; save it as CSV or text.")
    if data.count(0) > len(data) // 4:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def write_text(path: Path, text: str) -> None:
    """Write a whole file or, if that fails, leave what was there."""
    draft = path.parent / f"{path.name}.part"
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise GameError(f"Cannot write {path}: {error.strerror}.") from None
