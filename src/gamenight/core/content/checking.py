"""The pieces of a game's `shape.py`, and the checking of content against it."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from gamenight.core.content.head_start import MOST_POINTS
from gamenight.core.content.icons import ICONS
from gamenight.core.content.shipped import Data
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say
from gamenight.core.rules.state import MAX_PLAYERS

_ID = r"^[a-z][a-z0-9]*(-[a-z0-9]+)*$"
_MARKUP = "{}[]"  # these mark the places in a sentence
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
"""Invisible, but emoji, flags and some scripts are spelt with them."""
LONGEST_NAME = 40
LONGEST_FLAVOUR = 120


def _no_markup(text: str) -> str:
    for letter in text:
        if letter in _MARKUP:
            raise ValueError(say("text-markup", letter=letter))
    return text


def _one_line(text: str) -> str:
    for letter in text:
        if unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS:
            name = unicodedata.name(letter, "a line break or control code").lower()
            raise ValueError(say("text-invisible", code=f"{ord(letter):04X}", name=name))
    if text.strip() and not text.strip(" " + "".join(_JOINERS)):
        raise ValueError(say("text-blank"))
    return text


Id = Annotated[str, Field(pattern=_ID, max_length=LONGEST_NAME)]
Label = Annotated[
    str, Field(max_length=LONGEST_NAME), AfterValidator(_no_markup), AfterValidator(_one_line)
]


def whole(low: int, high: int, default: Any = ...) -> Any:
    """A field's range, `cost: int = whole(0, 20)`; in a list, `Annotated[int, whole(0, 20)]`."""
    return Field(default, ge=low, le=high)


class Table(BaseModel):
    """A table of the TOML. Its top one may override its methods."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @classmethod
    def spell_out(cls, written: Data) -> None:
        """Replace any short spelling that `shorthand.toml` cannot express, before the checks."""

    def check(self) -> None:
        """Refuse, with `say.require`, what no single value's range rules out."""

    def place(self, group: str, original: str, copy: str) -> Data:
        """The values in which a thing's copy must differ from it, such as where it stands."""
        return {}

    def blank(self, group: str) -> Data:
        """What a new thing starts with. Any other value that it needs is the first thing's."""
        return {}

    def allows(self, group: str, part: Data) -> bool:
        """Whether the editor offers a part of an ability, such as `{"gain": {"coins": 1}}`."""
        return True


class Thing(Table):
    """A card or the like, which a designer can name, and give an icon and a line of their own."""

    name: Label = ""
    icon: Literal[tuple(ICONS)] | None = None  # type: ignore[valid-type]
    flavour: Annotated[str, Field(max_length=LONGEST_FLAVOUR), AfterValidator(_one_line)] = ""


class HeadStart(Table):
    """For a shape's `head_start: HeadStart | None = None`."""

    seat: int = whole(0, MAX_PLAYERS - 1)
    points: int = whole(1, MOST_POINTS)


def distinct(values: Mapping[str, object]) -> None:
    """Refuse two paths with the same value."""
    first: dict[object, str] = {}
    for path, value in values.items():
        other = first.setdefault(value, path)
        say.require(other == path, "content-twice", path=path, other=other)


def refer(name: str, names: Iterable[str], path: str) -> None:
    """Refuse a value that names something which is not there."""
    known = list(names)
    if name not in known:
        advice = nearest(name, known)
        raise GameError(say("content-unknown-name", path=path, name=repr(name), advice=advice))


