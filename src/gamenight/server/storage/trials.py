"""Each player's latest experiments, which are also the queue of those still to be run."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gamenight.core.formats.documents import compact
from gamenight.server.storage.database import add_for, lock_player
from gamenight.server.storage.schema import trials

KEPT = 20
LEASE_SECONDS = 60.0
"""Another server takes over from one that has said nothing for so long."""
_UNFINISHED = trials.c.free_at.is_not(None)


def queue(connection: sa.Connection) -> Sequence[str]:
    query = sa.select(trials.c.id).where(_UNFINISHED).order_by(trials.c.made_at)
    return connection.scalars(query).all()


def add(connection: sa.Connection, player: str, trial: str, plan: dict[str, Any]) -> bool:
    """Unless the player has one that is unfinished. Their oldest make way."""
    lock_player(connection, player)
    theirs = trials.c.player_id == player
    if connection.scalar(sa.select(trials.c.id).where(theirs, _UNFINISHED)):
        return False
    row = {"id": trial, "game": plan["game"], "plan": compact(plan), "report": "{}"}
    add_for(
        connection,
        trials,
        player,
        row | {"status": "waiting", "made_at": time.time(), "free_at": 0.0},
    )
    latest = sa.select(trials.c.id).where(theirs).order_by(trials.c.made_at.desc()).limit(KEPT)
    connection.execute(trials.delete().where(theirs, trials.c.id.not_in(latest)))
    return True


def of(connection: sa.Connection, player: str, **alike: str | None) -> Sequence[Any]:
    """The newest first; only those with an `id` or a `game`, if one is given."""
    query = trials.select().filter_by(player_id=player, **{k: v for k, v in alike.items() if v})
    return connection.execute(query.order_by(trials.c.made_at.desc())).all()


def stop(connection: sa.Connection, player: str, trial: str) -> None:
    update = trials.update().filter_by(id=trial, player_id=player).where(_UNFINISHED)
    connection.execute(update.values(status="stopped", free_at=None))


def next_free(connection: sa.Connection, alone: bool) -> Any:
    free = _UNFINISHED if alone else trials.c.free_at < time.time()
    return connection.execute(
        trials.select().where(free).order_by(trials.c.made_at).limit(1)
    ).first()


def claim(connection: sa.Connection, row: Any, runner: str) -> bool:
    update = trials.update().filter_by(id=row.id, free_at=row.free_at)
    news = {"status": "running", "runner": runner, "free_at": time.time() + LEASE_SECONDS}
    return bool(connection.execute(update.values(news)).rowcount)


def report(
    connection: sa.Connection, trial: str, runner: str, status: str, report: dict[str, Any]
) -> bool:
    """False if it is no longer this runner's to run."""
    update = trials.update().filter_by(id=trial, runner=runner, status="running")
    free_at = time.time() + LEASE_SECONDS if status == "running" else None
    news = {"status": status, "report": compact(report), "free_at": free_at}
    return bool(connection.execute(update.values(news)).rowcount)
