"""Who sits where: new tables, joining and leaving, invitations and bots."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.bots.levels import LEVELS
from gamenight.core.game import Game
from gamenight.core.messages import say, who
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict, Forbidden, Refusal
from gamenight.server.tables import days, names, play
from gamenight.server.tables.model import (
    FORMAT,
    Draft,
    Seat,
    Table,
    barring,
    new_id,
    new_token,
    token_hash,
)

HOLDERS = 8
BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Fuse", "Gizmo", "Pixel", "Relay", "Sprocket", "Widget")


def lay_table(
    game: Game,
    options: Mapping[str, Any],
    seats: Sequence[Seat],
    now: float,
    position: State | None = None,
    seed: str | None = None,
    opening: str | None = None,
    **settings: Any,
) -> Draft:
    """A new table, not yet stored. It starts at once if it waits for nobody, or has a position.

    The `opening` of its log says where that position is from.
    """
    table = Table(
        format=FORMAT,
        id=new_id(),
        game=game.id,
        variant=None if game.is_shipped else game.changes,
        options=game.setup(len(seats), options).options,
        seats=list(seats),
        seed=seed or str(secrets.randbits(128)),
        status="waiting",
        **settings,
    )
    for number, seat in enumerate(seats):
        if seat.name:
            seat.name = names.distinct(seat.name, (other.name for other in seats[:number]))
    for seat in seats:
        if seat.bot is not None:
            seat_bot(table, seat, seat.bot)
    if game.house_rules():
        table.mark("rules")
    if table.guided:
        table.mark("guided")
    if table.daily:
        table.mark("daily")
    find_host(table)
    draft = Draft(table, None, now)
    draft.write()
    if position is not None:
        play.start_from(draft, position, opening or say("table-branch"))
    play.start_if_full(draft)
    return draft


def join(draft: Draft, name: str | None, player: str | None) -> tuple[int, str]:
    """Take the seats that are kept for the player, or else an open one. Gives one's token."""
    table, token = draft.table, new_token()
    if kept := [n for n in table.seats_of(player) if table.seats[n].invited]:
        table.seats[kept[0]].token_hash = token_hash(token)
        arrive(draft, kept, player, name)
        return kept[0], token
    number = _first_open(table, say("refuse-full"))
    if name is None:
        raise Refusal(say("refuse-nameless"))
    draft.require_welcome(player, name)
    seat = Seat(token_hash=token_hash(token), players=[player] if player else [])
    _sit(table, number, seat, name)
    find_host(table)
    draft.announce("join", number, say("table-join", seat=who(number)))
    play.start_if_full(draft)
    return number, token


def arrive(
    draft: Draft, seats: Sequence[int], player: str | None = None, name: str | None = None
) -> None:
    """Those who were invited to these seats have come. A shared seat goes to the first."""
    for number in seats:
        seat = draft.table.seats[number]
        if seat.invited:
            seat.invited = False
            if player in seat.players:
                if name and seat.players != [player]:
                    set_name(draft.table, number, name)
                    draft.silenced[number] = [player]
                seat.players = [player]
            draft.announce("join", number, say("table-join", seat=who(number)))
    find_host(draft.table)
    play.start_if_full(draft)


def invite(draft: Draft, number: int, player: str, name: str) -> None:
    """Only the host can ask back somebody who was removed."""
    draft.require_lobby()
    if barring(player) in draft.table.barred:
        draft.require_host(number)
        draft.table.barred = [each for each in draft.table.barred if each != barring(player)]
    if draft.table.seats_of(player):
        raise Conflict(say("refuse-seated", name=name))
    kept = _first_open(draft.table, say("refuse-none-open"))
    _sit(draft.table, kept, Seat(players=[player], invited=True), name)
    draft.announce("join", number, say("table-invite", seat=who(number)))


