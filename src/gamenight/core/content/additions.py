"""The things that the editor adds: a copy of another, or a new one from a plain start."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from copy import deepcopy
from itertools import product
from string import ascii_lowercase
from typing import Literal, get_args, get_origin

from gamenight.core.content.checking import LONGEST_NAME, Table, type_at
from gamenight.core.content.shipped import Checked, Data
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say

_MARKS = [*ascii_lowercase[1:], *map("".join, product(ascii_lowercase, repeat=2))]
"""Letters, since the games number a card's copies and a site's cells."""


def copy_of(model: Table, content: Checked, path: str) -> Data:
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
    return {f"{group}.{new}": thing | model.place(group, key, new)}


def new_thing(
    model: Table,
    content: Checked,
    group: str,
    name: str,
    taken: Container[str],
    ability: Callable[[], Data],
) -> Data:
    """The change that adds `cards.sore-loser`. Each list of abilities starts with `ability`."""
    groups = [each for each in _groups(type(model)) if content.written.get(each)]
    if group not in groups:
        raise GameError(say("content-no-group", path=f"{group:.40}", advice=nearest(group, groups)))
    say.require(name.strip(), "content-nameless")
    new = _id_for(name, taken)
    first = next(key for key in content.ids[group] if key in content.written[group])
    thing: Data = {}
    for key, field in type_at(type(model), [group, new])[0].model_fields.items():
        listed = get_args(field.annotation)[0] if get_origin(field.annotation) is list else None
        if getattr(listed, "__name__", None) == "Ability":
            thing[key] = [ability()]
        elif key == "name":
            thing[key] = name.strip()
        elif field.is_required():
            thing[key] = deepcopy(content.written[group][first][key])
    return {f"{group}.{new}": thing | model.place(group, first, new) | model.blank(group)}


def _groups(shape: type[Table]) -> Iterator[str]:
    """The tables of things whose ids are free."""
    for group, field in shape.model_fields.items():
        if get_origin(field.annotation) is dict:
            key, entry = get_args(field.annotation)
            if get_origin(key) is not Literal and hasattr(entry, "model_fields"):
                yield group


def _id_for(name: str, taken: Container[str]) -> str:
    """It never ends in a number, as the copies of a card do."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))
    id = _marked(words.lstrip("0123456789-"), "") or "new"
    return _next_id(id, taken)[0] if id in taken or id[-1].isdigit() else id


def _next_id(key: str, taken: Container[str]) -> tuple[str, str]:
    stem = re.sub("-[b-z]$", "", key)
    ids = ((_marked(stem, f"-{mark}"), mark) for mark in _MARKS)
    return next(each for each in ids if each[0] not in taken)


def _marked(text: str, mark: str) -> str:
    return text[: LONGEST_NAME - len(mark)].rstrip("- ") + mark
