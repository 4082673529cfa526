"""Tells a game in the terminal."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from gamenight.cli.common import out, printable
from gamenight.core.formats.records import Record
from gamenight.core.messages import with_names
from gamenight.core.rules.events import Event


def say(text: str, names: Sequence[str], style: str | None = None) -> None:
    out.print(printable(with_names(text, names)), style=style, soft_wrap=True)


def tell(events: Iterable[Event], seat: int | None, names: Sequence[str]) -> None:
    for event in events:
        if event.text and event.visible_to(seat):
            say(f"  {event.text}", names, "dim")


def in_words(plan: Mapping[str, Any]) -> str:
    """The steps of a turn that the coach suggests."""
    runs = [(label, len(list(run))) for label, run in groupby(s["label"] for s in plan["steps"])]
    return "; ".join(f"{label} ({n} times)" if n > 1 else label for label, n in runs)


def announce_rules(record: Record) -> None:
    game = record.state.game
    if game.switched_on:
        out.print(f"Modules: {', '.join(game.modules[id].name for id in game.switched_on)}")
    for path, value in game.house_rules().items():
        change = "removed" if value is None else json.dumps(value, ensure_ascii=False)
        out.print(printable(f"House rule: {path} = {change}"), soft_wrap=True)


def announce_result(record: Record) -> None:
    if record.ending:
        say(record.ending.sentence(record.state), record.names, "bold")
    if result := record.result:
        for seat in sorted(range(record.state.players), key=lambda seat: result.ranks[seat]):
            won = "  wins" if seat in result.winners else ""
            say(f"{result.ranks[seat]}. {{{seat}}}: {result.scores[seat]}{won}", record.names)


def summary(record: Record) -> dict[str, Any]:
    state = record.state
    return {
        "game": state.game.id,
        "options": state.options,
        "seats": record.seats,
        "moves": [{"seat": step.seat, "move": step.move} for step in record.steps[1:]],
        **record.summary(),
    }
