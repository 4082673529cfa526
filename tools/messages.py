"""Finds messages that the code asks for but no Fluent file has, and those that nothing asks for.

    python -m tools.messages [DOMAIN ...]

In the client, `tsc` finds the missing ones, from the types that `tools/webtypes.py` writes.
"""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gamenight
from gamenight.core.abilities.vocabulary import LIMITS, VERBS, Vocabulary
from gamenight.core.game import Game
from gamenight.core.installed import built_in_ids
from gamenight.core.messages import Messages, say
from gamenight.server.web.client import SHELL
from tools.webtypes import WEB

PACKAGE = WEB.parent / "src" / "gamenight"
_LITERAL = re.compile(r"""["'`]([a-z][a-z0-9.-]*)["'`]""")
_PREFIX = re.compile(r"""(?:f["']|`)([a-z][a-z0-9-]*[-.])\$?\{""")
_ID_AT = {"say": 0, "say.later": 0, "say.require": 1}
BY_CONVENTION = ("part-", "price-unit")
"""The final screen looks up the parts of a score."""
_ANY_ABILITY = [*VERBS, *LIMITS, "when", "if", "may", "change", "do", "with", "who", "per", "limit"]
_ANY_ABILITY += ["abilities", "owner", "count", "every", "most", "icon", "flavour"]


class Domain(NamedTuple):
    say: Messages
    files: list[Path]
    needed: frozenset[str] = frozenset()
    """Ids that shared code makes from a game's content."""
    optional: frozenset[str] = frozenset()


def sources(*folders: Path) -> list[Path]:
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    return [f for f in files if f.suffix in (".py", ".ts", ".tsx") and len(f.suffixes) == 1]


def of_a_game(game: Game, messages: Messages, *folders: Path) -> Domain:
    edited = game.content_schema()
    if game.usual_head_start:  # the set-up has a control for that, and the editor none
        del edited["properties"]["head_start"], edited["$defs"]["HeadStart"]
    needed = {"blurb", *(f"field-{key.replace('_', '-')}" for key in _keys(edited))}
    needed = {id for id in needed if id not in say} | set(_clauses(game.vocabulary))
    needed |= {f"tool-{name}" for name in game.presenter.tools()}
    for key, option in game.options.items():
        needed |= {f"option-{key.replace('_', '-')}.{choice}" for choice in option.choices}
    events = {f"event-{k.name}" for k in game.presenter.events.values() if k.sentence is None}
    resources = game.vocabulary.resources if game.vocabulary else ()
    verbs = {f"{verb}-{name}" for verb in VERBS for name in resources}
    verbs |= {f"limit-{limit}" for limit in LIMITS}
    free = {f"field-{key.replace('_', '-')}" for key in _written(game.content())}
    free |= {f"field-{key}" for key in _keys(edited)}  # in place of a shared label
    return Domain(messages, sources(*folders), frozenset(needed), frozenset(events | verbs | free))


def _clauses(words: Vocabulary | None) -> Iterator[str]:
    """What `core/abilities/wording.py` asks for."""
    if words is None:
        return
    sorts = {"when": words.moments, "if": words.conditions, "amount": words.resources}
    sorts |= {"change": words.numbers, "do": words.actions, "per": words.counts}
    yield from (f"{prefix}-{name}" for prefix, sort in sorts.items() for name in sort)
    yield from (f"who-{name}" for name in [*words.targets][1:])
    for word in (word for sort in (*sorts.values(), words.details) for word in sort.values()):
        yield from (f"word-{choice}" for choice in getattr(word.value, "choices", ()))


def _written(content: Any) -> Iterator[str]:
    """The keys of the shipped content, which may have a label though no schema lists them."""
    for key, part in content.items() if isinstance(content, dict) else ():
        yield from (key, *_written(part))


def _keys(schema: Any) -> Iterator[str]:
    """What the house-rules editor has to name: each key, and each value of a choice."""
    if isinstance(schema, dict):
        if schema.get("title") == "Icon":  # those have `icon-` messages
            return
        yield from schema.get("properties", ())
        yield from (brush["word"] for brush in schema.get("brushes", ()))
        values = [*schema.get("enum", ()), schema.get("const")]
        yield from (value for value in values if isinstance(value, str))
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _keys(part)


def domains() -> Iterator[Domain]:
    yield Domain(SHELL, sources(WEB / "src" / "kit", WEB / "src" / "shell"))
    shared = [file for file in sources(PACKAGE) if PACKAGE / "games" not in file.parents]
    yield Domain(say, shared, frozenset(f"field-{key}" for key in _ANY_ABILITY))
    for game in map(gamenight.load, built_in_ids()):
        if game.messages:
            folders = PACKAGE / "games" / game.id.replace("-", "_"), WEB / "src" / "games" / game.id
            yield of_a_game(game, game.messages, *folders)


def faults(domain: Domain) -> Iterator[str]:
    bundle, texts = domain.say.bundle, {f: f.read_text(encoding="utf-8") for f in domain.files}
    yield from (f"{id} is missing" for id in sorted(domain.needed - bundle.patterns.keys()))
    for id, pattern in bundle.patterns.items():
        lacking = pattern.references - bundle.patterns.keys()
        yield from (f"{id} refers to {other}, which is missing" for other in sorted(lacking))
    for file, text in texts.items():
        if file.suffix == ".py":
            yield from (f"{file.name}:{fault}" for fault in _wrong_calls(domain.say, text))
    yield from (f"{id} is unused" for id in _unused(domain, "\n".join(texts.values())))


def _wrong_calls(messages: Messages, source: str) -> Iterator[str]:
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (at := _ID_AT.get(ast.unparse(call.func))) is not None:
            given = {keyword.arg for keyword in call.keywords}
            for id in _literals(call.args[at]):
                if id not in messages:
                    yield f"{call.lineno}: {id} is missing"
                elif None not in given and (lacking := messages.bundle.variables(id) - given):
                    yield f"{call.lineno}: {id} needs {', '.join(sorted(lacking))}"


def _literals(node: ast.expr) -> Iterable[str]:
    if isinstance(node, ast.IfExp):
        return [*_literals(node.body), *_literals(node.orelse)]
    return [str(node.value)] if isinstance(node, ast.Constant) else []


def _unused(domain: Domain, code: str) -> list[str]:
    """An id is used if the code spells it out, or how it starts. Attributes go with their id."""
    patterns = domain.say.bundle.patterns
    prefixes = (*_PREFIX.findall(code), *BY_CONVENTION)
    named = {*_LITERAL.findall(code), *domain.needed, *domain.optional}
    named |= {id for id in patterns if id.startswith(prefixes)}
    named |= {other for pattern in patterns.values() for other in pattern.references}
    return sorted(
        {id.partition(".")[0] for id in patterns} - {id.partition(".")[0] for id in named}
    )


def main(wanted: list[str]) -> int:
    chosen = [each for each in domains() if not wanted or each.say.domain in wanted]
    found = [f"{each.say.domain}: {fault}" for each in chosen for fault in faults(each)]
    print("\n".join(found) or "No message is missing or unused.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
