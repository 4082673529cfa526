"""A player who blocks another gets no invitation or chat from them, and shares no new table."""

from collections.abc import Collection
from functools import partial

import sqlalchemy as sa

from gamenight.core.messages import say
from gamenight.server.errors import Conflict, Forbidden, NotFound
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.players.accounts import Accounts
from gamenight.server.storage import blocks, members, places
from gamenight.server.tables import removal
from gamenight.server.tables.model import Table


async def block(tables: OpenTables, accounts: Accounts, player: str, blocked: str) -> None:
    if blocked == player:
        raise Conflict(say("refuse-yourself"))
    if not await accounts.revoke(player, partial(blocks.add, player=player, blocked=blocked)):
        raise NotFound(say("refuse-no-member"))
    both = [
        set(await tables.database.read(partial(places.table_ids, player=each, unfinished=True)))
        for each in (player, blocked)
    ]
    part = partial(removal.part, player=player, blocked=blocked)
    await tables.at_each(sorted(both[0] & both[1]), partial(tables.change, edit=part))


def require_seat(connection: sa.Connection, table: Table, player: str) -> None:
    """It does not say who has blocked them."""
    if blocks.against(connection, player) & table.players():
        raise Forbidden(say("refuse-unwelcome"))


def require_peace(
    connection: sa.Connection, invited: Collection[str], company: Collection[str]
) -> None:
    """Nobody is invited to sit with someone whom they have blocked, or who has blocked them."""
    if any(set(pair) & set(invited) for pair in blocks.among(connection, {*invited, *company})):
        raise Forbidden(say("refuse-uninvitable"))


def unwelcome(connection: sa.Connection, table: Table, callers: Collection[str]) -> set[str]:
    """Who is not asked to a finished table's next game."""
    pairs = blocks.among(connection, table.players())
    left_out = {blocker if blocked in callers else blocked for blocker, blocked in pairs}
    return (left_out | members.shut_out(connection, table.players())) - set(callers)
