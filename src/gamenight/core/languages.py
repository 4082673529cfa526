"""The messages in other languages than English.

A language is the folder `gamenight/locales/TAG`, with a file for each domain. A plug-in keeps its
own as `locales/TAG.ftl`. English stands in for each message that is missing or does not fit.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import negotiate_locale
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from gamenight.core.bundle import Bundle, Said
from gamenight.core.errors import unknown
from gamenight.core.messages import DOMAINS, Message, Messages, say

ENGLISH = "en"
FOLDER = Path(say.folder)


@cache
def languages() -> tuple[str, ...]:
    """Their tags, with English first."""
    others = sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")} - {ENGLISH})
    return ENGLISH, *others


def checked(tag: str) -> str:
    """`de`, for `DE` or `de-AT`."""
    if found := best([tag.replace("_", "-")]):
        return found
    raise unknown("language", tag, languages())


def best(wanted: Iterable[str]) -> str | None:
    """The first that we have of these tags, in any region."""
    found = negotiate_locale(wanted, languages(), sep="-", aliases={})
    return next((tag for tag in languages() if found and tag.lower() == found.lower()), None)


def file_of(messages: Messages, tag: str) -> Path:
    own = Path(messages.folder, f"{tag}.ftl")
    return own if own.is_file() else FOLDER / tag / f"{messages.domain}.ftl"


class Entry(NamedTuple):
    """A message as its file has it. `parts` are its attributes, with "" for its value."""

    text: str
    parts: frozenset[str]
    variables: frozenset[str]
    references: frozenset[str]


class _Uses(Visitor):
    def __init__(self) -> None:
        self.variables: set[str] = set()
        self.references: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.references.add(node.id.name)


def parsed(source: str) -> Iterator[tuple[str | None, Entry]]:
    """Each message by its id. What is neither a message nor a comment has no id."""
    for node in FluentParser().parse(source).body:
        if isinstance(node, ast.Message):
            assert node.span and node.id.span
            (uses := _Uses()).visit(node)
            parts = {each.id.name for each in node.attributes} | ({""} if node.value else set())
            text = source[node.id.span.start : node.span.end]
            used = frozenset(uses.variables), frozenset(uses.references)
            yield node.id.name, Entry(text, frozenset(parts), *used)
        elif not isinstance(node, ast.BaseComment):
            assert node.span
            yield None, Entry(source[node.span.start : node.span.end], *[frozenset()] * 3)


def entries(source: str) -> dict[str, Entry]:
    return {id: entry for id, entry in parsed(source) if id}


def variables(id: str, known: dict[str, Entry], seen: frozenset[str] = frozenset()) -> set[str]:
    """With those of the messages that it refers to."""
    others = (known[id].references & known.keys()) - seen
    return set(known[id].variables).union(*(variables(o, known, seen | {id}) for o in others))


def misfit(id: str, ours: dict[str, Entry], english: dict[str, Entry]) -> str | None:
    """Why a translation cannot stand for the English message, if it cannot."""
    both = english | ours
    if lacking := english[id].parts - ours[id].parts:
        return f"lacks {', '.join(f'.{part}' if part else 'its value' for part in sorted(lacking))}"
    if strange := variables(id, both) - variables(id, english):
        return f"is not given {', '.join(f'${name}' for name in sorted(strange))}"
    if strange := set(ours[id].references - both.keys()):
        return f"refers to {', '.join(sorted(strange))}, which no file has"
    return None


@cache
def source(messages: Messages, tag: str) -> str:
    """All of a domain's messages in one language, without comments."""
    english, file = entries(messages.source), file_of(messages, tag)
    ours = entries(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    fitting = {
        id: e for id, e in ours.items() if id not in english or not misfit(id, ours, english)
    }
    return "".join(f"{entry.text}\n" for entry in (english | fitting).values())


@cache
def _bundle(messages: Messages, tag: str) -> Bundle:
    return Bundle(messages.domain, source(messages, tag), tag)


def translated(text: str, tag: str) -> str:
    """A message in that language. Plain text, such as a designer's own, stays as it is."""
    return str(text if tag == ENGLISH else _argument(text, tag))


def _argument(value: Any, tag: str) -> Any:
    if isinstance(value, tuple):
        return tuple(_argument(each, tag) for each in value)
    if not isinstance(value, Message) or not value.id:
        return value
    domain, _, id = value.id.partition("/")
    args = [(name, _argument(each, tag)) for name, each in value.args.items()]
    return Said(_bundle(DOMAINS[domain], tag), id, args)
