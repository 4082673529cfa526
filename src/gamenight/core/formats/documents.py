"""What our JSON formats share: a format name, a version and a checksum."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.messages import say


class Unreadable(GameError, ValueError):
    """What is wrong with a part of a document, as a clause for people."""


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def checksum(document: Mapping[str, Any]) -> str:
    """Of everything but the checksum itself, whatever the spacing and the order of keys."""
    body = {key: value for key, value in document.items() if key != "checksum"}
    text = json.dumps(body, separators=(",", ":"), sort_keys=True)
    return blake2b(text.encode(), digest_size=8).hexdigest()


def seal(kind: str, version: int, body: Mapping[str, Any]) -> dict[str, Any]:
    document = {"format": f"gamenight-{kind}", "version": version, **body}
    return {**document, "checksum": checksum(document)}


def damaged(kind: str, cause: object) -> GameError:
    """`cause` is a clause, or an exception. Python's own words about one are not passed on."""
    if isinstance(cause, KeyError):
        cause = say("damage-missing", name=str(cause))
    elif isinstance(cause, GameError):
        cause = cause.message
    clause = cause if isinstance(cause, str) else say("damage-value")
    whole = clause.endswith(".")
    return GameError(say("file-damaged", kind=_named(kind), cause=clause, sentence=whole))


def _named(kind: str) -> str:
    return say.name(f"kind-{kind}", {"weights": "file of weights"}.get(kind, kind))


def check_version(kind: str, found: object, newest: int) -> int:
    if type(found) is not int or found < 1:
        raise damaged(kind, say("damage-version"))
    if found > newest:
        raise GameError(say("file-newer", kind=_named(kind), found=found, newest=newest))
    return found


def read(kind: str, newest: int, text: str | bytes) -> dict[str, Any]:
    """Parse a document, and check its format and version."""
    try:
        document = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, TypeError, RecursionError) as error:
        cause = say("damage-json")
        if isinstance(error, json.JSONDecodeError) and error.pos:
            cause = say("damage-json-at", line=error.lineno, column=error.colno)
        raise damaged(kind, cause) from None
    if not isinstance(document, dict) or document.get("format") != f"gamenight-{kind}":
        raise GameError(say("file-other", kind=_named(kind)))
    check_version(kind, document.get("version"), newest)
    return document


def verify(kind: str, document: Mapping[str, Any]) -> bool:
    """Whether the document is sealed. One edited on purpose has its checksum removed."""
    if "checksum" in document and document["checksum"] != checksum(document):
        raise GameError(say("file-edited", kind=_named(kind)))
    return "checksum" in document


def write_text(path: Path, text: str) -> None:
    """Write a whole file or, if that fails, leave what was there."""
    draft = path.parent / f"{path.name}.part"
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise GameError(f"Cannot write {path}: {error.strerror}.") from None
