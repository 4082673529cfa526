"""The values that a sweep or a search changes.

A path may also end in a place in a list, from 0, and a whole number given for a text that holds
just one, such as the ability `on patrol any 4`, replaces that number.
"""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from gamenight.core.errors import GameError

_NUMBER = re.compile(r"\b\d+\b")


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
    return found


def number_in(value: Any) -> Any:
    """The one number in a text; anything else as it is."""
    numbers = _NUMBER.findall(value) if isinstance(value, str) else []
    return int(numbers[0]) if len(numbers) == 1 else value


def changes_for(content: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """What `Game.variant` needs to set these paths."""
    changes: dict[str, Any] = {}
    for path, given in values.items():
        parent, _, name = path.rpartition(".")
        old, siblings = value_at(content, path), changes.get(parent, value_at(content, parent))
        within = type(given) is int and number_in(old) != old
        value = _NUMBER.sub(str(given), old) if within else given
        if isinstance(siblings, list):
            changes[parent] = [value if n == int(name) else v for n, v in enumerate(siblings)]
        else:
            changes[path] = value
    return changes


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
