"""Where a rulebook's prose names a thing that house rules have changed or removed."""

import re

from gamenight.core.rulebook.english import escaped, listed
from gamenight.core.rulebook.facts import Facts


class Mentions:
    def __init__(self, facts: Facts, shipped: Facts) -> None:
        self._things, self._usual = facts.things(), shipped.things()
        self._called: dict[str, list[str]] = {}
        """For each name that the prose may use, the paths of the shipped things that have it."""
        for path, (row, *_) in self._usual.items():
            for name in (row.name, *row.aliases):
                self._called.setdefault(name, []).append(path)
        names = "|".join(map(re.escape, sorted(self._called, key=len, reverse=True)))
        self._name = re.compile(rf"(?<![\w-])({names})s?(?![\w-])")

    def caveat(self, text: str) -> str:
        """What a reader of this text must be told, if anything."""
        named = self._name.findall(" ".join(text.split()))
        changed, gone = [], []
        for path in dict.fromkeys(path for name in named for path in self._called.get(name, ())):
            usual = self._usual[path][0]
            if path not in self._things:
                gone.append(escaped(usual.name))
            elif self._things[path][0].effect != usual.effect:
                changed.append(escaped(usual.name))
        told = [f"House rules change {listed(changed)}: go by the table."] if changed else []
        return " ".join([*told, f"This game has no {listed(gone, 'or')}."] if gone else told)
