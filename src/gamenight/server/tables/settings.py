"""The turn clock, and the host's other settings."""

from gamenight.core.presenting.words import who
from gamenight.server.tables import play, seating
from gamenight.server.tables.model import Draft


def pause(draft: Draft, number: int, paused: bool) -> None:
    table = draft.table
    if table.clock is None or paused == (table.paused_at is not None):
        return
    for seat in table.seats:
        if seat.deadline and table.paused_at:
            seat.deadline += draft.now - table.paused_at
    table.paused_at = draft.now if paused else None
    draft.announce(
        "clock", number, f"{who(number)} {'pauses' if paused else 'restarts'} the clock."
    )


def set_clock(draft: Draft, number: int, seconds: int | None) -> None:
    draft.require_host(number)
    if seconds != draft.table.clock:
        draft.table.clock, draft.table.paused_at = seconds, None
        for seat in draft.table.seats:
            play.wind_clock(draft, seat)
        what = f"sets the clock to {seconds} seconds a move" if seconds else "removes the clock"
        draft.announce("clock", number, f"{who(number)} {what}.")


def allow_hints(draft: Draft, number: int, hints: bool) -> None:
    draft.require_host(number)
    if hints != draft.table.hints:
        draft.table.hints = hints
        draft.announce("hints", number, f"{who(number)} turns hints {'on' if hints else 'off'}.")


def call_time(draft: Draft) -> None:
    """Hand the seats whose time is up to bots."""
    for number, seat in enumerate(draft.table.seats):
        if seat.deadline and seat.deadline <= draft.now and draft.table.paused_at is None:
            seating.set_away(draft, number, "clock")
