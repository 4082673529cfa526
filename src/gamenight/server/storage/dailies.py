"""Each player's one try at a day's deal, and how it went."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa

from gamenight.core.presenting.ending import Ending
from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import dailies, players
from gamenight.server.tables import days
from gamenight.server.tables.model import Table

SHOWN = 100


def claim(connection: sa.Connection, day: date, player: str, table_id: str) -> bool:
    """False if the player has had their try."""
    add_for(connection, dailies, player, {"day": day, "table_id": table_id})
    found = of(connection, day, player)
    return found is not None and found.table_id == table_id


def of(connection: sa.Connection, day: date, player: str) -> Any:
    query = dailies.select().where(dailies.c.day == day, dailies.c.player_id == player)
    return connection.execute(query).first()


def follow(connection: sa.Connection, table: Table, end: Ending) -> None:
    """Any table has just ended. After its day a deal is no secret, and so no longer counts."""
    player = table.seats[0].owner
    if not (
        player and table.daily and days.is_sealed(table) and end.result and end.how == "played"
    ):
        return
    own, *rivals = end.result.scores
    before = of(connection, table.daily - timedelta(1), player)
    figures = {
        "won": bool(rivals) and end.result.winners == (0,),
        "margin": own - max(rivals, default=0),
        "score": own,
        "streak": 1 + (before.streak or 0 if before else 0),
    }
    mine = sa.and_(dailies.c.day == table.daily, dailies.c.player_id == player)
    connection.execute(dailies.update().where(mine).values(figures))


def results(connection: sa.Connection, day: date) -> Sequence[Any]:
    """The best first, each with its player's `name`."""
    query = sa.select(dailies, players.c.name).join_from(dailies, players)
    query = query.where(dailies.c.day == day, dailies.c.score.is_not(None), ~players.c.banned)
    order = dailies.c.won.desc(), dailies.c.margin.desc(), dailies.c.score.desc(), players.c.name
    return connection.execute(query.order_by(*order).limit(SHOWN)).all()


def streak(connection: sa.Connection, today: date, player: str) -> int:
    """It stands until a day has ended without a finished game."""
    rows = (of(connection, today - timedelta(ago), player) for ago in (0, 1))
    return next((int(row.streak) for row in rows if row and row.streak), 0)
