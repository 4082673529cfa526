"""Each player's finished games, and their skill after each."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.core.rules.state import State
from gamenight.server.players import ratings
from gamenight.server.storage.places import add_for
from gamenight.server.storage.schema import players, results
from gamenight.server.tables import ending
from gamenight.server.tables.model import Table


def enter(
    connection: sa.Connection, table: Table, state: State, before: Table | None, now: float
) -> None:
    """For a game that has just ended; or, unrated, for a player who adopts a seat afterwards.

    A game that began in the middle is practice, and goes in nobody's record.
    """
    if "branch" in table.marks:
        return
    counted = before.players() if before and before.status == "over" else None
    new = sorted(table.players() - (counted or set()))
    result = ending.result(table, state) if new else None
    if result is None:
        return
    skills = {}
    if counted is None:
        # Two servers must not both build on the same last rating.
        in_turn = sa.select(players.c.id).where(players.c.id.in_(new)).order_by(players.c.id)
        connection.execute(in_turn.with_for_update(key_share=True))
        skills = ratings.after(table, result.ranks, {p: _skill(connection, p, table) for p in new})
    for player in new:
        seat = table.seats_of(player)[0]
        whole = not table.cut_short and table.seats[seat].away != "resigned"
        row = {
            "table_id": table.id,
            "game": table.game,
            "finished_at": now,
            "seat": seat,
            "rank": result.ranks[seat],
            "won": seat in result.winners,
        }
        row |= {"score": result.scores[seat]} if whole and "rules" not in table.marks else {}
        row |= skills[player]._asdict() if player in skills else {}
        add_for(connection, results, player, row)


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
    query = (
        sa.select(
            mine.c.game,
            players.c.id,
            players.c.name,
            sa.func.count().label("played"),
            sa.func.count(sa.case((mine.c.rank < theirs.c.rank, 1))).label("ahead"),
            sa.func.count(sa.case((mine.c.rank > theirs.c.rank, 1))).label("behind"),
        )
        .join_from(mine, theirs, together)
        .join(players, players.c.id == theirs.c.player_id)
        .where(mine.c.player_id == player)
        .group_by(mine.c.game, players.c.id, players.c.name)
        .order_by(players.c.name)
    )
    return connection.execute(query).all()


def _skill(connection: sa.Connection, player: str, table: Table) -> ratings.Skill:
    query = sa.select(results.c.mu, results.c.sigma).where(
        results.c.player_id == player, results.c.game == table.game, results.c.mu.is_not(None)
    )
    last = connection.execute(query.order_by(results.c.finished_at.desc()).limit(1)).first()
    return ratings.Skill(*last or ())
