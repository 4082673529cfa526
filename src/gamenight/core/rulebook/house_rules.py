"""The lines at the top of a rulebook that say how its game differs from the usual one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gamenight.core.abilities.vocabulary import Vocabulary
from gamenight.core.abilities.wording import Wording
from gamenight.core.content.changes import between
from gamenight.core.content.head_start import HEAD_START
from gamenight.core.messages import Messages, say
from gamenight.core.rulebook.english import escaped, figure, listed
from gamenight.core.rulebook.facts import Facts, RuleRow


class HouseRules:
    """A thing is told by its rows in the tables, and any other value by the editor's labels."""

    def __init__(self, messages: Messages | None, vocabulary: Vocabulary | None) -> None:
        self._labels = [each for each in (messages, say) if each]
        self._wording = Wording(vocabulary, messages) if vocabulary and messages else None

    def lines(self, now: Facts, usual: Facts, rule_on: Callable[[str], str]) -> Iterator[str]:
        """`rule_on` gives a sentence of the rulebook that has the value at a path, or nothing."""
        things, before = now.things(), usual.things()
        changes: dict[str, dict[str, Any]] = {}
        for path, value in between(dict(usual.data), dict(now.data)):
            thing = ".".join(path.split(".")[:2])
            if thing in things or thing in before:
                changes.setdefault(thing, {})[path.removeprefix(thing)[1:]] = value
            elif path == HEAD_START and value:
                yield _head_start(**value)
            else:
                yield f"**{self._label(path)}:** {self._value(value)}. {rule_on(path)}".strip()
        names = Counter(rows[0].name for rows in (before | things).values())
        for path, values in changes.items():
            rows, old = things.get(path, []), before.get(path, [])
            name = (rows or old)[0].name
            told = _cells(rows or old, old if names[name] == 1 else [])
            if rows and old and old[0].name != name:
                told = {"Usual name": escaped(old[0].name), **told}
            unlisted = {k: v for k, v in values.items() if k and (isinstance(v, bool) or not told)}
            told |= {self._label(key): self._value(value) for key, value in unlisted.items()}
            how = "Removed" if not rows else "Changed" if old else "New"
            parts = (f" {key}: {value.removesuffix('.')}." for key, value in told.items())
            yield f"{how}: **{escaped(name)}**.{''.join(parts)}"

    def _label(self, path: str) -> str:
        return ", ".join(map(self._word, path.split(".")))

    def _word(self, key: str) -> str:
        id = f"field-{key.replace('_', '-')}"
        plain = key.replace("_", " ").replace("-", " ").capitalize()
        return escaped(next((words(id) for words in self._labels if id in words), plain))

    def _value(self, value: Any) -> str:
        match value:
            case None:
                return "removed"
            case bool():
                return "yes" if value else "no"
            case list([{"when": _} | {"change": _}, *_]) if self._wording:
                return escaped(self._wording.text(value)).removesuffix(".")
            case list():
                return listed(map(self._value, value))
            case dict():
                parts = (f"{self._word(key)} {self._value(v)}" for key, v in value.items() if v)
                return f"({', '.join(parts)})"
        return escaped(value)


def _head_start(seat: int, points: int) -> str:
    return f"**Head start:** {figure(points, '1', ' points')} for seat {seat + 1}."


def _cells(rows: Sequence[RuleRow], known: Sequence[RuleRow]) -> dict[str, str]:
    """What the rows say besides the name, unless it is known."""
    usual = {cell for row in known for cell in row.cells.items()}
    cells = (cell for row in rows for cell in [*row.cells.items()][1:] if cell not in usual)
    return {heading: escaped(cell) or "none" for heading, cell in cells}
