"""A vocabulary as the editor offers it: each word as a phrase, and those that fit each moment.

What fits is found out, by giving the checker the smallest ability that has the word.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from gamenight.core.abilities.checking import EFFECTS, faults, sorts, stands_at
from gamenight.core.abilities.vocabulary import (
    AnyOf,
    Named,
    OneOf,
    Switch,
    Value,
    Vocabulary,
    Whole,
    Wholes,
    Word,
)
from gamenight.core.abilities.wording import BLANK, Wording
from gamenight.core.messages import Message, Messages, say

Written = dict[str, Any]


class Phrase(NamedTuple):
    """One thing to choose: "gain … energy", "you are outside Tokyo"."""

    key: str
    word: str
    text: Message
    written: Written
    """As a part of an ability, with values to start from."""
    details: Sequence[str] = ()
    """Of an action or a count. Those that `written` lacks may be left out."""


class Moment(NamedTuple):
    when: str | None
    text: Message
    fits: dict[int, Written]
    """The places of its phrases, each with what must come with it, such as `who` for `steal`."""


class Phrasebook(NamedTuple):
    phrases: list[Phrase]
    moments: list[Moment]
    """The last is that of an ability without `when`, if the game has any."""

    def example(self) -> Written:
        """The plainest ability of the first moment."""
        when, _, fits = self.moments[0]
        first = next(n for n in fits if self.phrases[n].key in EFFECTS)
        return ({"when": when} if when else {}) | fits[first] | self.phrases[first].written


@cache
def phrasebook(words: Vocabulary, messages: Messages) -> Phrasebook:
    phrases = list(_phrases(words, Wording(words, messages)))
    moments = [
        Moment(
            word.name if word else None, _moment_text(word, messages), _fits(words, phrases, word)
        )
        for word in (*words.moments.values(), None)
    ]
    return Phrasebook(phrases, [moment for moment in moments if moment.fits])


def _moment_text(moment: Word | None, messages: Messages) -> Message:
    if moment is None:
        return say("ability-always")
    return messages(f"when-{moment.name}") or messages(f"field-{moment.name}")


def _phrases(words: Vocabulary, wording: Wording) -> Iterator[Phrase]:
    for key, sort, _ in sorts(words):
        for name, word in sort.items():
            if key in ("do", "per"):
                yield _with_details(words, wording, key, word)
            elif key == "who":
                if name != "owner":
                    yield Phrase(key, name, wording.clause(f"who-{name}", {}), {key: name})
            elif sort is not words.resources or key in word.goes_with:
                both_ways = key == "if" and isinstance(word.value, Switch)
                for value in (True, False) if both_ways else [_start(word.value)]:
                    shown = value if both_ways else _blank(word.value)
                    yield Phrase(key, name, wording.part(key, name, shown), {key: {name: value}})
    yield Phrase("may", "may", say("ability-free-choice"), {"may": True})
    for limit in words.limits:
        yield Phrase("limit", limit, wording.limit(limit), {"limit": limit})


def _with_details(words: Vocabulary, wording: Wording, key: str, word: Word) -> Phrase:
    needed = {name: words.details[name].value for name in word.goes_with}
    shown = dict.fromkeys(word.may_have) | {name: _blank(value) for name, value in needed.items()}
    given = {name: _start(value) for name, value in needed.items()}
    written: Written = {"per": {"count": word.name, **given}}
    if key == "do":
        written = {"do": word.name} | ({"with": given} if given else {})
    text = wording.clause(f"{key}-{word.name}", shown)
    return Phrase(key, word.name, text, written, [*word.goes_with, *word.may_have])


def _blank(value: Value | None) -> Any:
    return isinstance(value, Switch) or ([BLANK] if isinstance(value, AnyOf | Wholes) else BLANK)


def _start(value: Value | None) -> Any:
    if isinstance(value, Whole | Wholes):
        number = min(value.high, max(value.low, 1))
        return [number] * min(3, value.most) if isinstance(value, Wholes) else number
    if isinstance(value, OneOf | AnyOf | Named):
        return [value.choices[0]] if isinstance(value, AnyOf) else value.choices[0]
    return True


def _fits(words: Vocabulary, phrases: list[Phrase], moment: Word | None) -> dict[int, Written]:
    standing = {
        (key, name)
        for key, sort, lasting in sorts(words)
        for name, word in sort.items()
        if stands_at(word, moment, lasting)
    }
    candidates = {
        n: phrase
        for n, phrase in enumerate(phrases)
        if (phrase.key, phrase.word) in standing or phrase.key in ("may", "limit")
    }
    whom = [{}, *(each.written for each in candidates.values() if each.key == "who")]
    extras = [who | choice for who in whom for choice in ({}, {"may": True})]
    when = {"when": moment.name} if moment else {}

    def sound(*parts: Mapping[str, Any]) -> bool:
        whole = {key: value for part in (when, *parts) for key, value in part.items()}
        return next(faults(words, whole), None) is None

    fits: dict[int, Written] = {}
    for n, phrase in candidates.items():
        if phrase.key in EFFECTS:
            needed = next((extra for extra in extras if sound(extra, phrase.written)), None)
            fits |= {} if needed is None else {n: needed}
    effects = [extra | phrases[n].written for n, extra in fits.items()]
    for n, phrase in candidates.items():
        if phrase.key not in EFFECTS and any(sound(each, phrase.written) for each in effects):
            fits[n] = {}
    return fits
