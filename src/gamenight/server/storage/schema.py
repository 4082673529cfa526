"""The database's tables. Every change here needs a migration."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _belongs_to(parent: str, name: str, **how: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, **{"primary_key": True, **how})


site = sa.Table(  # one row
    "site",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("push_key", sa.Text, nullable=False),
    sa.Column("alive_at", sa.Double, nullable=False),
    sa.Column("downtime", sa.Double, nullable=False),
    sa.Column("prunings", sa.Integer, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("state", sa.Text),
    # When a bot or a clock needs any server's attention, in running time.
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("updated_at", sa.Double, nullable=False),
)

journal = sa.Table(
    "journal",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("events", sa.Text, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("move", sa.Text),
    sa.Column("prompt", sa.Text),
    sa.Column("reseed", sa.Text),
    sa.Column("state", sa.LargeBinary),  # a save, deflated
    sa.Column("undone", sa.Boolean, nullable=False),
)

archives = sa.Table(
    "archives",
    metadata,
    _belongs_to("tables", "table_id"),
    sa.Column("entries", sa.LargeBinary, nullable=False),
)

packing = sa.Table(  # finished games whose rows, up to a version, are still to be archived
    "packing",
    metadata,
    _belongs_to("tables", "table_id"),
    sa.Column("version", sa.Integer, nullable=False),
)

chat = sa.Table(
    "chat",
    metadata,
    _belongs_to("tables", "table_id"),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("player_id", sa.String(32), index=True),  # null if a seat's token sent it
    sa.Column("key", sa.Text),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("secret_hash", sa.String(64), nullable=False, index=True, unique=True),
)

places = sa.Table(  # each player's tables, in the order of their home page
    "places",
    metadata,
    _belongs_to("tables", "table_id"),
    _belongs_to("players", "player_id"),
    sa.Column("hidden", sa.Boolean, nullable=False),
    sa.Column("urgency", sa.Integer, nullable=False),
    sa.Column("since", sa.Double, nullable=False),
    sa.Index("ix_places_home", "player_id", "hidden", "urgency", "since", "table_id"),
)

friends = sa.Table(
    "friends",
    metadata,
    _belongs_to("players", "player_id"),
    _belongs_to("players", "friend_id", index=True),
    # The player that the friend came back as, after losing a seat.
    _belongs_to("players", "became", primary_key=False, index=True),
)

house_rules = sa.Table(
    "house_rules",
    metadata,
    _belongs_to("players", "player_id"),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("variant", sa.Text, nullable=False),
)

results = sa.Table(  # they outlive their tables
    "results",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    _belongs_to("players", "player_id"),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("finished_at", sa.Double, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("owner", sa.Boolean, nullable=False),  # false if they only shared the seat
    sa.Column("rank", sa.Integer, nullable=False),
    sa.Column("score", sa.Integer),  # null if the seat did not play to the end
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("rating", sa.Double),  # the skill afterwards; null if the game is unrated
    sa.Column("deviation", sa.Double),
    sa.Column("duels", sa.Text),  # what was rated, as JSON, so that it can be worked out again
    sa.Index("ix_results_history", "player_id", "game", "finished_at"),
)

subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),  # a hash of the endpoint
    _belongs_to("players", "player_id", primary_key=False, nullable=False, index=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("contact", sa.Text, nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("held_until", sa.Double, nullable=False, server_default="0"),
)

outbox = sa.Table(
    "outbox",
    metadata,
    _belongs_to("tables", "table_id"),
    _belongs_to("subscriptions", "subscription_id", index=True),
    sa.Column("call", sa.String(16), primary_key=True),
    sa.Column("due_at", sa.Double, nullable=False, index=True),
    sa.Column("tries", sa.Integer, nullable=False),
)
