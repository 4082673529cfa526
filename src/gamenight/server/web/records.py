"""Routes for finished games: records, replays, reviews and a player's export."""

import asyncio
import contextlib
import json
import tempfile
import zipfile
from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import structs
from starlette.background import BackgroundTask

from gamenight.core.errors import GameError
from gamenight.core.formats.records import Record, Step
from gamenight.core.game import load
from gamenight.core.messages import say
from gamenight.core.presenting.ending import RESIGNATION
from gamenight.server import wire
from gamenight.server.errors import Conflict, Unavailable
from gamenight.server.players import home
from gamenight.server.storage import house_rules, journal, places, rule_sets, tables
from gamenight.server.storage.database import Database
from gamenight.server.tables import days, ending
from gamenight.server.tables.model import Entry, Table
from gamenight.server.web.context import (
    MEMBERS,
    Known,
    Visiting,
    address_of,
    json_response,
    service_of,
    wants_messages,
)

router = APIRouter()
UPLOADS = ("/api/replays", "/api/reviews", "/api/branches")
WHO_PLAYS = (RESIGNATION, "table-away", "table-back", "table-leave")
"""The events of a table that its record keeps: when a bot took a person's seat, and until when."""
TAKES_A_RECORD = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": {}}}}
}


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def record(visit: Visiting, request: Request) -> Response:
    """The record, once the game is over: it holds the seed and every secret."""
    if visit.table.status != "over":
        raise Conflict(say("refuse-early-record"))
    visit.service.rates.records.take(address_of(request))
    return json_response(await record_of(visit.service.database, visit.table))


@router.get("/me/export", response_class=StreamingResponse)
async def export(player: Known, request: Request) -> Response:
    """A ZIP file of your name, figures and house rules, and the record of each finished game."""
    service, file = service_of(request), tempfile.TemporaryFile()  # noqa: SIM115 - closed once sent
    database = service.database
    service.rates.exports.take(player.id)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        stats = await database.read(partial(home.stats, player=player.id))
        rules = await database.read(partial(house_rules.of, player=player.id))
        about = {"name": player.name, **stats, "house_rules": rules}
        about["rule_sets"] = await database.read(partial(rule_sets.of, player=player.id))
        archive.writestr("player.json", json.dumps(about, indent=1))
        for table_id in await database.read(partial(places.table_ids, player=player.id)):
            row = await database.read(partial(tables.fetch, table_id=table_id))
            try:
                if row and (table := tables.parse(row.document)).status == "over":
                    name, text = f"{table.game}-{table_id}.json", await record_of(database, table)
                    await asyncio.to_thread(archive.writestr, name, text)
            except Unavailable:
                raise
            except GameError as error:
                archive.writestr(f"{table_id}.txt", str(error))
    file.seek(0)
    return StreamingResponse(
        iter(partial(file.read, 2**16), b""),
        media_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="gamenight.zip"'},
        background=BackgroundTask(file.close),
    )


async def record_of(database: Database, table: Table) -> str:
    if days.is_sealed(table):
        raise Conflict(say("refuse-daily-record"))
    entries = await database.read(partial(journal.entries, table_id=table.id))
    return await asyncio.to_thread(_write_out, table, entries)


def _write_out(table: Table, entries: Iterable[Entry]) -> str:
    game, steps = load(table.game), list[Step]()
    for entry in entries:
        if entry.state:
            steps.append(entry.step(game))
        elif steps and (told := [event for event in entry.events if event.kind in WHO_PLAYS]):
            steps[-1] = steps[-1]._replace(events=[*steps[-1].events, *told])
    seats = [structs.asdict(seat) for seat in table.seats]
    return Record(table.seed, seats, steps, ending.of(table, steps[-1].state)).to_json()


@router.post(
    "/replays", response_model=wire.Replay, openapi_extra=TAKES_A_RECORD, dependencies=MEMBERS
)
async def replay(request: Request, seat: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """Every position of a record, as one seat or a spectator saw it."""
    return await _study(request, "replay", seat=seat, retell=wants_messages(request))


@router.post(
    "/reviews", response_model=wire.ReviewInfo, openapi_extra=TAKES_A_RECORD, dependencies=MEMBERS
)
async def review(request: Request) -> Response:
    """The costliest decisions in a record."""
    return await _study(request, "review")


async def _study(request: Request, job: str, **arguments: object) -> Response:
    """The work stops when its client hangs up."""
    service = service_of(request)
    service.rates.replays.take(address_of(request))
    text = (await request.body()).decode(errors="replace")
    work = asyncio.create_task(service.lanes.study(job, text, wants_messages(request), **arguments))
    hung_up = asyncio.ensure_future(request.receive())
    hung_up.add_done_callback(lambda _: work.cancel())
    try:
        with contextlib.suppress(asyncio.CancelledError):
            return json_response(await work)
        return Response(status_code=204)
    finally:
        hung_up.cancel()
