"""Short ways to write common abilities, which a game lists in its `shorthand.toml`.

    [[cards]]
    short = { keep = { giant_brain = "$n" } }
    abilities = [{ change = { rolls = "$n" } }]

Content holds only abilities. To change a thing by a short key, its abilities are first turned back
into the keys that would give them, so that `keep.giant_brain = 2` replaces a figure as any other
change does. In both directions the first entry that fits is taken first. An entry for an empty
table, `short = { keep = {} }`, fits only where that table is given and says nothing.

An inner table's only key may be a `$name` too, as in `against = { "$kind" = "$n" }`. Such an entry
serves for every key that is given.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from gamenight.core.content.shipped import Data
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say

Entries = list[Data]


class Shorthand:
    def __init__(self, groups: Mapping[str, Entries]) -> None:
        """A key such as `"cards costumes"` gives its entries to several groups."""
        self._groups = {name: entries for key, entries in groups.items() for name in key.split()}

    def expand(self, content: Data) -> None:
        for group, entries in self._groups.items():
            for id, thing in _things(content, group):
                _expand(entries, thing, f"{group}.{id}")

    def contract(self, content: Data) -> None:
        for group, entries in self._groups.items():
            for _, thing in _things(content, group):
                _contract(entries, thing)

    @contextmanager
    def changing(self, content: Data, changes: Mapping[str, Any]) -> Iterator[None]:
        """Within this, the things for which the changes have short keys are spelt with those."""
        for group, id, key, *_ in (path for path in _paths(changes) if len(path) > 2):
            thing = dict(_things(content, group)).get(id) if group in self._groups else None
            if thing and any(key in entry["short"] for entry in self._groups[group]):
                _contract(self._groups[group], thing)
        yield
        self.expand(content)


def _things(content: Data, group: str) -> list[tuple[str, Data]]:
    things = content.get(group)
    return (
        [(k, v) for k, v in things.items() if isinstance(v, dict)] if type(things) is dict else []
    )


def _paths(changes: Any, start: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if len(start) > 2 or not isinstance(changes, Mapping):
        yield start
    else:
        for key, value in changes.items():
            yield from _paths(value, (*start, *key.split(".")))


def _expand(entries: Entries, thing: Data, path: str) -> None:
    keys = {key for entry in entries for key in entry["short"]}
    given = {key: thing.pop(key) for key in keys & thing.keys()}
    short = _without_noughts(given)
    empty: Entries = [{key: {}} for key in given.keys() - short if isinstance(given[key], dict)]
    abilities: Entries = []
    for entry in [one for each in entries if given for one in _instances(each, short)]:
        values: Data = {}
        if all(value == {} for value in entry["short"].values()):
            abilities += _filled(entry["abilities"], values) if entry["short"] in empty else []
        elif _fits(entry["short"], short, values, whole=False):
            abilities += _filled(entry["abilities"], values)
            _remove(short, entry["short"])
    if short := _without_noughts(short):  # a nought that other keys go with is a value after all
        whole = _without_noughts(given)
        short = {key: given[key] if part == whole[key] else part for key, part in short.items()}
        for entry in entries:
            if _fits(entry["short"], short, values := {}, whole=False) and values:
                abilities += _filled(entry["abilities"], values)
                _remove(short, entry["short"])
    if short := _without_noughts(short):
        raise _unknown([entry["short"] for entry in entries], short, path)
    if abilities and isinstance(others := thing.get("abilities", []), list):
        thing["abilities"] = abilities + others


def _instances(entry: Data, short: Data) -> Entries:
    for key, table in entry["short"].items():
        name = next(iter(table), "") if isinstance(table, dict) else ""
        if name.startswith("$") and isinstance(short.get(key), dict):
            return [_filled(entry, {name: given}) for given in sorted(short[key])]
    return [entry]


def _contract(entries: Entries, thing: Data) -> None:
    abilities = thing.get("abilities")
    for entry in entries if isinstance(abilities, list) else ():
        assert abilities is not None
        size, at = len(entry["abilities"]), 0
        while at + size <= len(abilities):
            values: Data = {}
            fits = _fits(entry["abilities"], abilities[at : at + size], values, whole=True)
            if fits and _merge(thing, _filled(entry["short"], values)):
                del abilities[at : at + size]
            else:
                at += 1
    if abilities == []:
        del thing["abilities"]


def _fits(pattern: Any, given: Any, values: Data, whole: bool) -> bool:
    """Notes the value of each `$name`. Unless `whole`, a table may have further keys."""
    if isinstance(pattern, str) and pattern.startswith("$"):
        return bool(values.setdefault(pattern, given) == given)
    if isinstance(pattern, dict):
        if not isinstance(given, dict) or (whole and len(given) != len(pattern)):
            return False
        return all(k in given and _fits(v, given[k], values, whole) for k, v in pattern.items())
    if isinstance(pattern, list):
        alike = isinstance(given, list) and len(given) == len(pattern)
        return alike and all(_fits(*two, values, whole) for two in zip(pattern, given, strict=True))
    return type(pattern) is type(given) and pattern == given


def _filled(pattern: Any, values: Data) -> Any:
    if isinstance(pattern, dict):
        return {_filled(key, values): _filled(value, values) for key, value in pattern.items()}
    if isinstance(pattern, list):
        return [_filled(value, values) for value in pattern]
    return values.get(pattern, pattern) if isinstance(pattern, str) else pattern


def _merge(table: Data, more: Data) -> bool:
    """Add the keys, unless one of them is taken."""

    def free(table: Any, more: Any) -> bool:
        both = isinstance(table, dict) and isinstance(more, dict)
        return both and all(key not in table or free(table[key], more[key]) for key in more)

    if not free(table, more):
        return False
    for key, value in more.items():
        if key in table:
            _merge(table[key], value)
        else:
            table[key] = value
    return True


def _remove(table: Data, pattern: Data) -> None:
    for key, inner in pattern.items():
        if isinstance(inner, dict):
            _remove(table[key], inner)
        else:
            del table[key]


def _without_noughts(table: Data) -> Data:
    """A short key that is 0, false or empty says nothing."""
    inner = {k: _without_noughts(v) if isinstance(v, dict) else v for k, v in table.items()}
    return {key: value for key, value in inner.items() if value}


def _unknown(patterns: Entries, short: Data, path: str) -> GameError:
    key, value = next(iter(short.items()))
    inner = [pattern[key] for pattern in patterns if key in pattern]
    if not inner:
        advice = nearest(key, dict.fromkeys(name for pattern in patterns for name in pattern))
        return GameError(say("content-unknown", path=f"{path}.{key:.40}", advice=advice))
    if isinstance(value, dict) and (tables := [each for each in inner if isinstance(each, dict)]):
        known = {name for table in tables for name in table}
        wrong = {name: part for name, part in value.items() if name not in known}
        named = {k: v for k, v in value.items() if isinstance(v, str)}
        return _unknown(tables, wrong or named or value, f"{path}.{key}")
    words = [*dict.fromkeys(each for each in inner if isinstance(each, str) and each[0] != "$")]
    if words and value not in words:
        name, advice = f"{value!r:.40}", nearest(str(value), words)
        return GameError(
            say("content-unknown-name", path=f"{path}.{key}", name=name, advice=advice)
        )
    return GameError(say("content-shorthand", path=f"{path}.{key}", given=f"{value!r:.40}"))
