"""Lists what each language lacks, what English has changed since, and what is broken.

    python -m tools.languages [TAG ...] [--domain NAME] [--english] [--stamp [ID ...]]

Only what is broken makes it fail. A language's `stamps.json` has a hash of each translation and of
the English that it was made from. `--stamp` renews that for every translation that has changed,
and for those named, which need no change.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

from gamenight.core import languages
from gamenight.core.languages import Entry
from gamenight.core.messages import Messages
from tools.messages import domains

_TAGS = re.compile(r"<(/?[a-z][a-z0-9-]*/?)>")
_CALLS = re.compile(r"\b([A-Z]+)\(")
_FUNCTIONS = {"CAPITAL", "FORM", "LIST", "NUMBER"}
_ONLY_ENGLISH = languages.FOLDER / "en" / "terminal.ftl"


class Finding(NamedTuple):
    id: str
    state: str
    why: str = ""


def stamp(*entries: Entry) -> str:
    texts = (" ".join(entry.text.split()).encode() for entry in entries)
    return "".join(blake2b(text, digest_size=3).hexdigest() for text in texts)


def findings(english: str, translation: str, stamps: dict[str, str]) -> Iterator[Finding]:
    wanted, ours = languages.entries(english), dict[str, Entry]()
    for id, entry in languages.parsed(translation):
        if id is None:
            yield Finding(entry.text.strip().splitlines()[0][:60], "broken", "is no valid message")
        elif ours.setdefault(id, entry) is not entry:
            yield Finding(id, "broken", "stands twice")
    referred = {other for entry in ours.values() for other in entry.references}
    for id in ours:
        if id not in wanted and id not in referred:
            yield Finding(id, "obsolete", "has no English message")
    for id, entry in wanted.items():
        if id not in ours:
            yield Finding(id, "missing")
        elif id in stamps and _is_outdated(stamps[id], stamp(entry, ours[id])):
            yield Finding(id, "outdated")
        elif why := languages.misfit(id, ours, wanted) or _misspelt(ours[id], entry):
            yield Finding(id, "broken", why)
        elif stamps.get(id) != stamp(entry, ours[id]):
            yield Finding(id, "unstamped")


def _is_outdated(stamped: str, now: str) -> bool:
    """The English has changed, and the translation has not."""
    half = len(now) // 2
    return stamped[:half] != now[:half] and stamped[half:] == now[half:]


def _misspelt(ours: Entry, english: Entry) -> str | None:
    if strange := set(_CALLS.findall(ours.text)) - _FUNCTIONS:
        return f"calls {', '.join(sorted(strange))}, which does not exist"
    differing = set(_TAGS.findall(ours.text)) ^ set(_TAGS.findall(english.text))
    if differing and not ours.references and not english.references:
        return f"differs in the tags {', '.join(f'<{tag}>' for tag in sorted(differing))}"
    return None


def _restamped(
    english: str, translation: str, old: dict[str, str], ids: Iterable[str]
) -> dict[str, str]:
    wanted, ours = languages.entries(english), languages.entries(translation)
    now = {id: stamp(entry, ours[id]) for id, entry in wanted.items() if id in ours}
    kept = {id for id in now.keys() & old.keys() if _is_outdated(old[id], now[id])} - set(ids)
    return {id: old[id] if id in kept else now[id] for id in now}


def _report(
    tag: str, messages: Messages, stamps: dict[str, dict[str, str]], wishes: argparse.Namespace
) -> list[Finding]:
    file, domain = languages.file_of(messages, tag), messages.domain
    translation = file.read_text(encoding="utf-8-sig") if file.is_file() else ""
    if wishes.stamp is not None:
        stamps[domain] = _restamped(
            messages.source, translation, stamps.get(domain, {}), wishes.stamp
        )
    spared = languages.entries(_ONLY_ENGLISH.read_text(encoding="utf-8"))
    found = findings(messages.source, translation, stamps.get(domain, {}))
    listed = [each for each in found if each.state != "missing" or each.id not in spared]
    english = languages.entries(messages.source)
    for id, state, why in listed:
        if state != "unstamped":
            print(f"{tag}/{domain}: {id} {why or f'is {state}'}")
        if wishes.english and state in ("missing", "outdated"):
            print(english[id].text)
    return listed


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tags", nargs="*", default=languages.languages()[1:])
    parser.add_argument("--domain", help="only this file, such as shell")
    parser.add_argument("--english", action="store_true", help="show what is to be translated")
    parser.add_argument("--stamp", nargs="*", metavar="ID", help="note the translations as current")
    wishes, broken = parser.parse_args(arguments), False
    chosen = [each.say for each in domains() if wishes.domain in (None, each.say.domain)]
    if not chosen:
        parser.error(f"there is no domain {wishes.domain}")
    for tag in wishes.tags:
        file = languages.FOLDER / tag / "stamps.json"
        if not file.parent.is_dir():
            parser.error(f"there is no folder {file.parent}")
        stamps = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
        states = [each.state for say in chosen for each in _report(tag, say, stamps, wishes)]
        if wishes.stamp is not None:
            file.write_text(json.dumps(stamps, indent=0, sort_keys=True) + "\n", encoding="utf-8")
        counts = [f"{states.count(state)} {state}" for state in sorted(set(states))]
        print(f"{tag}: {', '.join(counts) or 'complete'}")
        broken |= "broken" in states
    return broken


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
