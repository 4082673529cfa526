"""The marks in a rulebook's prose.

They are HTML comments, so the file reads as the shipped rulebook wherever Markdown is shown.

    20<!--goal.vp-->                             a number
    six black dice<!--dice.count-->              a number, and a noun that agrees with it
    <!--[-->1, 2 or 3<!--]dice.triples-->        words that stand for a list or a text
    <!--[-->, or with Jets<!--]if cards.jets-->  words that are kept on a condition
    <!--if same cards.jets-->                    a rule, or a heading's section, likewise
"""

import re
from collections.abc import Iterator

from gamenight.core.content.head_start import HEAD_START
from gamenight.core.rulebook.english import NUMBER, escaped, figure, listed
from gamenight.core.rulebook.facts import Facts

NAME = r"(?P<name>[\w.-]+)"
_CONDITION = rf"if (?P<same>same )?{NAME}"
_WORDS = r"<!--\[-->(?P<words>(?:(?!<!--\[).)*?)<!--\]"
_KEPT_RULE = re.compile(rf"<!--{_CONDITION}-->")
_KEPT_WORDS = re.compile(rf"{_WORDS}{_CONDITION}-->", re.DOTALL)
_VALUE = re.compile(rf"{_WORDS}{NAME}-->", re.DOTALL)
_FIGURE = re.compile(rf"(?P<number>{NUMBER})(?P<noun>(?:\s+(?!{NUMBER})\w+){{0,2}})<!--{NAME}-->")
CONTENT = "content"
"""As a name: all of it but a head start."""


class Prose:
    """Marked text, as it reads with one content."""

    def __init__(self, facts: Facts, shipped: Facts) -> None:
        self._facts, self._shipped = facts, shipped
        self._gone = shipped.things().keys() - facts.things().keys()

    def holds(self, text: str) -> bool:
        return all(map(self._met, _KEPT_RULE.finditer(text)))

    def filled(self, text: str) -> str:
        """Words stay as they are where the content has no value for them."""
        text = _FIGURE.sub(self._figure, _KEPT_RULE.sub("", text))
        text = _VALUE.sub(self._value, text)
        return _KEPT_WORDS.sub(lambda mark: mark["words"] if self._met(mark) else "", text)

    def _met(self, mark: re.Match[str]) -> bool:
        name = mark["name"]
        if mark["same"]:
            return _compared(self._facts, name) == _compared(self._shipped, name)
        return name not in self._gone and bool(self._facts.value(name))

    def _figure(self, mark: re.Match[str]) -> str:
        value = self._facts.value(mark["name"])
        if value is None or isinstance(value, str):
            return mark["number"] + mark["noun"]
        return figure(value, mark["number"], mark["noun"])

    def _value(self, mark: re.Match[str]) -> str:
        value, words = self._facts.value(mark["name"]), mark["words"]
        if isinstance(value, list):
            value = listed(value, "or" if "or" in words.split() else "and")
        return words if value is None else escaped(value)


def _compared(facts: Facts, name: str) -> object:
    return {**facts.data, HEAD_START: None} if name == CONTENT else facts.value(name)


def shown(text: str) -> Iterator[str]:
    """The names of the values that a text gives."""
    return (mark["name"] for pattern in (_FIGURE, _VALUE) for mark in pattern.finditer(text))


def named(text: str) -> Iterator[str]:
    """Those, and the names in its conditions."""
    yield from shown(text)
    yield from (mark["name"] for mark in re.finditer(rf"<!--]?{_CONDITION}-->", text))
