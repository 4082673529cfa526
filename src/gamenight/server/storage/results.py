"""Each player's finished games, and their skill after each."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from msgspec import json

from gamenight.core.presenting.ending import Ending
from gamenight.core.rules.state import State
from gamenight.server.players import ratings
from gamenight.server.players.ratings import Skill
from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import friends, players, results
from gamenight.server.tables import ending
from gamenight.server.tables.model import Table

_AN_INSTANT = 0.001


def enter(
    connection: sa.Connection, table: Table, state: State, before: Table | None, now: float
) -> None:
    """For a game that has just ended; or, unrated, for a player who adopts a seat afterwards.

    A game that began in the middle is practice, and goes in nobody's record.
    """
    counted = before.players() if before and before.status == "over" else None
    new = sorted(table.players() - (counted or set()))
    if not new or "branch" in table.marks or not (end := ending.of(table, state)).result:
        return
    # Games that end at once take turns here, and each is dated after the one that it builds on.
    in_turn = sa.select(players.c.id).where(players.c.id.in_(new)).order_by(players.c.id)
    connection.execute(in_turn.with_for_update(key_share=True))
    last = {player: last_rated(connection, player, table.game) for player in new}
    now = max([now, *(row.finished_at + _AN_INSTANT for row in last.values() if row)])
    skills = {table.seat_of(p): Skill(*row[1:]) for p, row in last.items() if row and table.owns(p)}
    for player in new:
        row = {"table_id": table.id, "finished_at": now, **figures(table, end, player)}
        seat = row["seat"]
        if counted is None and row["owner"] and (duels := ratings.duels(table, end, seat)):
            was = skills.get(seat, Skill())
            row |= ratings.after(was, table.game, duels, skills)._asdict()
            row["duels"] = json.encode(duels).decode()
        add_for(connection, results, player, row)


def figures(table: Table, end: Ending, player: str) -> dict[str, Any]:
    """What a game with a result adds to the record of a player who holds a seat."""
    assert end.result
    seat = table.seat_of(player)
    row = {
        "game": table.game,
        "seat": seat,
        "owner": table.owns(player),
        "rank": end.result.ranks[seat],
        "won": seat in end.result.winners,
    }
    whole = end.how == "played" and seat not in end.resigned and "rules" not in table.marks
    return row | {"score": end.result.scores[seat]} if whole else row


def history(connection: sa.Connection, player: str) -> Sequence[Any]:
    query = results.select().where(results.c.player_id == player)
    return connection.execute(query.order_by(results.c.game, results.c.finished_at)).all()


def of_tables(connection: sa.Connection, player: str, ids: Sequence[str]) -> dict[str, Any]:
    query = results.select().where(results.c.player_id == player, results.c.table_id.in_(ids))
    return {row.table_id: row for row in connection.execute(query)}


def head_to_head(connection: sa.Connection, player: str) -> Sequence[Any]:
    """For each `game` and rival's `id` and `name`: games `played`, `ahead` and `behind`."""
    mine, theirs = results.alias(), results.alias()
    together = sa.and_(theirs.c.table_id == mine.c.table_id, theirs.c.seat != mine.c.seat)
    known = sa.and_(friends.c.player_id == player, friends.c.friend_id == theirs.c.player_id)
    query = (
        sa.select(
            mine.c.game,
            players.c.id,
            players.c.name,
            sa.func.count().label("played"),
            sa.func.count(sa.case((mine.c.rank < theirs.c.rank, 1))).label("ahead"),
            sa.func.count(sa.case((mine.c.rank > theirs.c.rank, 1))).label("behind"),
        )
        .join_from(mine, theirs, sa.and_(together, theirs.c.owner))
        .join(friends, known)
        .join(players, players.c.id == sa.func.coalesce(friends.c.became, friends.c.friend_id))
        .where(mine.c.player_id == player)
        .group_by(mine.c.game, players.c.id, players.c.name)
        .order_by(players.c.name)
    )
    return connection.execute(query).all()


def last_rated(connection: sa.Connection, player: str, game: str) -> Any:
    query = sa.select(results.c.finished_at, results.c.rating, results.c.deviation).where(
        results.c.player_id == player, results.c.game == game, results.c.rating.is_not(None)
    )
    return connection.execute(query.order_by(results.c.finished_at.desc()).limit(1)).first()
