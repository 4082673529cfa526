"""The players as a club knows them. Behind a door, every player is a member."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.schema import players
from gamenight.server.tables import names

_ALL = sa.select(
    players.c.id, players.c.name, players.c.keeper, players.c.banned, players.c.joined_at
)
_AT_ONCE = 10_000


def in_good_standing(connection: sa.Connection) -> dict[str, str]:
    """Their names, by id."""
    rows = connection.execute(_ALL.where(sa.not_(players.c.banned)).order_by(players.c.name))
    return {row.id: row.name for row in rows}


def latest(connection: sa.Connection, search: str, most: int) -> Sequence[Any]:
    query = _ALL.where(players.c.name.icontains(search, autoescape=True))
    newest = sa.func.coalesce(players.c.joined_at, 0).desc()
    return connection.execute(query.order_by(newest, players.c.name).limit(most)).all()


def find(connection: sa.Connection, id_or_name: str) -> Sequence[Any]:
    if found := connection.execute(_ALL.where(players.c.id == id_or_name)).all():
        return found
    wanted = names.as_seen(id_or_name)
    return [row for row in connection.execute(_ALL) if names.as_seen(row.name) == wanted]


def shut_out(connection: sa.Connection, ids: Collection[str]) -> set[str]:
    """Those of the players who are banned or forgotten."""
    listed, out = list(ids), set(ids)
    for start in range(0, len(listed), _AT_ONCE):
        some = players.c.id.in_(listed[start : start + _AT_ONCE])
        out -= set(connection.scalars(sa.select(players.c.id).where(some, ~players.c.banned)))
    return out


def distinct_name(connection: sa.Connection, name: str, player: str) -> str:
    """Members are invited by name, so none may read like another's."""
    others = sa.select(players.c.name).where(players.c.id != player)
    return names.distinct(name, connection.scalars(others))
