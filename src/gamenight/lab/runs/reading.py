"""Reads a result file a little at a time, also after a kill, a spreadsheet or a script."""

import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.formats.sheets import open_text, read_table
from gamenight.core.game import load
from gamenight.core.installed import game_ids
from gamenight.lab.runs.games import VERSION, Row, Run, add_turn_order, place_of, variant_text
from gamenight.lab.runs.players import spelt
from gamenight.lab.runs.results import (
    COLUMNS,
    REFERENCE,
    REFERRING,
    ROW,
    format_of,
    journal_of,
    reference_to,
)

_PAGE = 1024


@dataclass
class Style:
    """How a text file is written, so that more rows can follow suit."""

    encoding: str = "utf-8"
    line_end: str = "\n"
    delimiter: str = ","
    decimal_mark: str = "."
    columns: list[str] = field(default_factory=COLUMNS.copy)
    """A column of the user's has no name here."""
    unended: bool = False
    torn: str = ""
    """The last line, if a crash cut it short."""


class Results:
    def __init__(self, path: Path) -> None:
        self.path, self.format, self.style = path, format_of(path), Style()
        self._digests: dict[tuple[Run, int], array[int]] = defaultdict(
            lambda: array("I", [0] * _PAGE)
        )
        """Four bytes for each row that was read, to know it when it comes again."""
        self.variants: dict[str, str] = {}
        """Those that the file spells out, by their references."""
        self._searched = False

    def files(self) -> list[Path]:
        """Those that exist."""
        return [path for path in (self.path, journal_of(self.path)) if path.exists()]

    def has_game(self, run: Run, number: int) -> bool:
        return all(self._has(run, number, seat) for seat in range(run.players))

    def has_row(self, row: Row) -> bool:
        return bool(self._digests) and self._has(Run.of(row), row["number"], row["seat"])

    def _has(self, run: Run, number: int, seat: int) -> bool:
        page, at = divmod(number * run.players + seat, _PAGE)
        return (run, page) in self._digests and self._digests[run, page][at] != 0

    def games(self, whole: bool = True) -> Iterator[list[Row]]:
        """Each game's rows, by seat. They may lie in any order, and repeated rows count once.

        If only `whole` games will do, a last one that was cut off is left out.
        """
        begun: dict[tuple[Run, int], list[Row]] = {}
        installed, key = set(game_ids()), None
        try:
            for run, row in self._rows():
                key = run, row["number"]
                rows = begun.setdefault(key, [])
                rows.append(row)
                if len(rows) == run.players:
                    rows.sort(key=lambda row: row["seat"])
                    if place_of(row) is None and run.game in installed:
                        add_turn_order(rows)
                    yield begun.pop(key)
            for run, number in begun if whole else []:
                if (run, number) != key:
                    raise ValueError(f"game {number} lacks the row of a seat")
            yield from [] if whole else begun.values()
        except OSError as error:
            raise GameError(f"Cannot read {self.path}: {error.strerror or error}.") from None
        except ValueError as error:
            raise GameError(f"Cannot read {self.path}: {str(error).rstrip('.')}.") from None

    def _rows(self) -> Iterator[tuple[Run, Row]]:
        for where, row in self._checked_rows():
            if row["variant"].startswith(REFERENCE):
                row.update(version=VERSION, variant=self._spelt_out(row, where))
            else:
                self._note(row)
            try:
                run = _spelt(Run.of(row))
                row.update(run._asdict(), bot=run.lineup(row["number"])[row["seat"]])
            except (ValueError, IndexError, TypeError):
                raise ValueError(
                    f"in {where}, the options, bots, variant or seat are not a run's"
                ) from None
            page, at = divmod(row["number"] * run.players + row["seat"], _PAGE)
            digest = hash((2 * row["score"], row["rank"], round(row["win"], 2), row["length"]))
            digest, before = digest % 0xFFFFFFFF + 1, self._digests[run, page][at]
            if not before:
                self._digests[run, page][at] = digest
                yield run, row
            elif before != digest:
                seat = f"seat {row['seat']} of game {row['number']}"
                raise ValueError(f"{where} has {seat} a second time, with another result")

    def _note(self, row: Row) -> None:
        with suppress(ValueError, TypeError):  # `_rows` says what is wrong with it
            variant = _spelt(Run.of(row)).variant
            self.variants[reference_to(variant)] = variant

    def _spelt_out(self, row: Row, where: str) -> str:
        """Sorting may have moved the row that has it, and filtering may have dropped it."""
        if row["variant"] not in self.variants and not self._searched:
            self._searched = True
            for _, other in Results(self.path)._checked_rows():
                self._note(other)
        if row["variant"] in self.variants:
            return self.variants[row["variant"]]
        if row["game"] in game_ids() and row["variant"] == reference_to(
            shipped := _shipped(row["game"])
        ):
            return shipped
        raise ValueError(
            f"{where} refers to a variant that no row spells out; put back the first row of its run"
        )

    def _checked_rows(self) -> Iterator[tuple[str, Row]]:
        if self.format == ".parquet":
            from gamenight.lab.runs import parquet

            for number, cells in enumerate(parquet.rows(self.path), 1):
                yield _checked(cells, f"row {number}")
            return
        with open_text(self.path) as file:
            self.style.encoding = file.encoding
            yield from (self._csv_rows if self.format == ".csv" else self._json_rows)(file)

    def _json_rows(self, file: Iterable[str]) -> Iterator[tuple[str, Row]]:
        for number, line in enumerate(file, 1):
            text = line.strip("\ufeff \t\r\n")
            try:
                cells = json.loads(text) if text else None
            except ValueError:
                if _is_ended(line) or not '{"version":'.startswith(text[:11]):
                    raise ValueError(f"line {number} is not one JSON object") from None
                self.style.torn = line
                return
            self.style.unended = not _is_ended(line)
            if text:
                yield _checked(cells, f"line {number}")

    def _csv_rows(self, file: Iterable[str]) -> Iterator[tuple[str, Row]]:
        """Only a row with our JSON in it is a game's: titles, totals and notes are passed over."""
        style, headed, number = self.style, False, 0
        style.delimiter, lines = read_table(file, lambda cell: cell.lower() in COLUMNS)
        for number, cells, text in lines:
            named = dict(zip(style.columns, cells, strict=False))
            if headed and not _is_ended(text) and _is_torn(named, text, style):
                style.torn = text
                return
            style.unended = not _is_ended(text)
            if '"part"' in text or '"kind"' in text:
                if not headed:
                    break
                style.decimal_mark = "," if "," in named.get("win", "") else style.decimal_mark
                yield _checked(named, f"line {number}")
            elif {"version", "game", "seat"} <= {cell.lower() for cell in cells}:
                headed, style.columns = True, _columns(cells, number)
                style.line_end = text[len(text.rstrip("\r\n")) :] or "\n"
        if number and not headed:
            raise ValueError("it lacks the header that simulate writes")


