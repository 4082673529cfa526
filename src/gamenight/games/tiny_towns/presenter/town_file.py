"""Reads town notation (TT-8) as people type it and spreadsheets save it."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine.cards import GREEN, NONE, RESOURCE_IDS, SEED_WORDS
from gamenight.games.tiny_towns.engine.content import Card, Content, spelling
from gamenight.games.tiny_towns.engine.grid import SIDE, SQUARES
from gamenight.games.tiny_towns.engine.points import RIVAL_COINS
from gamenight.games.tiny_towns.engine.vocabulary import MOST_COINS
from gamenight.games.tiny_towns.presenter import names
from gamenight.sdk import GameError, Line, Message, read_table

MAX_LENGTH = 20_000
_MOST_NUMBERS = 4


_NUMBERED = re.compile(r"(.*?)\s*(?::|\(|\s)\s*(-?\d{1,6})\)?", re.DOTALL)
_NEIGHBOUR = re.compile("neighbou?r", re.IGNORECASE)
_COINS = re.compile(r"\W*(neighbou?r\W+(?:s\W+)?)?coins\b([\W\d]*)", re.IGNORECASE)
_DOTS = re.compile(r"[.\-\N{EN DASH}\N{EM DASH}_]*")
_NO_BUILDING = {"empty", *RESOURCE_IDS}
_QUOTES = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK} "


class Entry(NamedTuple):
    """A building on the grid."""

    square: int
    card: Card
    numbers: tuple[int, ...]

    @property
    def label(self) -> Message:
        return say("scorer-building", card=names.name(self.card), square=_where(self.square))


class Written(NamedTuple):
    entries: list[Entry]
    rivals: dict[int, int]
    """By colour, the right neighbour's buildings, and its coins, where a line gives them."""
    notes: list[Message]
    coins: int
    seed: int


@lru_cache(maxsize=8)
def _cards(content: Content) -> dict[str, Card]:
    """By every spelling."""
    cards = {spelling(name): card for card in content.cards for name in (card.id, card.name)}
    cards.pop("", None)  # a name of emoji alone is written by its id
    return {key.replace("theater", "theatre"): card for key, card in cards.items()} | cards


@lru_cache(maxsize=8)
def _compared(content: Content) -> list[tuple[re.Pattern[str], int]]:
    """What finds each name by which a line may give the neighbour's buildings, and their colour."""
    cards = [card for card in content.cards if card.rivalry]
    colours = {"feast hall": GREEN} | {
        n: card.colour for card in cards for n in (card.id, card.name)
    }
    return [
        (re.compile(".?".join(map(re.escape, re.split("[ -]", name))), re.I), colours[name])
        for name in sorted(colours, key=len, reverse=True)
    ]


def _neighbours(content: Content, cell: str) -> tuple[re.Pattern[str], int] | None:
    """Which of those a cell has, if it speaks of the neighbour."""
    named = _compared(content) if _NEIGHBOUR.search(cell) else []
    return next((each for each in named if each[0].search(cell)), None)


