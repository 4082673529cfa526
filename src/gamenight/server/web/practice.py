"""Routes for playing on from a position of a finished game, and for trying a decision again."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Request, Response

from gamenight.core.game import Game, load
from gamenight.core.messages import say
from gamenight.server import wire
from gamenight.server.errors import Conflict, TooLarge
from gamenight.server.limits import SAVE_LENGTH
from gamenight.server.storage import journal, puzzles
from gamenight.server.tables import seating
from gamenight.server.tables.model import Retry, Seat, new_token, token_hash
from gamenight.server.web.context import (
    MEMBERS,
    Caller,
    Calling,
    Seated,
    address_of,
    json_response,
    service_of,
)
from gamenight.server.web.lobby import offered_bot
from gamenight.server.web.records import TAKES_A_RECORD

router = APIRouter()
USUAL_BOT = "normal"


class _Start(msgspec.Struct):
    game: str
    save: str
    bots: list[str | None]
    retry: Retry | None


@router.post("/branches", status_code=201, openapi_extra=TAKES_A_RECORD, dependencies=MEMBERS)
async def branch(
    request: Request,
    caller: Calling,
    move: Annotated[int, Query(ge=0, description="How many of the record's moves stand.")],
    seat: Annotated[int, Query(ge=0, description="Yours. Bots take the others.")],
    bot: Annotated[str | None, Query(max_length=200, description="For all of them.")] = None,
    better: Annotated[
        str | None, Query(max_length=200, description="The review's move, to ask for a verdict.")
    ] = None,
) -> wire.Created:
    """An unrated table that starts from a position of a record, with fresh chance."""
    service_of(request).rates.replays.take(address_of(request))
    record = (await request.body()).decode(errors="replace")
    return await lay_branch(request, caller, record, move, seat, bot, better)


async def lay_branch(
    request: Request,
    caller: Caller,
    record: str,
    move: int,
    seat: int,
    bot: str | None,
    better: str | None,
    puzzle: bool = False,
) -> wire.Created:
    service = service_of(request)
    found = await service.lanes.study("branch", record, True, move=move, seat=seat, better=better)
    start = msgspec.json.decode(found, type=_Start)
    if len(start.save) > SAVE_LENGTH:
        raise TooLarge(say("refuse-branch-size"))
    if start.retry:
        start.retry.puzzle = puzzle
    state = load(start.game).from_json(start.save)
    level = None if bot is None else await offered_bot(service, bot, start.game, caller)
    bots = [level or (was if was in service.lanes.levels else USUAL_BOT) for was in start.bots]
    settings = {"position": state, "retry": start.retry, "hints": not puzzle}
    return await lay_practice(request, caller, state.game, state.options, bots, seat, **settings)


async def lay_practice(
    request: Request,
    caller: Caller,
    game: Game,
    options: Mapping[str, Any],
    bots: Sequence[str | None],
    seat: int,
    **settings: Any,
) -> wire.Created:
    """A table of bots, one of whose seats the caller takes."""
    service, player, token = service_of(request), caller.player, new_token()
    seats = [Seat(bot=bot) for bot in bots]
    name, mine = (player.name, [player.id]) if player else (f"Player {seat + 1}", [])
    seats[seat] = Seat(name, token_hash=token_hash(token), players=mine)
    draft = seating.lay_table(game, options, seats, service.uptime.now(), **settings)
    await service.admit_table(address_of(request), draft.table)
    await service.tables.create(draft)
    keys: list[wire.SeatKey] = [{"seat": number} for number in range(len(seats))]
    keys[seat]["token"] = token
    return {"id": draft.table.id, "seats": keys}


@router.get("/tables/{table_id}/verdict", response_model=wire.Verdict)
async def verdict(visit: Seated, request: Request) -> Response:
    """Your first move at this table, against the one that it replaces and the best.

    At a puzzle, the grade `best` solves it.
    """
    retry, service = visit.table.retry, visit.service
    if retry is None:
        raise Conflict(say("refuse-no-retry"))
    service.rates.replays.take(address_of(request))
    entries = await service.database.read(
        partial(journal.positions, table_id=visit.table.id, start=0)
    )
    tried = next((entry.move for entry in entries if entry.seat == visit.seat), None)
    if tried is None:
        raise Conflict(say("refuse-untried"))
    start = load(visit.table.game).from_json(entries[0].state or "")
    moves = {"tried": tried, "played": retry.played, "better": retry.better}
    judged = await service.lanes.verdict(start, visit.seat, moves, visit.messages)
    if retry.puzzle and msgspec.json.decode(judged)["grade"] == "best":
        owner = visit.table.seats[visit.seat].owner or ""
        await service.database.write(
            partial(puzzles.solve, player=owner, practice_id=visit.table.id)
        )
    return json_response(judged)
