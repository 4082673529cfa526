"""The turn clock. It runs only while a person could be deciding."""

from gamenight.core.messages import say, who
from gamenight.server.tables.model import Draft, Seat, Table

SHOWING_SECONDS = 5.5
"""The longest that a screen dwells on one move, at the slowest speed of play."""
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


def wind(draft: Draft, seat: Seat) -> None:
    """Give the seat its full time, from when its screen will show the decision."""
    table = draft.table
    seat.deadline = None
    if table.clock and seat.prompt and seat.is_present_person:
        showing = max(0, seat.watching_until - draft.now)
        seat.deadline = (table.stopped_at or draft.now) + showing + table.clock


def allow_for_showing(draft: Draft) -> None:
    """Bots move at once, but each screen plays their moves out one by one."""
    if draft.table.clock:
        for number in draft.connected:
            seat = draft.table.seats[number]
            seat.watching_until = max(draft.now, seat.watching_until) + SHOWING_SECONDS


def shown(draft: Draft, number: int, prompt: str) -> None:
    """The seat's screen has caught up, so what is left of the allowance goes."""
    seat = draft.table.seats[number]
    if seat.prompt == prompt and seat.deadline and seat.watching_until > draft.now:
        seat.watching_until = 0
        wind(draft, seat)
        draft.write()


def stop_or_run(draft: Draft) -> None:
    """Clocks stand while paused, during a request to undo, and until everyone has come."""
    table = draft.table
    wanted = table.paused or table.vote or any(seat.invited for seat in table.seats)
    if table.clock and wanted:
        table.stopped_at = table.stopped_at or draft.now
    elif table.stopped_at is not None:
        for seat in table.seats:
            if seat.deadline:
                seat.deadline += draft.now - table.stopped_at
        table.stopped_at = None


def seconds_left(table: Table, seat: Seat, now: float) -> float | None:
    """The seat's time, with any allowance for showing."""
    return None if seat.deadline is None else max(0.0, seat.deadline - (table.stopped_at or now))


def pause(draft: Draft, number: int, paused: bool) -> None:
    if draft.table.clock is not None and paused != draft.table.paused:
        draft.table.paused = paused
        does = "table-pause" if paused else "table-restart"
        draft.announce("clock", number, say(does, seat=who(number)))


def set_to(draft: Draft, number: int, seconds: int | None) -> None:
    draft.require_host(number)
    if seconds != draft.table.clock:
        draft.require_own_terms()
        draft.table.clock, draft.table.paused = seconds, False
        for seat in draft.table.seats:
            wind(draft, seat)
        does, time = ("table-clock", in_words(seconds)) if seconds else ("table-no-clock", None)
        draft.announce("clock", number, say(does, seat=who(number), time=time))


def in_words(seconds: int) -> str:
    unit, size = next(each for each in _UNITS if seconds % each[1] == 0)
    return say(f"time-{unit}", count=seconds // size)
