"""The house rules that a player keeps for their next table of each game."""

import json
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.database import add_for
from gamenight.server.storage.schema import house_rules


def of(connection: sa.Connection, player: str) -> dict[str, dict[str, Any]]:
    rows = connection.execute(house_rules.select().where(house_rules.c.player_id == player))
    return {row.game: json.loads(row.variant) for row in rows}


def keep(connection: sa.Connection, player: str, game: str, variant: str) -> None:
    theirs = sa.and_(house_rules.c.player_id == player, house_rules.c.game == game)
    if not connection.execute(house_rules.update().where(theirs).values(variant=variant)).rowcount:
        add_for(connection, house_rules, player, {"game": game, "variant": variant})
