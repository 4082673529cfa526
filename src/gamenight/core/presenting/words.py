"""Pieces of sentences."""

import re
from collections.abc import Iterable, Sequence

_SEAT = re.compile(r"\{(\d)\}")


def who(seat: int) -> str:
    """The placeholder for a seat's name."""
    return f"{{{seat}}}"


def with_names(text: str, names: Sequence[str] = ()) -> str:
    """Fill in the placeholders for seats."""
    return _SEAT.sub(lambda m: names[int(m[1])] if int(m[1]) < len(names) else f"Seat {m[1]}", text)


def plural(n: int, one: str, many: str = "") -> str:
    """`1 die`, `2 dice`."""
    return f"{n} {one if abs(n) == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *head, tail = list(items) or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def spelled_out(n: int) -> str:
    """`five`; figures from 13 up."""
    words = "no one two three four five six seven eight nine ten eleven twelve"
    return words.split()[n] if 0 <= n <= 12 else str(n)


def ordinal(n: int) -> str:
    """`fifth`, from 1 to 10."""
    words = "first second third fourth fifth sixth seventh eighth ninth tenth"
    return words.split()[n - 1]
