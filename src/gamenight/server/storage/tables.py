"""Stores a table, and all that follows from its change, in one transaction."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from gamenight.core.formats import documents
from gamenight.core.messages import say
from gamenight.server.storage import (
    alerts,
    dailies,
    edits,
    friends,
    journal,
    leagues,
    listings,
    places,
    results,
    schema,
)
from gamenight.server.storage.database import insert, notify
from gamenight.server.storage.schema import packing, tables
from gamenight.server.tables import ending
from gamenight.server.tables.model import FORMAT, Draft, Table

TAKE_OVER_SECONDS = 3.0
"""A bot's move is the job of the server that made it due; any server's after this long."""

_ONE = sa.select(tables.c.version, tables.c.document, tables.c.state).where(
    tables.c.id == sa.bindparam("table")
)
_IF_UNCHANGED = tables.update().where(
    tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("known")
)
_DOCUMENT = msgspec.json.Decoder(Table)


class Row(NamedTuple):
    version: int
    document: str
    state: str | None


def parse(document: str) -> Table:
    try:
        table = _DOCUMENT.decode(document)
    except msgspec.DecodeError:
        raise documents.damaged("table", say("damage-details")) from None
    documents.check_version("table", table.format, FORMAT)
    return table


def fetch(connection: sa.Connection, table_id: str) -> Row | None:
    found = connection.execute(_ONE, {"table": table_id}).first()
    return Row(*found) if found else None


def save(
    connection: sa.Connection, draft: Draft, row: Row, before: Table | None, wanted: alerts.Wanted
) -> bool:
    """False if someone else changed, made or deleted the table first."""
    table, wall = draft.table, time.time()
    wake_at = draft.now + TAKE_OVER_SECONDS if table.bot_seats() else table.deadline()
    values = row._asdict() | {"wake_at": wake_at, "updated_at": wall}
    if before is None:
        new = insert(connection, tables).on_conflict_do_nothing()
        counted = new.execution_options(preserve_rowcount=True)
        done = connection.execute(counted, {"id": table.id, **values}).rowcount
    else:
        known = {"table": table.id, "known": before.version}
        done = connection.execute(_IF_UNCHANGED, known | values).rowcount
    if not done:
        return False
    journal.append(connection, draft)
    if table.status == "over" and draft.state:
        if before is None or before.status != "over":
            connection.execute(packing.insert(), {"table_id": table.id, "version": table.version})
            end = ending.of(table, draft.state)
            leagues.follow(connection, table, end)
            dailies.follow(connection, table, end)
        results.enter(connection, table, draft.state, before, wall)
    friends.follow(connection, table, before)
    listings.follow(connection, table, before)
    alerts.follow(connection, table, before, wanted)
    players = places.update(connection, table, before, wall)
    notify(connection, {"table": table.id, "version": table.version, "players": players})
    return True


def due(connection: sa.Connection, when: float) -> Sequence[str]:
    """The tables where a bot or a clock has waited until `when`."""
    query = sa.select(tables.c.id).where(tables.c.wake_at <= when).order_by(tables.c.wake_at)
    return connection.scalars(query).all()


def latest(connection: sa.Connection, player: str | None, most: int) -> Sequence[Any]:
    """Rows of `id`, `document` and `updated_at`: of all tables, or of one player's."""
    query = sa.select(tables.c.id, tables.c.document, tables.c.updated_at)
    if player is not None:
        query = query.join(schema.places).where(schema.places.c.player_id == player)
    return connection.execute(query.order_by(tables.c.updated_at.desc()).limit(most)).all()


def idle(connection: sa.Connection, since: float) -> list[tuple[str, int]]:
    """The id and version of each table where nothing has happened since then."""
    query = sa.select(tables.c.id, tables.c.version).where(tables.c.updated_at < since)
    return [(row.id, row.version) for row in connection.execute(query)]


def delete(connection: sa.Connection, table_id: str, version: int) -> bool:
    """False if the table has changed meanwhile. Its players' results stay."""
    unchanged = {"table": table_id, "known": version, "wake_at": None}
    if not connection.execute(_IF_UNCHANGED, unchanged).rowcount:
        return False
    leagues.void(connection, table_id)
    connection.execute(schema.journal.delete().where(schema.journal.c.table_id == table_id))
    connection.execute(tables.delete().where(tables.c.id == table_id))
    return True


def prune(connection: sa.Connection, found: Sequence[tuple[str, int]]) -> int:
    """Delete tables from outside a server."""
    deleted = sum(delete(connection, table_id, version) for table_id, version in found)
    edits.announce(connection)
    return deleted
