"""Passing chances to act out of turn, for those who have said that they need not be asked."""

from gamenight.core.messages import say
from gamenight.server.errors import Conflict
from gamenight.server.tables import play
from gamenight.server.tables.model import Asking, Draft


def set_asking(draft: Draft, number: int, asking: Asking) -> None:
    """Nobody else is told, since a pass in no time would then say what the seat holds."""
    if not draft.playing().game.presenter.has_windows:
        raise Conflict(say("refuse-no-windows"))
    if draft.person(number).asking != asking:
        draft.person(number).asking = asking
        draft.write()


def pass_unwanted(draft: Draft) -> None:
    """Not while an undo is being voted on, which a move would overtake."""
    while draft.table.status == "playing" and not draft.table.vote and (due := _unwanted(draft)):
        number, passing = due
        draft.table.seats[number].prompt = None
        play.apply(draft, number, passing)


def _unwanted(draft: Draft) -> tuple[int, int] | None:
    """A seat, and its pass."""
    state = draft.playing()
    for number, seat in enumerate(draft.table.seats):
        if seat.asking == "always" or not seat.prompt or not seat.is_present_person:
            continue
        if window := state.game.presenter.window(state, number):
            wanted = window.urgent if seat.asking == "urgent" else len(state.legal(number)) > 1
            if not wanted:
                return number, window.passing
    return None
