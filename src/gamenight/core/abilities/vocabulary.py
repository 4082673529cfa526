"""The words that a game's abilities are made of, each declared once.

    VOCABULARY = Vocabulary()
    YIELD: Final = VOCABULARY.moment("yield")
    ENERGY: Final = VOCABULARY.resource("energy", Whole(1, 20))

Each declaration gives the word's number among those of its sort, which is all that the rules see.
The checker, the texts, the editor's controls and the manual's table all come from here. A word's
text is the game's message named after its sort: `when-yield`, `amount-energy` and so on.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

ALWAYS: Final = -1
"""The moment of an ability without `when`, which holds all the time."""
OWNER: Final = 0
"""Whom an ability without `who` affects."""
VERBS: Final = ("pay", "gain", "lose", "steal")
LIMITS: Final = ("turn", "round", "game")
NO_LIMIT: Final = -1


# These are plain classes, since named tuples would add milliseconds to every game's start-up.
class Whole:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high


class Switch:
    """True or false."""


class _Choices:
    def __init__(self, choices: Sequence[str]) -> None:
        self.choices = choices


class OneOf(_Choices):
    """One of the choices, which the rules get as its place."""


class AnyOf(_Choices):
    """One of the choices or a list of them, which the rules get as a bit mask."""


class Named(_Choices):
    """An id that the content makes up, and its shape checks. `choices` are the usual ones."""


class Wholes:
    """A list of up to `most` numbers."""

    def __init__(self, low: int, high: int, most: int) -> None:
        self.low, self.high, self.most = low, high, most


Value = Whole | Switch | OneOf | AnyOf | Named | Wholes
Moments = Sequence[int] | None
"""Those at which a word may stand, with `ALWAYS` for none. None leaves it to the word's sort."""


class Word:
    def __init__(
        self,
        name: str,
        number: int,
        value: Value | None = None,
        at: Moments = None,
        goes_with: Sequence[str] = (),
        may_have: Sequence[str] = (),
    ) -> None:
        self.name, self.number, self.value, self.at = name, number, value, at
        self.goes_with = goes_with
        """A moment's or a resource's verbs, or the details that an action or a count needs."""
        self.may_have = may_have
        """Details that may be left out."""


Rule = Callable[[Mapping[str, Any]], str | None]
"""Given an ability as it is written, the message for what is wrong with it, if anything is."""


class Vocabulary:
    """`limits` are those of `LIMITS` that the game has a use for."""

    def __init__(self, limits: Sequence[str] = LIMITS) -> None:
        self.limits = limits
        self.moments: dict[str, Word] = {}
        self.conditions: dict[str, Word] = {}
        self.resources: dict[str, Word] = {}
        self.numbers: dict[str, Word] = {}
        self.actions: dict[str, Word] = {}
        self.targets: dict[str, Word] = {"owner": Word("owner", OWNER)}
        self.counts: dict[str, Word] = {}
        self.details: dict[str, Word] = {}
        self.rules: list[Rule] = []
        """For what the declarations cannot say."""

    def moment(self, name: str, verbs: Sequence[str] = (*VERBS, "may", "limit")) -> int:
        """For `when`. Without `pay` and `may` among its verbs, nobody is asked then."""
        return _add(self.moments, name, None, None, verbs)

    def condition(self, name: str, value: Value, at: Moments = None) -> int:
        """For `if`. It may stand anywhere, unless `at` says otherwise."""
        return _add(self.conditions, name, value, at)

    def resource(
        self, name: str, value: Value, verbs: Sequence[str] = VERBS, at: Moments = None
    ) -> int:
        """What can be paid, gained, lost or stolen: at any moment, unless `at` says otherwise."""
        return _add(self.resources, name, value, at, verbs)

    def number(self, name: str, value: Value, at: Moments = (ALWAYS,)) -> int:
        """For `change`: one of the game's numbers or switches."""
        return _add(self.numbers, name, value, at)

    def action(
        self, name: str, at: Moments = None, needs: Sequence[str] = (), may_have: Sequence[str] = ()
    ) -> int:
        """For `do`, with its details in `with`: at any moment, unless `at` says otherwise."""
        return _add(self.actions, name, None, at, needs, may_have)

    def target(self, name: str, at: Moments = None) -> int:
        """For `who`."""
        return _add(self.targets, name, None, at)

    def count(
        self, name: str, at: Moments = None, needs: Sequence[str] = (), may_have: Sequence[str] = ()
    ) -> int:
        """For `per`, with its details beside it."""
        return _add(self.counts, name, None, at, needs, may_have)

    def detail(self, name: str, value: Value) -> int:
        """What an action or a count takes: a face, a place."""
        return _add(self.details, name, value, None)


def _add(
    words: dict[str, Word],
    name: str,
    value: Value | None,
    at: Moments,
    goes_with: Sequence[str] = (),
    may_have: Sequence[str] = (),
) -> int:
    if name in words:
        raise ValueError(f"{name} is declared twice")
    words[name] = Word(name, len(words), value, at, goes_with, may_have)
    return words[name].number
