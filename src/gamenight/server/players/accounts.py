"""A player is a name and a secret. There is no sign-up, and only the secret's hash is kept."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from gamenight.server.errors import Conflict, NotFound
from gamenight.server.live.followers import Follower
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.storage import friends, outbox, places
from gamenight.server.storage.database import notify
from gamenight.server.storage.schema import chat, players
from gamenight.server.tables import forgetting, names, seating
from gamenight.server.tables.model import Draft, new_id, new_token, token_hash

PREFIX = "player."
"""It tells a player's token from a seat's, which has no dot."""
NEWS = '{"type":"tables"}'
_REMEMBERED = 20_000
_TABLES_AT_ONCE = 20
_BY_SECRET = sa.select(players.c.id, players.c.name).where(
    players.c.secret_hash == sa.bindparam("hashed")
)


class Player(NamedTuple):
    id: str
    name: str

    @property
    def row(self) -> sa.ColumnElement[bool]:
        return players.c.id == self.id


class Accounts:
    def __init__(self, tables: OpenTables) -> None:
        self._tables = tables
        self._database = tables.database
        self._known: dict[str, Player] = {}
        self.at_home: dict[str, set[Follower]] = {}
        """The sockets of each player's home pages."""

    async def create(self, name: str) -> tuple[Player, str]:
        player, token = Player(new_id(), name), PREFIX + new_token()
        row = {**player._asdict(), "secret_hash": token_hash(token)}
        await self._database.execute(players.insert().values(row))
        return player, token

    async def identify(self, token: str) -> Player | None:
        """With other processes about, only the database knows whether a secret still holds."""
        hashed, known = token_hash(token), self._known
        if hashed in known:
            return known[hashed]
        rows = await self._database.rows(_BY_SECRET, hashed=hashed)
        player = Player(*rows[0]) if rows else None
        if player and not self._database.shared:
            if len(known) >= _REMEMBERED:
                known.clear()
            known[hashed] = player  # into a dict that is gone, if a secret changed meanwhile
        return player

    async def rename(self, player: Player, name: str) -> None:
        """Finished games keep the name that they were played under."""

        def follow_suit(draft: Draft) -> None:
            if draft.table.owns(player.id):
                seating.rename(draft, draft.table.seat_of(player.id), name)

        await self._database.execute(players.update().where(player.row).values(name=name))
        self._known = {}
        unfinished = partial(places.table_ids, player=player.id, unfinished=True)
        ids = await self._database.read(unfinished)
        await self._at_each(ids, partial(self._tables.change, edit=follow_suit))

    async def learn_name(self, player: Player | None, name: str | None) -> None:
        """Whoever first sat down without a name takes the first that they type for themselves."""
        if player and name and names.is_nameless(player.name) and not names.is_nameless(name):
            await self.rename(player, name)

    async def replace_secret(self, player: Player) -> str:
        """Every device has to be given the new one, and stops being notified until it is."""
        token = PREFIX + new_token()

        def replace(connection: sa.Connection) -> None:
            connection.execute(
                players.update().where(player.row), {"secret_hash": token_hash(token)}
            )
            outbox.unsubscribe(connection, player.id)

        await self._revoke(player, replace)
        return token

    async def forget(self, player: Player) -> None:
        """The player goes last, so that whatever interrupts this, they can ask again."""

        async def leave(opened: OpenTable) -> None:
            try:
                await self._tables.delete(
                    opened, partial(forgetting.require_only, player=player.id)
                )
            except Conflict:
                called = await self._database.read(
                    partial(friends.names, ids=opened.table.players())
                )
                forget = partial(forgetting.forget, player=player.id, called=called)
                await self._tables.change(opened, forget)

        def erase(connection: sa.Connection) -> None:
            connection.execute(chat.delete().where(chat.c.player_id == player.id))
            connection.execute(players.delete().where(player.row))

        ids = await self._database.read(partial(places.table_ids, player=player.id))
        await self._at_each(ids, leave)
        await self._revoke(player, erase)
        await self._database.wipe_log()

    def tell(self, changed: Iterable[str]) -> None:
        """Have these players' home pages look again."""
        for player in changed:
            for follower in self.at_home.get(player, ()):
                if follower.outbox.empty():
                    follower.send(NEWS)

    def cut_off(self, player: str) -> None:
        """Close every socket that was opened with the player's secret."""
        self._known = {}
        at_tables = (f for opened in self._tables.by_id.values() for f in opened.followers)
        for follower in (*self.at_home.get(player, ()), *at_tables):
            if follower.keys.player == player:
                follower.cut_off()

    async def _revoke(self, player: Player, how: Callable[[sa.Connection], object]) -> None:
        def revoke(connection: sa.Connection) -> None:
            how(connection)
            notify(connection, {"revoked": player.id})

        await self._database.write(revoke)
        self.cut_off(player.id)

    async def _at_each(
        self, ids: Sequence[str], visit: Callable[[OpenTable], Awaitable[object]]
    ) -> None:
        async def at(table_id: str) -> None:
            with contextlib.suppress(NotFound, Conflict):  # pruned, or damaged
                await visit(await self._tables.open(table_id))

        for start in range(0, len(ids), _TABLES_AT_ONCE):
            await asyncio.gather(*map(at, ids[start : start + _TABLES_AT_ONCE]))
