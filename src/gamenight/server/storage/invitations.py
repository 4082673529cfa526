"""Invitations to the club, and the links that let a member back in. Only a key's hash is kept."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.schema import invitations, players
from gamenight.server.tables.model import token_hash


def add(connection: sa.Connection, key: str, details: dict[str, object]) -> None:
    """It replaces any earlier link of its member's."""
    stale = sa.not_(_valid())
    if player := details.get("player_id"):
        stale = sa.or_(stale, invitations.c.player_id == player)
    connection.execute(invitations.delete().where(stale))
    connection.execute(invitations.insert(), {"key_hash": token_hash(key), **details})


def valid(connection: sa.Connection, key: str | None = None) -> Sequence[Any]:
    """All, or the one with this key; each with the `name` of the member that it lets back in."""
    query = sa.select(invitations, players.c.name).outerjoin_from(invitations, players)
    query = query.where(_valid()).order_by(invitations.c.expires_at.desc())
    if key is not None:
        query = query.where(invitations.c.key_hash == token_hash(key))
    return connection.execute(query).all()


def use(connection: sa.Connection, invitation: str) -> bool:
    """False if it has run out, or been withdrawn."""
    one = invitations.update().where(invitations.c.id == invitation, _valid())
    return bool(connection.execute(one.values(uses_left=invitations.c.uses_left - 1)).rowcount)


def withdraw(connection: sa.Connection, invitation: str) -> bool:
    return bool(
        connection.execute(invitations.delete().where(invitations.c.id == invitation)).rowcount
    )


def withdraw_from(connection: sa.Connection, player: str) -> None:
    """The one that they came by, with which they could come again, and any link of their own."""
    came_by = sa.select(players.c.invitation_id).where(players.c.id == player).scalar_subquery()
    theirs = sa.or_(invitations.c.id == came_by, invitations.c.player_id == player)
    connection.execute(invitations.delete().where(theirs))


def _valid() -> sa.ColumnElement[bool]:
    left = sa.func.coalesce(invitations.c.uses_left, 1)
    return sa.and_(invitations.c.expires_at > time.time(), left > 0)
