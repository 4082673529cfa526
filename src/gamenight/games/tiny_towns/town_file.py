"""Reads town notation (TT-8) as people type it and spreadsheets save it."""

import csv
import re
import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from gamenight.core.errors import GameError
from gamenight.core.presenting.words import plural
from gamenight.games.tiny_towns.catalog import title
from gamenight.games.tiny_towns.engine.cards import CARD_COUNT, CARD_IDS, RESOURCE_IDS, THEATER
from gamenight.games.tiny_towns.engine.grid import SIDE, SQUARES

MAX_LENGTH = 20_000
DELIMITERS = ",;\t|"
SHAPE = "A town is 4 rows of 4 squares, separated by commas, with . for a square with no building."

_NEIGHBOUR = re.compile(r"neighbou?r.*feast.?halls?|feast.?halls?.*neighbou?r", re.IGNORECASE)
_NUMBERED = re.compile(r"(.*?)\s*(?::|\(|\s)\s*(-?\d{1,6})\)?", re.DOTALL)
_DOTS = re.compile(r"[.\-\N{EN DASH}\N{EM DASH}_]*")
_HEADING = re.compile(r"(c|col|column)?[1-4]|[a-d]")
_QUOTES = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK} "


class Entry(NamedTuple):
    """A building on the grid."""

    square: int
    card: int
    number: int | None

    @property
    def where(self) -> str:
        return _where(self.square)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def blank(self) -> bool:
        return not any(self.cells)


def _key(name: str) -> str:
    """A name without its case, spaces, punctuation or leading article."""
    return "".join(filter(str.isalnum, name.casefold().removeprefix("the ").removeprefix("the-")))


_CARDS = {_key(name): card for card in range(CARD_COUNT) for name in (CARD_IDS[card], title(card))}
_CARDS["theatre"] = THEATER
_NO_BUILDING = {"empty", *RESOURCE_IDS}


def read_town(text: str) -> tuple[list[Entry], int | None]:
    """The buildings, and the right neighbour's feast halls if a line gives them."""
    if len(text) > MAX_LENGTH:
        raise GameError(f"This is too long to be one town. {SHAPE}")
    lines = unicodedata.normalize("NFKC", text).splitlines()
    rival_halls = None
    kept = []
    for number, written in enumerate(lines, 1):
        line = "".join(char for char in written if char.isprintable() or char == "\t")
        if _NEIGHBOUR.search(line):
            if rival_halls is not None:
                raise GameError(f"Line {number} gives the neighbour's feast halls a second time.")
            rival_halls = _halls(number, line)
        elif not line.lstrip().startswith(("#", "sep=")):
            kept.append((number, line))
    cells = [cell for row in _grid(_split(kept)) for cell in row]
    entries = [_entry(square, cell) for square, cell in enumerate(cells)]
    return [entry for entry in entries if entry], rival_halls


def _halls(number: int, line: str) -> int:
    found = re.findall(r"-?\d{1,6}", line)
    if len(found) != 1 or not 0 <= int(found[0]) <= SQUARES:
        raise GameError(
            f"Line {number} needs one number from 0 to {SQUARES}, like 'neighbour feast halls: 1'."
        )
    return int(found[0])


def _split(lines: list[tuple[int, str]]) -> list[Row]:
    """Split by the delimiter that gives the most rows of a town's width."""
    if sum(bool(line.strip()) for _, line in lines) == 1:  # all on one line, with / between rows
        lines = [(number, part) for number, line in lines for part in line.split("/")]
    readings = [
        [Row(number, _cells(line, delimiter)) for number, line in lines] for delimiter in DELIMITERS
    ]
    rows = max(
        readings,
        key=lambda rows: (
            sum(len(row.cells) >= SIDE for row in rows),
            sum(len(row.cells) for row in rows),
        ),
    )
    return [row for row in rows if len(row.cells) > 1 or not row.blank]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip().strip(_QUOTES) for cell in cells]


def _grid(rows: list[Row]) -> list[list[str]]:
    """The 4x4 cells, without titles, headings and a spreadsheet's empty margins."""
    rows = _without_captions(rows)
    if not rows:
        raise GameError(f"There is no town here. {SHAPE}")
    if len(rows) > SIDE:
        rows = _without_blank_rows(rows)
    if len(rows) != SIDE:
        raise GameError(f"The town has {plural(len(rows), 'row')}. {SHAPE}")
    margin = _left_margin(rows)
    for index, row in enumerate(rows, 1):
        cells = row.cells[margin:]
        if len(cells) < SIDE or any(cells[SIDE:]):
            found = plural(len(cells), "square")
            raise GameError(f"Row {index} (line {row.line}) has {found}. {SHAPE}")
    return [row.cells[margin : margin + SIDE] for row in rows]


