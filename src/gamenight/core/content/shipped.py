"""Checked content, and the cache that keeps reading and checking off the start-up path."""

import marshal
import os
from _blake2 import blake2b
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from gamenight.core.content import MODULES, PLAYERS

SHIPPED: Final = "content.toml"
SHAPE: Final = "shape.py"
RELEASED: Final = "content.v1.json"
"""The content of version 1, frozen: stored games say how theirs differs from it."""
SHORTHAND: Final = "shorthand.toml"
CACHE: Final = os.path.join("__pycache__", "content.cache")

Data = dict[str, Any]


class Checked:
    """Content that fits its game's shape."""

    def __init__(
        self,
        written: Data,
        full: Data,
        ids: dict[str, list[str]],
        changes: Data,
        sizes: dict[int, Data],
    ) -> None:
        self.written = written
        """As in the TOML."""
        self.full = full
        """With every default filled in."""
        self.ids = ids
        """For each table, its keys in the order that numbers them: those of version 1, even
        if they are removed, and then added ones by the alphabet."""
        self.changes = changes
        """By dotted path, how it differs from version 1."""
        self.sizes = sizes
        """What stands for `full` at each player count that has values of its own."""

    def by_players(self) -> dict[int, "Checked"]:
        return {
            n: Checked(**{**vars(self), "full": full, "sizes": {}})
            for n, full in self.sizes.items()
        }


def usual(written: Data) -> Data:
    """What a game's shape describes: all but the list of modules and the values by player count."""
    return {key: value for key, value in written.items() if key not in (MODULES, PLAYERS)}


def cached(folder: str, check: Callable[[], Checked]) -> Checked:
    """What `check` gives, which is asked again only when one of the game's files changes."""
    digest = blake2b()
    for name in (SHIPPED, SHAPE, RELEASED, SHORTHAND, "__init__.py"):
        with suppress(FileNotFoundError), open(os.path.join(folder, name), "rb") as file:
            digest.update(file.read())
    path = os.path.join(folder, CACHE)
    with suppress(OSError, EOFError, ValueError, TypeError), open(path, "rb") as file:
        key, parts = marshal.loads(file.read())
        if key == digest.digest():
            return Checked(**parts)
    checked = check()
    with suppress(OSError):  # a read-only folder only costs time
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft := f"{path}.{os.urandom(4).hex()}", "wb") as out:
            marshal.dump((digest.digest(), vars(checked)), out, 4)
        os.replace(draft, path)
    return checked
