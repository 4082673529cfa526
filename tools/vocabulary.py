"""Writes the tables of docs/abilities.md from the games' vocabularies.

python -m tools.vocabulary
"""

from collections.abc import Iterator, Mapping
from typing import Any

import gamenight
from gamenight.core.abilities.vocabulary import (
    ALWAYS,
    AnyOf,
    Named,
    OneOf,
    Value,
    Vocabulary,
    Whole,
    Wholes,
    Word,
)
from gamenight.core.abilities.wording import Wording
from gamenight.core.installed import built_in_ids
from gamenight.core.messages import Messages
from tools.environment import ROOT

PAGE = ROOT / "docs" / "abilities.md"
MARK = "<!-- python -m tools.vocabulary writes the rest. -->\n"


def page() -> str:
    lines = [PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    for game in map(gamenight.load, built_in_ids()):
        if game.vocabulary and game.messages:
            lines += [f"## {game.name}", "", *_table(game.vocabulary, game.messages), ""]
    return "\n".join(lines)


def _table(words: Vocabulary, say: Messages) -> Iterator[str]:
    yield "| Key | Word | Takes | Reads, for example | Only at |"
    yield "|---|---|---|---|---|"
    wording = Wording(words, say)
    sorts = {"when": words.moments, "if": words.conditions, "amount": words.resources}
    sorts |= {"change": words.numbers, "do": words.actions, "per": words.counts}
    for sort, each in {**sorts, "who": dict([*words.targets.items()][1:])}.items():
        for word in each.values():
            names = (*word.goes_with, *word.may_have) if sort in ("do", "per") else ()
            given = {name: _example(words.details[name].value) for name in names}
            given |= {"value": _example(word.value)} if word.value is not None else {}
            reads = wording.clause(f"{sort}-{word.name}", given)
            key = _quoted(word.goes_with) if sort == "amount" else f"`{sort}`"
            cells = [key, f"`{word.name}`", _takes(words, sort, word), reads, _at(words, word)]
            yield f"| {' | '.join(cells)} |"


def _takes(words: Vocabulary, sort: str, word: Word) -> str:
    if sort == "when":
        return _quoted(word.goes_with) if len(word.goes_with) < 6 else "any key"
    if sort not in ("do", "per"):
        return _allowed(word.value)
    marks = {name: "?" * (name in word.may_have) for name in (*word.goes_with, *word.may_have)}
    return "; ".join(
        f"`{n}`{mark}: {_allowed(words.details[n].value)}" for n, mark in marks.items()
    )


def _allowed(value: Value | None) -> str:
    if isinstance(value, Whole | Wholes):
        return f"{'a list of ' * isinstance(value, Wholes)}{value.low} to {value.high}"
    if isinstance(value, OneOf | AnyOf):
        return f"{'any' if isinstance(value, AnyOf) else 'one'} of {', '.join(value.choices)}"
    if isinstance(value, Named):
        return f"an id, such as {value.choices[0]}"
    return "" if value is None else "true or false"


def _example(value: Value | None) -> Any:
    if isinstance(value, Whole | Wholes):
        number = min(value.high, max(value.low, 2))
        return [number, min(value.high, number + 3)] if isinstance(value, Wholes) else number
    if isinstance(value, OneOf | AnyOf | Named):
        return [value.choices[0]] if isinstance(value, AnyOf) else value.choices[0]
    return True


def _at(words: Vocabulary, word: Word) -> str:
    names: Mapping[int, str] = {ALWAYS: "no `when`"} | {
        m.number: n for n, m in words.moments.items()
    }
    if word.at is None:
        return ""
    others = [name for number, name in names.items() if number not in word.at]
    if len(others) < len(word.at):
        return f"all but {', '.join(others)}" if others else ""
    return ", ".join(names[number] for number in word.at)


def _quoted(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
