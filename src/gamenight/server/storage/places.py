"""Each player's tables, kept in step with the tables so that a page is cheap."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from gamenight.server.players.standing import Urgency, standings
from gamenight.server.storage import outbox
from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import places, tables
from gamenight.server.tables.model import Table

_ONE = sa.and_(
    places.c.table_id == sa.bindparam("table"), places.c.player_id == sa.bindparam("player")
)
_MOVE = places.update().where(_ONE)
_BRING_UP = _MOVE.values(hidden=False)
_ORDER = (places.c.urgency, places.c.since, places.c.table_id)


class Cursor(NamedTuple):
    urgency: int
    since: float
    table_id: str


def update(connection: sa.Connection, table: Table, before: Table | None, now: float) -> list[str]:
    """Follow a table's change. Gives the players who have, or had, a seat at it."""
    new, old = standings(table), standings(before)
    for player in sorted(new):
        urgency, calls = new[player]
        key = {"table": table.id, "player": player}
        if player not in old:
            row = {"table_id": table.id, "hidden": False, "urgency": urgency.value, "since": now}
            add_for(connection, places, player, row)
        elif (asked := calls - old[player].calls - {"minded"}) or urgency != old[player].urgency:
            move = _BRING_UP if asked else _MOVE
            connection.execute(move, key | {"urgency": urgency.value, "since": now})
        outbox.follow(
            connection, table.id, player, old[player].calls if player in old else (), calls
        )
    for player in old.keys() - new.keys():
        connection.execute(places.delete().where(_ONE), {"table": table.id, "player": player})
        outbox.follow(connection, table.id, player, old[player].calls, ())
    return sorted(new.keys() | old.keys())


def page(
    connection: sa.Connection, player: str, hidden: bool, after: Cursor | None, size: int
) -> Sequence[Any]:
    """Rows of a cursor's three parts, and the table's `document` and `updated_at`."""
    query = (
        sa.select(*_ORDER, tables.c.document, tables.c.updated_at)
        .join_from(places, tables)
        .where(places.c.player_id == player, places.c.hidden == hidden)
        .order_by(*(column.desc() for column in _ORDER))
        .limit(size)
    )
    return connection.execute(query.where(sa.tuple_(*_ORDER) < after) if after else query).all()


def table_ids(connection: sa.Connection, player: str, unfinished: bool = False) -> Sequence[str]:
    query = sa.select(places.c.table_id).where(places.c.player_id == player)
    if unfinished:
        query = query.where(places.c.urgency > Urgency.FINISHED.value)
    return connection.scalars(query.order_by(places.c.since)).all()


def hide(connection: sa.Connection, table_id: str, player: str, hidden: bool) -> bool:
    key = {"table": table_id, "player": player}
    return bool(connection.execute(places.update().where(_ONE), key | {"hidden": hidden}).rowcount)
