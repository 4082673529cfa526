"""Words for players: Fluent messages, found by their ids.

    say = Messages("high-bid", __file__)  # reads locales/en.ftl beside this file
    say("bid", seat=who(seat), card=3)

A `Message` is its English text, so a program can treat it as any string. It also keeps its id
and arguments, from which a browser words it for its viewer. Joining or changing one gives plain
text, which is valid wherever a message is, but is never translated.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from gamenight.core.errors import GameError

if TYPE_CHECKING:
    from gamenight.core.bundle import Bundle

Argument = str | int | float | Iterable[str | int] | None
"""A message may be one. For a selector, None is `none`, and a bool is `true` or `false`."""


class Message(str):
    """Without an id it is plain text, such as a name that a user gave."""

    __slots__ = ("args", "id")
    id: str
    """Its domain and its id there: `kingsburg/event-build`."""
    args: Mapping[str, Any]

    def __new__(cls, text: str = "", id: str = "", args: Mapping[str, Any] = {}) -> Message:
        self = super().__new__(cls, text)
        self.id, self.args = id, args
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (str(self), self.id, self.args)

    def but(self, **args: Argument) -> Message:
        """The same message with other arguments."""
        domain, _, id = self.id.partition("/")
        return DOMAINS[domain](id, **{**self.args, **args})


SILENCE = Message()
DOMAINS: dict[str, Messages] = {}


class Messages:
    """One package's messages: `locales/en.ftl`, or `locales/en/*.ftl`, beside a module's file.

    They are read when first used, so say nothing while a module is being imported.
    """

    def __init__(self, domain: str, beside: str) -> None:
        self.domain = domain
        self.folder = os.path.join(os.path.dirname(beside), "locales")
        self._constant: dict[str, Message] = {}
        """Those without arguments, of which every picture of a table has dozens."""
        DOMAINS[domain] = self

    def __call__(self, id: str, /, **args: Argument) -> Message:
        """`id.attribute` names an attribute. A list reads "a, b and c"."""
        if not args and id in self._constant:
            return self._constant[id]
        given: dict[str, Any] = args
        for name, value in args.items():
            if not isinstance(value, str):
                given[name] = _settled(value)
        said = Message(self.bundle.format(id, *given.items()), f"{self.domain}/{id}", given)
        if not args:
            self._constant[id] = said
        return said

    def __contains__(self, id: str) -> bool:
        return id in self.bundle.patterns

    def __reduce__(self) -> tuple[Any, ...]:
        return Messages, (self.domain, self.folder)

    def later(self, id: str, /, **args: Argument) -> Callable[[], Message]:
        return partial(self, id, **args)

    def name(self, id: str, given: str) -> Message:
        """A name or a line from the content: our message, unless a variant has its own words."""
        return ours if id in self and (ours := self(id)) == given else Message(given)

    def require(self, holds: object, id: str, /, **args: Argument) -> None:
        """Refuse with this message, unless something holds."""
        if not holds:
            raise GameError(self(id, **args))

    @cached_property
    def source(self) -> str:
        from pathlib import Path

        folder = Path(self.folder)
        files = [*folder.glob("en.ftl"), *sorted(folder.glob("en/*.ftl"))]
        return "\n".join(file.read_text(encoding="utf-8") for file in files)

    @cached_property
    def bundle(self) -> Bundle:
        from gamenight.core.bundle import Bundle

        return Bundle(self.domain, self.source)


say = Messages("gamenight", os.path.dirname(__file__))
"""The messages that belong to no game, in `gamenight/locales`."""


def sentences(*parts: str | None) -> Message:
    """Those that are not empty, one after another."""
    said = [part for part in parts if part]
    if len(said) > 1:
        return say("sentences", parts=said)
    return next((part if isinstance(part, Message) else Message(part) for part in said), SILENCE)


def nearest(given: str, valid: Iterable[str]) -> Message:
    """`did you mean stable? Choose from inn, stable`, to end a sentence about a wrong name."""
    from difflib import get_close_matches

    names = list(valid)
    if alike := get_close_matches(given.lower()[:60], names, 1, cutoff=0.65):
        return say("choose-nearest", nearest=alike[0], names=names)
    return say("choose", names=names) if names else say("choose-nothing")


def who(seat: int) -> str:
    """The placeholder for a seat's name."""
    return f"{{{seat}}}"


def with_names(text: str, names: Sequence[str] = ()) -> str:
    """Fill in the placeholders for seats."""
    import re

    def name(place: re.Match[str]) -> str:
        return names[int(place[1])] if int(place[1]) < len(names) else f"Seat {place[1]}"

    return re.sub(r"\{(\d)\}", name, text)


Stored = str | dict[str, Any]
"""Plain text, or a message's `id`, `args` and English `text`, as JSON has them."""


def stored(text: str) -> Stored:
    """The English is kept too, for the day when the message has changed or gone."""
    data = _data(text)
    return {**data, "text": str(text)} if isinstance(data, dict) else str(data)


def restored(data: Any) -> Message:
    if isinstance(data, str):
        return Message(data)
    text, id, args = data["text"], data["id"], data["args"]
    if (type(text), type(id), type(args)) != (str, str, dict):
        raise TypeError("a message needs an id, arguments and a text")
    return Message(text, id, args)


def _data(value: Any) -> Any:
    if isinstance(value, Message):
        if not value.id:
            return str(value)
        return {"id": value.id, "args": {name: _data(each) for name, each in value.args.items()}}
    return [_data(each) for each in value] if isinstance(value, tuple) else value


def _settled(value: Argument) -> Any:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # Babel refuses a number of many digits, and a browser rounds it. Users may send any.
        return value if abs(value) < 2**53 else str(value)
    return tuple(value)
