"""Routes for a game in progress."""

from functools import partial

from fastapi import APIRouter, Response

from gamenight.core.presenting.words import who
from gamenight.server import wire
from gamenight.server.errors import Forbidden
from gamenight.server.tables import play, undo
from gamenight.server.tables.model import Draft
from gamenight.server.web import bodies
from gamenight.server.web.context import Seated, Visiting, json_response

router = APIRouter()


@router.get("/tables/{table_id}", response_model=wire.Picture)
async def picture(visit: Visiting) -> Response:
    """The table as the token's seat sees it, or as a spectator does."""
    return visit.picture()


@router.post("/tables/{table_id}/moves", response_model=wire.Picture)
async def move(visit: Seated, body: bodies.Move) -> Response:
    """Answers once the move is on disk. Sending the same prompt and move again is harmless."""
    edit = partial(play.move, seat=visit.seat, prompt=body.prompt, name=body.move)
    try:
        await visit.service.hub.change(visit.room, edit)
    except play.StalePrompt:
        made = await visit.service.store.answer_to(visit.room.table.id, visit.seat, body.prompt)
        if made is None or made.replace(" ", "") != "".join(body.move.lower().split()):
            raise
    return visit.picture()


@router.post("/tables/{table_id}/undo", response_model=wire.Picture)
async def ask_to_undo(visit: Seated) -> Response:
    """Take back your last move: at once if that is free, else when the others agree."""
    store = visit.service.store

    async def edit(draft: Draft) -> None:
        version = await store.last_move(draft.table.id, visit.seat)
        tail = await store.positions(draft.table.id, version) if version else []
        undo.request(draft, visit.seat, tail)

    await visit.service.hub.change(visit.room, edit)
    return visit.picture()


@router.post("/tables/{table_id}/undo/answer", response_model=wire.Picture)
async def answer_undo(visit: Seated, body: bodies.Answer) -> Response:
    async def edit(draft: Draft) -> None:
        vote = draft.table.vote
        tail = await visit.service.store.positions(draft.table.id, vote.version) if vote else []
        undo.answer(draft, visit.seat, body.agree, tail)

    await visit.service.hub.change(visit.room, edit)
    return visit.picture()


@router.post("/tables/{table_id}/hint", response_model=wire.Hint)
async def hint(visit: Seated, body: bodies.Prompt) -> Response:
    """The best few moves, judged on what the seat knows. The log shows that it asked."""
    seat, service = visit.seat, visit.service
    if not visit.room.table.hints:
        raise Forbidden("The host has turned hints off.")
    state = play.check_prompt(visit.room.draft(), seat, body.prompt)
    service.hints.take(f"{visit.room.table.id}/{seat}")
    advice = await service.minds.hint(state, seat)
    note = f"{who(seat)} takes a hint."
    await service.hub.change(visit.room, lambda draft: draft.announce("hint", seat, note))
    return json_response(advice)
