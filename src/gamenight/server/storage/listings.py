"""The tables that their hosts show on the club's page."""

from collections.abc import Sequence
from typing import Any, Literal

import sqlalchemy as sa

from gamenight.server.storage.schema import listings, tables
from gamenight.server.tables.model import Table

SHOWN = 100


def listing(table: Table | None) -> Literal["open", "playing"] | None:
    if table is None or not table.listed or table.status == "over":
        return None
    if table.status == "playing":
        return "playing"
    return "open" if any(seat.is_open for seat in table.seats) else None


def follow(connection: sa.Connection, table: Table, before: Table | None) -> None:
    if (now := listing(table)) != listing(before):
        connection.execute(listings.delete().where(listings.c.table_id == table.id))
        if now:
            connection.execute(listings.insert(), {"table_id": table.id, "open": now == "open"})


def latest(connection: sa.Connection, open: bool) -> Sequence[Any]:
    """Rows of a table's `document` and `updated_at`."""
    query = sa.select(tables.c.document, tables.c.updated_at).join_from(listings, tables)
    query = query.where(listings.c.open == open).order_by(tables.c.updated_at.desc())
    return connection.execute(query.limit(SHOWN)).all()
