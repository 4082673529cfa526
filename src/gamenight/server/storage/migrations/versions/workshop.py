"""Named sets of house rules, experiments, and languages."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    for table in ("players", "subscriptions"):
        op.add_column(table, sa.Column("language", sa.Text))
    op.create_table(
        "rule_sets",
        *_of_a_player(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
    op.create_table(
        "trials",
        *_of_a_player(),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("report", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("free_at", sa.Double, index=True),
        sa.Column("runner", sa.String(32)),
    )


def _of_a_player() -> list[sa.Column[str]]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return [
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player_id", sa.String(32), owner, nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
    ]
