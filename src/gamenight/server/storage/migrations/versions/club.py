"""Invitations, bans, blocks, listed tables, leagues, daily deals, puzzles and alerts."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"
_ID = sa.String(32)


def upgrade() -> None:
    op.execute("ALTER TABLE site RENAME COLUMN prunings TO edits")
    op.add_column("site", _needed("heeded", sa.Integer, server_default="0"))
    op.add_column("site", _needed("secret", sa.Text, server_default=""))
    op.add_column("site", sa.Column("url", sa.Text))
    fresh = sa.text("UPDATE site SET secret = :secret")
    op.get_bind().execute(fresh, {"secret": secrets.token_urlsafe(32)})
    for flag in ("keeper", "banned", "alerts"):
        op.add_column("players", _needed(flag, sa.Boolean, server_default=sa.false()))
    op.add_column("players", sa.Column("joined_at", sa.Double))
    op.add_column("players", sa.Column("invitation_id", _ID))
    _add_the_door()
    _add_leagues()
    _add_the_rest()


def _add_the_door() -> None:
    op.create_table(
        "invitations",
        sa.Column("id", _ID, primary_key=True),
        _needed("key_hash", sa.String(64), index=True, unique=True),
        _needed("note", sa.Text),
        _of("players", "player_id", primary_key=False),
        sa.Column("uses_left", sa.Integer),
        _needed("expires_at", sa.Double),
    )
    op.create_table("blocks", _of("players", "player_id"), _of("players", "blocked_id", index=True))
    op.create_table(
        "keeper_log",
        sa.Column("id", _ID, primary_key=True),
        _needed("at", sa.Double, index=True),
        _needed("action", sa.Text),
        _needed("from_page", sa.Boolean),
        _names("keeper_id"),
        _names("player_id"),
        sa.Column("subject", sa.Text),
    )


def _add_leagues() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", _ID, primary_key=True),
        _names("organiser_id"),
        _needed("terms", sa.Text),
        _needed("round", sa.Integer),
        _needed("rounds", sa.Integer),
        sa.Column("next_at", sa.Double, index=True),
        _needed("made_at", sa.Double),
    )
    op.create_table(
        "league_members",
        _of("leagues", "league_id"),
        _of("players", "player_id", index=True),
        _needed("dropped", sa.Boolean),
    )
    op.create_table(
        "league_seats",
        _of("leagues", "league_id"),
        sa.Column("round", sa.Integer, primary_key=True),
        _of("players", "player_id", index=True),
        sa.Column("table_id", _ID, index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("seats", sa.Integer),
        sa.Column("points", sa.Double),
        _needed("wins", sa.Integer),
    )


def _add_the_rest() -> None:
    op.create_table("listings", _of("tables", "table_id"), _needed("open", sa.Boolean))
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date, primary_key=True),
        _of("players", "player_id", index=True),
        _needed("table_id", _ID),
        sa.Column("won", sa.Boolean),
        sa.Column("margin", sa.Integer),
        sa.Column("score", sa.Integer),
        sa.Column("streak", sa.Integer),
    )
    op.create_table("reviewed", _of("players", "player_id"), _of("tables", "table_id", index=True))
    op.create_table(
        "puzzles",
        _of("players", "player_id"),
        _of("tables", "table_id", index=True),
        sa.Column("move", sa.Integer, primary_key=True),
        _needed("seat", sa.Integer),
        _needed("better", sa.Text),
        _needed("cost", sa.Double),
        _needed("solved", sa.Boolean),
        sa.Column("practice_id", _ID),
    )
    op.create_table(
        "alerts",
        _of("tables", "table_id"),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("about", _ID, primary_key=True),
        sa.Column("destination", _ID, primary_key=True),
        _needed("due_at", sa.Double, index=True),
        _needed("tries", sa.Integer),
    )


def _needed(name: str, kind: Any, **how: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **how)


def _of(parent: str, name: str, **how: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, _ID, key, **{"primary_key": True, **how})


def _names(column: str) -> sa.Column[str]:
    return sa.Column(column, _ID, sa.ForeignKey("players.id", ondelete="SET NULL"))