def _without_captions(rows: list[Row]) -> list[Row]:
    """Drop the text above and below the grid, but never what could be one of its four rows."""
    inside = [i for i, row in enumerate(rows) if _is_town_row(row)]
    captions = [
        i
        for i, row in enumerate(rows)
        if not row.blank and not (inside and inside[0] <= i <= inside[-1])
    ]
    while len(rows) - len(captions) < SIDE:  # a row in which every name is misspelt, perhaps
        wide = [i for i in captions if len(rows[i].cells) >= SIDE and _is_misspelt(rows[i])]
        if not wide:
            break
        captions.remove(wide[-1])
    return [row for i, row in enumerate(rows) if i not in captions]


def _is_town_row(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(row.cells) == 1 or all(_HEADING.fullmatch(_key(cell)) for cell in filled):
        return False
    return any(_is_bare(cell) or _nearest(_name_and_number(cell)[0], 0.8) for cell in filled)


def _is_misspelt(row: Row) -> bool:
    return any(_nearest(cell, 0.6) for cell in row.cells) or all(row.cells)


def _without_blank_rows(rows: list[Row]) -> list[Row]:
    """Rows of empty cells are a margin or part of the town; refuse to guess if it matters."""
    filled = [i for i, row in enumerate(rows) if not row.blank]
    if len(filled) >= SIDE:
        return [rows[i] for i in filled]
    if not filled:
        return rows[:SIDE]
    starts = range(max(0, filled[-1] - SIDE + 1), min(filled[0], len(rows) - SIDE) + 1)
    if len(starts) != 1:
        raise GameError(
            f"There are {len(rows)} rows, and it is not clear which of the empty ones belong to "
            "the town. Write . in its empty squares, or remove the other rows."
        )
    return rows[starts[0] : starts[0] + SIDE]


def _left_margin(rows: list[Row]) -> int:
    """How many columns come before the town: empty ones, or one of row headings."""
    if all(len(row.cells) > SIDE for row in rows):
        labels = [_key(row.cells[0]).lstrip("row") for row in rows]
        if labels in (list("1234"), list("0123")):
            return 1
    used = [column for row in rows for column, cell in enumerate(row.cells) if cell]
    if not used:
        return 0
    width = min(len(row.cells) for row in rows)
    if (
        min(used) > 0
        and width > SIDE
        and max(used) - min(used) + 1 < SIDE
        and max(used) < width - 1
    ):
        raise GameError(
            f"There are {width} columns, and it is not clear which of the empty ones belong to "
            "the town. Write . in its empty squares, or remove the other columns."
        )
    return min(*used, max(0, max(used) - SIDE + 1))


def _is_bare(cell: str) -> bool:
    return bool(_DOTS.fullmatch(cell)) or _key(cell) in _NO_BUILDING


def _name_and_number(cell: str) -> tuple[str, int | None]:
    match = _NUMBERED.fullmatch(cell)
    return (match[1], int(match[2])) if match else (cell, None)


def _nearest(name: str, cutoff: float) -> str | None:
    """The id of the card that is meant: the only one with this word in it, or the most alike."""
    key = _key(name)
    having = [card_id for card_id in CARD_IDS if len(key) > 3 and key in card_id.split("-")]
    if len(having) == 1:
        return having[0]
    alike = get_close_matches(key, _CARDS, n=1, cutoff=cutoff)
    return CARD_IDS[_CARDS[alike[0]]] if alike else None


def _entry(square: int, cell: str) -> Entry | None:
    if _is_bare(cell):
        return None
    name, number = _name_and_number(cell)
    if _key(name) not in _CARDS:
        raise GameError(
            f"There is no building called {cell!r:.50} ({_where(square)}). "
            f"The nearest name is {_nearest(name, 0.0)}."
        )
    return Entry(square, _CARDS[_key(name)], number)


def _where(square: int) -> str:
    return f"row {square // SIDE + 1}, column {square % SIDE + 1}"
