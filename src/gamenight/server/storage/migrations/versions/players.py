"""Players and their records, archives, chat of its own, and format 2 of a table's document."""

import contextlib
import json
import secrets
import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"
_BATCH = 500


def upgrade() -> None:
    _create_tables()
    connection = op.get_bind()
    last_seen = connection.scalar(sa.text("SELECT max(updated_at) FROM tables"))
    connection.execute(
        sa.text("INSERT INTO site VALUES (:id, :push_key, :alive_at, 0, 0)"),
        {
            "id": secrets.token_hex(16),
            "push_key": secrets.token_urlsafe(32),
            "alive_at": last_seen or time.time(),
        },
    )
    _move_chat(connection)
    batch = sa.text(f"SELECT id, document FROM tables WHERE id > :last ORDER BY id LIMIT {_BATCH}")
    rewrite = sa.text("UPDATE tables SET document = :document WHERE id = :id")
    let_sleep = sa.text("UPDATE tables SET wake_at = NULL WHERE id = :id")
    last = ""
    while rows := connection.execute(batch, {"last": last}).all():
        for table_id, text in rows:
            # A damaged document stays as it is, and says so when its table is opened.
            with contextlib.suppress(ValueError, LookupError, TypeError):
                document = _upgraded(connection, json.loads(text))
                connection.execute(rewrite, {"id": table_id, "document": json.dumps(document)})
                if not _needs_a_server(document):
                    connection.execute(let_sleep, {"id": table_id})
        last = rows[-1].id


def _upgraded(connection: sa.Connection, table: dict[str, Any]) -> dict[str, Any]:
    table["stopped_at"] = table.pop("paused_at")
    table |= {"format": 2, "paused": table["stopped_at"] is not None}
    table["marks"] = [] if table["status"] == "waiting" else ["early"]
    if table["status"] != "playing":
        return table
    latest = sa.text(
        "SELECT seat, max(version) AS last FROM journal "
        "WHERE table_id = :id AND seat IS NOT NULL AND NOT undone GROUP BY seat"
    )
    last_moves = {row.seat: row.last for row in connection.execute(latest, {"id": table["id"]})}
    for number, seat in enumerate(table["seats"]):
        seat["last_move"] = last_moves.get(number, 0)
        if seat["away"] == "disconnected":  # which nobody had chosen
            seat["away"] = None
    people = {n: seat for n, seat in enumerate(table["seats"]) if not seat["bot"]}
    table["resting"] = bool(people) and all(seat["away"] for seat in people.values())
    if vote := table["vote"]:
        vote["erases"] = sorted(n for n, last in last_moves.items() if last > vote["version"])
        asked = {n for n, seat in people.items() if seat["away"] or n in vote["erases"]}
        vote["waiting"] = sorted({*vote["waiting"], *asked} - {vote["seat"]})
    return table


def _needs_a_server(table: dict[str, Any]) -> bool:
    asked = [seat for seat in table["seats"] if seat["prompt"] and not table.get("resting")]
    return any(s["bot"] or s["away"] or (s["deadline"] and not table["paused"]) for s in asked)


def _move_chat(connection: sa.Connection) -> None:
    is_chat = "move IS NULL AND events LIKE :start"
    start = {"start": '[{"kind":"table-chat"%'}
    said = sa.text(f"SELECT table_id, version, events FROM journal WHERE {is_chat}")
    keep = sa.text("INSERT INTO chat VALUES (:table_id, :version, :seat, :message)")
    for table_id, version, events in connection.execute(said, start).all():
        [event] = json.loads(events)
        line = {"seat": event["seat"], "message": event["data"]["message"]}
        connection.execute(keep, {"table_id": table_id, "version": version, **line})
    connection.execute(sa.text(f"DELETE FROM journal WHERE {is_chat}"), start)


def _belongs_to(parent: str, name: str, **how: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, **{"primary_key": True, **how})


def _needed(name: str, kind: Any, **how: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **how)


def _create_tables() -> None:
    op.create_table(
        "site",
        _needed("id", sa.String(32), primary_key=True),
        _needed("push_key", sa.Text),
        _needed("alive_at", sa.Double),
        _needed("downtime", sa.Double),
        _needed("prunings", sa.Integer),
    )
    op.create_table(
        "archives", _belongs_to("tables", "table_id"), _needed("entries", sa.LargeBinary)
    )
    op.create_table(
        "chat",
        _belongs_to("tables", "table_id"),
        _needed("version", sa.Integer, primary_key=True),
        _needed("seat", sa.Integer),
        _needed("message", sa.Text),
    )
    op.create_table(
        "players",
        _needed("id", sa.String(32), primary_key=True),
        _needed("name", sa.Text),
        _needed("secret_hash", sa.String(64), index=True, unique=True),
    )
    op.create_table(
        "places",
        _belongs_to("tables", "table_id"),
        _belongs_to("players", "player_id"),
        _needed("hidden", sa.Boolean),
        _needed("urgency", sa.Integer),
        _needed("since", sa.Double),
        sa.Index("ix_places_home", "player_id", "hidden", "urgency", "since", "table_id"),
    )
    op.create_table(
        "friends",
        _belongs_to("players", "player_id"),
        _belongs_to("players", "friend_id", index=True),
    )
    op.create_table(
        "results",
        _needed("table_id", sa.String(32), primary_key=True),
        _belongs_to("players", "player_id"),
        _needed("game", sa.Text),
        _needed("finished_at", sa.Double),
        _needed("seat", sa.Integer),
        _needed("rank", sa.Integer),
        sa.Column("score", sa.Integer),
        _needed("won", sa.Boolean),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Index("ix_results_history", "player_id", "game", "finished_at"),
    )
    op.create_table(
        "subscriptions",
        _needed("id", sa.String(32), primary_key=True),
        _belongs_to("players", "player_id", primary_key=False, nullable=False, index=True),
        _needed("endpoint", sa.Text),
        _needed("p256dh", sa.Text),
        _needed("auth", sa.Text),
        _needed("contact", sa.Text),
        _needed("made_at", sa.Double),
    )
    op.create_table(
        "outbox",
        _belongs_to("tables", "table_id"),
        _belongs_to("subscriptions", "subscription_id", index=True),
        _needed("call", sa.String(16), primary_key=True),
        _needed("due_at", sa.Double, index=True),
        _needed("tries", sa.Integer),
    )
