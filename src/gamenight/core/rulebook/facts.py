"""What a rulebook can say of one content."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Gloss(str):
    """A cell that `rules.md` may put in its own words. They stand while the thing is as shipped."""


class RuleRow(NamedTuple):
    """One thing in a rulebook's table."""

    path: str
    """Its place in the content, such as `cards.tank`."""
    cells: Mapping[str, object]
    """By their columns' headings. The first given is its name, and the last is what it does."""
    aliases: Sequence[str] = ()
    """What else the rules call it."""

    @property
    def name(self) -> str:
        return str(next(iter(self.cells.values())))

    @property
    def effect(self) -> str:
        """Empty for a thing that has only figures."""
        *_, last = self.cells.values()
        return last if isinstance(last, str) else ""

    @property
    def glossed(self) -> list[str]:
        return [cell for cell in self.cells.values() if isinstance(cell, Gloss)]


class Facts(NamedTuple):
    data: Mapping[str, Any]
    """The content, with its defaults."""
    figures: Mapping[str, object]
    """What the game works out from that."""
    tables: Mapping[str, Sequence[RuleRow]]

    def value(self, name: str) -> Any:
        """A figure, or else the content at this dotted path; None if there is neither."""
        return self.figures[name] if name in self.figures else _at(self.data, name.split("."))

    def things(self) -> dict[str, list[RuleRow]]:
        """Each one's rows, by its path."""
        found: dict[str, list[RuleRow]] = {}
        for rows in self.tables.values():
            for row in rows:
                found.setdefault(row.path, []).append(row)
        return found


def _at(value: Any, keys: Sequence[str]) -> Any:
    """In a list, a key that is no number leads into the first item that has the rest."""
    if not keys:
        return value
    key, *rest = keys
    if isinstance(value, Mapping):
        return _at(value.get(key), rest)
    if not isinstance(value, list):
        return None
    if key.isdigit():
        return _at(value[int(key)], rest) if int(key) < len(value) else None
    return next((found for item in value if (found := _at(item, keys)) is not None), None)
