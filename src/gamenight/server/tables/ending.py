"""Leaving a game for good: resigning, abandoning it together, and being forgotten."""

from collections.abc import Sequence

from gamenight.core.presenting.words import listed, who
from gamenight.core.rules.result import Result, ranked
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict
from gamenight.server.tables import names, play, seating
from gamenight.server.tables.model import Abandoning, Draft, Table

FORGOTTEN = "Former player"
STAND_IN = "normal"


def resign(draft: Draft, number: int) -> None:
    """The seat comes last. A bot plays it on, if there is still a contest with a person in it."""
    state, table = draft.playing(), draft.table
    draft.person(number).away = "resigned"
    rivals = _contenders(table, state)
    if len(rivals) > 1 and table.people():
        draft.announce("resign", number, f"{who(number)} resigns; a bot plays the seat on.")
        _go_on_without(draft, number)
    else:
        draft.announce("resign", number, f"{who(number)} resigns.")
        table.cut_short = "resigned"
        play.close(draft)


def abandon(draft: Draft, number: int, agree: bool) -> None:
    """Propose to end the game with no result, or answer. It takes every person's word."""
    draft.playing()
    draft.person(number)
    table = draft.table
    if not agree:
        if table.abandoning:
            table.abandoning = None
            draft.announce("abandon", number, f"{who(number)} wants to play on.")
        return
    if table.abandoning is None:
        table.abandoning = Abandoning(number, table.people(but=[number]))
        draft.announce("abandon", number, f"{who(number)} proposes to abandon the game.")
    elif number in table.abandoning.waiting:
        table.abandoning.waiting.remove(number)
        draft.announce("abandon", number, f"{who(number)} agrees to abandon the game.")
    if not table.abandoning.waiting:
        table.cut_short = "abandoned"
        play.close(draft)


def forget(draft: Draft, player: str) -> None:
    """Take a player's name and chat off a table. A bot finishes their game for the others."""
    table = draft.table
    for number in table.seats_of(player):
        seat = table.seats[number]
        seat.players.remove(player)
        if seat.players:
            draft.write()
        elif table.status == "waiting":
            seating.vacate(draft, number, number)
        else:
            seat.name = names.distinct(FORGOTTEN, (other.name for other in table.seats))
            seat.token_hash, seat.played_for = None, []
            draft.silenced.append(number)
            draft.announce("leave", number, f"{who(number)} has left for good.")
            if table.status == "playing" and seat.is_person:
                seat.bot, seat.away = STAND_IN, None
                table.mark("replaced")
                _go_on_without(draft, number)


def require_only(table: Table, player: str | None, seats: Sequence[int] = ()) -> None:
    if not is_only_theirs(table, player, seats):
        raise Conflict("Other people sit at this table, so you can hide it but not delete it.")


def is_only_theirs(table: Table, player: str | None, seats: Sequence[int] = ()) -> bool:
    """Whether nobody but the player, or the holder of these seats, could miss the table."""
    theirs = {*seats, *table.seats_of(player)}
    return not any(
        set(seat.players) - {player} or (seat.token_hash and number not in theirs)
        for number, seat in enumerate(table.seats)
        if not (seat.invited and table.status == "waiting" and number not in theirs)
    )


def result(table: Table, state: State) -> Result | None:
    """How a finished table came out, with those who resigned last. None if it was abandoned."""
    if table.cut_short == "abandoned":
        return None
    stayed = [seat.away != "resigned" for seat in table.seats]
    if table.cut_short:
        contenders = _contenders(table, state)
        keys = [(int(stays), int(n in contenders)) for n, stays in enumerate(stayed)]
        return ranked(state.game.presenter.scores(state), keys, won=bool(contenders))
    played = state.result()
    if all(stayed):
        return played
    keys = [(int(stays), -rank) for stays, rank in zip(stayed, played.ranks, strict=True)]
    return ranked(played.scores, keys, won=bool(played.winners))


def sentence(table: Table, state: State) -> str:
    if table.cut_short == "abandoned":
        return "The game was abandoned."
    gone = [who(n) for n, seat in enumerate(table.seats) if seat.away == "resigned"]
    said = [] if table.cut_short else [state.game.presenter.ending(state)]
    return " ".join([*said, f"{listed(gone)} resigned."] if gone else said)


def _contenders(table: Table, state: State) -> list[int]:
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.away != "resigned" and not state.game.presenter.eliminated(state, number)
    ]


def _go_on_without(draft: Draft, number: int) -> None:
    """What the table was asking its people lapses, since they are no longer the same."""
    table, seat = draft.table, draft.table.seats[number]
    seat.deadline, seat.invited = None, False
    table.settled = table.version
    table.vote = table.abandoning = table.recovery = None
    seating.find_host(table)
