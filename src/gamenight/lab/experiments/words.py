"""An experiment's figures, for people."""

import json
from collections.abc import Mapping
from typing import Any

from gamenight.lab.stats import Estimate

_PLAIN = {
    "length": "Moves in a game",
    "score": "Mean score",
    "winning_score": "The winner's score",
    "margin": "The winner's lead",
}
_HOLDERS = {"turn_order": "no. {} in turn order", "seat": "seat {}", "bot": "the bot {}"}


def is_share(measure: str) -> bool:
    return measure.startswith(("taken:", "wins:"))


def label(measure: str) -> str:
    """`Seats with building farms`, for `taken:building:farms`."""
    what, _, rest = measure.partition(":")
    kind, _, value = rest.partition(":")
    if what == "wins" and kind in _HOLDERS:
        return f"Wins of {_HOLDERS[kind].format(value)}"
    verb = {"taken": "Seats with", "wins": "Wins with", "points": "Points from"}.get(what)
    return f"{verb} {kind.replace('_', ' ')} {value}".strip() if verb else _PLAIN[measure]


def figure(value: float, share: bool) -> str:
    return f"{value:.1%}" if share else f"{value:.2f}"


def interval(estimate: Mapping[str, float], share: bool) -> str:
    """Shares differ by percentage points."""
    value, low, high = (
        n if n is None or not share else 100 * n for n in map(estimate.get, Estimate._fields)
    )
    return Estimate(value or 0.0, low, high).written("+.1f" if share else "+.2f")


def change(effect: Mapping[str, Any]) -> str:
    share = is_share(effect["measure"])
    old, new = (figure(effect[side], share) for side in ("base", "variant"))
    verb = "rose" if effect["variant"] > effect["base"] else "fell"
    by = interval(effect["difference"], share)
    return f"{label(effect['measure'])} {verb} from {old} to {new}: {by}."


def shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
