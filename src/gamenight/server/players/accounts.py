"""A player is a name and a secret. There is no sign-up, and only the secret's hash is kept."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict, Forbidden
from gamenight.server.live.followers import Follower
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.storage import friends, invitations, members, outbox, places
from gamenight.server.storage.database import Job, notify
from gamenight.server.storage.schema import chat, players
from gamenight.server.tables import forgetting, names, seating
from gamenight.server.tables.model import Draft, new_id, new_token, token_hash

T = TypeVar("T")
PREFIX = "player."
"""It tells a player's token from a seat's, which has no dot."""
NEWS = '{"type":"tables"}'
_REMEMBERED = 20_000
_BY_SECRET = sa.select(*players.c["id", "name", "keeper", "banned", "alerts", "language"]).where(
    players.c.secret_hash == sa.bindparam("hashed")
)


class Player(NamedTuple):
    id: str
    name: str
    keeper: bool = False
    banned: bool = False
    alerts: bool = False
    language: str | None = None

    @property
    def row(self) -> sa.ColumnElement[bool]:
        return players.c.id == self.id


class Accounts:
    def __init__(self, tables: OpenTables, distinct_names: bool = False) -> None:
        self._distinct_names = distinct_names
        self._tables = tables
        self._database = tables.database
        self._known: dict[str, Player] = {}
        self.at_home: dict[str, set[Follower]] = {}
        """The sockets of each player's home pages."""

    async def create(self, name: str, invitation: str | None = None) -> tuple[str, str]:
        """Gives the id and the token. It uses up one place of the invitation, given by its id."""
        player, token = new_id(), PREFIX + new_token()
        row = {"id": player, "secret_hash": token_hash(token), "joined_at": time.time()}

        def add(connection: sa.Connection) -> bool:
            if invitation and not invitations.use(connection, invitation):
                return False
            called = self._name_for(connection, player, name)
            connection.execute(
                players.insert().values(name=called, invitation_id=invitation, **row)
            )
            return True

        if not await self._database.write(add):
            raise Forbidden(say("refuse-invitation"))
        return player, token

    async def let_back_in(self, player: str, invitation: str) -> str:
        """By a link from the keeper. Gives their new token; all that a lost device had is void."""
        if not await self._database.write(partial(invitations.use, invitation=invitation)):
            raise Forbidden(say("refuse-invitation"))

        def tell(draft: Draft) -> None:
            for number in draft.table.seats_of(player):
                seat = draft.table.seats[number]
                if seat.token_hash or draft.table.status != "over":
                    seat.token_hash = None
                    draft.announce("seat", number, say("table-keeper-link", seat=who(number)))

        ids = await self._database.read(partial(places.table_ids, player=player))
        await self._tables.at_each(ids, partial(self._tables.change, edit=tell))
        return await self.replace_secret(player)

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

    async def update(self, player: Player, **news: bool | str) -> None:
        await self._database.execute(players.update().where(player.row).values(news))
        self._known = {}

    async def rename(self, player: Player, wanted: str) -> str:
        """Gives the name that they get. Finished games keep the one that they were played under."""

        def store(connection: sa.Connection) -> str:
            name = self._name_for(connection, player.id, wanted)
            connection.execute(players.update().where(player.row).values(name=name))
            return name

        def follow_suit(draft: Draft) -> None:
            if draft.table.owns(player.id):
                seating.rename(draft, draft.table.seat_of(player.id), name)

        name = await self._database.write(store)
        self._known = {}
        unfinished = partial(places.table_ids, player=player.id, unfinished=True)
        ids = await self._database.read(unfinished)
        await self._tables.at_each(ids, partial(self._tables.change, edit=follow_suit))
        return name

    async def seat_name(self, player: str | None, wanted: str) -> str:
        """Behind a door, nobody sits under another member's name."""
        if not self._distinct_names:
            return wanted
        return await self._database.read(partial(self._name_for, player=player or "", name=wanted))

    async def learn_name(self, player: Player | None, name: str | None) -> None:
        """Whoever first sat down without a name takes the first that they type for themselves."""
        if player and name and names.is_nameless(player.name) and not names.is_nameless(name):
            await self.rename(player, name)

    async def replace_secret(self, player: str) -> str:
        """Every device has to be given the new one, and stops being notified until it is."""
        token = PREFIX + new_token()

        def replace(connection: sa.Connection) -> None:
            connection.execute(
                players.update().where(players.c.id == player), {"secret_hash": token_hash(token)}
            )
            outbox.unsubscribe(connection, player)

        await self.revoke(player, replace)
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
        await self._tables.at_each(ids, leave)
        await self.revoke(player.id, erase)
        await self._database.wipe_log()

    def tell(self, changed: Iterable[str]) -> None:
        """Have these players' home pages look again."""
        for player in changed:
            for follower in self.at_home.get(player, ()):
                if follower.outbox.empty():
                    follower.send(NEWS)

    def cut_off(self, players: set[str]) -> None:
        """Close every socket that was opened with their secrets, or their seats' tokens."""
        self._known = {}
        for follower, theirs in self._sockets() if players else ():
            if theirs & players:
                follower.cut_off()

    async def look_again(self) -> None:
        """Another process may have banned or deleted anybody."""
        connected = {player for _, theirs in self._sockets() for player in theirs}
        self.cut_off(await self._database.read(partial(members.shut_out, ids=connected)))
        self.tell(self.at_home)

    async def revoke(self, player: str, how: Job[T]) -> T:
        """Store something after which the player's sockets, on every server, must connect again."""

        def revoke(connection: sa.Connection) -> T:
            notify(connection, {"revoked": player})
            return how(connection)

        done = await self._database.write(revoke)
        self.cut_off({player})
        return done

    def _name_for(self, connection: sa.Connection, player: str, name: str) -> str:
        return members.distinct_name(connection, name, player) if self._distinct_names else name

    def _sockets(self) -> Iterator[tuple[Follower, set[str]]]:
        """Each, with the players that it speaks for."""
        for player, followers in self.at_home.items():
            yield from ((follower, {player}) for follower in followers)
        for opened in self._tables.by_id.values():
            yield from ((each, each.players(opened.table)) for each in opened.followers)
