"""`gamenight replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import AsJson, out, print_json
from gamenight.cli.narrator import announce_result, announce_rules, say, summary, tell
from gamenight.core.formats.records import Record
from gamenight.core.formats.sheets import read_text

RecordFile = Annotated[Path, typer.Argument(help="A game's record.")]


def replay(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Show what this seat saw.")] = None,
    as_json: AsJson = False,
) -> None:
    """Step through a record. Into a pipe, it prints every move and the last position."""
    record = Record.from_json(read_text(file))
    record.state.view(seat)  # refuses a seat that the game lacks
    if as_json:
        return print_json(summary(record))
    announce_rules(record)
    if sys.stdin.isatty() and out.is_terminal:
        return _step_through(record, seat)
    for number in range(len(record.steps)):
        _show(record, number, seat, position=number == len(record.steps) - 1)
    return None


def _step_through(record: Record, seat: int | None) -> None:
    number, last = 0, len(record.steps) - 1
    while True:
        _show(record, number, seat, position=True)
        try:
            typed = input(f"Enter: next, b: back, 0-{last}: go to, q: quit > ").strip().lower()
        except EOFError:
            return
        if typed == "q" or (not typed and number == last):
            return
        wanted = int(typed) if typed.isdecimal() else number + (-1 if typed == "b" else 1)
        number = max(0, min(last, wanted))


def _show(record: Record, number: int, seat: int | None, position: bool) -> None:
    step = record.steps[number]
    title = f"{number}. {{{step.seat}}}: {step.move}" if number else step.state.game.name
    say(title, record.names, "bold")
    tell(step.events, seat, record.names)
    if position:
        say(f"\n{step.state.render(seat)}\n", record.names)
    if number == len(record.steps) - 1:
        announce_result(record)
