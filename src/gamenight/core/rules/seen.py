"""Collects an observation's bytes. Compiled, it is several times faster than a list."""

from typing import Final, final

from mypy_extensions import i64

_NONE: Final = -(2**40)
_ROOM: Final = 256


@final
class Seen:
    """A value that a byte cannot hold stands at 0 or 255."""

    def __init__(self) -> None:
        self._data = bytearray(_ROOM)
        self._room: i64 = _ROOM
        self.size: i64 = 0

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
