"""Taking a player off a table for good, and deleting a table that nobody else would miss."""

from collections.abc import Mapping, Sequence

from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict
from gamenight.server.tables import ending, seating
from gamenight.server.tables.absence import STAND_IN
from gamenight.server.tables.model import Draft, Table

FORGOTTEN = "Former player"


def forget(draft: Draft, player: str, called: Mapping[str, str]) -> None:
    """Their name and chat go. Whoever else holds the seat keeps it; if nobody does, a bot plays on.

    `called` has the names of the table's players.
    """
    table = draft.table
    for number in table.seats_of(player):
        seat = table.seats[number]
        was_owner, heirs = seat.owner == player, [p for p in seat.holders if p != player]
        if not heirs and table.status == "waiting":
            seating.vacate(draft, number, number)
            continue
        seat.lost = [p for p in seat.lost if p != player and heirs]
        seat.players, seat.token_hash = [*heirs, *seat.lost], None
        draft.silenced[number] = seat.players
        theirs = heirs and table.seat_of(heirs[0]) == number
        played_it = not was_owner or table.status != "over"
        name = called.get(heirs[0], FORGOTTEN) if theirs and played_it else FORGOTTEN
        seating.set_name(table, number, name)
        if heirs:
            text = say("table-sharer-gone", seat=who(number))
            draft.announce("leave", number, text)
            continue
        seat.played_for = []
        draft.announce("leave", number, say("table-gone", seat=who(number)))
        if table.status == "playing" and seat.is_person:
            seat.bot, seat.away = STAND_IN, None
            table.mark("replaced", number)
            ending.go_on_without(draft, number)


def require_only(table: Table, player: str | None, seats: Sequence[int] = ()) -> None:
    if not is_only_theirs(table, player, seats):
        raise Conflict(say("refuse-delete"))


def is_only_theirs(table: Table, player: str | None, seats: Sequence[int] = ()) -> bool:
    """Whether nobody but the player, or the holder of these seats, could miss the table."""
    theirs = {*seats, *table.seats_of(player)}
    return not any(
        set(seat.holders) - {player} or (seat.token_hash and number not in theirs)
        for number, seat in enumerate(table.seats)
        if not (seat.invited and table.status == "waiting" and number not in theirs)
    )
