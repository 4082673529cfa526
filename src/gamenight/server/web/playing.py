"""Routes for a game in progress."""

import asyncio
from collections.abc import Sequence
from functools import partial

from fastapi import APIRouter, Request, Response

from gamenight.core.game import Game
from gamenight.core.messages import say, who
from gamenight.core.secret_moves import before_secret_moves
from gamenight.server import pictures, wire
from gamenight.server.encoding import encode
from gamenight.server.errors import Forbidden
from gamenight.server.storage import journal
from gamenight.server.tables import play, windows
from gamenight.server.tables.model import Draft, Entry
from gamenight.server.tables.undo import SECRET_MOVES
from gamenight.server.web import bodies
from gamenight.server.web.context import (
    RATIONED,
    Seated,
    Visit,
    Visiting,
    address_of,
    json_response,
)

router = APIRouter()
MISSED_MOVES = 150


@router.get("/tables/{table_id}", response_model=wire.Picture)
async def picture(visit: Visiting) -> Response:
    """The table as the token's seat sees it, or as a spectator does."""
    return visit.picture()


@router.post("/tables/{table_id}/moves", response_model=wire.Picture)
async def move(visit: Seated, body: bodies.Move) -> Response:
    """Answers once the move is on disk. Sending the same prompt and move again is harmless."""
    return json_response(await make_move(visit, body))


async def make_move(visit: Visit, body: bodies.Move) -> bytes:
    visit = _asked(visit, body.prompt)
    try:
        await visit.change(
            partial(play.move, seat=visit.seat, prompt=body.prompt, name=body.move), vital=True
        )
    except play.StalePrompt:
        earlier = partial(journal.answer_to, table_id=visit.table.id, prompt=body.prompt)
        seat, made = await visit.service.database.read(earlier)
        if seat not in visit.yours or made.replace(" ", "") != "".join(body.move.lower().split()):
            raise
        visit = visit._replace(viewer=seat)
    return visit.shown()


@router.post("/tables/{table_id}/asking", response_model=wire.Picture, dependencies=RATIONED)
async def when_to_ask(visit: Seated, body: bodies.WhenToAsk) -> Response:
    """Say which chances to act out of turn you want. The table passes the others for you."""
    await visit.change(partial(windows.set_asking, number=visit.seat, asking=body.asking))
    return visit.picture()


@router.post("/tables/{table_id}/hint", response_model=wire.Hint)
async def hint(visit: Seated, body: bodies.Prompt) -> Response:
    """The best few turns and why, judged on what the seat knows. The log shows that it asked."""
    visit = _asked(visit, body.prompt)
    seat, service = visit.seat, visit.service
    if not visit.table.hints:
        raise Forbidden(say("refuse-hints-off"))
    game = play.check_prompt(visit.opened.draft(), seat, body.prompt).game
    service.rates.hints.take(f"{visit.table.id}/{seat}")
    now = visit.table.version + 1
    latest = partial(journal.positions, table_id=visit.table.id, start=now, before=SECRET_MOVES)
    entries = [entry for entry in await service.database.read(latest) if entry.version < now]
    state = await asyncio.to_thread(
        lambda: before_secret_moves([entry.step(game) for entry in entries], seat)
    )
    advice = await service.lanes.hint(state, seat, visit.messages)

    def note(draft: Draft) -> None:
        draft.table.mark("hints", seat)
        draft.announce("hint", seat, say("table-hint", seat=who(seat)))

    await visit.change(note)
    return json_response(advice)


@router.get("/tables/{table_id}/missed", response_model=wire.Missed)
async def missed(visit: Seated, request: Request) -> Response:
    """What has happened since your own last move, position by position, as your seat saw it."""
    visit.service.rates.records.take(address_of(request))
    state, start = visit.opened.state, visit.table.seats[visit.seat].last_move + 1
    if state is None:
        return json_response(encode({"moves": []}))
    since = partial(journal.positions, table_id=visit.table.id, start=start, most=MISSED_MOVES)
    entries = await visit.service.database.read(since)
    return json_response(await asyncio.to_thread(_seen, state.game, entries, visit))


def _seen(game: Game, entries: Sequence[Entry], visit: Visit) -> bytes:
    seat = visit.seat
    states = [game.from_json(entry.state or "") for entry in entries]
    moves: list[wire.MissedMove] = [
        {
            "version": entry.version,
            "view": state.view(seat),
            "to_act": list(state.to_act),
            "events": pictures.visible(entry.events, seat),
        }
        for entry, state in zip(entries, states, strict=True)
    ]
    return encode({"moves": moves}, visit.messages)


def _asked(visit: Visit, prompt: str) -> Visit:
    """A prompt says which of a player's seats is meant."""
    seats = visit.table.seats
    return visit._replace(
        viewer=next((n for n in visit.yours if seats[n].prompt == prompt), visit.seat)
    )
