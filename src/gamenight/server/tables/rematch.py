"""The same people at a new table: a rematch, or the next game of a game night."""

from collections.abc import Collection, Mapping
from typing import Any

from gamenight.core.game import Game
from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict
from gamenight.server.tables import ending, points, seating
from gamenight.server.tables.absence import STAND_IN
from gamenight.server.tables.model import Draft, Seat, Table


def call(
    draft: Draft, number: int, game: Game, options: Mapping[str, Any], unwelcome: Collection[str]
) -> None:
    """The same tokens open the new table, which waits for the others.

    The seats of `unwelcome` players are left open.
    """
    finished = draft.table
    if finished.status != "over" or draft.state is None:
        raise Conflict(say("refuse-early-rematch"))
    end, carried = ending.of(finished, draft.state), []
    for at, standing in enumerate(points.so_far(finished, end)):
        seat = Seat() if set(finished.seats[at].holders) & set(unwelcome) else _kept(finished, at)
        seat.points, seat.wins = standing
        carried.append(seat)
    seats = _fitted(carried, game)
    draft.rematch = seating.lay_table(
        game,
        options,
        seats,
        draft.now,
        hints=finished.hints or finished.has_fixed_terms,
        clock=finished.clock,
        listed=finished.listed,
        barred=finished.barred,
        chat_open_from=None if finished.chat_open_from is None else 0,
        games_before=finished.games_before + points.counts(finished, end),
    )
    again = draft.rematch.table
    host = None if finished.host is None else carried[finished.host]
    if again.status == "playing":
        again.host = next((n for n in again.people() if again.seats[n] is host), again.host)
    finished.rematch = again.id
    calls = "table-rematch" if game.id == finished.game else "table-next"
    draft.announce(
        "rematch",
        number,
        say(calls, seat=who(number), game=game.name),
        game=game.id,
        name=game.name,
    )


def _kept(finished: Table, at: int) -> Seat:
    old = finished.seats[at]
    # A token that a recovery link gave out opens that one game only.
    token = None if old.players and "replaced" in old.marks else old.token_hash
    if not (old.bot or token or old.players):
        return Seat()
    theirs = [player for player in old.holders if finished.seat_of(player) == at]
    players = theirs or old.players[:1]
    return Seat(old.name, old.bot, token, players, invited=not old.bot, asking=old.asking)


def _fitted(seats: list[Seat], game: Game) -> list[Seat]:
    """Open seats and then bots make way, or bots are added, if the game takes another number."""
    least, most = game.players[0], game.players[-1]
    spare = [n for n, seat in enumerate(seats) if seat.is_open or seat.bot]
    if len(seats) - len(spare) > most:
        raise Conflict(say("refuse-next-crowded", game=game.name, most=most))
    spare.sort(key=lambda n: (not seats[n].is_open, -n))
    dropped = spare[: max(0, len(seats) - most)]
    level = next((seat.bot for seat in seats if seat.bot), STAND_IN)
    added = [Seat(bot=level) for _ in range(least - len(seats))]
    return [seat for n, seat in enumerate(seats) if n not in dropped] + added
