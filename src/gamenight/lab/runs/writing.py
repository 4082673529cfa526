"""Adds rows to a result file. What is there already stays as it is, whoever wrote it."""

import csv
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.lab.runs.games import Row
from gamenight.lab.runs.reading import Results
from gamenight.lab.runs.results import LONG_VARIANT, REFERRING, reference_to


@contextmanager
def reserved(path: Path) -> Iterator[None]:
    """Keeps a second run out of the file. The system lifts the lock however this one ends."""
    lock = FileLock(path.with_name(f"{path.name}.lock"), timeout=0)
    with saying_why(path):
        path.parent.stat()
        try:
            with suppress(NotImplementedError):  # some clusters' file systems have no locks
                lock.acquire()
        except Timeout:
            raise GameError(f"Another run is still writing {path}.") from None
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()


@contextmanager
def appending(stored: Results) -> Iterator[Callable[[list[Row]], None]]:
    """Gives `write`, after which the rows outlive the process. `stored` must have been read."""

    def write(rows: list[Row]) -> None:
        if new := [row for row in rows if not stored.has_row(row)]:
            with saying_why(stored.path):
                file.write(new)

    with saying_why(stored.path):
        if stored.format == ".parquet":
            from gamenight.lab.runs.parquet import Appender

            file: Appender | _TextAppender = Appender(stored.path)
        else:
            file = _TextAppender(stored)
    try:
        yield write
    finally:
        with saying_why(stored.path):
            file.close()


@contextmanager
def saying_why(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror or error}.") from None


class _TextAppender:
    """Writes in the file's own encoding, delimiter, line ends and order of columns."""

    def __init__(self, stored: Results) -> None:
        self._path, self._style = stored.path, stored.style
        self._written = set(stored.variants)
        self._is_csv = stored.format == ".csv"
        self._file: io.TextIOWrapper | None = None

    def write(self, rows: list[Row]) -> None:
        style, text, rows = self._style, io.StringIO(), [*map(self._shortened, rows)]
        if self._file is None:
            if style.torn:
                torn = len(style.torn.encode(style.encoding))
                os.truncate(self._path, self._path.stat().st_size - torn)
            self._file = self._path.open("a", encoding=style.encoding, newline="")
            if self._is_csv and not self._path.stat().st_size:
                text.write(style.delimiter.join(style.columns) + style.line_end)
            text.write(style.line_end * style.unended)
        if self._is_csv:
            sheet = csv.writer(text, delimiter=style.delimiter, lineterminator=style.line_end)
            sheet.writerows([self._cell(row.get(name)) for name in style.columns] for row in rows)
        else:
            text.writelines(compact(row) + style.line_end for row in rows)
        self._file.write(text.getvalue())
        self._file.flush()

    def _shortened(self, row: Row) -> Row:
        """Parquet needs none of this, as it stores a column's repeated value once."""
        if len(row.get("variant", "")) <= LONG_VARIANT:
            return row
        if (reference := reference_to(row["variant"])) in self._written:
            return row | {"version": REFERRING, "variant": reference}
        self._written.add(reference)
        return row

    def _cell(self, value: object) -> object:
        if isinstance(value, float):
            return str(value).replace(".", self._style.decimal_mark)
        return compact(value) if isinstance(value, list) else value

    def close(self) -> None:
        if self._file:
            self._file.close()
