"""The keeper in a process of its own, beside any servers that are using the database."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import sqlalchemy as sa

from gamenight.core.errors import GameError
from gamenight.server.club.keeper import Keeper
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.live.presence import Presence
from gamenight.server.players.accounts import Accounts
from gamenight.server.storage import connecting, edits
from gamenight.server.storage.database import Database
from gamenight.server.storage.schema import site
from gamenight.server.storage.sqlite_file import SqliteFile
from gamenight.server.storage.uptime import Uptime

USUAL_URL = "http://127.0.0.1:8765"
PATIENCE_SECONDS = 15


def make_if_new(where: str) -> bool:
    """So that a club's first invitation can be made before its server has ever run."""
    url = connecting.locate(where)
    if path := connecting.file_of(url):
        new = not path.exists()
    else:
        engine = connecting.make_engine(url)
        with connecting.explained(url), engine.connect() as connection:
            new = connecting.check_ours(connection) is None
        engine.dispose()
    if new:
        Database(where).close()
    return new


@asynccontextmanager
async def keeping(where: str) -> AsyncIterator[Keeper]:
    database, path = Database(where, beside=True), connecting.file_of(connecting.locate(where))

    async def settle() -> None:
        """Servers on PostgreSQL keep no token or table without asking the database."""
        count, since = await database.write(edits.announce), time.monotonic()
        while path and SqliteFile(path).is_claimed():
            if (await database.rows(edits.HEEDED))[0].heeded >= count:
                return
            if time.monotonic() > since + PATIENCE_SECONDS:
                raise GameError(
                    "It is stored, but the server does not answer. Restart it, and do this again."
                )
            await asyncio.sleep(0.05)

    try:
        uptime = Uptime(database)
        await uptime.look()
        tables = OpenTables(database, Presence(0), uptime.now)
        [[url]] = await database.rows(sa.select(site.c.url))
        yield Keeper(tables, Accounts(tables), url or USUAL_URL, settle=settle)
    finally:
        database.close()
