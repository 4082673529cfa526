"""The values that a sweep or a search changes.

A path may also go through a place in a list, from 0. A whole number given for a list of abilities
replaces the last number in it, by the alphabet of their keys.
"""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from fnmatch import fnmatchcase
from typing import Any

from gamenight.core.content import PLAYERS
from gamenight.core.content.changes import apply
from gamenight.core.errors import GameError
from gamenight.core.game import Game

_LAST_NUMBER = re.compile(r"(?<=: )-?\d+(?!.*: -?\d)")


def value_at(content: Mapping[str, Any], path: str) -> Any:
    """None for a value that the content leaves at its default."""
    found: Any = content
    for name in path.split("."):
        if isinstance(found, list):
            if not name.isdecimal() or int(name) >= len(found):
                raise GameError(f"There is no {path}: that list has places 0 to {len(found) - 1}.")
            found = found[int(name)]
        else:
            found = found.get(name) if isinstance(found, dict) else None
    first, _, rest = path.partition(".")
    if found is None and first == PLAYERS and "." in rest:  # as at any other table
        return value_at(content, rest.partition(".")[2])
    return found


def number_in(value: Any) -> Any:
    """The last number in some abilities; anything else as it is."""
    abilities = isinstance(value, list) and dict in map(type, value)
    found = _LAST_NUMBER.search(json.dumps(value, sort_keys=True)) if abilities else None
    return int(found[0]) if found else value


def changes_for(content: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """What `Game.variant` needs to set these paths. A list is changed whole."""
    changes: dict[str, Any] = {}
    for path, given in values.items():
        old, names = value_at(content, path), path.split(".")
        within = type(given) is int and number_in(old) != old
        value = (
            json.loads(_LAST_NUMBER.sub(str(given), json.dumps(old, sort_keys=True)))
            if within
            else given
        )
        starts = (".".join(names[:n]) for n in range(1, len(names)))
        outer = next((each for each in starts if isinstance(value_at(content, each), list)), None)
        if outer is None:
            changes[path] = value
            continue
        part = changes.setdefault(outer, deepcopy(value_at(content, outer)))
        *steps, last = names[outer.count(".") + 1 :]
        for name in steps:
            part = part[int(name)] if isinstance(part, list) else part.setdefault(name, {})
        part[int(last) if isinstance(part, list) else last] = value
    return changes


def content_at(game: Game, players: int) -> dict[str, Any]:
    """With the values that hold only at a table of this size in their places."""
    content = game.content()
    apply(content, content.pop(PLAYERS, {}).get(str(players), {}))
    return content


def changed_at(game: Game, players: int, changes: Mapping[str, Any]) -> Game:
    """The variant in which these hold at a table of this size, whatever values that has."""
    has_own = str(players) in game.content().get(PLAYERS, {})
    return game.variant({f"{PLAYERS}.{players}." * has_own + p: v for p, v in changes.items()})


def matching(content: Mapping[str, Any], pattern: str) -> list[str]:
    """The paths that a pattern with `*` stands for."""
    if "*" not in pattern:
        return [pattern]
    if not (paths := list(_walk(content, pattern.split("."), ""))):
        raise GameError(f"No path matches {pattern}; `gamenight content` shows them all.")
    return paths


def _walk(value: Any, names: list[str], path: str) -> Iterator[str]:
    if not names:
        yield path[1:]
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if fnmatchcase(str(key), names[0]):
                yield from _walk(inner, names[1:], f"{path}.{key}")
