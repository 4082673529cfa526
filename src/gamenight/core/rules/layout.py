"""Names for the bytes of an observation."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

Kind = Literal["count", "choice", "bits", "seat", "seats"]


class Field(NamedTuple):
    """`size` bytes from `start`, none above `top`. Its `kind` says what each of them is.

    A `count` is an amount, a `choice` one of several things, and `bits` a mask. A `seat` is a
    seat plus 1, with 0 for nobody, and `seats` a mask of seats.
    """

    name: str
    start: int
    size: int
    help: str
    kind: Kind = "count"
    top: int = 255
    seat: int | None = None
    """The seat that it tells of."""


Part = Field
"""A field that has no `start` yet."""


def count(name: str, help: str, top: int = 255, size: int = 1) -> Part:
    return Field(name, 0, size, help, "count", top)


def choice(name: str, help: str, top: int, size: int = 1) -> Part:
    return Field(name, 0, size, help, "choice", top)


def bits(name: str, help: str, width: int = 8, size: int = 1) -> Part:
    return Field(name, 0, size, help, "bits", (1 << width) - 1)


def seat(name: str, help: str, players: int, size: int = 1) -> Part:
    return Field(name, 0, size, help, "seat", players)


def seats(name: str, help: str, players: int, size: int = 1) -> Part:
    return Field(name, 0, size, help, "seats", (1 << players) - 1)


def each_seat(name: str, players: int, parts: list[Part]) -> Iterator[Part]:
    """The parts for seat 0, then for seat 1 and so on, named like `provinces.0.gold`."""
    for n in range(players):
        yield from (part._replace(name=f"{name}.{n}.{part.name}", seat=n) for part in parts)


def placed(parts: Iterable[Part]) -> list[Field]:
    fields, start = [], 0
    for part in parts:
        if part.size:
            fields.append(part._replace(start=start))
            start += part.size
    return fields
