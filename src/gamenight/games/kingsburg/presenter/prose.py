"""The texts of extended content, whose cards have too many abilities for a sentence each.

Some conditions read better as part of the moment: `as year 3 starts`. Neighbours that share a
moment name it once, and those that differ only in their enemy are told as one.
"""

from itertools import groupby
from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.sdk import SILENCE, Message, Wording, sentences

WORDING = Wording(words.VOCABULARY, say)
Written = dict[str, Any]

_IN_THE_MOMENT = {
    "year-start": "year",
    "year-end": "year",
    "season-end": "season",
    "rival-placed": "advisor-from",
    "rewarded": "advisor-from",
    "rival-built": "column-from",
}
_SETTINGS = ("year", "season", "column-from", "column-up-to", "enemy")
"""Conditions that open a clause in words of their own."""


def told(written: list[Written], kind: str) -> Message:
    abilities = against_several(written)
    runs = [list(run) for _, run in groupby(_apart(abilities), lambda each: each.get("when"))]
    said: list[Message] = []
    discarded = False
    for run in runs:
        for part in [run] if "when" in run[0] else [[each] for each in run]:
            said.append(_sentences(part, kind == "destiny", discarded))
            discarded = discarded or any("this-card" in each.get("pay", ()) for each in part)
    return sentences(*said)


def against_several(abilities: list[Written]) -> list[Written]:
    """Copies, in which `enemy` is a list of kinds."""
    merged: list[Written] = []
    before: Written = {}
    for written in abilities:
        conditions = dict(written.get("if", {}))
        kind = conditions.pop("enemy", None)
        rest = {**written, "if": conditions}
        if kind and rest == before and kind not in merged[-1]["if"]["enemy"]:
            merged[-1]["if"]["enemy"].append(kind)
        else:
            merged.append({**rest, "if": conditions | ({"enemy": [kind]} if kind else {})})
        before = rest if kind else {}
    return merged


def _apart(abilities: list[Written]) -> list[Written]:
    """Each change that always holds gets a sentence."""
    apart: list[Written] = []
    for each in abilities:
        if "change" in each and not each["if"] and "per" not in each:
            apart += [{**each, "change": {word: n}} for word, n in each["change"].items()]
        else:
            apart.append(each)
    return apart


def named(choices: list[str]) -> list[Message]:
    return [say(f"word-{each}") if f"word-{each}" in say else Message(each) for each in choices]


def _value(word: str, value: Any) -> Any:
    if word == "year":
        return [str(year) for year in value]
    return named(value) if isinstance(value, list) else value


def _sentences(run: list[Written], one_year: bool, discarded: bool) -> Message:
    """Of abilities with one `when`. The condition that they all share joins it."""
    when = run[0].get("when")
    moment = say(f"when-{when}") if when else SILENCE
    word = _IN_THE_MOMENT.get(when or "", "")
    if word in run[0]["if"] and all(each["if"].get(word) == run[0]["if"][word] for each in run):
        value = run[0]["if"][word]
        moment = say(f"moment-{when}", value=_value(word, value))
        run = [{**each, "if": {k: v for k, v in each["if"].items() if k != word}} for each in run]
    elif one_year and word == "year":
        moment = say(f"moment-{when}.this")
    if discarded:
        moment = say("prose-still-held", moment=moment or None)
    said = _clause(run[0], [])
    for at in range(1, len(run)):
        last = not run[at]["if"] and bool(run[at - 1]["if"])
        said = say("prose-next", first=said, second=_clause(run[at], run[:at]), last=last)
    if moment:
        said = say("prose-when", moment=moment, rest=said, several=len(run) > 1)
    return say("prose-sentence", clause=said)


def _clause(written: Written, earlier: list[Written]) -> Message:
    conditions = dict(written["if"])
    settings = {word: conditions.pop(word) for word in _SETTINGS if word in conditions}
    rest = {key: value for key, value in written.items() if key != "when"} | {"if": conditions}
    said: Message
    if _is_plain_gain(rest) and any(_adds_to(rest, each) for each in earlier):
        amounts = [WORDING.amount(name, value) for name, value in rest["gain"].items()]
        said = say("prose-more", amounts=amounts)
    elif rest.get("pay") == {"this-card": True}:
        tests = [WORDING.clause(f"if-{word}", {"value": n}) for word, n in conditions.items()]
        effects = WORDING.effect(rest).args["effects"]
        said = say("prose-discard", own=rest.get("who", "owner") == "owner", effects=effects)
        said = say("prose-if", conditions=tests, rest=said) if tests else said
    else:
        said = WORDING.text([rest]).args["clause"]
    for word, value in reversed(settings.items()):
        said = say(f"prose-{word}", value=_value(word, value), rest=said)
    return said


def _is_plain_gain(written: Written) -> bool:
    return {key for key in written if written[key] and key != "when"} == {"gain"}


def _adds_to(written: Written, other: Written) -> bool:
    kinds = set(written["gain"])
    return _is_plain_gain(other) and kinds == set(other["gain"]) and kinds.isdisjoint({"tokens"})
