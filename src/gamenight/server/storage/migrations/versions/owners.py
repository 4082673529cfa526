"""An owner for each seat, marks for one seat, house rules, and format 3 of a table's document."""

import contextlib
import json
import zlib
from typing import Any

import sqlalchemy as sa
from alembic import op

from gamenight.core.errors import GameError
from gamenight.core.game import load
from gamenight.server.storage import journal

revision = "3"
down_revision = "2"
_BATCH = 500
_OF_A_SEAT = ("hints", "undo", "replaced")


def upgrade() -> None:
    _change_tables()
    connection, last = op.get_bind(), ""
    batch = sa.text(f"SELECT id, document FROM tables WHERE id > :last ORDER BY id LIMIT {_BATCH}")
    rewrite = sa.text("UPDATE tables SET document = :document WHERE id = :id")
    while rows := connection.execute(batch, {"last": last}).all():
        for table_id, text in rows:
            # A damaged document stays as it is, and says so when its table is opened.
            with contextlib.suppress(ValueError, LookupError, TypeError, zlib.error):
                table = json.loads(text)
                _upgrade(connection, table)
                connection.execute(rewrite, {"id": table_id, "document": json.dumps(table)})
        last = rows[-1].id


def _upgrade(connection: sa.Connection, table: dict[str, Any]) -> None:
    seats, marks = table["seats"], table.get("marks", [])
    table |= {"format": 3, "marks": [mark for mark in marks if mark not in _OF_A_SEAT]}
    if any(seat.get("players") or seat.get("token_hash") for seat in seats):
        _read_journal(connection, table)
    if table.get("resting"):
        _wake_if_decided(connection, table)
    for number, seat in enumerate(seats):
        here, players = {"table": table["id"], "seat": number}, seat.get("players", [])
        if seat.get("bot"):  # what an invitee said, before a bot took the seat
            erase = sa.text("DELETE FROM chat WHERE table_id = :table AND seat = :seat")
            connection.execute(erase, here)
        elif "undo" in marks:
            _mark(seat, "undo")
        if len(players) < 2:
            continue
        if "replaced" in seat.get("marks", []):
            seat["lost"], seat["players"] = players[-2::-1], players[::-1]
            _recognise(connection, seats, lost=players[-2], back=players[-1])
        else:
            _mark(seat, "shared")
            earlier = [player for other in seats[:number] for player in other.get("players", [])]
            players.sort(key=earlier.__contains__)
        shared = sa.text(
            "UPDATE results SET owner = false "
            "WHERE table_id = :table AND seat = :seat AND player_id != :owner"
        )
        connection.execute(shared, {**here, "owner": seat["players"][0]})


def _read_journal(connection: sa.Connection, table: dict[str, Any]) -> None:
    """Who took hints, who was replaced, and how many moves a bot made for whom."""
    seats, away = table["seats"], set[int]()
    for entry in journal.entries(connection, table["id"]):
        if entry.seat is not None and entry.seat in away:
            seats[entry.seat]["stand_in_moves"] = seats[entry.seat].get("stand_in_moves", 0) + 1
        for kind, number, text, *_ in entry.events:
            if number is None:
                continue
            if kind == "table-away":
                away.add(number)
            elif kind in ("table-back", "table-resign", "table-leave"):
                away.discard(number)
            given_back = kind == "table-recovery" and text.startswith("The seat of")
            if kind == "table-hint":
                _mark(seats[number], "hints")
            elif given_back or (kind == "table-leave" and seats[number].get("bot")):
                _mark(seats[number], "replaced")


def _wake_if_decided(connection: sa.Connection, table: dict[str, Any]) -> None:
    """Release 0.2.0 let a table rest while the last seat in the game had only its turn to end."""
    ours = {"id": table["id"]}
    with contextlib.suppress(GameError):
        save = connection.scalar(sa.text("SELECT state FROM tables WHERE id = :id"), ours)
        state = load(table["game"]).from_json(save)
        out = sum(state.game.presenter.eliminated(state, n) for n in range(state.players))
        if out == state.players - 1 > 0:
            table["resting"] = False
            connection.execute(sa.text("UPDATE tables SET wake_at = 0 WHERE id = :id"), ours)


def _mark(seat: dict[str, Any], why: str) -> None:
    seat["marks"] = list(dict.fromkeys([*seat.get("marks", []), why]))


def _recognise(connection: sa.Connection, seats: list[Any], lost: str, back: str) -> None:
    """To those who gave a seat back, its two players are one."""
    one = sa.text(
        "UPDATE friends SET became = (SELECT id FROM players WHERE id = :back) "
        "WHERE player_id = :witness AND friend_id = :lost"
    )
    for witness in {player for seat in seats for player in seat.get("players", [])} - {lost, back}:
        connection.execute(one, {"witness": witness, "lost": lost, "back": back})
    apart = sa.text("DELETE FROM friends WHERE player_id = :one AND friend_id = :other")
    connection.execute(apart, [{"one": lost, "other": back}, {"one": back, "other": lost}])


def _change_tables() -> None:
    for change in (
        "chat ADD COLUMN player_id VARCHAR(32)",
        "chat ADD COLUMN key TEXT",
        "results ADD COLUMN owner BOOLEAN NOT NULL DEFAULT true",
    ):
        op.execute(f"ALTER TABLE {change}")
    held = sa.Column("held_until", sa.Double, nullable=False, server_default="0")
    op.add_column("subscriptions", held)
    with op.batch_alter_table("friends") as friends:
        friends.add_column(sa.Column("became", sa.String(32)))
        friends.create_foreign_key("became", "players", ["became"], ["id"], ondelete="CASCADE")
    op.create_index("ix_friends_became", "friends", ["became"])
    op.create_index("ix_chat_player_id", "chat", ["player_id"])
    op.create_table(
        "packing",
        _belongs_to("tables", "table_id"),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "house_rules",
        _belongs_to("players", "player_id"),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
    )


def _belongs_to(parent: str, name: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, primary_key=True)
