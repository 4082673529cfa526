"""Runs the migrations inside the transaction that `database.open_database` began."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
