"""How a command that has changed the database tells a running server to look again."""

import sqlalchemy as sa

from gamenight.server.storage.schema import site

COUNT = sa.select(site.c.edits)
HEEDED = sa.select(site.c.heeded)


def announce(connection: sa.Connection) -> int:
    """Gives the count that a server notes as `heeded` once it has looked again."""
    connection.execute(site.update().values(edits=site.c.edits + 1))
    return int(connection.execute(COUNT).scalar_one())
