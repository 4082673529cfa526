"""Declares each kind of event once: its fields, and its sentence.

    event("hit", "{seat} takes {damage}[ from {source}].", damage=COUNT, source=SEAT)

The rules then call `state.tell("hit", seat, damage=2, source=rival)`. In a sentence, a part in
brackets is left out if one of its fields is empty, and `{n:card}` or `{n:die/dice}` counts things.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, TypedDict

from gamenight.core.messages import Message
from gamenight.core.presenting.words import listed, plural, who
from gamenight.core.rules.bits import members
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY

_PLACE = re.compile(r"\{([a-z_]+)(?::([^}]+))?\}")
_OPTIONAL = re.compile(r"\[([^]]*)]")


class Slot(NamedTuple):
    """A sort of field. Its functions take the state and the value that the rules told."""

    wire: Any
    """The type of its data."""
    data: Callable[[Any, Any], Any] = lambda state, value: value
    words: Callable[[Any, Any], str] = lambda state, value: str(value)
    empty: tuple[object, ...] = (None, 0, "", [], {})
    """The data for which a part in brackets is left out."""


COUNT = Slot(int)
WORD = Slot(str)
FLAG = Slot(bool, lambda state, value: bool(value), lambda state, value: "")
"""It has no words, but switches its brackets: `[ with the envoy{envoy}]`."""
NUMBERS = Slot(list[int], lambda state, ns: list(ns), lambda state, ns: ", ".join(map(str, ns)))
SEAT = Slot(
    int | None, lambda state, n: None if n == NOBODY else n, lambda state, n: who(n), (None,)
)
SEATS = Slot(list[int], lambda state, m: members(m), lambda state, m: listed(map(who, members(m))))
"""Told as a bit mask."""

Sentence = str | Callable[[Any, Any], str]
"""Or a function that picks it, from the state and the told fields and `seat` as attributes."""


class Kind(NamedTuple):
    name: str
    sentence: Sentence
    fields: Mapping[str, Slot]
    private: bool = False

    def secret(self) -> Kind:
        """The same, for the eyes of its seat only."""
        return self._replace(private=True)

    def told(self, state: Any, seat: int, values: Mapping[str, Any]) -> Event:
        if values.keys() != self.fields.keys():
            raise TypeError(f"{self.name} has the fields {[*self.fields]}, not {[*values]}")
        slots, values = {**self.fields, "seat": SEAT}, {**values, "seat": seat}
        data = {name: slot.data(state, values[name]) for name, slot in slots.items()}

        def part(match: re.Match[str]) -> str:
            names = [name for name, _ in _PLACE.findall(match[1])]
            return "" if any(data[name] in slots[name].empty for name in names) else match[1]

        def place(match: re.Match[str]) -> str:
            name, noun = match.groups()
            if noun:
                return plural(values[name], *noun.split("/"))
            return slots[name].words(state, values[name])

        sentence = self.sentence
        if not isinstance(sentence, str):
            sentence = sentence(state, SimpleNamespace(**values))
        text = _PLACE.sub(place, _OPTIONAL.sub(part, sentence))
        return Event(self.name, data.pop("seat"), text, data, seat if self.private else None)

    def wire_type(self) -> Any:
        """A `TypedDict` of the event as the client gets it."""
        typed: Any = TypedDict
        title = self.name.title().replace("-", "")
        data = typed(f"{title}Data", {name: slot.wire for name, slot in self.fields.items()})
        shape = {"kind": Literal[self.name], "seat": int | None, "text": Message, "data": data}
        return typed(f"{title}Event", shape)


def event(kind: str, sentence: Sentence = "", /, **fields: Slot) -> Kind:
    """Without a sentence, an event is animated but not logged."""
    return Kind(kind, sentence, fields)


def declared(*kinds: Kind) -> dict[str, Kind]:
    """A presenter's `events`."""
    return {kind.name: kind for kind in kinds}