def vacate(draft: Draft, number: int, leaving: int) -> None:
    """Leave the lobby or turn an invitation down; or, as the host, remove somebody."""
    draft.require_lobby()
    if leaving != number:
        draft.require_host(number)
    if not 0 <= leaving < len(draft.table.seats) or draft.table.seats[leaving].is_open:
        raise Conflict(say("refuse-nobody"))
    declined = leaving == number and draft.table.seats[leaving].invited
    _clear(draft, leaving).declined = declined
    find_host(draft.table)
    draft.announce("leave", None, say("table-declined" if declined else "table-seat-open"))


def rename(draft: Draft, number: int, name: str) -> None:
    if name != draft.table.seats[number].name:
        set_name(draft.table, number, name)
        draft.announce("name", number, say("table-rename", seat=who(number)))


def fill_with_bots(draft: Draft, number: int, level: str) -> None:
    """The host stops waiting, for open seats and for those who have not accepted."""
    draft.require_host(number)
    draft.require_lobby()
    for at, seat in enumerate(draft.table.seats):
        if at != number and (seat.is_open or (seat.invited and seat.players)):
            seat_bot(draft.table, _clear(draft, at), level)
    arrive(draft, [number])


def simplify_bot(draft: Draft, number: int, failed: str, level: str) -> None:
    seat = draft.table.seats[number]
    if seat.bot == failed:
        seat.bot = level
        draft.announce("bot", number, say("table-stuck", seat=who(number), level=level))


def allow_hints(draft: Draft, number: int, hints: bool) -> None:
    draft.require_host(number)
    if hints != draft.table.hints:
        draft.require_own_terms()
        draft.table.hints = hints
        draft.announce("hints", number, say("table-hints", seat=who(number), on=hints))


def adopt(draft: Draft, token: str, player: str) -> int:
    """Whoever shows a seat's token may keep the seat with their player."""
    number = draft.table.seat_with(token_hash(token))
    if number is None:
        raise Forbidden(say("refuse-token"))
    table, seat = draft.table, draft.table.seats[number]
    if player not in seat.players:
        draft.require_welcome(player)
        # A seat that was lost, or that only sat at its owner's device, becomes the newcomer's.
        spare = seat.owner and (seat.owner in seat.lost or table.seat_of(seat.owner) != number)
        seat.players.insert(0 if spare and table.status != "over" else HOLDERS, player)
        if len(seat.players) > HOLDERS:
            raise Conflict(say("refuse-link-worn"))
        if len(seat.players) > 1:
            table.mark("shared", number)
            draft.announce("seat", number, say("table-link", seat=who(number)))
        else:
            draft.write()
    return number


def new_seat_token(draft: Draft, number: int) -> str:
    """For handing one seat to another device. Its earlier token stops working."""
    if days.is_sealed(draft.table):
        raise Forbidden(say("refuse-daily-private"))
    token = new_token()
    draft.table.seats[number].token_hash = token_hash(token)
    draft.write()
    return token


def _first_open(table: Table, otherwise: str) -> int:
    number = next((n for n, seat in enumerate(table.seats) if seat.is_open), None)
    if number is None:
        raise Conflict(otherwise)
    return number


def set_name(table: Table, number: int, name: str) -> None:
    others = (seat.name for n, seat in enumerate(table.seats) if n != number)
    table.seats[number].name = names.distinct(name, others)


def _sit(table: Table, number: int, seat: Seat, name: str) -> None:
    table.seats[number] = seat
    set_name(table, number, name)


def _clear(draft: Draft, number: int) -> Seat:
    """Its chat goes too, or the next to sit there would seem to have said it."""
    draft.table.seats[number] = seat = Seat()
    draft.silenced[number] = []
    return seat


def seat_bot(table: Table, seat: Seat, level: str) -> None:
    taken = {names.as_seen(other.name or "") for other in table.seats}
    seat.bot = level
    own = () if level in LEVELS else (level,)
    seat.name = seat.name or next(n for n in (*own, *BOT_NAMES) if names.as_seen(n) not in taken)


def find_host(table: Table) -> None:
    """The host stays while they are there; else it is the first person who is."""
    there = [n for n in table.people() if not (table.seats[n].invited and table.seats[n].players)]
    if table.host not in there:
        table.host = there[0] if there else None
