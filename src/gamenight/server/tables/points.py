"""What a game is worth in a game night or a league, whatever the game and the size of its table."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.core.presenting.ending import Ending
from gamenight.server.tables.model import Table

FIRST_PLACE = 12
"""The last place gets nothing, and those between fall evenly. Twelve divides well."""
DRAW = FIRST_PLACE / 2
FEW_MOVES = 10
"""So many by a stand-in forfeit nothing, though the game has only just begun."""


class Earned(NamedTuple):
    points: float
    wins: int


def earned(table: Table, end: Ending) -> list[Earned]:
    """By seat. Those who tie share their places' points, and with no result everyone ties.

    Whoever resigned, or left most of a finished game to a bot, gets nothing and counts as beaten.
    """
    seats = range(len(table.seats))
    absent = {
        n
        for n, seat in enumerate(table.seats)
        if seat.stand_in_moves > max(FEW_MOVES, seat.moves / 2)
    }
    forfeited = {*end.resigned, *(absent if end.result else ())}
    places = [(n in forfeited, end.result.ranks[n] if end.result else 0) for n in seats]
    found = []
    for number, own in enumerate(places):
        beaten = sum(own < other for other in places) + (places.count(own) - 1) / 2
        plays = number not in forfeited and len(places) > 1
        won = plays and end.result is not None and own == min(places)
        share = beaten / (len(places) - 1) if plays else 0
        found.append(Earned(round(FIRST_PLACE * share, 1), int(won)))
    return found


def counts(table: Table, end: Ending | None) -> bool:
    """Whether the game adds to its game night's standing. Practice and a daily deal do not."""
    contest = len(table.seats) > 1 and not table.daily and "branch" not in table.marks
    return contest and end is not None and end.result is not None


def so_far(table: Table, end: Ending | None) -> list[Earned]:
    """Each seat's sum over its game night."""
    now = earned(table, end) if end and counts(table, end) else [Earned(0, 0)] * len(table.seats)
    return [
        Earned(round(seat.points + points, 1), seat.wins + wins)
        for seat, (points, wins) in zip(table.seats, now, strict=True)
    ]


def ranks(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """1 for the highest. Those who are level share a rank."""
    first: dict[tuple[float, ...], int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), 1):
        first.setdefault(merit, place)
    return [first[merit] for merit in merits]
