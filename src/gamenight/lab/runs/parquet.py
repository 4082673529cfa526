"""Parquet files, which cannot grow, since their index comes last.

New rows go to a journal in Arrow's stream format, which can be read up to any break. It is
merged into a new file each time that would double the rows, and when the run stops.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from gamenight.lab.extras import needs
from gamenight.lab.runs.games import Row
from gamenight.lab.runs.results import COLUMNS, journal_of

with needs("parquet"):
    import pyarrow as pa
    import pyarrow.parquet as pq

ROW_GROUP = 5000
JOURNAL_ID = b"gamenight.journal"
"""A file names the journal that it took in last, so that none is taken in twice."""

_TEXT, _WHOLE = pa.string(), pa.int64()
SCHEMA = pa.schema(
    dict.fromkeys(COLUMNS, _WHOLE)
    | dict.fromkeys(["game", "options", "bots", "bot", "variant"], _TEXT)
    | {
        "win": pa.float64(),
        "breakdown": pa.list_(pa.struct({"part": _TEXT, "points": _WHOLE})),
        "facts": pa.list_(pa.struct({"kind": _TEXT, "value": _TEXT, "dealt": pa.bool_()})),
        "offered": pa.list_(pa.struct({"kind": _TEXT, "values": pa.list_(_TEXT)})),
    }
)


def rows(path: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        for batch in _open(path, stack)[1]:
            yield from batch.to_pylist()


def _open(path: Path, stack: ExitStack) -> tuple[Any, Iterator[Any]]:
    """The user's columns and ours, and the batches of the file and then of its journal."""
    journal = file = None
    with suppress(FileNotFoundError, pa.ArrowInvalid):  # none, or cut off before its first row
        journal = pa.ipc.open_stream(stack.enter_context(pa.OSFile(str(journal_of(path)))))
    if path.exists() or not journal_of(path).exists():
        file = pq.ParquetFile(stack.enter_context(path.open("rb")), pre_buffer=False)
    old = file.schema_arrow if file else SCHEMA
    notes, journal_id = old.metadata or {}, journal.schema.metadata if journal else {}

    def batches() -> Iterator[Any]:
        if file:
            yield from file.iter_batches(ROW_GROUP, use_threads=False)
        if journal and notes.get(JOURNAL_ID) != journal_id[JOURNAL_ID]:
            with suppress(OSError, pa.ArrowInvalid):  # a kill cut its last batch short
                yield from journal

    fields = [*old, *(field for field in SCHEMA if field.name not in old.names)]
    return pa.schema([f.with_nullable(True) for f in fields], notes | journal_id), batches()


class Appender:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._journal: Any = None
        self._opened = ExitStack()
        self._merged = self._waiting = 0
        self.close()

    def write(self, rows: list[Row]) -> None:
        if self._journal is None:
            file = self._opened.enter_context(pa.OSFile(str(journal_of(self._path)), "wb"))
            schema = SCHEMA.with_metadata({JOURNAL_ID: secrets.token_hex(8)})
            packed = pa.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
            self._journal = pa.ipc.new_stream(file, schema, options=packed)
        self._journal.write_batch(pa.RecordBatch.from_pylist(rows, SCHEMA))
        self._waiting += len(rows)
        if self._waiting >= self._merged:
            try:
                self._merge()
            except PermissionError:  # on Windows, while another program reads the file
                self._merged += self._waiting
            else:
                self._end_journal()

    def close(self) -> None:
        if journal_of(self._path).exists():
            try:
                self._merge()
            finally:
                self._opened.close()
            self._end_journal()

    def _end_journal(self) -> None:
        self._opened.close()
        self._journal, self._waiting = None, 0
        with suppress(PermissionError):
            journal_of(self._path).unlink()

    def _merge(self) -> None:
        draft, merged = self._path.with_name(f"{self._path.name}.part"), 0
        try:
            with ExitStack() as stack, draft.open("wb") as raw:
                schema, batches = _open(self._path, stack)
                with pq.ParquetWriter(raw, schema, compression="zstd") as file:
                    for group in _groups(batches, schema):
                        file.write_table(group)
                        merged += len(group)
                raw.flush()
                os.fsync(raw.fileno())
            draft.replace(self._path)
            self._merged = merged
        finally:
            draft.unlink(missing_ok=True)


def _groups(batches: Iterator[Any], schema: Any) -> Iterator[Any]:
    """Row groups of a good size, with an empty cell wherever a batch lacks a column."""
    group = []
    for batch in batches:
        has = batch.schema.names
        columns = [batch[f.name] if f.name in has else pa.nulls(len(batch), f.type) for f in schema]
        group.append(pa.RecordBatch.from_arrays(columns, schema=schema))
        if sum(map(len, group)) >= ROW_GROUP:
            yield pa.Table.from_batches(group)
            group = []
    if group:
        yield pa.Table.from_batches(group)
