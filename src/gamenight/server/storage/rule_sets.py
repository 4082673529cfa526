"""The sets of house rules that a player keeps by name."""

import json
import time
from typing import Any

import sqlalchemy as sa

from gamenight.core.formats.documents import compact
from gamenight.core.messages import say
from gamenight.server.errors import Conflict, NotFound, Refusal, TooMany
from gamenight.server.storage.database import add_for, lock_player
from gamenight.server.storage.schema import players, rule_sets
from gamenight.server.tables.names import as_seen
from gamenight.server.workshop.wire import RuleSet

MOST = 100


def of(connection: sa.Connection, player: str, game: str | None = None) -> list[RuleSet]:
    query = rule_sets.select().filter_by(player_id=player, **({"game": game} if game else {}))
    return sorted(map(shown, connection.execute(query)), key=lambda each: as_seen(each["name"]))


def fetch(connection: sa.Connection, id: str) -> Any:
    """With its owner's name as `by`. A banned member's sets are nobody's to see."""
    query = sa.select(rule_sets, players.c.name.label("by")).join(players)
    if row := connection.execute(query.where(rule_sets.c.id == id, ~players.c.banned)).first():
        return row
    raise NotFound(say("rule-set-unknown"))


def keep(
    connection: sa.Connection, player: str, id: str, game: str, name: str, variant: dict[str, Any]
) -> Refusal | None:
    """Add or replace it. A refusal is returned, since raising it would undo others' writes."""
    lock_player(connection, player)
    theirs = sa.select(rule_sets.c.game, rule_sets.c.name).filter_by(player_id=player)
    others = connection.execute(theirs.where(rule_sets.c.id != id)).all()
    if any((each.game, as_seen(each.name)) == (game, as_seen(name)) for each in others):
        return Conflict(say("rule-set-taken", name=name))
    if len(others) >= MOST:
        return TooMany(say("rule-set-limit", limit=MOST))
    row = {"game": game, "name": name, "variant": compact(variant), "saved_at": time.time()}
    if not connection.execute(rule_sets.update().filter_by(id=id).values(row)).rowcount:
        add_for(connection, rule_sets, player, {"id": id, **row})
    return None


def shown(row: Any) -> RuleSet:
    return {
        "id": row.id,
        "game": row.game,
        "name": row.name,
        "variant": json.loads(row.variant),
        "saved_at": row.saved_at,
    }
