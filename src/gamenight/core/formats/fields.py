"""Declares how a state's attributes are saved, so that saving and loading cannot disagree.

Schema(1, {"life": ListOf(Int(0, 12)), "market": ListOf(Name(CARD_IDS))})
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from gamenight.core.formats.documents import Unreadable
from gamenight.core.messages import say


class Field(Protocol):
    """Turns a value into JSON data and back. `load` raises `ValueError` for bad data."""

    def save(self, value: Any) -> Any: ...

    def load(self, data: Any) -> Any: ...


def _expect(holds: bool, damage: str, data: object) -> None:
    if not holds:
        raise Unreadable(say(damage, given=f"{data!r:.40}"))


class Int(NamedTuple):
    low: int = -(2**53)
    high: int = 2**53

    def save(self, value: int) -> int:
        return value

    def load(self, data: Any) -> Any:
        _expect(type(data) is int and self.low <= data <= self.high, "damage-number", data)
        return data


class Flag:
    def save(self, value: bool) -> bool:
        return value

    def load(self, data: Any) -> Any:
        _expect(isinstance(data, bool), "damage-flag", data)
        return data


class Name(NamedTuple):
    """An index into `ids`, saved as the id; -1 is saved as null."""

    ids: Sequence[str]

    def save(self, value: int) -> str | None:
        return None if value == -1 else self.ids[value]

    def load(self, data: Any) -> int:
        _expect(data is None or data in self.ids, "damage-name", data)
        return -1 if data is None else self.ids.index(data)


class Bits(NamedTuple):
    """A bit mask, saved as the list of the ids of its bits."""

    ids: Sequence[str | int]

    def save(self, value: int) -> list[str | int]:
        return [name for bit, name in enumerate(self.ids) if value >> bit & 1]

    def load(self, data: Any) -> int:
        _expect(
            isinstance(data, list) and all(n in self.ids for n in data), "damage-name-list", data
        )
        return sum(1 << self.ids.index(name) for name in set(data))


class ListOf(NamedTuple):
    item: Field
    into: Callable[[list[Any]], Any] = list
    """The container to load into: `tuple` or `bytearray`, say."""

    def save(self, value: Sequence[Any]) -> list[Any]:
        return [self.item.save(item) for item in value]

    def load(self, data: Any) -> Any:
        _expect(isinstance(data, list), "damage-list", data)
        return self.into([self.item.load(item) for item in data])


class Object(NamedTuple):
    """An object of a plain class; `make` gives a blank one to fill."""

    make: Callable[[], Any]
    fields: Mapping[str, Field]

    def save(self, value: Any) -> dict[str, Any]:
        return {name: field.save(getattr(value, name)) for name, field in self.fields.items()}

    def load(self, data: Any) -> Any:
        _expect(isinstance(data, dict), "damage-object", data)
        value = self.make()
        for name, field in self.fields.items():
            if name not in data:
                raise Unreadable(say("damage-missing", name=name))
            try:
                setattr(value, name, field.load(data[name]))
            except Unreadable as error:
                raise Unreadable(say("damage-in", name=name, cause=error.message)) from None
        return value


class Schema(NamedTuple):
    """A game's save format. To change it, raise `version` and add an upgrade."""

    version: int
    fields: Mapping[str, Field]
    rebuild: Callable[[Any], None] | None = None
    """Works out derived attributes, which are not saved, after loading."""
    upgrades: Mapping[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
    """For each older version, what turns its position into the next version's."""
    unsaved: Sequence[str] = ()
    """Attributes, at any depth, that are caches or scratch: copies and saves may drop them."""
    late: Sequence[str] = ()
    """Fields that an upgrade can only guess, so that a replay need not arrive at them."""