def _lines(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise GameError(say("scorer-too-long"))
    lines = unicodedata.normalize("NFKC", text).splitlines(keepends=True)
    if sum(bool(line.strip()) for line in lines) == 1 and "/" in text:  # with / between rows
        lines = [part.rstrip("\r\n") for line in lines for part in line.split("/")]
    return lines


def modules_in(c: Content, text: str) -> list[str]:
    """Those that are off, but whose pieces the text names (TT-244, TT-305)."""
    lines = _lines(text)
    words = {spelling(cell) for line in lines for cell in re.split("[,;\t]", line)}
    coins = not c.has_coins and "coins" not in _cards(c) and any(map(_COINS.fullmatch, lines))
    seed = not c.has_seeds and words & {*SEED_WORDS} and not _cards(c).keys() & {*SEED_WORDS}
    return ["fortune"] * coins + ["tiny-trees"] * bool(seed)


def _take_coins(lines: list[str]) -> dict[bool, int]:
    """By whether they are the neighbour's. Their lines are left blank."""
    given: dict[bool, int] = {}
    for at, line in enumerate(lines):
        if match := _COINS.fullmatch(line):
            found, theirs = re.findall(r"-?\d{1,6}", match[2]), bool(match[1])
            say.require(theirs not in given, "scorer-coins-twice", line=at + 1)
            fits = len(found) == 1 and 0 <= int(found[0]) <= MOST_COINS
            say.require(
                fits, "scorer-coins-number", line=at + 1, most=MOST_COINS, example="coins: 2"
            )
            given[theirs], lines[at] = int(found[0]), "\n"
    return given


def read_town(c: Content, text: str) -> Written:
    lines = _lines(text)
    coins = _take_coins(lines) if c.has_coins else {}
    rows, rivals = list[Line](), {RIVAL_COINS: coins[True]} if True in coins else {}
    for row in read_table(lines, lambda cell: not cell or _is_square(c, cell))[1]:
        cells = ["".join(filter(str.isprintable, cell)).strip(_QUOTES) for cell in row.cells]
        at = next((i for i, cell in enumerate(cells) if _neighbours(c, cell)), len(cells))
        if found := cells[at:] and _neighbours(c, cells[at]):
            name, colour = found
            rest = name.sub("", " ".join(cells[at:]), count=1)
            rivals[colour] = _rivals(row.number, rest, again=colour in rivals)
        if any(cells[:at]) or (at > 1 and not cells[at:]):
            rows += [] if cells[0].startswith("#") else [row._replace(cells=cells[:at])]
    cells, notes = _grid(c, rows)
    entries = [_entry(c, square, cell) for square, cell in enumerate(cells)]
    seeds = [square for square, cell in enumerate(cells) if _is_seed(c, cell)]
    say.require(len(seeds) < 2, "scorer-two-seeds", both=[*map(_where, seeds[:2])])
    buildings = [entry for entry in entries if entry]
    return Written(buildings, rivals, notes, coins.get(False, 0), seeds[0] if seeds else NONE)


def _rivals(number: int, line: str, again: bool) -> int:
    found = re.findall(r"-?\d{1,6}", line)
    if again:
        raise GameError(say("scorer-neighbour-twice", line=number))
    if len(found) != 1 or not 0 <= int(found[0]) <= SQUARES:
        raise GameError(
            say(
                "scorer-neighbour-number",
                line=number,
                most=SQUARES,
                example="neighbour feast halls: 1",
            )
        )
    return int(found[0])


def _grid(c: Content, rows: list[Line]) -> tuple[list[str], list[Message]]:
    """The 16 cells around all that names a square, whatever titles and notes lie beside them."""
    named = [row for row in rows if len(row.cells) > 1 and any(_is_square(c, x) for x in row.cells)]
    first, last = (named[0].number, named[-1].number) if named else (0, 0)
    rows = [row for row in rows if len(row.cells) > 1 or first < row.number < last]
    if not named:
        rows = [row for row in rows if not any(row.cells)][:SIDE] or rows
    if not rows:
        raise GameError(say("scorer-no-town"))
    left = _left(c, named)
    rows = [row._replace(cells=row.cells[left : left + SIDE]) for row in rows]
    inside = [row for row in rows if first <= row.number <= last and any(row.cells)]
    if len(inside) < SIDE < len(rows):
        top = _start(c, [row.cells for row in rows], "rows")
        inside = rows[top : top + SIDE]
    rows = inside if len(inside) >= SIDE else rows
    if len(rows) != SIDE:
        raise GameError(say("scorer-rows", count=len(rows)))
    notes = []
    dotted = any(cell and _DOTS.fullmatch(cell) for row in rows for cell in row.cells)
    for index, row in enumerate(rows, 1):
        if dotted and len(row.cells) < SIDE:  # else empty cells are left blank, or left off
            at_end = (index, len(row.cells)) == (SIDE, SIDE - 1)
            say.require(at_end, "scorer-row", row=index, line=row.number, count=len(row.cells))
            notes.append(say("scorer-last-empty", row=index, line=row.number, count=SIDE - 1))
    return [cell for row in rows for cell in [*row.cells, *[""] * SIDE][:SIDE]], notes


def _left(c: Content, rows: list[Line]) -> int:
    """The town's first column."""
    squares = [[i for i, cell in enumerate(row.cells) if _is_square(c, cell, True)] for row in rows]
    least = min((found[0] for found in squares if found), default=0)
    for index, (row, found) in enumerate(zip(rows, squares, strict=True), 1):
        if found and found[-1] - least >= SIDE:
            count = found[-1] - least + 1
            raise GameError(say("scorer-row", row=index, line=row.number, count=count))
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    return _start(c, columns, "columns") if len(columns) > SIDE else 0


def _start(c: Content, strips: Sequence[Sequence[str]], what: str) -> int:
    """Where the four rows or columns begin that hold the most names and the least other text."""

    def fit(start: int) -> tuple[int, int, int]:
        cells = [cell for strip in strips[start : start + SIDE] for cell in strip if cell]
        sure = sum(_is_square(c, cell, True) for cell in cells)
        return sure, sum(_is_square(c, cell) for cell in cells), -len(cells)

    best, second = sorted(range(len(strips) - SIDE + 1), key=fit, reverse=True)[:2]
    if fit(best) == fit(second):
        raise GameError(say(f"scorer-unclear-{what}", count=len(strips)))
    return best


@lru_cache(maxsize=256)
def _is_square(c: Content, cell: str, surely: bool = False) -> bool:
    """Whether a cell names what is on a square. A note might misspell one, or say "wood"."""
    name = _name_and_numbers(c, cell.strip(_QUOTES))[0]
    if surely:
        return cell == "." or spelling(name) in _cards(c) or _is_seed(c, cell)
    return bool(cell and (_is_bare(cell) or _is_seed(c, cell) or _nearest(c, name, 0.8)))


def _is_bare(cell: str) -> bool:
    return bool(_DOTS.fullmatch(cell)) or spelling(cell) in _NO_BUILDING


def _is_seed(c: Content, cell: str) -> bool:
    return c.has_seeds and spelling(cell) in SEED_WORDS


def _name_and_numbers(c: Content, cell: str) -> tuple[str, tuple[int, ...]]:
    numbers: tuple[int, ...] = ()
    while len(numbers) < _MOST_NUMBERS and (match := _NUMBERED.fullmatch(cell)):
        if ":" not in cell and spelling(cell) in _cards(c):  # a name may end in a figure
            break
        cell, numbers = match[1], (int(match[2]), *numbers)
    return cell, numbers


def _nearest(c: Content, name: str, cutoff: float) -> Card | None:
    """The card that is meant: the only one with this word in it, or the most alike."""
    key = spelling(name)
    having = [card for card in c.cards if len(key) > 3 and key in card.id.split("-")]
    if len(having) == 1:
        return having[0]
    alike = get_close_matches(key, _cards(c), n=1, cutoff=cutoff)
    return _cards(c)[alike[0]] if alike else None


def _entry(c: Content, square: int, cell: str) -> Entry | None:
    if _is_bare(cell) or _is_seed(c, cell):
        return None
    name, numbers = _name_and_numbers(c, cell)
    if spelling(name) not in _cards(c):
        nearest = names.name(_nearest(c, name, 0.0) or c.cards[0])
        raise GameError(
            say("scorer-unknown", typed=f"{cell!r:.50}", square=_where(square), nearest=nearest)
        )
    return Entry(square, _cards(c)[spelling(name)], numbers)


def _where(square: int) -> Message:
    return say("scorer-square", row=square // SIDE + 1, column=square % SIDE + 1)
