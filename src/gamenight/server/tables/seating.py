"""Who sits where: new tables, joining, bots in empty seats, absence and rematches."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.bots.levels import LEVELS
from gamenight.core.errors import unknown
from gamenight.core.presenting.words import who
from gamenight.core.registry import load
from gamenight.server.errors import Conflict, Refusal
from gamenight.server.tables import play
from gamenight.server.tables.model import Away, Draft, Seat, Table, new_id, new_token, token_hash

BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Fuse", "Gizmo", "Pixel", "Relay", "Sprocket", "Widget")
_ABSENCES: dict[Away, str] = {
    "left": "leaves",
    "clock": "is out of time",
    "disconnected": "has lost the connection",
}


def lay_table(
    game: str, options: Mapping[str, Any], seats: Sequence[Seat], now: float, **settings: Any
) -> Draft:
    """A new table, not yet stored. It starts at once if no seat is open."""
    setup = load(game).setup(len(seats), options)
    table = Table(
        id=new_id(),
        game=game,
        options=setup.options,
        seats=list(seats),
        seed=str(secrets.randbits(128)),
        host=next((n for n, seat in enumerate(seats) if seat.token_hash), None),
        **settings,
    )
    for seat in table.seats:
        if seat.bot is not None:
            _seat_bot(table, seat, seat.bot)
    draft = Draft(table, None, now)
    draft.write()
    play.start_if_full(draft)
    return draft


def join(draft: Draft, name: str) -> tuple[int, str]:
    """Take the first open seat; give its number and token."""
    table = draft.table
    number = next((n for n, seat in enumerate(table.seats) if seat.is_open), None)
    if number is None:
        raise Conflict("Every seat at this table is taken, but you can watch.")
    token = new_token()
    table.seats[number] = Seat(name=name, token_hash=token_hash(token))
    if table.host is None:
        table.host = number
    draft.announce("join", number, f"{who(number)} sits down.")
    play.start_if_full(draft)
    return number, token


def fill_with_bots(draft: Draft, seat: int, level: str) -> None:
    draft.require_host(seat)
    if draft.table.status != "waiting":
        raise Conflict("The game has already started.")
    for empty in draft.table.seats:
        if empty.is_open:
            _seat_bot(draft.table, empty, level)
    play.start_if_full(draft)


def _seat_bot(table: Table, seat: Seat, level: str) -> None:
    if level not in LEVELS:
        raise unknown("bot", level, LEVELS)
    taken = {other.name for other in table.seats}
    seat.bot = level
    seat.name = seat.name or next(name for name in BOT_NAMES if name not in taken)


def simplify_bot(draft: Draft, number: int, failed: str, level: str) -> None:
    seat = draft.table.seats[number]
    if seat.bot == failed:
        seat.bot = level
        draft.announce("bot", number, f"{who(number)} got stuck, and plays on at level {level}.")


def set_away(draft: Draft, number: int, why: Away | None) -> None:
    """Hand a person's seat to a bot, or give it back."""
    seat = draft.table.seats[number]
    if seat.bot:
        raise Refusal("A bot plays that seat already.")
    if (seat.away is None) == (why is None) or draft.table.status != "playing":
        return
    seat.away = why
    play.wind_clock(draft, seat)
    if why:
        draft.announce("away", number, f"{who(number)} {_ABSENCES[why]}; a bot minds the seat.")
    else:
        draft.announce("back", number, f"{who(number)} is back.")


def rematch(finished: Table, table_id: str, now: float) -> Draft:
    """The same people, with the same tokens, at a new table."""
    seats = [Seat(name=s.name, bot=s.bot, token_hash=s.token_hash) for s in finished.seats]
    draft = lay_table(
        finished.game, finished.options, seats, now, hints=finished.hints, clock=finished.clock
    )
    draft.table.id = table_id
    draft.table.host = finished.host
    return draft


def call_rematch(draft: Draft, seat: int) -> Table:
    """Reserve the rematch's id, so that everyone who asks goes to the same table."""
    if draft.table.status != "over":
        raise Conflict("A rematch can start once this game is over.")
    if draft.table.rematch is None:
        draft.table.rematch = new_id()
        draft.announce("rematch", seat, f"{who(seat)} calls for a rematch.")
    return draft.table
