"""Putting somebody out: of one table, by its host or a block, or of all, by the keeper's ban."""

from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict
from gamenight.server.tables import absence, ending, seating
from gamenight.server.tables.model import Draft, Table, barring

REMEMBERED = 100


def remove(draft: Draft, number: int, leaving: int) -> None:
    """They stay out. After the start a bot plays on, and the host can gain nothing by that."""
    table = draft.table
    if table.status == "waiting":
        if leaving != number:
            draft.require_host(number)
            _bar(table, number, leaving)
        seating.vacate(draft, number, leaving)
        return
    draft.playing()
    draft.require_host(number)
    draft.require_own_terms()
    if leaving >= len(table.seats) or table.seats[leaving].bot:
        raise Conflict(say("refuse-no-person"))
    seat = table.seats[leaving]
    if leaving == number or set(seat.holders) & set(table.seats[number].holders):
        raise Conflict(say("refuse-own-seat"))
    _bar(table, number, leaving)
    if seat.away != "resigned":
        seat.away = None
        table.mark("removal", number)
    seat.name = seat.token_hash = None
    seat.players, seat.lost, seat.played_for, seat.points, seat.wins = [], [], [], 0, 0
    seating.seat_bot(table, seat, absence.STAND_IN)
    table.mark("replaced", leaving)
    draft.silenced[leaving] = []
    draft.announce("leave", leaving, say("table-removed", seat=who(number), bot=who(leaving)))
    ending.go_on_without(draft, leaving)


def part(draft: Draft, player: str, blocked: str) -> None:
    """In a lobby with both, the player's invitation lapses; or, as host, they remove the other."""
    table = draft.table
    if table.status != "waiting" or not table.seats_of(blocked):
        return
    for number in table.seats_of(player):
        if table.seats[number].invited:
            seating.vacate(draft, number, number)
        elif number == table.host:
            for theirs in set(table.seats_of(blocked)) - set(table.seats_of(player)):
                seating.vacate(draft, number, theirs)


def ban(draft: Draft, player: str) -> None:
    """Their seats' tokens go. A bot minds a running game's seat, as a ban can be lifted."""
    table = draft.table
    for number in table.seats_of(player):
        seat = table.seats[number]
        if seat.token_hash:
            seat.token_hash = None
            draft.write()
        if set(seat.holders) - {player}:
            continue
        if table.status == "waiting":
            seating.vacate(draft, number, number)
        elif table.status == "playing" and seat.is_person:
            absence.leave(draft, number)
            if table.recovery and table.recovery.seat == number:
                table.recovery = None
                draft.write()


def _bar(table: Table, number: int, leaving: int) -> None:
    """Not for an invitation that is taken back, nor for a seat at the host's own device."""
    seat = table.seats[leaving] if leaving < len(table.seats) else None
    if seat and seat.name and not seat.invited:
        others = [player for player in seat.players if player not in table.seats[number].players]
        if others or not seat.players:
            marks = [barring(None, seat.name), *map(barring, others)]
            table.barred = [*table.barred, *marks][-REMEMBERED:]
