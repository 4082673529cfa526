"""Leagues, those who have signed up, and each one's seat and points in each round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from gamenight.core.presenting.ending import Ending
from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import league_members, league_seats, leagues, players
from gamenight.server.tables import points
from gamenight.server.tables.model import Table

SHOWN = 50
_PENDING = league_seats.c.points.is_(None)


class LeagueGame(msgspec.Struct):
    game: str
    variant: dict[str, Any] | None = None
    house_rules: bool = False


class Terms(msgspec.Struct):
    """The rounds take the `games` in turn, at tables of `size`, one round every so many `days`."""

    name: str
    games: list[LeagueGame]
    size: int
    days: float
    clock: int | None
    listed: bool


class League(NamedTuple):
    id: str
    organiser: str | None
    terms: Terms
    round: int
    rounds: int
    next_at: float | None
    members: Sequence[Any]
    """Each one's `id` and `name`, and whether they have `dropped` out or been banned."""
    seats: Sequence[Any]

    @property
    def playing(self) -> dict[str, str]:
        """The names of those who get a seat in the next round, by id."""
        return {member.id: member.name for member in self.members if not member.dropped}

    @property
    def unfinished(self) -> list[Any]:
        return [seat for seat in self.seats if seat.points is None]


def fetch(connection: sa.Connection, league_id: str) -> League | None:
    row = connection.execute(leagues.select().where(leagues.c.id == league_id)).first()
    if row is None:
        return None
    dropped = sa.or_(league_members.c.dropped, players.c.banned).label("dropped")
    signed_up = sa.select(players.c.id, players.c.name, dropped).join_from(league_members, players)
    signed_up = signed_up.where(league_members.c.league_id == league_id).order_by(players.c.name)
    seats = league_seats.select().where(league_seats.c.league_id == league_id)
    return League(
        row.id,
        row.organiser_id,
        msgspec.json.decode(row.terms, type=Terms),
        row.round,
        row.rounds,
        row.next_at,
        connection.execute(signed_up).all(),
        connection.execute(seats.order_by(league_seats.c.round, league_seats.c.seat)).all(),
    )


def latest(connection: sa.Connection, player: str | None) -> list[League]:
    """The player's own first, so that newer ones never crowd them out."""
    joined = sa.select(league_members.c.league_id).where(league_members.c.player_id == player)
    order = leagues.c.id.in_(joined).desc(), leagues.c.made_at.desc()
    ids = connection.scalars(sa.select(leagues.c.id).order_by(*order).limit(SHOWN)).all()
    return [league for each in ids if (league := fetch(connection, each))]


def organised_by(connection: sa.Connection, player: str) -> int:
    query = sa.select(sa.func.count()).where(leagues.c.organiser_id == player)
    return connection.execute(query).scalar_one()


def due(connection: sa.Connection, now: float) -> Sequence[str]:
    return connection.scalars(sa.select(leagues.c.id).where(leagues.c.next_at <= now)).all()


def advance(connection: sa.Connection, league: League, **news: object) -> bool:
    """False if another process has made a round, or closed the league, meanwhile."""
    same = (
        leagues.c.id == league.id,
        leagues.c.round == league.round,
        leagues.c.rounds == league.rounds,
    )
    return bool(connection.execute(leagues.update().where(*same).values(news)).rowcount)


def set_member(connection: sa.Connection, league_id: str, player: str, dropped: bool) -> None:
    """Whoever drops out without having had a round leaves no trace."""
    if not connection.scalar(
        sa.select(leagues.c.id).where(leagues.c.id == league_id).with_for_update()
    ):
        return
    one = sa.and_(league_members.c.league_id == league_id, league_members.c.player_id == player)
    theirs = league_seats.c.league_id == league_id, league_seats.c.player_id == player
    connection.execute(league_members.delete().where(one))
    if not dropped or connection.execute(league_seats.select().where(*theirs)).first():
        add_for(connection, league_members, player, {"league_id": league_id, "dropped": dropped})


def follow(connection: sa.Connection, table: Table, end: Ending) -> None:
    """Any table has just ended."""
    if not table.league:
        return
    for number, earned in enumerate(points.earned(table, end)):
        one = league_seats.c.table_id == table.id, league_seats.c.seat == number
        connection.execute(league_seats.update().where(*one).values(earned._asdict()))


def void(connection: sa.Connection, table_id: str) -> None:
    """A game that is deleted before its end is a draw."""
    unfinished = league_seats.update().where(league_seats.c.table_id == table_id, _PENDING)
    connection.execute(unfinished.values(points=points.DRAW))
