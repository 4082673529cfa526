"""Collects an observation's bytes, each field named where it is written.

    seen.count("year", "From 1.", years, s.year)
    seen.count("dice", "0 for none.", 6)  # its bytes are those that follow
    for die in s.dice:
        seen.add(die)

Compiled, it is several times faster than a list, and the names cost next to nothing.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.core.rules.layout import Field, Kind

_NONE: Final = -(2**40)
_ROOM: Final = 256


@final
class Seen:
    """A value that a byte cannot hold stands at 0 or 255."""

    def __init__(self, naming: bool = False) -> None:
        self._data = bytearray(_ROOM)
        self._room: i64 = _ROOM
        self.size: i64 = 0
        self.naming = naming
        """True only while a layout is made. Put a name or its help together under `if` this."""
        self._fields: list[Field] | None = None
        self._prefix = ""
        self._seat: int | None = None

    def count(self, name: str, help: str, top: i64 = 255, value: i64 = _NONE) -> None:
        """Begin a field of amounts, none above `top`."""
        if self.naming:
            self._name(name, help, "count", top)
        if value != _NONE:
            self._next(value)

    def choice(self, name: str, help: str, top: i64, value: i64 = _NONE) -> None:
        """Begin a field whose bytes are each one of several things."""
        if self.naming:
            self._name(name, help, "choice", top)
        if value != _NONE:
            self._next(value)

    def bits(self, name: str, help: str, width: i64 = 8, value: i64 = _NONE) -> None:
        """Begin a field of masks."""
        if self.naming:
            self._name(name, help, "bits", (1 << width) - 1)
        if value != _NONE:
            self._next(value)

    def seat(self, name: str, help: str, players: i64, seat: i64 = _NONE) -> None:
        """Begin a field of seats. Each is written plus 1, so that 0 is nobody."""
        if self.naming:
            self._name(name, help, "seat", players)
        if seat != _NONE:
            self._next(seat + 1)

    def seats(self, name: str, help: str, players: i64, mask: i64 = _NONE) -> None:
        """Begin a field of masks of seats."""
        if self.naming:
            self._name(name, help, "seats", (1 << players) - 1)
        if mask != _NONE:
            self._next(mask)

    def of_seat(self, group: str, seat: i64) -> None:
        """The fields that follow tell of this seat, and are named like `provinces.0.gold`."""
        if self.naming:
            self._prefix, self._seat = f"{group}.{seat}.", int(seat)

    def of_the_table(self, thing: str = "") -> None:
        """The fields that follow tell of no seat. Those of a thing are named like `mine.owner`."""
        if self.naming:
            self._prefix, self._seat = f"{thing}." if thing else "", None

    def fields(self) -> list[Field]:
        """Those that have been named, each up to the next."""
        named = self._fields or []
        ends = [*[field.start for field in named[1:]], int(self.size)]
        return [field._replace(size=ends[n] - field.start) for n, field in enumerate(named)]

    def _name(self, name: str, help: str, kind: Kind, top: i64) -> None:
        field = Field(self._prefix + name, int(self.size), 0, help, kind, int(top), self._seat)
        self._fields = [*(self._fields or []), field]

    def add(
        self, a: i64, b: i64 = _NONE, c: i64 = _NONE, d: i64 = _NONE, e: i64 = _NONE, f: i64 = _NONE
    ) -> None:
        """Up to six values, since `*values` would make a tuple of them."""
        self._next(a)
        if b != _NONE:
            self._next(b)
        if c != _NONE:
            self._next(c)
        if d != _NONE:
            self._next(d)
        if e != _NONE:
            self._next(e)
        if f != _NONE:
            self._next(f)

    def extend(self, values: bytes) -> None:
        self._data = self._data[: self.size] + values + bytes(_ROOM)
        self.size += len(values)
        self._room = self.size + _ROOM

    def zeros(self, count: i64) -> i64:
        """Gives where they start, for `put`."""
        start = self.size
        self.size += count
        if self.size > self._room:
            self._grow()
        return start

    def at(self, place: i64) -> i64:
        return self._data[place]

    def put(self, place: i64, value: i64) -> None:
        if value < 0:  # as one expression, mypyc would box the value
            value = 0
        elif value > 255:
            value = 255
        self._data[place] = value

    def done(self) -> bytearray:
        return self._data[: self.size]

    def _next(self, value: i64) -> None:
        self.size += 1
        if self.size > self._room:
            self._grow()
        if value > 0:
            self.put(self.size - 1, value)

    def _grow(self) -> None:
        self._data += bytes(self.size)
        self._room += self.size
