"""Routes that make tables and seat people."""

import time
from functools import partial

import segno
from fastapi import APIRouter, Request, Response

from gamenight.core.rules.events import Event
from gamenight.server import wire
from gamenight.server.tables import seating, settings
from gamenight.server.tables.model import Draft, Seat, new_token, token_hash
from gamenight.server.web import bodies
from gamenight.server.web.context import Seated, Visiting, address_of, service_of

router = APIRouter()
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@router.post("/tables", status_code=201)
async def create_table(body: bodies.NewTable, request: Request) -> wire.Created:
    """Play starts when no seat is open. The first named seat is the host."""
    service = service_of(request)
    keys: list[wire.SeatKey] = []
    seats = []
    for number, wanted in enumerate(body.seats):
        token = new_token() if wanted.name and wanted.bot is None else None
        keys.append({"seat": number, "token": token} if token else {"seat": number})
        seats.append(Seat(name=wanted.name, bot=wanted.bot, token_hash=token and token_hash(token)))
    extras = body.model_dump(include={"hints", "clock", "guided"})
    draft = seating.lay_table(body.game, body.options or {}, seats, time.time(), **extras)
    service.admit_table(address_of(request), any(seat.bot for seat in seats))
    await service.hub.create(draft)
    return {"id": draft.table.id, "seats": keys}


@router.post("/tables/{table_id}/join")
async def join(visit: Visiting, body: bodies.Join) -> wire.SeatKey:
    seat, token = await visit.service.hub.change(visit.room, partial(seating.join, name=body.name))
    return {"seat": seat, "token": token}


@router.get("/tables/{table_id}/invitation")
async def invitation(visit: Visiting, request: Request) -> wire.Invitation:
    """The link to share, and its QR code as a data URL."""
    local = request.url.hostname in _LOOPBACK
    base = (visit.service.lan_url if local else None) or str(request.base_url)[:300]
    url = f"{base.rstrip('/')}/t/{visit.room.table.id}"
    code = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
    return {"url": url, "qr": code, "local": local and not visit.service.lan_url}


@router.post("/tables/{table_id}/start", response_model=wire.Picture)
async def start(visit: Seated, body: bodies.Start) -> Response:
    """The host fills the open seats with bots."""
    fill = partial(seating.fill_with_bots, seat=visit.seat, level=body.bot)
    await visit.service.hub.change(visit.room, fill)
    return visit.picture()


@router.post("/tables/{table_id}/settings", response_model=wire.Picture)
async def change_settings(visit: Seated, body: bodies.Settings) -> Response:
    """Any seat may pause the clock; the rest is for the host."""

    def edit(draft: Draft) -> None:
        if body.hints is not None:
            settings.allow_hints(draft, visit.seat, body.hints)
        if "clock" in body.model_fields_set:
            settings.set_clock(draft, visit.seat, body.clock)
        if body.paused is not None:
            settings.pause(draft, visit.seat, body.paused)

    await visit.service.hub.change(visit.room, edit)
    return visit.picture()


@router.post("/tables/{table_id}/away", response_model=wire.Picture)
async def away(visit: Seated, body: bodies.Absence) -> Response:
    """Let a bot mind your seat, or come back to it."""
    edit = partial(seating.set_away, number=visit.seat, why="left" if body.away else None)
    await visit.service.hub.change(visit.room, edit)
    return visit.picture()


@router.post("/tables/{table_id}/chat", status_code=204)
async def chat(visit: Seated, body: bodies.Chat) -> None:
    visit.service.chats.take(f"{visit.room.table.id}/{visit.seat}")
    said = Event("table-chat", visit.seat, "", {"message": body.text})
    await visit.service.hub.change(visit.room, lambda draft: draft.write([said]))


@router.post("/tables/{table_id}/rematch")
async def rematch(visit: Seated, request: Request) -> wire.Rematch:
    """A new table with the same seats, which the same tokens open."""
    hub = visit.service.hub
    visit.service.admit_table(address_of(request), any(s.bot for s in visit.room.table.seats))
    finished = await hub.change(visit.room, partial(seating.call_rematch, seat=visit.seat))
    assert finished.rematch
    await hub.create(seating.rematch(finished, finished.rematch, time.time()))
    return {"id": finished.rematch}
