"""Where a table stands for each of its players: its place at home, and what it asks of them."""

from enum import IntEnum
from typing import Literal, NamedTuple

from gamenight.server.tables.model import Table

Call = Literal["turn", "invitation", "undo", "abandon", "recovery", "minded"]
"""Something worth a notification, once, for as long as it lasts."""


class Urgency(IntEnum):
    FINISHED = 0
    WAITING = 1
    INVITED = 2
    ASKED = 3


class Standing(NamedTuple):
    urgency: Urgency
    calls: frozenset[Call]


def standings(table: Table | None) -> dict[str, Standing]:
    return {player: standing(table, player) for player in table.players()} if table else {}


def standing(table: Table, player: str) -> Standing:
    mine = {number for number in table.seats_of(player) if table.seats[number].is_person}
    if table.status == "over" or not mine:
        return Standing(Urgency.FINISHED, frozenset())
    seats = [table.seats[number] for number in mine]
    if table.status == "waiting" and any(seat.invited for seat in seats):
        return Standing(Urgency.INVITED, frozenset({"invitation"}))
    recovery = table.recovery
    holds: dict[Call, object] = {
        "turn": any(seat.prompt and not seat.away for seat in seats)
        or (table.resting and any(seat.away for seat in seats)),
        "undo": table.vote and mine & set(table.vote.waiting),
        "abandon": table.abandoning and mine & set(table.abandoning.waiting),
        "recovery": recovery and mine & {recovery.lost, *recovery.waiting},
        "minded": not table.resting and any(seat.away in ("clock", "chosen") for seat in seats),
    }
    calls = frozenset(call for call, true in holds.items() if true)
    return Standing(Urgency.ASKED if calls - {"minded"} else Urgency.WAITING, calls)
