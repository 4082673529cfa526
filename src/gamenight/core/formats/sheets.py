"""Reads text and tables as people type them and spreadsheets save them."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from gamenight.core.errors import GameError

# What we read is ASCII but for a few marks, so other code pages would only be wrong guesses.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
SAMPLE_BYTES = 1 << 16
SAMPLE_LINES = 200


class Line(NamedTuple):
    """A row of a table. A quoted cell may carry it over several lines of `text`."""

    number: int
    cells: list[str]
    text: str


def open_text(path: Path) -> io.TextIOWrapper:
    """The file in its own encoding, with its own line ends and any byte order mark."""
    try:
        with path.open("rb") as file:
            sample = file.read(SAMPLE_BYTES)
        if sample.startswith(b"PK\x03\x04"):
            raise GameError(f"{path} is a workbook or an archive; save it as CSV or text.")
        if len(sample) == SAMPLE_BYTES:
            sample = sample.rstrip(bytes(range(128, 256)))  # half a character
        found = from_bytes(sample, cp_isolation=ENCODINGS, threshold=10).best()
        encoding = found.encoding if found else "utf_8"
        if encoding in ("utf_16", "utf_32"):  # with its byte order named, it can be appended to
            encoding += "_le" if sample.startswith(b"\xff") else "_be"
        return path.open(encoding=encoding, errors="replace", newline="")
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    with open_text(path) as file:
        return file.read().removeprefix("\ufeff")


def read_table(lines: Iterable[str], known: Callable[[str], bool]) -> tuple[str, Iterator[Line]]:
    """The delimiter that sets the most `known` cells apart, and the rows that it gives.

    `csv.Sniffer` gives up on a short table that has a title or a short row.
    """
    rest = iter(lines)
    head = [line.removeprefix("\ufeff") for line in islice(rest, SAMPLE_LINES)]
    delimiter = max(
        ",;\t|", key=lambda d: sum(known(cell) for row in _rows(head, d) for cell in row.cells)
    )
    return delimiter, _rows(chain(head, rest), delimiter)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Line]:
    taken: list[str] = []

    def take(line: str) -> str:
        taken.append(line)
        return line

    reader = csv.reader(map(take, lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield Line(reader.line_num - len(taken) + 1, [c.strip() for c in cells], "".join(taken))
            taken.clear()
    except csv.Error:
        first = reader.line_num - len(taken) + 1
        raise GameError(f"Line {first} has a cell that never ends; is a quote missing?") from None
