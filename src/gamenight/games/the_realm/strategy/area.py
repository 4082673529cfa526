"""Sets of cells as bits, so that a flood takes a few steps for each ring, not for each cell."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.the_realm.engine.grid import CELLS, EMPTY

WORD: Final = 60
"""Three rows fill a word, which stays a machine integer when compiled."""
ONE_ROW: Final = 0xFFFFF
TWO_ROWS: Final = 0xFFFFF_FFFFF
BUT_WEST_EDGE: Final = 0xFFFFE_FFFFE_FFFFE
BUT_EAST_EDGE: Final = 0x7FFFF_7FFFF_7FFFF


@final
class Area:
    """Seven words, from north to south."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64, g: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.e = e
        self.f = f
        self.g = g

    def has(self, cell: i64) -> bool:
        word = cell // WORD
        if word < 3:
            bits = self.a if word == 0 else self.b if word == 1 else self.c
        else:
            bits = self.d if word == 3 else self.e if word == 4 else self.f if word == 5 else self.g
        return bits >> (cell % WORD) & 1 == 1

    def add(self, cell: i64) -> None:
        word = cell // WORD
        bit = i64(1) << (cell % WORD)
        self.a |= bit if word == 0 else 0
        self.b |= bit if word == 1 else 0
        self.c |= bit if word == 2 else 0
        self.d |= bit if word == 3 else 0
        self.e |= bit if word == 4 else 0
        self.f |= bit if word == 5 else 0
        self.g |= bit if word == 6 else 0

    def include(self, other: Area) -> None:
        self.a |= other.a
        self.b |= other.b
        self.c |= other.c
        self.d |= other.d
        self.e |= other.e
        self.f |= other.f
        self.g |= other.g

    def remove(self, other: Area) -> None:
        self.a &= ~other.a
        self.b &= ~other.b
        self.c &= ~other.c
        self.d &= ~other.d
        self.e &= ~other.e
        self.f &= ~other.f
        self.g &= ~other.g

    def copy(self) -> Area:
        return Area(self.a, self.b, self.c, self.d, self.e, self.f, self.g)

    def is_empty(self) -> bool:
        return self.a | self.b | self.c | self.d | self.e | self.f | self.g == 0

    def is_single(self) -> bool:
        """Whether there is just one cell."""
        folded = self.a | self.b | self.c | self.d | self.e | self.f | self.g
        total = self.a + self.b + self.c + self.d + self.e + self.f + self.g
        return total == folded != 0 and folded & (folded - 1) == 0

    def meets(self, other: Area) -> bool:
        north = self.a & other.a | self.b & other.b | self.c & other.c
        return (
            north | self.d & other.d | self.e & other.e | self.f & other.f | self.g & other.g != 0
        )

    def neighbours_in(self, other: Area) -> Area:
        """The cells of `other` that lie beside one of these."""
        return Area(
            _beside(0, self.a, self.b) & other.a,
            _beside(self.a, self.b, self.c) & other.b,
            _beside(self.b, self.c, self.d) & other.c,
            _beside(self.c, self.d, self.e) & other.d,
            _beside(self.d, self.e, self.f) & other.e,
            _beside(self.e, self.f, self.g) & other.f,
            _beside(self.f, self.g, 0) & other.g,
        )


def _beside(north: i64, word: i64, south: i64) -> i64:
    sideways = (word & BUT_EAST_EDGE) << 1 | (word & BUT_WEST_EDGE) >> 1
    return sideways | word >> 20 | (word & TWO_ROWS) << 20 | north >> 40 | (south & ONE_ROW) << 40


def nowhere() -> Area:
    return Area(0, 0, 0, 0, 0, 0, 0)


def empty_cells(cells: bytes) -> Area:
    return Area(
        _empty(cells, 0),
        _empty(cells, 1),
        _empty(cells, 2),
        _empty(cells, 3),
        _empty(cells, 4),
        _empty(cells, 5),
        _empty(cells, 6),
    )


def _empty(cells: bytes, word: i64) -> i64:
    first = WORD * word
    bits: i64 = 0
    for cell in range(first, min(first + WORD, i64(CELLS))):
        bits |= i64(cells[cell] == EMPTY) << (cell - first)
    return bits
