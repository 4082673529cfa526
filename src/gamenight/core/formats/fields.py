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
    """An object of a plain class; `make` gives a blank one to fill.

    Given the names of its `derived` attributes, it needs `fields` only for those that have names
    or a range. Any other number, flag or list of numbers is saved as it is, unless it is as in a
    blank object. So a new one is a line in the constructor, and older saves need no upgrade.
    """

    make: Callable[[], Any]
    fields: Mapping[str, Field]
    derived: Sequence[str] | None = None

    def save(self, value: Any) -> dict[str, Any]:
        saved = {name: field.save(getattr(value, name)) for name, field in self.fields.items()}
        if names := self._unlisted(value):
            blank = self.make()
            for name in names:
                if (now := getattr(value, name)) != getattr(blank, name):
                    saved[name] = _plain(now, now)
        return saved

    def _unlisted(self, value: Any) -> Sequence[str]:
        if self.derived is None:
            return ()
        if (kind := type(value)) not in _UNLISTED:
            names = {*getattr(kind, "__mypyc_attrs__", ()), *getattr(value, "__dict__", ())}
            names -= {*self.fields, *self.derived, *_OF_EVERY_STATE}
            _UNLISTED[kind] = sorted(name for name in names if not name.startswith("_"))
        return _UNLISTED[kind]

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
        for name in self._unlisted(value):
            if data.get(name) is not None:
                setattr(value, name, _plain(data[name], getattr(value, name)))
        return value


_UNLISTED: dict[type, list[str]] = {}
_OF_EVERY_STATE = ("setup", "players", "listener", "rng", "movers")


def _plain(data: Any, like: Any) -> Any:
    _expect(type(data) is type(like) and isinstance(data, int | list), "damage-number", data)
    return [_plain(item, item) for item in data] if isinstance(data, list) else data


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
    derived: Sequence[str] | None = None
    """All of the state's own attributes that are not saved; see `Object`."""

    def of(self, blank: Callable[[], Any]) -> Object:
        return Object(blank, self.fields, self.derived)
