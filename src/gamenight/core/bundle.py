"""Formats Fluent messages. `web/src/kit/messages.ts` does the same in the browser."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from gamenight.core.errors import GameError

REMEMBERED = 4096
"""Texts. A table says the same few hundred again and again."""
_TAG = re.compile(r"</?[a-z][a-z0-9-]*/?>")
"""Markup for icons and emphasis, which only a browser shows."""

resolver.MAX_PART_LENGTH = 100_000  # a refusal may list every card of a game


class Said(str):
    """A message as an argument, of which `FORM` can ask for an attribute: its dative, say."""

    _made: tuple[Bundle, str, Sequence[tuple[str, Any]]]

    def __new__(cls, bundle: Bundle, id: str, args: Sequence[tuple[str, Any]]) -> Said:
        self = super().__new__(cls, bundle.format_afresh(id, *args))
        self._made = bundle, id, args
        return self

    def form(self, name: str) -> str:
        bundle, id, args = self._made
        wanted = f"{id}{'-' if '.' in id else '.'}{name}"
        return bundle.format_afresh(wanted, *args) if wanted in bundle.patterns else self


class _Items(str):
    """A list as an argument. It reads "a, b and c", unless `LIST` joins it another way."""

    items: list[str]
    locale: str

    def __new__(cls, items: Iterable[object], locale: str) -> _Items:
        words = [item if isinstance(item, str) else str(item) for item in items]
        self = super().__new__(cls, format_list(words, locale=locale))
        self.items, self.locale = words, locale
        return self


def _list(given: _Items, type: str) -> str:
    if type == "or":
        return format_list(given.items, "or", given.locale)
    return {"comma": ", ", "space": " "}[type].join(given.items)


def _form(given: object, of: str) -> object:
    if isinstance(given, _Items):
        return _Items((_form(item, of) for item in given.items), given.locale)
    return given.form(of) if isinstance(given, Said) else given


_FUNCTIONS: Any = {
    "LIST": _list,
    "FORM": _form,
    "CAPITAL": lambda words: words[:1].upper() + words[1:],
}


class _Reading(Visitor):
    """Takes the markup out of a pattern, and notes what the pattern refers to."""

    def __init__(self, pattern: ast.Pattern) -> None:
        self.variables: set[str] = set()
        self.references: set[str] = set()
        self.visit(pattern)

    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = _TAG.sub("", node.value)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


class Bundle:
    """`patterns` has each `id` and `id.attribute`."""

    def __init__(self, domain: str, source: str, language: str = "en-GB") -> None:
        self._domain, self._locale = domain, language.replace("-", "_")
        self.patterns: dict[str, _Reading] = {}
        resource = FluentResource(source)
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                line, why = (entry.content or "").splitlines()[0], entry.annotations[0].message
                raise GameError(
                    f"The locale file of {domain} is not valid Fluent: {line!r}: {why}."
                )
            if isinstance(entry, ast.Message):
                self._note(entry)
        self._fluent = FluentBundle([self._locale], _FUNCTIONS, use_isolating=False)
        self._fluent.add_resource(resource)
        self.format = lru_cache(REMEMBERED)(self.format_afresh)

    def variables(self, id: str) -> set[str]:
        """The arguments that a message needs, with those of the messages that it refers to."""
        reading = self.patterns[id]
        return reading.variables.union(*map(self.variables, reading.references))

    def _note(self, message: ast.Message) -> None:
        name = message.id.name
        parts = {f"{name}.{each.id.name}": each.value for each in message.attributes}
        for id, pattern in {name: message.value, **parts}.items():
            if id in self.patterns:
                raise GameError(f"{self._domain} has two messages called {id}.")
            if pattern:
                self.patterns[id] = _Reading(pattern)

    def format_afresh(self, id: str, *args: tuple[str, Any]) -> str:
        if id not in self.patterns:
            raise LookupError(f"{self._domain} has no message {id}")
        name, _, attribute = id.partition(".")
        message: Any = self._fluent.get_message(name)
        given = {k: _Items(v, self._locale) if isinstance(v, tuple) else v for k, v in args}
        pattern = message.attributes[attribute] if attribute else message.value
        text, errors = self._fluent.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"{self._domain}/{id}: {errors[0]}")
        return str(text)
