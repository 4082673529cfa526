"""Who has blocked whom."""

from collections.abc import Collection

import sqlalchemy as sa

from gamenight.server.storage.database import insert
from gamenight.server.storage.schema import blocks, players


def add(connection: sa.Connection, player: str, blocked: str) -> bool:
    """False if either is not known."""
    both = sa.select(players.c.id).where(players.c.id.in_([player, blocked]))
    if len(connection.scalars(both.with_for_update(read=True, key_share=True)).all()) < 2:
        return False
    new = insert(connection, blocks).values(player_id=player, blocked_id=blocked)
    connection.execute(new.on_conflict_do_nothing())
    return True


def lift(connection: sa.Connection, player: str, blocked: str) -> None:
    connection.execute(
        blocks.delete().where(blocks.c.player_id == player, blocks.c.blocked_id == blocked)
    )


def by(connection: sa.Connection, blockers: Collection[str]) -> dict[str, str]:
    """The names of those whom any of these players has blocked, by id."""
    query = sa.select(players.c.id, players.c.name).join(
        blocks, blocks.c.blocked_id == players.c.id
    )
    rows = connection.execute(
        query.where(blocks.c.player_id.in_(blockers)).order_by(players.c.name)
    )
    return {row.id: row.name for row in rows}


def against(connection: sa.Connection, player: str) -> set[str]:
    """Those who have blocked the player."""
    return set(
        connection.scalars(sa.select(blocks.c.player_id).where(blocks.c.blocked_id == player))
    )


def among(connection: sa.Connection, company: Collection[str]) -> list[tuple[str, str]]:
    """Each of them who has blocked another of them, with that other."""
    query = blocks.select().where(blocks.c.player_id.in_(company), blocks.c.blocked_id.in_(company))
    return [(row.player_id, row.blocked_id) for row in connection.execute(query)]
