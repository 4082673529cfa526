"""Bounds what the database holds in all, and how much of that one address can add in a day."""

from ipaddress import ip_address
from typing import Literal

import sqlalchemy as sa

from gamenight.core.messages import say
from gamenight.server.errors import TooMany
from gamenight.server.limits import Limits, Rate
from gamenight.server.storage import schema
from gamenight.server.storage.database import Database

Kind = Literal["tables", "players"]
FOR_RUNNING_GAMES = 1.25
"""Moves are taken until the database is so many times its limit."""
_DAY = 86_400
_BYTES = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class Capacity:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._most_bytes = limits.stored_bytes
        self._most = {"tables": limits.stored_tables, "players": limits.stored_players}
        self._daily = {
            "tables": Rate(limits.tables_per_day, "too-many-tables-today", _DAY),
            "players": Rate(limits.players_per_day, "too-many-players-today", _DAY),
        }
        self.stored = {"tables": 0, "players": 0, "bytes": 0}

    async def measure(self) -> None:
        self.stored = await self._database.read(_measure)

    async def admit(self, kind: Kind, address: str | None, count: int = 1) -> None:
        """Between measurements it counts what it lets in, and it looks again before refusing."""
        if self.stored[kind] + count > self._most[kind] or self.stored["bytes"] > self._most_bytes:
            await self.measure()
        self.require_room()
        if self.stored[kind] + count > self._most[kind]:
            raise TooMany(say(f"full-of-{kind}", limit=self._most[kind]))
        if address and not _is_this_machine(address):
            self._daily[kind].take(address)
        self.stored[kind] += count

    def require_room(self, to_play_on: bool = False) -> None:
        if self.stored["bytes"] > self._most_bytes * (FOR_RUNNING_GAMES if to_play_on else 1):
            raise TooMany(say("full-of-bytes", limit=self._most_bytes))


def _measure(connection: sa.Connection) -> dict[str, int]:
    counts = {
        table.name: connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
        for table in (schema.tables, schema.players)
    }
    size = connection.exec_driver_sql(_BYTES[connection.dialect.name]).scalar_one()
    return {**counts, "bytes": size}


def _is_this_machine(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False
