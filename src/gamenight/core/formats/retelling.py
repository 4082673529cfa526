"""Releases up to 0.2.0 stored events in English alone. Making a move again gives its messages."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gamenight.core.errors import GameError
from gamenight.core.formats import saves
from gamenight.core.formats.records import Record, Step
from gamenight.core.rng import seeded
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State


def retold(record: Record) -> Iterator[Sequence[Event]]:
    """Each step's events. It keeps the stored ones if today's rules lead to another position."""
    for before, step in zip([None, *record.steps], record.steps, strict=False):
        events = step.events
        of_the_table = [event for event in events if event.kind.startswith("table-")]
        if len(events) > len(of_the_table) and not any(getattr(e.text, "id", "") for e in events):
            with suppress(GameError):
                state, told = _again(record, before, step)
                if saves.alike(state, step.state):
                    events = [*told, *of_the_table]
        yield events


def _again(record: Record, before: Step | None, step: Step) -> tuple[State, Sequence[Event]]:
    if before is None or step.seat is None:
        return step.state.game.start(step.state.players, record.seed, step.state.options)  # type: ignore[no-any-return]
    state = before.state.copy()
    if step.reseed is not None:
        state.rng = seeded(step.reseed)
    return state, state.play(step.seat, state.parse_action(step.move, step.seat))
