"""Writes a result file a little at a time."""

import csv
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.lab.runs.games import Row
from gamenight.lab.runs.results import COLUMNS, ROW_GROUP, format_of, parquet

Writer = Callable[[list[Row]], object]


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
    library = parquet()
    import pyarrow as pa

    text = pa.string()
    numbers: dict[object, Any] = {int: pa.int64(), float: pa.float64()}
    types = {name: numbers.get(kind, text) for name, kind in COLUMNS.items()}
    types["breakdown"] = pa.list_(pa.struct({"part": text, "points": pa.int64()}))
    types["facts"] = pa.list_(pa.struct({"kind": text, "value": text, "dealt": pa.bool_()}))
    schema, waiting = pa.schema(types), list[Row]()

    def write(rows: list[Row], least: int = ROW_GROUP) -> None:
        waiting.extend(rows)
        if len(waiting) >= least:
            file.write_table(pa.Table.from_pylist(waiting, schema))
            waiting.clear()

    with library.ParquetWriter(path, schema, compression="zstd") as file:
        try:
            yield write
        finally:
            write([], least=1)
