"""Routes for finished games: records, replays and reviews."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from gamenight.core.formats.records import Record, Step
from gamenight.core.registry import load
from gamenight.server import wire
from gamenight.server.errors import Conflict
from gamenight.server.tables.model import Entry, Table
from gamenight.server.web.context import Visiting, address_of, json_response, service_of

router = APIRouter()
UPLOADS = ("/api/replays", "/api/reviews")
_TAKES_A_RECORD = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}
}


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def record(visit: Visiting, request: Request) -> Response:
    """The record, once the game is over: it holds the seed and every secret."""
    table = visit.room.table
    if table.status != "over":
        raise Conflict("The record is available once the game is over.")
    visit.service.records.take(address_of(request))
    entries = await visit.service.store.positions(table.id)
    return json_response(await asyncio.to_thread(_record, table, entries))


def _record(table: Table, entries: Sequence[Entry]) -> str:
    game = load(table.game)
    steps = [
        Step(e.seat, e.move, game.from_json(e.state or ""), e.events, e.reseed) for e in entries
    ]
    return Record(table.seed, [seat.model_dump() for seat in table.seats], steps).to_json()


@router.post("/replays", response_model=wire.Replay, openapi_extra=_TAKES_A_RECORD)
async def replay(request: Request, seat: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """Every position of a record, as one seat or a spectator saw it."""
    return await _study(request, "replay", seat=seat)


@router.post("/reviews", response_model=wire.ReviewInfo, openapi_extra=_TAKES_A_RECORD)
async def review(request: Request) -> Response:
    """The costliest decisions in a record."""
    return await _study(request, "review")


async def _study(request: Request, job: str, **arguments: object) -> Response:
    service = service_of(request)
    service.replays.take(address_of(request))
    text = (await request.body()).decode(errors="replace")
    return json_response(await service.minds.study(job, record=text, **arguments))
