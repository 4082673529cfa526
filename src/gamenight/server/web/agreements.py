"""Routes for what people settle between them: undo, absence, giving up and lost seats."""

from functools import partial

from fastapi import APIRouter, Request, Response

from gamenight.core.messages import say
from gamenight.server import wire
from gamenight.server.errors import Conflict
from gamenight.server.storage import journal
from gamenight.server.tables import absence, ending, recovery, seating, undo
from gamenight.server.tables.model import Draft, Entry
from gamenight.server.web import bodies
from gamenight.server.web.company import require_seat
from gamenight.server.web.context import MEMBERS, RATIONED, Seated, Visit, Visiting, link

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/undo", response_model=wire.Picture)
async def ask_to_undo(visit: Seated) -> Response:
    """Take back your last move: at once if that is free, else when the others agree."""

    async def edit(draft: Draft) -> None:
        last = partial(journal.last_move, table_id=draft.table.id, seat=visit.seat)
        undo.request(
            draft, visit.seat, await _history(visit, await visit.service.database.read(last))
        )

    await visit.change(edit)
    return visit.picture()


@router.post("/undo/answer", response_model=wire.Picture)
async def answer_undo(visit: Seated, body: bodies.Answer) -> Response:
    async def edit(draft: Draft) -> None:
        vote = draft.table.vote
        undo.answer(
            draft, visit.seat, body.agree, await _history(visit, vote.version if vote else None)
        )

    await visit.change(edit)
    return visit.picture()


async def _history(visit: Visit, version: int | None) -> list[Entry]:
    if version is None:
        return []
    around = partial(journal.positions, start=version, before=undo.SECRET_MOVES)
    return await visit.service.database.read(partial(around, table_id=visit.table.id))


@router.post("/away", response_model=wire.Picture)
async def away(visit: Seated, body: bodies.Absence) -> Response:
    """Let a bot mind your seat while others play on, or come back to it."""

    def edit(draft: Draft) -> None:
        if draft.table.status == "playing":
            seating.arrive(draft, [visit.seat])
        (absence.leave if body.away else absence.come_back)(draft, visit.seat)

    await visit.change(edit, vital=True)
    return visit.picture()


@router.post("/stand-in", response_model=wire.Picture)
async def stop_waiting(visit: Seated, body: bodies.OtherSeat) -> Response:
    """Hand a seat that the `presence` frame lists as `absent` to a bot."""

    def edit(draft: Draft) -> None:
        absent = visit.service.presence.absent(visit.opened)
        absence.hand_to_bot(draft, visit.seat, body.seat, absent)

    await visit.change(edit, vital=True)
    return visit.picture()


@router.post("/resign", response_model=wire.Picture)
async def resign(visit: Seated) -> Response:
    await visit.change(partial(ending.resign, number=visit.seat), vital=True)
    return visit.picture()


@router.post("/abandon", response_model=wire.Picture, dependencies=RATIONED)
async def abandon(visit: Seated, body: bodies.Answer) -> Response:
    """Propose to end the game with no result, or answer such a proposal."""
    await visit.change(partial(ending.abandon, number=visit.seat, agree=body.agree))
    return visit.picture()


@router.post("/recovery", dependencies=RATIONED)
async def ask_for_recovery(visit: Seated, body: bodies.OtherSeat, request: Request) -> wire.Link:
    """A one-time link for somebody who has lost their seat. Asking again shows it again."""
    limits, token = visit.service.limits, visit.caller.token or ""
    ask = partial(recovery.request, number=visit.seat, lost=body.seat, token=token, limits=limits)
    return link(request, f"t/{visit.table.id}#recover={await visit.change(ask)}")


@router.post("/recovery/answer", response_model=wire.Picture)
async def answer_recovery(visit: Seated, body: bodies.Answer) -> Response:
    await visit.change(partial(recovery.answer, number=visit.seat, agree=body.agree))
    return visit.picture()


@router.post("/recovery/open", dependencies=MEMBERS)
async def open_recovery(visit: Visiting, body: bodies.Key) -> wire.SeatKey:
    """Use the link's key. It gives that seat, and nothing else of its owner's."""
    visit.require_own_link()

    async def edit(draft: Draft) -> tuple[int, str]:
        await require_seat(visit.service, draft.table, visit.caller.player_id)
        asked, presence = draft.table.recovery, visit.service.presence
        if asked and asked.lost in presence.looking(draft.table.id, visit.opened):
            raise Conflict(say("refuse-not-lost"))
        return recovery.redeem(draft, body.key, visit.caller.player_id, bool(visit.yours))

    seat, token = await visit.change(edit)
    return {"seat": seat, "token": token}
