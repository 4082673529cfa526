"""Browsers' push subscriptions, and the notifications that are still to go to them.

A notification is stored with the change that causes it and goes with the change that answers
it, so none is lost to a restart and none is sent stale.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.server.players.standing import Call
from gamenight.server.storage.database import insert
from gamenight.server.storage.schema import outbox, players, subscriptions, tables
from gamenight.server.tables.model import token_hash

DEVICES = 10
"""A player's oldest subscription makes way for one more."""
_THEIRS = sa.select(subscriptions.c.id).where(subscriptions.c.player_id == sa.bindparam("player"))
_POST = outbox.insert().from_select(
    ["subscription_id", "table_id", "call", "due_at", "tries"],
    _THEIRS.add_columns(
        sa.bindparam("table", type_=sa.String),
        sa.bindparam("why", type_=sa.String),
        sa.bindparam("now", type_=sa.Double),
        sa.literal_column("0"),
    ),
)
_WITHDRAW = outbox.delete().where(
    outbox.c.table_id == sa.bindparam("table"),
    outbox.c.call == sa.bindparam("why"),
    outbox.c.subscription_id.in_(_THEIRS),
)


def follow(
    connection: sa.Connection,
    table_id: str,
    player: str,
    before: Collection[Call],
    after: Collection[Call],
) -> None:
    for call in {*before} ^ {*after}:
        values = {"table": table_id, "player": player, "why": call, "now": time.time()}
        connection.execute(_POST if call in after else _WITHDRAW, values)


def subscribe(connection: sa.Connection, player: str, endpoint: str, **details: str | None) -> None:
    """A browser has one endpoint, which goes to whichever player last used it."""
    key = _key(endpoint)
    another = sa.and_(subscriptions.c.id == key, subscriptions.c.player_id != player)
    connection.execute(subscriptions.delete().where(another))
    row = {"player_id": player, "endpoint": endpoint, "made_at": time.time(), **details}
    new = insert(connection, subscriptions).values(id=key, **row)
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=row))
    surplus = _THEIRS.order_by(subscriptions.c.made_at.desc()).offset(DEVICES)
    old = connection.scalars(surplus, {"player": player}).all()
    connection.execute(subscriptions.delete().where(subscriptions.c.id.in_(old)))


def unsubscribe(connection: sa.Connection, player: str, endpoint: str | None = None) -> None:
    """One of the player's devices, or all."""
    theirs = subscriptions.delete().where(subscriptions.c.player_id == player)
    connection.execute(theirs.where(subscriptions.c.id == _key(endpoint)) if endpoint else theirs)


def due(connection: sa.Connection, limit: int) -> Sequence[Any]:
    """Each notification with its subscription, its table's `document` and any `chosen` language."""
    query = (
        sa.select(outbox, subscriptions, tables.c.document, players.c.language.label("chosen"))
        .join_from(outbox, subscriptions)
        .join(players, players.c.id == subscriptions.c.player_id)
        .join(tables, tables.c.id == outbox.c.table_id)
        .where(outbox.c.due_at <= time.time(), subscriptions.c.held_until <= time.time())
    )
    return connection.execute(query.order_by(outbox.c.due_at).limit(limit)).all()


def put_off(connection: sa.Connection, notice: Any, until: float, tries: int) -> bool:
    """False if it has been withdrawn, or another process has taken it."""
    later = outbox.update().where(_same(notice, notice.due_at)).values(due_at=until, tries=tries)
    return bool(connection.execute(later).rowcount)


def hold(connection: sa.Connection, notice: Any, until: float) -> None:
    """The service has asked for a pause, so nothing goes to that browser until then."""
    theirs = subscriptions.update().where(subscriptions.c.id == notice.subscription_id)
    connection.execute(theirs.values(held_until=until))


def remove(connection: sa.Connection, notice: Any, due_at: float) -> None:
    connection.execute(outbox.delete().where(_same(notice, due_at)))


def _same(notice: Any, due_at: float) -> sa.ColumnElement[bool]:
    keys = (column == notice._mapping[column] for column in outbox.primary_key)
    return sa.and_(*keys, outbox.c.due_at == due_at)


def _key(endpoint: str) -> str:
    return token_hash(endpoint)[:32]
