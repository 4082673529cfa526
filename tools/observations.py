"""Writes docs/observations.md from the games' layouts.

python -m tools.observations
"""

import re

from gamenight.core.game import Game, load
from gamenight.core.installed import built_in_ids
from tools.environment import ROOT

PAGE = ROOT / "docs" / "observations.md"
HEAD = """# Observations

The bytes of `state.observation(seat)` in a game for two, as `game.layout(players=2)` lists them.
`python -m tools.observations` writes this page. A field that repeats for each seat, square, site or
region is shown once, and `game.layout` has them all.

| Kind | Each byte is | `encode` makes it |
|---|---|---|
| `count` | An amount, up to Top | A fraction of Top, and also a logarithm if Top is over 16 |
| `choice` | One of several things | One-hot |
| `bits` | A mask | A column for each bit |
| `seat` | A seat plus 1; 0 for nobody | One-hot, counted from the acting seat |
| `seats` | A mask of seats | A column for each, counted from the acting seat |
"""
_REPEATED = re.compile(r"(?<=\.)\d+(?=\.)|r\dc\d|^[a-z-]+-\d+(?=\.)")


def section(game: Game) -> str:
    fields, rows = game.layout(2), dict[str, str]()
    for name, start, size, help, kind, top, _ in fields:
        row = f"| `{name}` | {start} | {size} | {kind} | {top} | {help} |"
        rows.setdefault(_REPEATED.sub("", name), row)
    total = sum(field.size for field in fields)
    head = "| Field | Start | Size | Kind | Top | Meaning |\n|---|--:|--:|---|--:|---|"
    counts = f"{total} bytes, and {game.num_actions:,} actions."
    return "\n".join([f"## {game.name}\n\n{counts}\n", head, *rows.values(), ""])


def page() -> str:
    return "\n".join([HEAD, *(section(load(game)) for game in built_in_ids())])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
