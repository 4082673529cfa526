"""Declares each kind of event once, with its fields.

    event("hit", damage=COUNT, source=SEAT)

The rules then call `state.tell("hit", seat, damage=2, source=rival)`. The log's line is the game's
message `event-hit`, whose arguments are the fields and `seat`. A kind with no message is animated
but not logged.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, TypedDict

from gamenight.core.messages import Argument, Message, who
from gamenight.core.rules.bits import members
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY

_SEATS = [who(seat) for seat in range(10)]


class Slot(NamedTuple):
    """A sort of field. Its functions take the state and the value that the rules told."""

    wire: Any
    """The type of its data."""
    data: Callable[[Any, Any], Any] = lambda state, value: value
    """For animation. It holds ids and numbers, and no words."""
    words: Callable[[Any, Any], Argument] = lambda state, value: value
    """Its argument for the message."""


COUNT = Slot(int)
WORD = Slot(str)
FLAG = Slot(bool, lambda state, value: bool(value), lambda state, value: bool(value))
NUMBERS = Slot(list[int], lambda state, numbers: list(numbers))
SEAT = Slot(
    int | None,
    lambda state, seat: None if seat == NOBODY else seat,
    lambda state, seat: None if seat == NOBODY else who(seat),
)
SEATS = Slot(list[int], lambda state, m: members(m), lambda state, m: [*map(who, members(m))])
"""Told as a bit mask."""

Sentence = str | Callable[[Any, Any], str]
"""In place of the kind's message: text for `str.format`, or a function that gives that or a
message, from the state and the told fields and `seat` as attributes."""


class Kind(NamedTuple):
    name: str
    sentence: Sentence | None
    fields: Mapping[str, Slot]
    private: bool = False

    def secret(self) -> Kind:
        """The same, for the eyes of its seat only."""
        return self._replace(private=True)

    def told(self, state: Any, seat: int, values: Mapping[str, Any]) -> Event:
        if values.keys() != self.fields.keys():
            raise TypeError(f"{self.name} has the fields {[*self.fields]}, not {[*values]}")
        data = {name: slot.data(state, values[name]) for name, slot in self.fields.items()}
        text = self._line(state, {**values, "seat": seat})
        return Event(self.name, SEAT.data(state, seat), text, data, seat if self.private else None)

    def _line(self, state: Any, values: Mapping[str, Any]) -> str:
        def words(names: Any) -> dict[str, Argument]:
            return {name: self.fields.get(name, SEAT).words(state, values[name]) for name in names}

        sentence, say, id = self.sentence, state.game.messages, f"event-{self.name}"
        if sentence is None:
            known = say is not None and id in say
            return say(id, **words(sorted(say.bundle.variables(id)))) if known else ""
        if not isinstance(sentence, str):
            sentence = sentence(state, SimpleNamespace(**values))
        if isinstance(sentence, Message) or not sentence:
            return sentence
        return sentence.format(*_SEATS, **words(values))

    def wire_type(self) -> Any:
        """A `TypedDict` of the event as the client gets it."""
        typed: Any = TypedDict
        title = self.name.title().replace("-", "")
        data = typed(f"{title}Data", {name: slot.wire for name, slot in self.fields.items()})
        shape = {"kind": Literal[self.name], "seat": int | None, "text": Message, "data": data}
        return typed(f"{title}Event", shape)


def event(kind: str, sentence: Sentence | None = None, /, **fields: Slot) -> Kind:
    return Kind(kind, sentence, fields)


def declared(*kinds: Kind) -> dict[str, Kind]:
    """A presenter's `events`."""
    return {kind.name: kind for kind in kinds}
