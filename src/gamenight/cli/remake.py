"""`gamenight remake`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.core.errors import GameError
from gamenight.core.formats.documents import write_text


def remake(
    file: Annotated[Path, typer.Argument(help="A file that `simulate` wrote.")],
    number: Annotated[int, typer.Argument(help="The game's `number` in it.")],
    record: Annotated[Path, typer.Option("--out", help="Where to write the record.")],
) -> None:
    """Make one simulated game again, as a record."""
    from gamenight import lab
    from gamenight.lab.runs.reading import Results

    if record.exists():
        raise GameError(f"{record} exists; choose another name.")
    row = next((rows[0] for rows in Results(file).games() if rows[0]["number"] == number), None)
    if row is None:
        raise GameError(f"{file} has no game number {number}.")
    write_text(record, lab.remake(row).to_json())
