"""Result files: Parquet, CSV or JSON Lines, written and read a little at a time."""

import csv
import io
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gamenight.core import documents
from gamenight.core.errors import GameError, unknown
from gamenight.lab.extras import needs
from gamenight.lab.games import VERSION, Row, Run

KIND = "results file"
COLUMNS: dict[str, Callable[[str], Any]] = {
    "version": int,
    "game": str,
    "options": str,
    "bots": str,
    "seed": int,
    "number": int,
    "seat": int,
    "bot": str,
    "score": int,
    "rank": int,
    "win": float,
    "length": int,
    "breakdown": json.loads,
    "facts": json.loads,
}
"""Each column, and what reads it from CSV, where the last two are JSON."""
ROW_GROUP = 5000

Writer = Callable[[list[Row]], object]


def format_of(path: Path) -> str:
    if path.suffix.lower() not in (".parquet", ".csv", ".jsonl"):
        raise unknown("file ending", path.suffix, [".parquet", ".csv", ".jsonl"])
    return path.suffix.lower()


def read_games(path: Path) -> Iterator[list[Row]]:
    """The rows of each whole game. A last game that was cut off is left out."""
    rows: list[Row] = []
    try:
        for row in _read_rows(path):
            documents.check_version(KIND, row["version"], VERSION)
            rows.append({column: row[column] for column in COLUMNS})
            if (row["seat"], row["number"]) != (len(rows) - 1, rows[0]["number"]):
                raise ValueError(f"the seats of game {rows[0]['number']} are not in order")
            if len(rows) == Run.of(row).players:
                yield rows
                rows = []
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror or error}.") from None
    except KeyError as error:
        raise GameError(f"{path} has no column {error}, so simulate did not write it.") from None
    except (ValueError, TypeError, AttributeError, csv.Error) as error:
        raise GameError(f"{path} is damaged: {str(error).rstrip('.')}.") from None


def _read_rows(path: Path) -> Iterator[Row]:
    if format_of(path) == ".parquet":
        with _parquet().ParquetFile(path, pre_buffer=False) as file:
            for batch in file.iter_batches(ROW_GROUP):
                yield from batch.to_pylist()
        return
    with path.open(encoding="utf-8-sig", newline="") as text:
        whole = _whole_lines(text)
        if format_of(path) == ".jsonl":
            yield from map(json.loads, whole)
        else:
            for cells in csv.DictReader(whole):
                yield {column: read(cells[column]) for column, read in COLUMNS.items()}


def _whole_lines(lines: Iterator[str]) -> Iterator[str]:
    """Leaves out blank lines, and a last line that a crash cut short."""
    for number, line in enumerate(lines):
        if number == 0 and not line.startswith(("version,game,", '{"version":')):
            raise ValueError("it does not begin as a file from simulate does")
        if line.strip() and (line.endswith("\n")):
            yield line


@contextmanager
def writing(path: Path) -> Iterator[tuple[Writer, Callable[[], None]]]:
    """Gives `write`, and `publish`, after which the new file takes the place of any old one.

    So a resumed run copies the old rows first, and cannot lose them if it is cut off.
    """
    kind, draft = format_of(path), path.with_name(f"{path.name}.part")
    published = False

    def publish() -> None:
        nonlocal published
        published = True
        if kind != ".parquet" and os.name != "nt":  # text is readable while it grows
            draft.replace(path)

    try:
        with _parquet_writer(draft) if kind == ".parquet" else _text_writer(draft, kind) as write:
            yield write, publish
    except OSError as error:
        published = False
        raise GameError(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        if draft.is_file() and published:
            draft.replace(path)
        elif draft.is_file():
            draft.unlink()


@contextmanager
def _text_writer(path: Path, kind: str) -> Iterator[Writer]:
    def as_csv(rows: list[Row]) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [documents.compact(v) if isinstance(v, list) else v for v in row.values()]
            for row in rows
        )
        return text.getvalue()

    def as_lines(rows: list[Row]) -> str:
        return "".join(documents.compact(row) + "\n" for row in rows)

    with path.open("w", encoding="utf-8", newline="", buffering=1) as file:
        if kind == ".csv":
            file.write(",".join(COLUMNS) + "\n")
        yield lambda rows: file.write((as_csv if kind == ".csv" else as_lines)(rows))


@contextmanager
def _parquet_writer(path: Path) -> Iterator[Writer]:
    parquet = _parquet()
    import pyarrow as pa

    text = pa.string()
    numbers: dict[object, Any] = {int: pa.int64(), float: pa.float64()}
    types = {name: numbers.get(read, text) for name, read in COLUMNS.items()}
    types["breakdown"] = pa.list_(pa.struct({"part": text, "points": pa.int64()}))
    types["facts"] = pa.list_(pa.struct({"kind": text, "value": text, "dealt": pa.bool_()}))
    schema, waiting = pa.schema(types), list[Row]()

    def write(rows: list[Row], least: int = ROW_GROUP) -> None:
        waiting.extend(rows)
        if len(waiting) >= least:
            file.write_table(pa.Table.from_pylist(waiting, schema))
            waiting.clear()

    with parquet.ParquetWriter(path, schema, compression="zstd") as file:
        try:
            yield write
        finally:
            write([], least=1)


def _parquet() -> Any:
    with needs("parquet"):
        import pyarrow.parquet
    return pyarrow.parquet
