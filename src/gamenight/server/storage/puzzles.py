"""Each player's costliest decisions, kept to be tried again."""

from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import dailies, puzzles, results, reviewed, tables
from gamenight.server.tables import days

SET = 5
RECENT_GAMES = 10


def unreviewed(connection: sa.Connection, player: str) -> list[Any]:
    """The `table_id` and `seat` of the latest games whose records are open, the newest first."""
    sealed = sa.select(dailies.c.table_id).where(
        dailies.c.player_id == player, dailies.c.day >= days.today()
    )
    query = sa.select(results.c.table_id, results.c.seat).join(
        tables, tables.c.id == results.c.table_id
    )
    query = query.where(results.c.player_id == player, results.c.owner, tables.c.id.not_in(sealed))
    games = connection.execute(
        query.order_by(results.c.finished_at.desc()).limit(RECENT_GAMES)
    ).all()
    known = reviewed.c.player_id == player, reviewed.c.table_id.in_([g.table_id for g in games])
    done = set(connection.scalars(sa.select(reviewed.c.table_id).where(*known)))
    return [game for game in games if game.table_id not in done]


def keep(
    connection: sa.Connection, player: str, table_id: str, mistakes: Iterable[dict[str, Any]]
) -> None:
    """A review's mistakes, unless the table has been deleted meanwhile."""
    there = sa.select(tables.c.id).where(tables.c.id == table_id)
    if not connection.scalar(there.with_for_update(read=True, key_share=True)):
        return
    add_for(connection, reviewed, player, {"table_id": table_id})
    for mistake in mistakes:
        better = mistake["better"]
        row = {"table_id": table_id, "move": mistake["move"], "seat": mistake["seat"]}
        row |= {"better": better["name"], "cost": better["chance"] - mistake["played"]["chance"]}
        add_for(connection, puzzles, player, {**row, "solved": False})


def unsolved(connection: sa.Connection, player: str) -> Sequence[Any]:
    """The costliest few, each with its `game` and when that was `finished_at`."""
    same = sa.and_(results.c.table_id == puzzles.c.table_id, results.c.player_id == player)
    query = sa.select(puzzles, results.c.game, results.c.finished_at).join(results, same)
    query = query.where(puzzles.c.player_id == player, ~puzzles.c.solved)
    return connection.execute(query.order_by(puzzles.c.cost.desc()).limit(SET)).all()


def count_solved(connection: sa.Connection, player: str) -> int:
    query = sa.select(sa.func.count()).where(puzzles.c.player_id == player, puzzles.c.solved)
    return connection.execute(query).scalar_one()


def one(player: str, table_id: str, move: int) -> sa.ColumnElement[bool]:
    theirs = puzzles.c.player_id == player
    return sa.and_(theirs, puzzles.c.table_id == table_id, puzzles.c.move == move)


def practice_tables(connection: sa.Connection, player: str) -> Sequence[str]:
    query = sa.select(tables.c.id).join(puzzles, puzzles.c.practice_id == tables.c.id)
    return connection.scalars(query.where(puzzles.c.player_id == player)).all()


def solve(connection: sa.Connection, player: str, practice_id: str) -> None:
    tried = puzzles.c.player_id == player, puzzles.c.practice_id == practice_id
    connection.execute(puzzles.update().where(*tried).values(solved=True))
