"""The shape of an ability in a game's vocabulary, and what may go with what."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, create_model, model_serializer, model_validator

from gamenight.core.abilities.vocabulary import (
    ALWAYS,
    VERBS,
    AnyOf,
    Named,
    OneOf,
    Value,
    Vocabulary,
    Whole,
    Wholes,
    Word,
)
from gamenight.core.content.checking import Id, Table
from gamenight.core.messages import say

MOST = 8
"""Abilities of one thing, unless its game says otherwise."""
EFFECTS = ("gain", "lose", "steal", "change", "do")
Written = Mapping[str, Any]


class _Sparse(Table):
    @model_serializer(mode="wrap")
    def _given(self, dump: Any) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value not in (None, {})}


def ability_list(words: Vocabulary, most: int = MOST) -> Any:
    """The type of a thing's abilities, for its game's shape: `abilities: Abilities = []`."""

    def check(ability: Any) -> Any:
        if fault := next(faults(words, ability.model_dump()), None):
            raise ValueError(fault)
        return ability

    details = {name: _type(word.value) for name, word in words.details.items()}
    counting = {name: details[name] for name in _details_of(words.counts)}
    counting |= {"every": _type(Whole(1, 99)), "most": _type(Whole(1, 99))}
    parts = {
        "when": _choice(words.moments),
        "if": _table("Conditions", _types(words.conditions)),
        "may": bool,
        **{verb: _table(verb.title(), _types(words.resources, verb)) for verb in VERBS},
        "change": _table("Changes", _types(words.numbers)),
        "do": _choice(words.actions),
        "with": _table("Details", {name: details[name] for name in _details_of(words.actions)}),
        "who": _choice(words.targets),
        "per": words.counts and _table("Per", counting, count=(_choice(words.counts), ...)),
        "limit": _choice(words.limits),
    }
    validators: Any = {"_check": model_validator(mode="after")(check)}
    shape = _table("Ability", parts, __validators__=validators)
    return Annotated[list[shape], Field(max_length=most)]  # type: ignore[valid-type]


def _table(title: str, types: Mapping[str, Any], **more: Any) -> Any:
    fields: Any = {name: (kind | None, None) for name, kind in types.items() if kind}
    return create_model(title, __base__=_Sparse, **more, **fields) if fields else None


def _choice(names: Any) -> Any:
    return Literal[tuple(names)] if names else None


def _types(words: Mapping[str, Word], verb: str | None = None) -> dict[str, Any]:
    return {n: _type(word.value) for n, word in words.items() if not verb or verb in word.goes_with}


def _details_of(words: Mapping[str, Word]) -> list[str]:
    return sorted({name for word in words.values() for name in (*word.goes_with, *word.may_have)})


def _type(value: Value | None) -> Any:
    if isinstance(value, Whole):
        return Annotated[int, Field(ge=value.low, le=value.high)]
    if isinstance(value, Wholes):
        number = _type(Whole(value.low, value.high))
        return Annotated[list[number], Field(min_length=1, max_length=value.most)]  # type: ignore[valid-type]
    if isinstance(value, OneOf):  # a die's face may be written 1 or "1"
        named = BeforeValidator(lambda given: str(given) if type(given) is int else given)
        return Annotated[_choice(value.choices), named]
    if isinstance(value, AnyOf):
        one, size = _type(OneOf(value.choices)), Field(min_length=1, max_length=len(value.choices))
        listed = BeforeValidator(lambda given: [given] if isinstance(given, str | int) else given)
        return Annotated[list[one], size, listed]  # type: ignore[valid-type]
    return Annotated[Id, Field(examples=[*value.choices])] if isinstance(value, Named) else bool


def faults(words: Vocabulary, ability: Written) -> Iterator[str]:
    """What is wrong with an ability whose keys and values are all in the vocabulary."""
    moment = words.moments.get(ability.get("when", ""))
    if not any(ability.get(key) for key in EFFECTS):
        yield say("ability-idle", keys=EFFECTS)
    for verb in (*VERBS, "may", "limit"):
        if ability.get(verb) and not (moment and verb in moment.goes_with):
            fitting = [each.name for each in words.moments.values() if verb in each.goes_with]
            yield _misplaced(verb, moment, fitting, lasting=False)
    for key, sort, lasting in sorts(words):
        given = ability.get(key, ())
        names = (
            [given]
            if isinstance(given, str)
            else [given["count"]]
            if key == "per" and given
            else given
        )
        for word in map(sort.__getitem__, names):
            if not stands_at(word, moment, lasting):
                fitting = [
                    name for name, at in words.moments.items() if stands_at(word, at, lasting)
                ]
                yield _misplaced(word.name, moment, fitting, stands_at(word, None, lasting))
    per = {k: v for k, v in ability.get("per", {}).items() if k not in ("count", "every", "most")}
    yield from _details("do", words.actions.get(ability.get("do", "")), ability.get("with", {}))
    yield from _details("per", words.counts.get(ability.get("per", {}).get("count")), per)
    if "per" in ability and not any(ability.get(key) for key in EFFECTS[:-1]):
        yield say("ability-nothing-to-count")
    if ability.get("steal") and ability.get("who", "owner") == "owner":
        yield say("ability-steals-from-nobody", targets=[*words.targets][1:])
    yield from filter(None, (rule(ability) for rule in words.rules))


def sorts(words: Vocabulary) -> Iterator[tuple[str, Mapping[str, Word], bool]]:
    """Each key, the words that it takes, and whether those hold all the time unless they say."""
    yield "if", words.conditions, True
    yield from ((verb, words.resources, False) for verb in VERBS)
    yield "change", words.numbers, True
    yield "do", words.actions, False
    yield "who", words.targets, True
    yield "per", words.counts, True


def stands_at(word: Word, moment: Word | None, lasting: bool) -> bool:
    if word.at is None:
        return moment is not None or lasting
    return (moment.number if moment else ALWAYS) in word.at


def _misplaced(word: str, moment: Word | None, fitting: list[str], lasting: bool) -> str:
    if not fitting:
        return say("ability-only-lasting" if lasting else "ability-never", word=word)
    if moment is None:
        return say("ability-needs-moment", word=word, moments=fitting)
    return say("ability-wrong-moment", word=word, moment=moment.name, moments=fitting)


def _details(key: str, word: Word | None, given: Written) -> Iterator[str]:
    if word is None:
        yield from (say("ability-stray-detail", detail=name, word=key) for name in given)
        return
    for name in word.goes_with:
        if name not in given:
            yield say("ability-needs-detail", detail=name, word=word.name)
    for name in given:
        if name not in (*word.goes_with, *word.may_have):
            yield say("ability-stray-detail", detail=name, word=word.name)
