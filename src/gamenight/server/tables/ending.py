"""Ending a game before its rules do, and the result that a table then has."""

from gamenight.core.messages import say, who
from gamenight.core.presenting.ending import CutShort, Ending
from gamenight.core.rules.result import ranked
from gamenight.core.rules.state import State
from gamenight.server import limits
from gamenight.server.tables import absence, clock, play, seating, windows
from gamenight.server.tables.model import Abandoning, Draft, Table


def resign(draft: Draft, number: int) -> None:
    """The seat comes last. A bot plays it on, if there is still a contest with a person in it."""
    state, table = draft.playing(), draft.table
    draft.person(number).away = "resigned"
    if len(_contenders(table, state)) > 1 and table.people():
        draft.announce("resign", number, say("resign-stand-in", seat=who(number)))
        go_on_without(draft, number)
    else:
        draft.announce("resign", number, say("resign", seat=who(number)))
        _cut_short(draft, "resigned")


def abandon(draft: Draft, number: int, agree: bool) -> None:
    """Propose to end the game with no result, or answer. It takes every person's word."""
    draft.playing()
    draft.person(number)
    table = draft.table
    if not agree:
        if table.abandoning:
            table.abandoning = None
            draft.announce("abandon", number, say("abandon-refused", seat=who(number)))
        return
    if table.abandoning is None:
        table.abandoning = Abandoning(number, table.people(but=[number]))
        draft.announce("abandon", number, say("abandon-ask", seat=who(number)))
    elif number in table.abandoning.waiting:
        table.abandoning.waiting.remove(number)
        draft.announce("abandon", number, say("abandon-agreed", seat=who(number)))
    if not table.abandoning.waiting:
        _cut_short(draft, "abandoned")


def call_off(draft: Draft, why: str) -> None:
    """The keeper, or a league's organiser, ends the game with no result."""
    draft.playing()
    draft.announce("abandon", None, why)
    _cut_short(draft, "abandoned")


def conclude(draft: Draft) -> None:
    """What follows from any change, worked out once before the draft is stored."""
    windows.pass_unwanted(draft)
    _end_if_due(draft)
    absence.rest_or_go_on(draft)
    clock.stop_or_run(draft)


def _end_if_due(draft: Draft) -> None:
    """When only stand-ins for those who resigned are left to beat, or a limit has been passed."""
    table, state = draft.table, draft.state
    if state is None or table.status != "playing":
        return
    for number, seat in enumerate(table.seats):
        out = state.game.presenter.eliminated(state, number)
        seat.out_at = (seat.out_at or table.version) if out else 0
    if _resigned(table) and len(_contenders(table, state)) < 2:
        _cut_short(draft, "resigned")
    elif sum(seat.moves for seat in table.seats) >= limits.GAME_MOVES or any(
        len(entry.state or "") > limits.SAVE_LENGTH for entry in draft.entries
    ):
        _cut_short(draft, "stopped")


def of(table: Table, state: State) -> Ending:
    """A finished table's one result. Its picture, its record and its players' figures read this."""
    gone = _resigned(table)
    if table.cut_short in ("abandoned", "stopped"):
        return Ending(None, table.cut_short, gone)
    if table.cut_short:
        left = _contenders(table, state)
        keys: list[tuple[int, ...]] = [
            (0,) if number in gone else (2,) if number in left else (1, seat.out_at)
            for number, seat in enumerate(table.seats)
        ]
        scores = state.game.presenter.scores(state)
        return Ending(ranked(scores, keys, won=bool(left)), table.cut_short, gone)
    played = state.result()
    if gone:
        keys = [(int(number not in gone), -rank) for number, rank in enumerate(played.ranks)]
        played = ranked(played.scores, keys, won=bool(played.winners))
    return Ending(played, "played", gone)


def go_on_without(draft: Draft, number: int) -> None:
    """What the table was asking its people lapses, since they are no longer the same."""
    table, seat = draft.table, draft.table.seats[number]
    seat.deadline, seat.invited = None, False
    table.settled = table.version
    table.vote = table.abandoning = table.recovery = None
    seating.find_host(table)


def _cut_short(draft: Draft, why: CutShort) -> None:
    draft.table.cut_short = why
    play.close(draft)


def _resigned(table: Table) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(table.seats) if seat.away == "resigned")


def _contenders(table: Table, state: State) -> list[int]:
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.away != "resigned" and not state.game.presenter.eliminated(state, number)
    ]
