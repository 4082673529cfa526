"""Changes to content: `{"buildings.stable.cost.gold": 0}`, with keys dotted or nested.

A table is merged into the one that is there, and any other value replaces the old one. `False`
in place of a value that is no switch removes it, as `None` does: TOML has no null.
"""

import json
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from operator import index
from os import PathLike, fspath
from typing import Any

from gamenight.core.content import PLAYERS
from gamenight.core.content.shipped import Data
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say

MAX_BYTES = 200_000


def read(source: object) -> Data:
    """Plain data from a mapping, or from the TOML file at a path."""
    if isinstance(source, str | PathLike):
        source = _read_file(fspath(source))
    if not isinstance(source, Mapping):
        raise GameError(f"A variant maps paths to values, or is a TOML file; not {source!r:.60}.")
    try:
        text = json.dumps(source, default=_plain, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise GameError(say("content-kinds")) from None
    limit_size(text)
    data: Data = json.loads(text)
    return data


def _plain(value: Any) -> object:
    return dict(value) if isinstance(value, Mapping) else index(value)


def limit_size(text: str | bytes) -> None:
    if len(text) > MAX_BYTES:
        raise GameError(say("content-size", kb=MAX_BYTES // 1000))


def _read_file(path: str) -> Data:
    try:
        with open(path, "rb") as file:
            raw = file.read(MAX_BYTES + 1)
        limit_size(raw)
        return parse(raw.decode("utf-8-sig"), path)
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise GameError(f"Cannot read {path}: save it as UTF-8 text.") from None


def parse(toml: str, name: str) -> Data:
    """`name` is what a message calls the text."""
    try:
        return tomllib.loads(toml.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        where = str(error).partition(" (at ")[2].rstrip(")").partition(",")[0]
        line = where.removeprefix("line ") if where.startswith("line") else None
        raise GameError(say("content-toml", name=name, line=line)) from None


def apply(table: Data, changes: Mapping[str, Any], prefix: str = "") -> None:
    """Make the changes in `table`."""
    for key, value in changes.items():
        name, dot, rest = key.partition(".")
        path, old = prefix + name, table.get(name)
        if path.count(".") > 8:
            raise GameError(say("content-depth", path=f"{path:.80}"))
        if dot and isinstance(old, list):
            raise GameError(say("content-list", path=path, example=f"{json.dumps(old):.80}"))
        if dot and not isinstance(old, dict | None):
            raise GameError(say("content-single", given=f"{prefix}{key:.60}", path=path))
        if dot or isinstance(value, dict):
            table[name] = old if isinstance(old, dict) else {}
            apply(table[name], {rest: value} if dot else value, f"{path}.")
        elif (
            value is None
            and old is None
            and path.startswith(f"{PLAYERS}.")
            and prefix.count(".") > 1
        ):
            table[name] = False  # a change itself, to be made at a table of that size
        elif value is None and old is None:
            raise GameError(
                say("content-no-removal", path=f"{path:.80}", advice=nearest(name, table))
            )
        elif value is None or (value is False and not isinstance(old, bool | None)):
            del table[name]
        else:
            table[name] = value


def between(old: Data, new: Data, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The changes that turn one table into another, in the order of their paths."""
    for name in sorted({*old, *new}):
        before, after = old.get(name), new.get(name)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from between(before, after, f"{prefix}{name}.")
        elif before != after:
            yield prefix + name, after


def leaves(table: Data, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value that is no table, by its dotted path."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def numbers(table: Data, patterns: Sequence[str]) -> dict[str, int]:
    """The whole numbers at paths such as `cards.*.cost`."""
    from fnmatch import fnmatch

    whole = ((path, value) for path, value in leaves(table) if type(value) is int)
    return {path: n for path, n in whole if any(fnmatch(path, each) for each in patterns)}


def edited(tomls: Sequence[str], changes: Mapping[str, Any]) -> str:
    """Commented TOML files as one, with these changes. What is removed stays, as `name = false`."""
    import tomlkit

    document, *others = map(tomlkit.parse, tomls)
    for other in others:
        _merge(document, other)
    for path, value in changes.items():
        *parents, name = path.split(".")
        table: Any = document
        for parent in parents:
            table = table[parent]
        table[name] = False if value is None else value
    return tomlkit.dumps(document)


def _merge(table: Any, other: Any) -> None:
    """tomlkit's tables. A file's opening comments stand loose in its body, and are kept too."""
    for key, item in getattr(other, "body", ()):
        if key is None:
            table.add(item)
    for name, item in other.items():
        if not isinstance(item, dict) or not isinstance(old := table.get(name), dict):
            table[name] = item
        elif all(isinstance(new, dict) and key not in old for key, new in item.items()):
            table.append(name, item)  # new things, which stay under their own comments
        else:
            _merge(old, item)
