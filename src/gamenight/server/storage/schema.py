"""The database's tables. Every change here needs a migration."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _belongs_to(parent: str, name: str, **how: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, **{"primary_key": True, **how})


def _names(column: str) -> sa.Column[str]:
    """A player, until they are forgotten."""
    return sa.Column(column, sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL"))


site = sa.Table(  # one row
    "site",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("push_key", sa.Text, nullable=False),
    sa.Column("alive_at", sa.Double, nullable=False),
    sa.Column("downtime", sa.Double, nullable=False),
    sa.Column("edits", sa.Integer, nullable=False),
    sa.Column("heeded", sa.Integer, nullable=False, server_default="0"),
    sa.Column("secret", sa.Text, nullable=False, server_default=""),  # for deals and watch links
    sa.Column("url", sa.Text),  # where the latest server to start is reached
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
    sa.Column("keeper", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("banned", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("alerts", sa.Boolean, nullable=False, server_default=sa.false()),  # of their turns
    sa.Column("joined_at", sa.Double),
    sa.Column("invitation_id", sa.String(32)),  # the one that they came by
    sa.Column("language", sa.Text),  # null until they choose one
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

rule_sets = sa.Table(
    "rule_sets",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),  # whoever knows it may read the set
    _belongs_to("players", "player_id", primary_key=False, nullable=False, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("variant", sa.Text, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
)

trials = sa.Table(
    "trials",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _belongs_to("players", "player_id", primary_key=False, nullable=False, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("plan", sa.Text, nullable=False),  # JSON, as is the report
    sa.Column("report", sa.Text, nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
    # When any server may take it up; null once it has ended.
    sa.Column("free_at", sa.Double, index=True),
    sa.Column("runner", sa.String(32)),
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
    sa.Column("language", sa.Text),  # the browser's own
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

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("key_hash", sa.String(64), nullable=False, index=True, unique=True),
    sa.Column("note", sa.Text, nullable=False),
    # If set, it makes no member, but lets this one back in.
    _belongs_to("players", "player_id", primary_key=False),
    sa.Column("uses_left", sa.Integer),  # null for any number
    sa.Column("expires_at", sa.Double, nullable=False),
)

blocks = sa.Table(
    "blocks",
    metadata,
    _belongs_to("players", "player_id"),
    _belongs_to("players", "blocked_id", index=True),
)

keeper_log = sa.Table(
    "keeper_log",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("at", sa.Double, nullable=False, index=True),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("from_page", sa.Boolean, nullable=False),
    _names("keeper_id"),
    _names("player_id"),
    sa.Column("subject", sa.Text),  # how the id of a table, an invitation or a league begins
)

listings = sa.Table(  # listed tables that have an open seat, or are being played
    "listings",
    metadata,
    _belongs_to("tables", "table_id"),
    sa.Column("open", sa.Boolean, nullable=False),
)

leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _names("organiser_id"),
    sa.Column("terms", sa.Text, nullable=False),  # JSON
    sa.Column("round", sa.Integer, nullable=False),  # how many have been made
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("next_at", sa.Double, index=True),  # when the next is made by itself
    sa.Column("made_at", sa.Double, nullable=False),
)

league_members = sa.Table(
    "league_members",
    metadata,
    _belongs_to("leagues", "league_id"),
    _belongs_to("players", "player_id", index=True),
    sa.Column("dropped", sa.Boolean, nullable=False),
)

league_seats = sa.Table(  # they outlive their tables
    "league_seats",
    metadata,
    _belongs_to("leagues", "league_id"),
    sa.Column("round", sa.Integer, primary_key=True),
    _belongs_to("players", "player_id", index=True),
    sa.Column("table_id", sa.String(32), index=True),  # null for a bye
    sa.Column("seat", sa.Integer),
    sa.Column("seats", sa.Integer),  # how many the table has
    sa.Column("points", sa.Double),  # null while the game goes on
    sa.Column("wins", sa.Integer, nullable=False),
)

dailies = sa.Table(  # they outlive their tables, so that deleting one gives no second try
    "dailies",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    _belongs_to("players", "player_id", index=True),
    sa.Column("table_id", sa.String(32), nullable=False),
    # All null unless it was played to the end on its day.
    sa.Column("won", sa.Boolean),
    sa.Column("margin", sa.Integer),
    sa.Column("score", sa.Integer),
    sa.Column("streak", sa.Integer),
)

reviewed = sa.Table(  # the games in which a player's puzzles have been looked for
    "reviewed",
    metadata,
    _belongs_to("players", "player_id"),
    _belongs_to("tables", "table_id", index=True),
)

puzzles = sa.Table(
    "puzzles",
    metadata,
    _belongs_to("players", "player_id"),
    _belongs_to("tables", "table_id", index=True),
    sa.Column("move", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("better", sa.Text, nullable=False),
    sa.Column("cost", sa.Double, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("practice_id", sa.String(32)),  # the table at which it is being tried
)

alerts = sa.Table(  # still to be sent
    "alerts",
    metadata,
    _belongs_to("tables", "table_id"),
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("about", sa.String(32), primary_key=True),  # the player whose turn it is, or ""
    sa.Column("destination", sa.String(32), primary_key=True),  # a hash of its URL
    sa.Column("due_at", sa.Double, nullable=False, index=True),
    sa.Column("tries", sa.Integer, nullable=False),
)
