"""An ability as the rules read it: numbers in plain lists, in place of the content's words."""

from __future__ import annotations

from typing import Any, Final, final

from gamenight.core.abilities.vocabulary import (
    ALWAYS,
    LIMITS,
    NO_LIMIT,
    OWNER,
    AnyOf,
    Named,
    OneOf,
    Vocabulary,
    Word,
)

NONE: Final = -1
"""In place of an action or a count."""


@final
class Term:
    """A word with its value: a condition, an amount, a change or a detail.

    `n` is a number itself, 1 or 0 for a switch, the place of a choice, or the mask of several.
    """

    def __init__(self, word: Word, given: Any) -> None:
        self.word: int = word.number
        self.n: int = 0
        self.numbers: list[int] = []
        """Those of a list."""
        self.name: str = ""
        """That of a `Named`."""
        value = word.value
        if isinstance(value, OneOf):
            self.n = value.choices.index(given)
        elif isinstance(value, AnyOf):
            for choice in [given] if isinstance(given, str) else given:
                self.n |= 1 << value.choices.index(choice)
        elif isinstance(value, Named):
            self.name = given
        elif isinstance(given, list):
            self.numbers = given
        else:
            self.n = int(given)


@final
class Ability:
    """`thing` is the number of what has it, and `number` its own among all of the game's."""

    def __init__(self, words: Vocabulary, written: dict[str, Any], thing: int, number: int) -> None:
        self.written = written
        self.thing = thing
        self.number = number
        self.when: int = words.moments[written["when"]].number if "when" in written else ALWAYS
        self.conditions = _terms(words.conditions, written.get("if"))
        self.pay = _terms(words.resources, written.get("pay"))
        self.is_choice: bool = bool(self.pay or written.get("may"))
        self.gain = _terms(words.resources, written.get("gain"))
        self.lose = _terms(words.resources, written.get("lose"))
        self.steal = _terms(words.resources, written.get("steal"))
        self.changes = _terms(words.numbers, written.get("change"))
        self.action: int = words.actions[written["do"]].number if "do" in written else NONE
        self.details = _terms(words.details, written.get("with"))
        self.who: int = words.targets[written["who"]].number if "who" in written else OWNER
        per = written.get("per", {})
        self.count: int = words.counts[per["count"]].number if per else NONE
        self.count_details = _terms(words.details, per)
        self.every: int = per.get("every", 1)
        self.most: int = per.get("most", NONE)
        self.limit: int = LIMITS.index(written["limit"]) if "limit" in written else NO_LIMIT

    def times(self, counted: int) -> int:
        """How often the amounts apply, when `count` comes to so many."""
        times = counted // self.every
        return times if self.most == NONE or times < self.most else self.most


@final
class Abilities:
    """All of a game's, in the order in which they were added."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self.every: list[Ability] = []
        self.at: list[list[Ability]] = [[] for _ in words.moments]
        """By moment, so that one which nobody listens to costs one test."""
        self.lasting: list[Ability] = []
        """Those that hold all the time."""

    def add(self, written: list[dict[str, Any]], thing: int) -> list[Ability]:
        """Read one thing's."""
        start = len(self.every)
        for each in written:
            ability = Ability(self._words, each, thing, len(self.every))
            self.every.append(ability)
            (self.lasting if ability.when == ALWAYS else self.at[ability.when]).append(ability)
        return self.every[start:]


def value_of(terms: list[Term], word: int, otherwise: int = 0) -> int:
    """The `n` of a word among some terms."""
    for term in terms:
        if term.word == word:
            return term.n
    return otherwise


def _terms(words: dict[str, Word], given: Any) -> list[Term]:
    """In the order of the vocabulary, since the order of a table's keys means nothing."""
    if not given:
        return []
    found = sorted([(words[name].number, name) for name in given if name in words])
    return [Term(words[name], given[name]) for _, name in found]
