"""Pieces of sentences."""

from collections.abc import Iterable

from gamenight.core.messages import who, with_names

__all__ = ["who", "with_names"]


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
