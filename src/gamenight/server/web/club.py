"""Routes for the club's page: its door, its tables, its members and the daily deal."""

from datetime import date
from functools import partial
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Request

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.server import pictures
from gamenight.server.club import daily, wire
from gamenight.server.errors import Conflict, Forbidden, NotFound
from gamenight.server.service import Service
from gamenight.server.storage import blocks, dailies, invitations, listings
from gamenight.server.storage.tables import parse
from gamenight.server.tables import days
from gamenight.server.tables.model import barring
from gamenight.server.web import bodies
from gamenight.server.web.company import invitable
from gamenight.server.web.context import MEMBERS, RATIONED, Calling, Known, address_of, service_of
from gamenight.server.wire import Rematch

router = APIRouter(prefix="/club")


@router.get("")
async def club(request: Request) -> wire.Club:
    service = service_of(request)
    return {"door": service.door, "turn_alerts": "turns" in service.tables.alerts.destinations}


@router.post("/invitation", dependencies=RATIONED)
async def look_at_invitation(body: bodies.Key, request: Request) -> wire.Welcome:
    """Whether a key still opens the door. This does not use it."""
    return {"name": (await invitation_by_key(service_of(request), body.key)).name}


@router.get("/tables", dependencies=MEMBERS)
async def listed_tables(caller: Calling, request: Request) -> wire.ClubTables:
    """Listed tables with an open seat, and those being played; but none that would refuse you."""
    service, me = service_of(request), caller.player_id

    def listed(connection: sa.Connection, open: bool) -> list[wire.ClubTable]:
        shunned = {*blocks.against(connection, me), *blocks.by(connection, [me])} if me else set()
        found: list[wire.ClubTable] = []
        for row in listings.latest(connection, open):
            try:
                table = parse(row.document)
            except GameError:
                continue
            yours = me in table.players()
            if not yours and (shunned & table.players() or barring(me) in table.barred):
                continue
            watch = service.watch_links.of(table.id, table.watch_link)
            found.append(
                {
                    "id": table.id if open or yours else watch,
                    "game": table.game,
                    "seats": [pictures.seat_info(seat) for seat in table.seats],
                    "modules": (table.variant or {}).get(MODULES, []),
                    "house_rules": "rules" in table.marks,
                    "yours": yours,
                    "updated_at": row.updated_at,
                }
            )
        return found

    return await service.database.read(
        lambda connection: {
            "tables": listed(connection, True),
            "playing": listed(connection, False),
        }
    )


@router.get("/members", dependencies=MEMBERS)
async def members(caller: Calling, request: Request) -> wire.Members:
    """Those whom you can invite: the other members or, with no door, your friends."""
    service, me = service_of(request), caller.player_id
    names = await invitable(service, me)
    blocked = await service.database.read(partial(blocks.by, blockers=[me or ""]))
    return {"members": [{"id": id_, "name": names[id_]} for id_ in names if id_ not in blocked]}


@router.get("/daily", dependencies=MEMBERS)
async def daily_results(caller: Calling, request: Request, day: date | None = None) -> wire.Daily:
    """Today's game and results, or an earlier day's."""
    if day and not date(2000, 1, 1) <= day <= days.today():
        raise NotFound(say("refuse-no-day"))
    page = partial(daily.page, day=day or days.today(), player=caller.player_id or "")
    return await service_of(request).database.read(page)


@router.post("/daily")
async def play_daily(player: Known, request: Request) -> Rematch:
    """Your table for today's deal: a new one the first time, and then the same."""
    service, day = service_of(request), days.today()
    mine = partial(daily.page, day=day, player=player.id)
    if not (await service.database.read(mine))["tried"]:
        draft = daily.lay_table(day, service.secret, player, service.uptime.now())
        await service.admit_table(address_of(request), draft.table)
        claim = partial(dailies.claim, day=day, player=player.id, table_id=draft.table.id)
        await service.tables.create(draft, claim=claim)
    if table_id := (await service.database.read(mine))["table"]:
        return {"id": table_id}
    raise Conflict(say("refuse-daily-again"))


async def invitation_by_key(service: Service, key: str) -> Any:
    found = await service.database.read(partial(invitations.valid, key=key.strip()))
    if not found:
        raise Forbidden(say("refuse-invitation"))
    return found[0]
