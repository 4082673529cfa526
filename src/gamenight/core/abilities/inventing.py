"""Random abilities, to try a game's rules and bots on what nobody has designed."""

from collections.abc import Mapping
from random import Random
from typing import Any

from gamenight.core.abilities.checking import faults, stands_at
from gamenight.core.abilities.vocabulary import (
    AnyOf,
    Named,
    OneOf,
    Value,
    Vocabulary,
    Whole,
    Wholes,
    Word,
)


def invent(words: Vocabulary, rng: Random) -> dict[str, Any]:
    """One that the checker accepts."""
    while next(faults(words, ability := _draft(words, rng)), None):
        pass
    return ability


def _draft(words: Vocabulary, rng: Random) -> dict[str, Any]:
    moment = None if rng.randrange(4) == 0 else rng.choice([*words.moments.values()])
    ability: dict[str, Any] = {"when": moment.name} if moment else {}

    def pick(key: str, sort: Mapping[str, Word], lasting: bool) -> Word | None:
        fitting = [word for word in sort.values() if stands_at(word, moment, lasting)]
        if sort is words.resources:
            fitting = [word for word in fitting if key in word.goes_with]
        return rng.choice(fitting) if fitting else None

    def details(word: Word) -> dict[str, Any]:
        names = [*word.goes_with, *(name for name in word.may_have if rng.randrange(2))]
        return {name: _value(words.details[name].value, rng) for name in names}

    keys = {
        rng.choice(["gain", "gain", "lose", "steal", "change", "do"])
        for _ in range(rng.choice([1, 1, 2]))
    }
    keys |= {key for key in ("if", "pay", "may", "who", "per", "limit") if rng.randrange(4) == 0}
    for key in sorted(keys):
        if key == "may":
            ability[key] = True
        elif key == "limit" and words.limits:
            ability[key] = rng.choice([*words.limits])
        elif key == "who" and (word := pick(key, words.targets, True)):
            ability[key] = word.name
        elif key == "per" and (word := pick(key, words.counts, True)):
            scale = {
                name: 1 + rng.randrange(3) for name in ("every", "most") if rng.randrange(4) == 0
            }
            ability[key] = {"count": word.name, **details(word), **scale}
        elif key == "do" and (word := pick(key, words.actions, False)):
            ability |= {key: word.name} | ({"with": given} if (given := details(word)) else {})
        elif key not in ("limit", "who", "per", "do"):
            sort = {"if": words.conditions, "change": words.numbers}.get(key, words.resources)
            if word := pick(key, sort, key in ("if", "change")):
                ability[key] = {word.name: _value(word.value, rng)}
    return ability


def _value(value: Value | None, rng: Random) -> Any:
    if isinstance(value, Whole):
        usual = [n for n in (-2, -1, 1, 1, 2, 3) if value.low <= n <= value.high]
        return rng.choice(usual if usual and rng.randrange(8) else [value.low, value.high])
    if isinstance(value, Wholes):
        return [
            _value(Whole(value.low, value.high), rng) for _ in range(1 + rng.randrange(value.most))
        ]
    if isinstance(value, OneOf | Named):
        return rng.choice([*value.choices])
    if isinstance(value, AnyOf):
        return sorted({rng.choice([*value.choices]) for _ in range(2)})
    return rng.randrange(4) > 0
