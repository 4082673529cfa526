"""Routes for choosing one's company: removing, blocking, and who may watch."""

from functools import partial

from fastapi import APIRouter, Request, Response

from gamenight.core.messages import say
from gamenight.server import wire
from gamenight.server.club.wire import Blocked
from gamenight.server.errors import Conflict, Forbidden
from gamenight.server.players import blocking
from gamenight.server.service import Service
from gamenight.server.storage import blocks, friends, members
from gamenight.server.tables import days, onlookers, removal
from gamenight.server.tables.model import Table
from gamenight.server.web import bodies
from gamenight.server.web.context import (
    RATIONED,
    Known,
    Seated,
    Visit,
    Visiting,
    is_local,
    link,
    service_of,
)

router = APIRouter()


@router.post("/tables/{table_id}/remove", response_model=wire.Picture)
async def remove(visit: Seated, body: bodies.OtherSeat) -> Response:
    """The host puts somebody out for good. Their seat opens, or after the start goes to a bot."""
    await visit.change(partial(removal.remove, number=visit.seat, leaving=body.seat), vital=True)
    return visit.picture()


@router.get("/tables/{table_id}/watch-link")
async def show_watch_link(visit: Visiting, request: Request) -> wire.Invitation:
    """A link that cannot take a seat, and its QR code."""
    return watch_link(visit, request)


@router.post("/tables/{table_id}/watch-link", dependencies=RATIONED)
async def replace_watch_link(visit: Seated, request: Request) -> wire.Invitation:
    """The host ends the old link, for those who are watching by it too."""
    await visit.change(partial(onlookers.replace_watch_link, number=visit.seat))
    return watch_link(visit, request)


@router.post("/tables/{table_id}/block", status_code=204, dependencies=RATIONED)
async def block_seat(player: Known, visit: Seated, body: bodies.OtherSeat) -> None:
    """Block whoever sits there."""
    seats = visit.table.seats
    theirs = seats[body.seat].holders if body.seat < len(seats) else []
    if not theirs:
        raise Conflict(say("refuse-block-nobody"))
    for other in [each for each in theirs if each != player.id] or theirs:
        await blocking.block(visit.service.tables, visit.service.accounts, player.id, other)


@router.get("/me/blocks")
async def my_blocks(player: Known, request: Request) -> Blocked:
    names = await service_of(request).database.read(partial(blocks.by, blockers=[player.id]))
    return {"blocked": [{"id": id_, "name": name} for id_, name in names.items()]}


@router.post("/me/blocks", status_code=204, dependencies=RATIONED)
async def block(player: Known, body: bodies.Invite, request: Request) -> None:
    service = service_of(request)
    service.capacity.require_room(to_play_on=True)
    await blocking.block(service.tables, service.accounts, player.id, body.player)


@router.delete("/me/blocks/{player_id}", status_code=204, dependencies=RATIONED)
async def unblock(player_id: bodies.Id, player: Known, request: Request) -> None:
    lift = partial(blocks.lift, player=player.id, blocked=player_id)
    await service_of(request).accounts.revoke(player.id, lift)


def watch_link(visit: Visit, request: Request) -> wire.Invitation:
    service, table = visit.service, visit.table
    if days.is_sealed(table):
        raise Forbidden(say("refuse-daily-private"))
    page = f"t/{service.watch_links.of(table.id, table.watch_link)}"
    return {**link(request, page), "local": is_local(request) and not service.shared_url}


async def require_seat(service: Service, table: Table, player: str | None) -> None:
    """Refuse a player whom somebody at the table has blocked."""
    if player:
        await service.database.read(partial(blocking.require_seat, table=table, player=player))


async def invitable(service: Service, player: str | None) -> dict[str, str]:
    """Names by id. With no door anyone can become a player, so only friends know of each other."""
    if service.door == "open":
        return await service.database.read(partial(friends.of, player=player or ""))
    everyone = await service.database.read(members.in_good_standing) if player else {}
    return {id_: name for id_, name in everyone.items() if id_ != player}
