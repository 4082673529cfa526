"""Reads a result file a little at a time, also after a spreadsheet or a script has saved it."""

import codecs
import csv
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.lab.runs.games import VERSION, Row, Run
from gamenight.lab.runs.results import COLUMNS, ROW_GROUP, format_of, parquet

KIND = "results file"
TITLE_LINES = 20

_FromJson = BeforeValidator(lambda cell: json.loads(cell) if isinstance(cell, str) else cell)
_AnyDecimalMark = BeforeValidator(lambda c: c.replace(",", ".") if isinstance(c, str) else c)


class _Part(TypedDict):
    part: str
    points: int


class _Fact(TypedDict):
    kind: str
    value: str
    dealt: bool


_CELLS: dict[str, Any] = COLUMNS | {
    "win": Annotated[float, Field(ge=0, le=1), _AnyDecimalMark],
    "breakdown": Annotated[list[_Part], _FromJson],
    "facts": Annotated[list[_Fact], _FromJson],
}
_ROW: TypeAdapter[Row] = TypeAdapter(TypedDict("_Row", _CELLS))  # type: ignore[operator]


def read_games(path: Path) -> Iterator[list[Row]]:
    """The rows of each whole game. A last game that was cut off is left out."""
    rows: list[Row] = []
    try:
        for row in _read_rows(path):
            rows.append(row)
            if (row["seat"], row["number"]) != (len(rows) - 1, rows[0]["number"]):
                raise ValueError(
                    f"game {rows[0]['number']} lacks a row, or its seats are out of order"
                )
            if len(rows) == Run.of(row).players:
                yield rows
                rows = []
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror or error}.") from None
    except (ValueError, csv.Error) as error:
        raise GameError(f"Cannot read {path}: {str(error).rstrip('.')}.") from None


def _read_rows(path: Path) -> Iterator[Row]:
    if format_of(path) == ".parquet":
        with parquet().ParquetFile(path, pre_buffer=False) as file:
            cells = chain.from_iterable(batch.to_pylist() for batch in file.iter_batches(ROW_GROUP))
            yield from (_checked(row, f"row {number}") for number, row in enumerate(cells, 1))
        return
    with path.open("rb") as raw:
        wide = raw.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with path.open(encoding="utf-16" if wide else "utf-8-sig") as text:
        lines = enumerate(text, 1)
        is_csv = format_of(path) == ".csv" and path.stat().st_size > 0
        parse = partial(_csv_row, *_csv_header(lines)) if is_csv else json.loads
        for number, line in lines:
            if not line.strip(",;\t\n "):
                continue
            try:
                yield _checked(parse(line), f"line {number}")
            except ValueError as error:
                if number > 1 and not line.endswith("\n"):  # a crash cut it short
                    return
                if isinstance(error, json.JSONDecodeError):
                    raise ValueError(f"line {number} is not one JSON object") from None
                raise


def _csv_header(lines: Iterator[tuple[int, str]]) -> tuple[list[str], str]:
    """Skips any title, and gives the columns' names and the separator."""
    for _, line in islice(lines, TITLE_LINES):
        for separator in ",;\t|":
            names = [name.lower() for name in _split(line, separator)]
            if {"version", "game", "seat"} <= set(names):
                return names, separator
    raise ValueError("it lacks the header that simulate writes")


def _csv_row(names: list[str], separator: str, line: str) -> dict[str, str]:
    return dict(zip(names, _split(line, separator), strict=False))


def _split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _checked(cells: object, where: str) -> Row:
    if isinstance(cells, dict) and str(cells.get("version")).isdecimal():
        documents.check_version(KIND, int(cells["version"]), VERSION)
    try:
        return _ROW.validate_python(cells)
    except ValidationError as error:
        fault = error.errors()[0]
        column = fault["loc"][0] if fault["loc"] else "row"
        if fault["type"] == "missing" and len(fault["loc"]) == 1:
            raise ValueError(f"{where} has no column {column}") from None
        raise ValueError(f"in {where}, {fault['input']!r:.40} is no valid {column}") from None
