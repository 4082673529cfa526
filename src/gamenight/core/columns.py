"""An observation as named numbers, with every seat counted from the one that looks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from gamenight.core.rules.layout import Field

AMOUNT: Final = 0
ONE_OF: Final = 1
FLAGS: Final = 2
USUAL_TOP: Final = 64
"""A count that may pass this seldom does, and is scaled as if it could not. A choice of more
things is read as a count."""

Entries = list[tuple[int, float]]
"""The columns that are not 0, with their values."""


@final
class Byte:
    """An amount has one column, a choice one for each value, and a mask one for each bit."""

    def __init__(self, kind: int, columns: list[int], top: int) -> None:
        self.kind = kind
        self.columns = columns
        self.scale = 1 / sqrt(max(1, min(top, USUAL_TOP)))


@final
class Columns:
    """For one seat at one size of table. `number` gives a name's column."""

    def __init__(
        self, fields: Sequence[Field], players: int, seat: int, number: Callable[[str], int]
    ) -> None:
        self._bytes: list[Byte] = []
        for field in fields:
            name, top = field.name, field.top
            if field.seat is not None:
                name = name.replace(f".{field.seat}.", f".{_turned(field.seat, seat, players)}.", 1)
            if len(fields) == 1:  # no names, so a byte's meaning may change with the table's size
                name = f"{name}-{players}"
            kind, endings = AMOUNT, [""]
            if field.kind == "choice" and top <= USUAL_TOP:
                kind, endings = ONE_OF, [f"={n}" for n in range(top + 1)]
            elif field.kind == "bits":
                kind, endings = FLAGS, [f"&{n}" for n in range(top.bit_length())]
            elif field.kind == "seats":
                kind, endings = FLAGS, [f"&{_turned(n, seat, players)}" for n in range(players)]
            elif field.kind == "seat":
                kind, endings = ONE_OF, [f"={_turned(n, seat, players)}" for n in range(players)]
                endings.insert(0, "=nobody")
            for n in range(field.size):
                stem = f"{name}[{n}]" if field.size > 1 else name
                self._bytes.append(Byte(kind, [number(stem + end) for end in endings], top))

    def read(self, seen: bytes) -> Entries:
        found: Entries = []
        for i in range(len(seen)):
            if value := seen[i]:
                byte = self._bytes[i]
                if byte.kind == AMOUNT:
                    found.append((byte.columns[0], value * byte.scale))
                else:
                    _mark(found, byte, 0, value)
        return found

    def changes(self, before: bytes, after: bytes) -> Entries:
        found: Entries = []
        for i in range(len(before)):
            old, new = before[i], after[i]
            if old != new:
                byte = self._bytes[i]
                if byte.kind == AMOUNT:
                    found.append((byte.columns[0], signed_root(new - old)))
                else:
                    _mark(found, byte, old, new)
        return found


def signed_root(change: float) -> float:
    """A change in an amount as an input, so that small and large ones both tell."""
    return sqrt(change) if change > 0 else -sqrt(-change)


def _mark(found: Entries, byte: Byte, old: int, new: int) -> None:
    if byte.kind == ONE_OF:
        found.append((byte.columns[new], 1.0))
        return
    for bit in range(len(byte.columns)):
        if (old ^ new) >> bit & 1:
            found.append((byte.columns[bit], 1.0 if new >> bit & 1 else -1.0))


def _turned(other: int, seat: int, players: int) -> str:
    return "own" if other == seat else f"rival-{(other - seat) % players}"
