"""What a keeper does, the same from the page and from `gamenight admin`. Each action is logged."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import sqlalchemy as sa

from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.server.club import wire
from gamenight.server.errors import Conflict, NotFound
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.players.accounts import Accounts, Player
from gamenight.server.storage import invitations, journal, members, outbox, places, tables
from gamenight.server.storage.schema import keeper_log, players
from gamenight.server.tables import ending, forgetting, removal
from gamenight.server.tables.model import Draft, new_id, new_token

INVITATION_DAYS = 7
SHOWN = 200
_DAY = 86_400

log = logging.getLogger(__name__)


async def _at_once() -> None:
    """Within a server, every change is known as soon as it is made."""


class Keeper:
    def __init__(
        self,
        tables: OpenTables,
        accounts: Accounts,
        url: str,
        by: str | None = None,
        settle: Callable[[], Awaitable[None]] = _at_once,
    ) -> None:
        """`by` is a keeper at the page. `settle` waits until running servers have seen a change."""
        self._tables = tables
        self._database = tables.database
        self._accounts = accounts
        self._url = url
        self._by = by
        self._settle = settle

    async def members(self, search: str = "", most: int = SHOWN) -> list[wire.KeptMember]:
        rows = await self._database.read(partial(members.latest, search=search, most=most))
        return [
            {"id": id_, "name": name, "keeper": keeper, "banned": banned, "joined_at": joined_at}
            for id_, name, keeper, banned, joined_at in rows
        ]

    async def member(self, id_or_name: str) -> Player:
        found = await self._database.read(partial(members.find, id_or_name=id_or_name))
        if not found:
            raise NotFound(say("refuse-no-member"))
        if len(found) > 1:
            raise Conflict(f"{len(found)} members have that name. Give the id of one.")
        return Player(*found[0][:4])

    async def tables(self, player: str | None = None, most: int = SHOWN) -> list[wire.KeptTable]:
        rows = await self._database.read(partial(tables.latest, player=player, most=most))
        return list(map(_summary, rows))

    async def chat(self, table_id: str) -> list[wire.KeptMessage]:
        seats = (await self._tables.open(table_id)).table.seats
        return [
            {
                "number": row.version,
                "name": seats[row.seat].name,
                "player": row.player_id or seats[row.seat].owner,
                "text": row.message,
            }
            for row in await self._database.read(partial(journal.messages, table_id=table_id))
        ]

    async def invitations(self) -> list[wire.OpenInvitation]:
        return [
            {
                "id": row.id,
                "note": row.note,
                "member": row.name,
                "uses_left": row.uses_left,
                "expires_at": row.expires_at,
            }
            for row in await self._database.read(invitations.valid)
        ]

    async def actions(self, most: int = SHOWN) -> list[wire.LoggedAction]:
        by, member = players.alias(), players.alias()
        query = (
            sa.select(keeper_log, by.c.name.label("by"), member.c.name.label("member"))
            .outerjoin(by, by.c.id == keeper_log.c.keeper_id)
            .outerjoin(member, member.c.id == keeper_log.c.player_id)
        )
        return [
            {
                "at": row.at,
                "action": row.action,
                "from_page": row.from_page,
                "by": row.by,
                "member": row.member,
                "subject": row.subject,
            }
            for row in await self._database.rows(query.order_by(keeper_log.c.at.desc()).limit(most))
        ]

    async def invite(self, days: float, uses: int | None, note: str) -> wire.NewInvitation:
        made = await self._issue(days, uses_left=uses, note=note)
        await self.note("invite", subject=made["id"])
        return made

    async def withdraw(self, invitation: str) -> None:
        if not await self._database.write(partial(invitations.withdraw, invitation=invitation)):
            raise NotFound(say("refuse-no-invitation"))
        await self.note("withdraw", subject=invitation)

    async def link(self, member: Player) -> wire.NewInvitation:
        """It works once, and their running games are told, so it is no quiet way to see a hand."""
        if member.banned:
            raise Conflict(say("refuse-link-banned"))
        made = await self._issue(INVITATION_DAYS, uses_left=1, note="", player_id=member.id)
        await self.note("link", member.id)
        return made

    async def ban(self, member: Player) -> None:
        """First the member is shut out, so that they lay no table while theirs are seen to."""

        def shut_out(connection: sa.Connection) -> None:
            connection.execute(players.update().where(member.row).values(banned=True))
            invitations.withdraw_from(connection, member.id)
            outbox.unsubscribe(connection, member.id)

        async def leave(opened: OpenTable) -> None:
            table = opened.table
            if table.status == "waiting" and forgetting.is_only_theirs(table, member.id):
                await self._tables.delete(
                    opened, partial(forgetting.require_only, player=member.id)
                )
            else:
                await self._tables.change(opened, partial(removal.ban, player=member.id))

        self._require_another(member)
        await self._accounts.revoke(member.id, shut_out)
        await self.note("ban", member.id)
        ids = await self._database.read(partial(places.table_ids, player=member.id))
        await self._tables.at_each(ids[::-1], leave)
        await self._settle()

    async def unban(self, member: Player) -> None:
        await self._accounts.update(member, banned=False)
        await self.note("unban", member.id)

    async def appoint(self, member: Player, keeper: bool) -> None:
        await self._accounts.update(member, keeper=keeper)
        await self.note("appoint" if keeper else "dismiss", member.id)

    async def delete_member(self, member: Player) -> None:
        self._require_another(member)
        await self._database.write(partial(invitations.withdraw_from, player=member.id))
        await self._accounts.forget(member)
        await self.note("delete-member")

    async def end(self, table_id: str) -> None:
        end = partial(ending.call_off, why=say("table-keeper-ends"))
        await self._tables.change(await self._tables.open(table_id), end)
        await self.note("end", subject=table_id)

    async def delete_table(self, table_id: str) -> None:
        try:
            await self._tables.delete(await self._tables.open(table_id), lambda _: None)
        except Conflict:  # it is damaged, so it can only be deleted unread
            if row := await self._database.read(partial(tables.fetch, table_id=table_id)):
                await self._database.write(partial(tables.prune, found=[(table_id, row.version)]))
        await self._database.wipe_log()
        await self.note("delete-table", subject=table_id)

    async def delete_message(self, table_id: str, number: int) -> None:
        said = next((each for each in await self.chat(table_id) if each["number"] == number), None)
        if said is None:
            raise NotFound(say("refuse-no-message"))

        def erase(draft: Draft) -> None:
            draft.unsaid = number
            draft.announce("unsaid", None, say("table-keeper-unsays"))

        await self._tables.change(await self._tables.open(table_id), erase)
        await self._database.wipe_log()
        await self.note("delete-message", said["player"], table_id)

    async def note(self, action: wire.Action, player: str | None = None, subject: str = "") -> None:
        """An id lets one in, so only its beginning is logged."""

        def known(id_: str | None) -> sa.ScalarSelect[str]:
            return sa.select(players.c.id).where(players.c.id == id_).scalar_subquery()

        row = {"id": new_id(), "at": time.time(), "action": action, "subject": subject[:8] or None}
        row |= {
            "from_page": bool(self._by),
            "keeper_id": known(self._by),
            "player_id": known(player),
        }
        await self._database.execute(keeper_log.insert().values(row))
        log.info("The keeper %s: %s %s", (self._by or "")[:8], action, (player or subject)[:8])
        await self._settle()

    async def _issue(self, days: float, **details: object) -> wire.NewInvitation:
        key, id_, expires_at = new_token(), new_id(), time.time() + days * _DAY
        add = partial(
            invitations.add, key=key, details={"id": id_, "expires_at": expires_at, **details}
        )
        await self._database.write(add)
        return {
            "id": id_,
            "key": key,
            "link": f"{self._url}/join#key={key}",
            "expires_at": expires_at,
        }

    def _require_another(self, member: Player) -> None:
        if member.id == self._by:
            raise Conflict(say("refuse-yourself"))


def _summary(row: Any) -> wire.KeptTable:
    try:
        table = tables.parse(row.document)
    except GameError:
        return {
            "id": row.id,
            "game": "",
            "status": "damaged",
            "seats": [],
            "updated_at": row.updated_at,
        }
    return {
        "id": row.id,
        "game": table.game,
        "status": table.status,
        "seats": [seat.name for seat in table.seats],
        "updated_at": row.updated_at,
    }
