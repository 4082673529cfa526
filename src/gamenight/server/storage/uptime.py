"""Running time: seconds since the epoch, less all the time that no server was up.

Turn clocks and other waits count in it, so a restart, a sleeping laptop or a database that is
out of reach costs nobody their time.
"""

import time

import sqlalchemy as sa

from gamenight.server.storage.database import Database
from gamenight.server.storage.schema import site

BEAT_SECONDS = 4.0
SILENCE_SECONDS = 2.5 * BEAT_SECONDS
"""A gap between two signs of life that is longer than this was downtime."""


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._downtime = self._alive_at = 0.0

    def now(self) -> float:
        """Time stands at the last sign of life until the next one has measured a silence."""
        wall = time.time()
        silent = wall - self._alive_at > SILENCE_SECONDS
        return (self._alive_at if silent else wall) - self._downtime

    async def look(self) -> None:
        """For a command, which is no server: take the time as the servers have it."""
        [[self._alive_at, self._downtime]] = await self._database.rows(
            sa.select(site.c.alive_at, site.c.downtime)
        )

    async def beat(self) -> None:
        """Give a sign of life, if one is due."""
        if abs(time.time() - self._alive_at) < BEAT_SECONDS:
            return
        alone = not self._alive_at and not self._database.shared

        def note(connection: sa.Connection) -> tuple[float, float]:
            wall = time.time()
            gap = wall - site.c.alive_at
            lost = gap if alone else sa.case((gap > SILENCE_SECONDS, gap), else_=0)
            connection.execute(site.update().values(alive_at=wall, downtime=site.c.downtime + lost))
            return wall, connection.execute(sa.select(site.c.downtime)).scalar_one()

        self._alive_at, self._downtime = await self._database.write(note, order="~")
