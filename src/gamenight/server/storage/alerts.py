"""Alerts that are still to go to the host's destinations. None is sent stale."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from gamenight.server.players.standing import standings
from gamenight.server.storage.database import insert
from gamenight.server.storage.listings import listing
from gamenight.server.storage.schema import alerts, players
from gamenight.server.tables.model import Table

Kind = Literal["tables", "results", "turns"]
KEEP_SECONDS = 2 * 86_400


class Wanted(NamedTuple):
    """The destinations for each kind, and how long a turn waits before it is worth an alert."""

    destinations: Mapping[Kind, Sequence[str]] = {}
    turn_seconds: float = 0


def follow(connection: sa.Connection, table: Table, before: Table | None, wanted: Wanted) -> None:
    if not wanted.destinations:
        return
    now, was = worth_telling(table, wanted), worth_telling(before, wanted)
    for kind, about in was - now:
        same = alerts.c.table_id == table.id, alerts.c.kind == kind, alerts.c.about == about
        connection.execute(alerts.delete().where(*same))
    for kind, about in sorted(now - was):
        if kind == "results" and before and before.status == "over":  # it was listed afterwards
            continue
        if about and not connection.scalar(
            sa.select(players.c.alerts).where(players.c.id == about)
        ):
            continue
        row = {"table_id": table.id, "kind": kind, "about": about, "tries": 0}
        row["due_at"] = time.time() + (wanted.turn_seconds if about else 0)
        for destination in wanted.destinations[kind]:
            new = insert(connection, alerts).values(destination=destination, **row)
            connection.execute(new.on_conflict_do_nothing())


def next_due(connection: sa.Connection, destination: str) -> Any:
    query = alerts.select().where(
        alerts.c.destination == destination, alerts.c.due_at <= time.time()
    )
    return connection.execute(query.order_by(alerts.c.due_at).limit(1)).first()


def put_off(connection: sa.Connection, alert: Any, until: float, tries: int) -> bool:
    """False if it has been withdrawn, or another process has taken it."""
    later = alerts.update().where(_same(alert, alert.due_at)).values(due_at=until, tries=tries)
    return bool(connection.execute(later).rowcount)


def remove(connection: sa.Connection, alert: Any, due_at: float) -> None:
    connection.execute(alerts.delete().where(_same(alert, due_at)))


def drop_forsaken(connection: sa.Connection) -> None:
    """Those of a destination that the host no longer names."""
    connection.execute(alerts.delete().where(alerts.c.due_at < time.time() - KEEP_SECONDS))


def worth_telling(table: Table | None, wanted: Wanted) -> set[tuple[Kind, str]]:
    """A game against bots alone keeps nobody waiting, so its turns are not told."""
    found: set[tuple[Kind, str]] = set()
    if table and listing(table) == "open":
        found.add(("tables", ""))
    if table and table.listed and table.status == "over":
        found.add(("results", ""))
    if table and "turns" in wanted.destinations and len(table.players()) > 1:
        found.update(("turns", p) for p, (_, calls) in standings(table).items() if "turn" in calls)
    return {each for each in found if each[0] in wanted.destinations}


def _same(alert: Any, due_at: float) -> sa.ColumnElement[bool]:
    keys = (column == alert._mapping[column] for column in alerts.primary_key)
    return sa.and_(*keys, alerts.c.due_at == due_at)
