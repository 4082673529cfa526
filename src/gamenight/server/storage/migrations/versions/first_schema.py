"""Tables and their journals."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("state", sa.Text),
        sa.Column("wake_at", sa.Double, index=True),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "journal",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("move", sa.Text),
        sa.Column("prompt", sa.Text),
        sa.Column("reseed", sa.Text),
        sa.Column("state", sa.LargeBinary),
        sa.Column("undone", sa.Boolean, nullable=False),
    )