def _is_ended(line: str) -> bool:
    return line.endswith(("\n", "\r"))


def _is_torn(cells: dict[str, str], text: str, style: Style) -> bool:
    """Whether a last line is a row of ours that stops before the end of its last list."""
    ours = [name for name in style.columns if name]
    is_foreign = "bots" in cells and not cells.get("options", "{").startswith("{")
    if cells.get("version") not in ("1", str(VERSION), str(REFERRING)) or is_foreign:
        return False
    if any(name not in cells for name in ours):
        return True
    is_list = style.columns[-1] in ("facts", "offered")
    return is_list and (text.count('"') % 2 == 1 or not cells[ours[-1]].endswith("]"))


def _columns(header: list[str], number: int) -> list[str]:
    """Letter case matters only where it tells our `score` from the user's `Score`."""
    names = [cell if cell.lower() in header else cell.lower() for cell in header]
    for name in COLUMNS:
        if names.count(name) > 1:
            raise ValueError(f"line {number} has two columns called {name}; rename your own")
    return [name if name in COLUMNS else "" for name in names]


@lru_cache(maxsize=64)
def _spelt(run: Run) -> Run:
    options, specs = documents.compact(json.loads(run.options)), map(spelt, run.bots.split(","))
    variant = run.variant and variant_text(dict(json.loads(run.variant)))
    return Run(run.game.lower(), options, ",".join(specs), run.seed, variant)


@lru_cache(maxsize=64)
def _shipped(game: str) -> str:
    return variant_text(load(game).changes)


def _checked(cells: Any, where: str) -> tuple[str, Row]:
    if isinstance(cells, dict) and str(cells.get("version")).isdecimal():
        documents.check_version("results file", int(cells["version"]), REFERRING)
        if int(cells["version"]) == 1:
            cells.pop("variant", None)  # if there is one, it is the user's own column
        elif not cells.get("variant"):
            raise ValueError(f"{where} has no variant, so its game is not known")
    try:
        return where, ROW.validate_python(cells)
    except ValidationError as error:
        fault = error.errors()[0]
        column = fault["loc"][0] if fault["loc"] else "row"
        if fault["type"] == "missing" and len(fault["loc"]) == 1:
            raise ValueError(f"{where} has no column {column}") from None
        raise ValueError(f"in {where}, {fault['input']!r:.40} is no valid {column}") from None
