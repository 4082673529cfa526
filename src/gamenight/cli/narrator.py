"""Tells a game in the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from gamenight.cli.common import out, printable
from gamenight.core.formats.records import Record
from gamenight.core.presenting.words import with_names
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


def announce_result(record: Record) -> None:
    state = record.state
    result = state.result()
    say(state.game.presenter.ending(state), record.names, "bold")
    for seat in sorted(range(state.players), key=lambda seat: result.ranks[seat]):
        won = "  wins" if seat in result.winners else ""
        say(f"{result.ranks[seat]}. {{{seat}}}: {result.scores[seat]}{won}", record.names)


def summary(record: Record) -> dict[str, Any]:
    state = record.state
    return {
        "game": state.game.id,
        "options": state.options,
        "seats": record.seats,
        "moves": [{"seat": step.seat, "move": step.move} for step in record.steps[1:]],
        "result": state.result()._asdict() if state.is_over else None,
    }
