"""The keeper's routes. None of them shows more of a game than its table's list does."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from gamenight.core.messages import say
from gamenight.server.club import wire
from gamenight.server.club.keeper import Keeper
from gamenight.server.errors import Forbidden
from gamenight.server.players.accounts import Player
from gamenight.server.web import bodies
from gamenight.server.web.context import Known, qr_code, service_of, site_url

router = APIRouter(prefix="/admin")


def keeper_for(request: Request, player: Player) -> Keeper:
    service = service_of(request)
    return Keeper(service.tables, service.accounts, site_url(request), player.id)


async def _keeper(player: Known, request: Request) -> Keeper:
    if not player.keeper:
        raise Forbidden(say("refuse-not-keeper"))
    return keeper_for(request, player)


Keeping = Annotated[Keeper, Depends(_keeper)]


async def _member(keeper: Keeping, player_id: bodies.Id) -> Player:
    return await keeper.member(player_id)


Member = Annotated[Player, Depends(_member)]


@router.get("/invitations")
async def invitations(keeper: Keeping) -> list[wire.OpenInvitation]:
    return await keeper.invitations()


@router.post("/invitations", status_code=201)
async def invite_member(keeper: Keeping, body: bodies.NewInvitation) -> wire.ShownInvitation:
    """Its key is shown this once."""
    return _with_code(await keeper.invite(body.days, body.uses, body.note))


@router.delete("/invitations/{invitation_id}", status_code=204)
async def withdraw_invitation(keeper: Keeping, invitation_id: bodies.Id) -> None:
    await keeper.withdraw(invitation_id)


@router.get("/members")
async def all_members(
    keeper: Keeping, search: Annotated[bodies.Word, Query()] = ""
) -> list[wire.KeptMember]:
    """The latest 200 whose names hold `search`."""
    return await keeper.members(search)


@router.post("/members/{player_id}/ban", status_code=204)
async def ban(keeper: Keeping, member: Member, body: bodies.Ban) -> None:
    await (keeper.ban if body.banned else keeper.unban)(member)


@router.post("/members/{player_id}/link", status_code=201)
async def member_link(keeper: Keeping, member: Member) -> wire.ShownInvitation:
    """For a member who has lost every device. It works once."""
    return _with_code(await keeper.link(member))


@router.delete("/members/{player_id}", status_code=204)
async def delete_member(keeper: Keeping, member: Member) -> None:
    await keeper.delete_member(member)


@router.get("/tables")
async def all_tables(
    keeper: Keeping, player: Annotated[bodies.Id | None, Query()] = None
) -> list[wire.KeptTable]:
    """The latest 200 of all, or of one player's."""
    return await keeper.tables(player)


@router.post("/tables/{table_id}/end", status_code=204)
async def end_game(keeper: Keeping, table_id: bodies.Id) -> None:
    """With no result."""
    await keeper.end(table_id)


@router.delete("/tables/{table_id}", status_code=204)
async def delete_any_table(keeper: Keeping, table_id: bodies.Id) -> None:
    await keeper.delete_table(table_id)


@router.get("/tables/{table_id}/chat")
async def read_chat(keeper: Keeping, table_id: bodies.Id) -> list[wire.KeptMessage]:
    return await keeper.chat(table_id)


@router.delete("/tables/{table_id}/chat/{number}", status_code=204)
async def delete_message(keeper: Keeping, table_id: bodies.Id, number: int) -> None:
    await keeper.delete_message(table_id, number)


@router.get("/log")
async def keepers_log(keeper: Keeping) -> list[wire.LoggedAction]:
    return await keeper.actions()


def _with_code(made: wire.NewInvitation) -> wire.ShownInvitation:
    return {**made, "qr": qr_code(made["link"])}
