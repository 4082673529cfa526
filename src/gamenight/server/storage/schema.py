"""The database's tables. Every change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("state", sa.Text),
    # When a bot or a clock needs any server's attention, in seconds since the epoch.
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
