"""A new thing that starts as a copy of another, which is how the editor adds one."""

import re
from collections.abc import Container
from copy import deepcopy
from itertools import product
from string import ascii_lowercase

from gamenight.core.content.checking import LONGEST_NAME, Table
from gamenight.core.content.shipped import Checked, Data, usual
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say

_MARKS = [*ascii_lowercase[1:], *map("".join, product(ascii_lowercase, repeat=2))]
"""Letters, since the games number a card's copies and a site's cells."""


def copy_of(shape: type[Table], content: Checked, path: str) -> Data:
    """The change that adds `cards.tank-b` beside `cards.tank`."""
    group, _, key = path.partition(".")
    things = content.written.get(group, {})
    if not isinstance(things.get(key), dict):
        paths = [f"{group}.{name}" for name, each in things.items() if isinstance(each, dict)]
        raise GameError(say("content-no-original", path=f"{path:.80}", advice=nearest(path, paths)))
    new, mark = _next_id(key, content.ids[group])
    thing = deepcopy(things[key])
    if thing.get("name"):
        thing["name"] = _marked(re.sub(" [A-Z]$", "", thing["name"]), f" {mark.upper()}")
    return {
        f"{group}.{new}": thing
        | shape.model_validate(usual(content.written)).place(group, key, new)
    }


def _next_id(key: str, taken: Container[str]) -> tuple[str, str]:
    stem = re.sub("-[b-z]$", "", key)
    ids = ((_marked(stem, f"-{mark}"), mark) for mark in _MARKS)
    return next(each for each in ids if each[0] not in taken)


def _marked(text: str, mark: str) -> str:
    return text[: LONGEST_NAME - len(mark)].rstrip("- ") + mark