def filled_in(shape: type[Table], written: Data, released: Data) -> Data:
    """The content with every default, if it fits the shape."""
    try:
        model = shape.model_validate(written)
    except ValidationError as failure:
        errors = sorted(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise GameError(_explain(shape, errors, released)) from None
    model.check()
    return model.model_dump()


def _explain(shape: type[Table], errors: list[ErrorDetails], released: Data) -> str:
    error = errors[0]
    place = [part for part in error["loc"] if part != "[key]"]
    path, given = _dotted(place), json.dumps(error["input"], ensure_ascii=False)
    if error["type"] == "value_error":
        return say("content-fault", path=path, fault=error["ctx"]["error"].args[0])
    if error["type"] == "string_unicode":
        return say("content-half-character", path=path)
    if error["type"] == "extra_forbidden":
        fields = type_at(shape, place[:-1])[0].model_fields
        return say("content-unknown", path=path, advice=nearest(str(place[-1]), fields))
    if error["loc"][-1] == "[key]":
        allowed = _allowed(get_args(type_at(shape, place[:-1])[0])[0], [])
        return say("content-key", path=path, allowed=allowed)
    known: Any = released
    for depth, part in enumerate(place):
        new = isinstance(known, dict) and part not in known
        if new and get_origin(type_at(shape, place[:depth])[0]) is dict:
            thing = tuple(place[: depth + 1])
            lacks = [
                _dotted(each["loc"][depth + 1 :])
                for each in errors
                if each["type"] == "missing" and each["loc"][: depth + 1] == thing
            ]
            if lacks or (thing == error["loc"] and error["input"] is False):
                fault = "content-incomplete" if lacks else "content-unknown"
                advice = nearest(str(part), known)
                return say(fault, path=_dotted(thing), advice=advice, lacking=lacks)
        known = known.get(part) if isinstance(known, dict) else None
    kind, limits = type_at(shape, place)
    if error["type"] == "literal_error" and isinstance(error["input"], str):
        advice = nearest(error["input"], map(str, get_args(kind)))
        return say("content-wrong-choice", path=path, given=given[:60], advice=advice)
    allowed = _allowed(kind, limits)
    if error["type"] == "missing":
        return say("content-missing", path=path, allowed=allowed)
    if error["type"] == "too_long":
        return say("content-too-long", path=path, count=len(error["input"]), allowed=allowed)
    return say("content-wrong", path=path, allowed=allowed, given=given[:60])


def _dotted(place: Sequence[int | str]) -> str:
    return ".".join(f"{part!s:.40}" for part in place)


def _bare(kind: Any, limits: list[Any]) -> tuple[Any, list[Any]]:
    """A type without `| None` and `Annotated`, and its limits."""
    if get_origin(kind) in (Union, UnionType):
        return _bare(get_args(kind)[0], limits)
    if get_origin(kind) is Annotated:
        kind, *notes = get_args(kind)
        found = [limit for note in notes for limit in getattr(note, "metadata", ())]
        return _bare(kind, [*limits, *found])
    return kind, limits


def type_at(kind: Any, place: Sequence[int | str]) -> tuple[Any, list[Any]]:
    limits: list[Any] = []
    for part in place:
        if get_origin(kind) is None:
            field = kind.model_fields[part]
            kind, limits = _bare(field.annotation, field.metadata)
        else:
            kind, limits = _bare(get_args(kind)[-1], [])
    return kind, limits


def _allowed(kind: Any, limits: list[Any]) -> str:
    kind, limits = _bare(kind, limits)
    limit: Mapping[str, Any] = {
        key: getattr(each, key)
        for each in limits
        for key in ("ge", "le", "min_length", "max_length", "pattern")
        if hasattr(each, key)
    }
    least, most = limit.get("min_length", 0), limit.get("max_length")
    size = "none" if most is None else "exactly" if least == most else "between"
    if kind is int:
        return say("allowed-number", least=limit["ge"], most=limit["le"])
    if kind is bool:
        return say("allowed-flag")
    if limit.get("pattern") == _ID:
        return say("allowed-id", most=most)
    if kind is str:
        return say("allowed-text", size=size, least=least, most=most)
    if get_origin(kind) in (list, dict):
        what = "allowed-list" if get_origin(kind) is list else "allowed-table"
        return say(what, size=size, least=least, most=most, each=_allowed(get_args(kind)[-1], []))
    if get_origin(kind) is None:
        return say("allowed-keys", keys=kind.model_fields)
    return say("allowed-choice", choices=get_args(kind))
