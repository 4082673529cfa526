"""When a bot may move for a person.

Only if that person asked, their clock ran out or the people waiting chose it, and only while
another person is still playing. Otherwise the table rests until somebody returns.
"""

from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict
from gamenight.server.tables import clock
from gamenight.server.tables.model import Away, Draft, Table

STAND_IN = "normal"


def leave(draft: Draft, number: int) -> None:
    if draft.person(number).away is None and draft.table.status == "playing":
        _go_away(draft, number, "left", say("away-left", seat=who(number)))


def call_time(draft: Draft) -> None:
    table = draft.table
    for number, seat in enumerate(table.seats):
        if seat.deadline and seat.deadline <= draft.now and table.stopped_at is None:
            _go_away(draft, number, "clock", say("away-clock", seat=who(number)))


def kept_waiting(table: Table, since: float) -> list[int]:
    """The people who have had a decision since then, with no clock to end the wait."""
    if table.clock and table.stopped_at is None:
        return []
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.prompt and seat.is_present_person and seat.asked_at <= since
    ]


def hand_to_bot(draft: Draft, number: int, absent: int, allowed: list[int]) -> None:
    """One of those waiting hands over a seat; `allowed` are the seats that are absent."""
    draft.playing()
    if draft.person(absent).away:
        return
    if absent not in allowed or absent == number:
        raise Conflict(say("refuse-not-absent"))
    if number not in _still_playing(draft):
        raise Conflict(say("refuse-not-playing"))
    _go_away(draft, absent, "chosen", say("away-chosen", seat=who(number), absent=who(absent)))


def come_back(draft: Draft, number: int) -> None:
    seat = draft.person(number)
    if seat.away and draft.table.status == "playing":
        seat.away, seat.watching_until, seat.asked_at = None, 0, draft.now
        clock.wind(draft, seat)
        back = say("table-back", seat=who(number), moves=len(seat.played_for))
        draft.announce("back", number, back)


def rest_or_go_on(draft: Draft) -> None:
    """The bots may finish where they play nobody's game away.

    That is when every person has been knocked out, or one seat alone has not.
    """
    table = draft.table
    away = table.status == "playing" and any(seat.away for seat in table.seats)
    table.resting = away and bool(_in_the_game(draft)) and not _still_playing(draft)
    if table.resting and len(table.seats) > 1:
        state = draft.playing()
        left = [n for n in range(state.players) if not state.game.presenter.eliminated(state, n)]
        table.resting = len(left) > 1


def _in_the_game(draft: Draft) -> list[int]:
    state = draft.playing()
    return [n for n in draft.table.people() if not state.game.presenter.eliminated(state, n)]


def _still_playing(draft: Draft) -> list[int]:
    seats = draft.table.seats
    return [n for n in _in_the_game(draft) if not seats[n].away and not seats[n].invited]


def _go_away(draft: Draft, number: int, why: Away, what: str) -> None:
    table, seat = draft.table, draft.table.seats[number]
    seat.away, seat.deadline, seat.invited = why, None, False
    then = "table-minded" if _still_playing(draft) else "table-waits"
    draft.announce("away", number, say(then, cause=what))
    if table.vote and table.vote.seat == number:
        table.vote = None
        draft.announce("vote", number, say("undo-away", seat=who(number)))
