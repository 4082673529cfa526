"""Routes that make tables and seat people."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from gamenight.bots.ratings import match
from gamenight.core.errors import unknown
from gamenight.core.game import Game, load
from gamenight.core.messages import say
from gamenight.server import pictures, wire
from gamenight.server.errors import Forbidden
from gamenight.server.players import blocking
from gamenight.server.service import Service
from gamenight.server.storage import journal, results, tables
from gamenight.server.tables import clock, forgetting, onlookers, rematch, seating
from gamenight.server.tables.model import Draft, Said, Seat, new_token, token_hash
from gamenight.server.web import bodies
from gamenight.server.web.company import invitable, require_seat, watch_link
from gamenight.server.web.context import (
    MEMBERS,
    RATIONED,
    Caller,
    Calling,
    Seated,
    Visit,
    Visiting,
    address_of,
    is_local,
    link,
    service_of,
    worded,
)
from gamenight.server.workers.lanes import MATCH

router = APIRouter()


@router.post("/tables", status_code=201, dependencies=MEMBERS)
async def create_table(body: bodies.NewTable, request: Request, caller: Calling) -> wire.Created:
    """Play starts when no seat is open or invited. The first named seat is the host."""
    service, mine = service_of(request), [caller.player.id] if caller.player else []
    keys: list[wire.SeatKey] = []
    seats: list[Seat] = []
    for number, wanted in enumerate(body.seats):
        token = new_token() if wanted.name and wanted.bot is None else None
        keys.append({"seat": number, "token": token} if token else {"seat": number})
        if token:
            name = await service.accounts.seat_name(caller.player_id, wanted.name or "")
            seats.append(Seat(name, token_hash=token_hash(token), players=mine[:]))
        elif wanted.player is not None:
            name = await _invited(service, caller, wanted.player)
            seats.append(Seat(name, players=[wanted.player], invited=True))
        else:
            bot = None if wanted.open else await offered_bot(service, wanted.bot, body.game, caller)
            seats.append(Seat(wanted.name, bot))
    if invited := [seat.player for seat in body.seats if seat.player]:
        await service.database.read(partial(blocking.require_peace, invited=invited, company=mine))
    extras = body.model_dump(include={"hints", "clock", "guided", "listed"})
    extras["chat_open_from"] = 0 if body.open_chat else None
    game = _game(body.game, body.variant)
    draft = seating.lay_table(game, body.options or {}, seats, service.uptime.now(), **extras)
    await service.admit_table(address_of(request), draft.table)
    await service.tables.create(draft)
    own = next((seat.name for seat in seats if seat.token_hash), None)
    await service.accounts.learn_name(caller.player, own)
    return {"id": draft.table.id, "seats": keys}


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(visit: Seated) -> None:
    """For a table that is only yours. Its result stays in your record."""
    keys = visit.caller.keys
    await visit.service.tables.delete(
        visit.opened, lambda table: forgetting.require_only(table, keys.player, keys.seats(table))
    )


@router.post("/tables/{table_id}/join", dependencies=MEMBERS)
async def join(visit: Visiting, body: bodies.Join) -> wire.SeatKey:
    """Take an open seat, or accept an invitation. A player need not give a name."""
    visit.require_own_link()
    player, held = visit.caller.player, visit.yours
    if player and body.name is None and held and not visit.table.seats[held[0]].invited:
        return {"seat": held[0]}  # accepted already, perhaps on another device
    name = player.name if player else None
    if body.name:
        name = await visit.service.accounts.seat_name(visit.caller.player_id, body.name)

    async def sit(draft: Draft) -> tuple[int, str]:
        await require_seat(visit.service, draft.table, visit.caller.player_id)
        return seating.join(draft, name, visit.caller.player_id)

    seat, token = await visit.change(sit)
    await _learn_name(visit, seat, body.name)
    return {"seat": seat, "token": token}


@router.post("/tables/{table_id}/invite", response_model=wire.Picture, dependencies=RATIONED)
async def invite(visit: Seated, body: bodies.Invite) -> Response:
    """Keep an open seat for a member; with no door, for somebody whom you have played with."""
    name = await _invited(visit.service, visit.caller, body.player)

    async def keep(draft: Draft) -> None:
        peace = partial(
            blocking.require_peace, invited=[body.player], company=draft.table.players()
        )
        await visit.service.database.read(peace)
        seating.invite(draft, visit.seat, body.player, name)

    await visit.change(keep)
    return visit.picture()


@router.post("/tables/{table_id}/leave", response_model=wire.Picture)
async def leave(visit: Seated) -> Response:
    """Give up your seat before the game starts, or turn an invitation down."""
    await visit.change(partial(seating.vacate, number=visit.seat, leaving=visit.seat), vital=True)
    return visit.picture()


@router.post("/tables/{table_id}/name", response_model=wire.Picture, dependencies=RATIONED)
async def rename(visit: Seated, body: bodies.Named) -> Response:
    name = await visit.service.accounts.seat_name(visit.table.seats[visit.seat].owner, body.name)
    await visit.change(partial(seating.rename, number=visit.seat, name=name))
    await _learn_name(visit, visit.seat, body.name)
    return visit.picture()


@router.get("/tables/{table_id}/invitation")
async def invitation(visit: Visiting, request: Request) -> wire.Invitation:
    """The link to share, and its QR code as a data URL."""
    if visit.watching:
        return watch_link(visit, request)
    local = is_local(request) and not visit.service.shared_url
    return {**link(request, f"t/{visit.table.id}"), "local": local}


@router.post("/tables/{table_id}/link", dependencies=RATIONED)
async def seat_link(visit: Seated, request: Request) -> wire.Link:
    """A private link to this one seat. A player gets a new token for it, in place of the last."""
    token = visit.caller.token
    if visit.caller.player:
        token = await visit.change(partial(seating.new_seat_token, number=visit.seat))
    return link(request, f"t/{visit.table.id}#seat={token}")


@router.get("/tables/{table_id}/game", response_model=wire.GameDetails)
def table_game(visit: Visiting, request: Request) -> Response:
    """The game with the content that this table plays by."""
    return worded(request, pictures.game_details(_game_of(visit)))


@router.get("/tables/{table_id}/rules")
def table_rulebook(visit: Visiting) -> wire.Rulebook:
    """The rulebook as it reads at this table."""
    return pictures.rulebook(_game_of(visit))


def _game_of(visit: Visiting) -> Game:
    state = visit.opened.state
    game: Game = state.game if state else visit.table.rules()
    return game


@router.post("/tables/{table_id}/start", response_model=wire.Picture)
async def start(visit: Seated, body: bodies.Start) -> Response:
    """The host fills the seats that are open, or not yet accepted, with bots."""
    level = await offered_bot(visit.service, body.bot, visit.table.game, visit.caller)
    await visit.change(partial(seating.fill_with_bots, number=visit.seat, level=level))
    return visit.picture()


@router.post("/tables/{table_id}/settings", response_model=wire.Picture)
async def change_settings(visit: Seated, body: bodies.Settings) -> Response:
    """Any seat may pause the clock; the rest is for the host."""

    def edit(draft: Draft) -> None:
        draft.person(visit.seat)
        if body.listed is not None:
            onlookers.list_table(draft, visit.seat, body.listed)
        if body.open_chat is not None:
            onlookers.open_chat(draft, visit.seat, body.open_chat)
        if body.hints is not None:
            seating.allow_hints(draft, visit.seat, body.hints)
        if "clock" in body.model_fields_set:
            clock.set_to(draft, visit.seat, body.clock)
        if body.paused is not None:
            clock.pause(draft, visit.seat, body.paused)

    await visit.change(edit)
    return visit.picture()


@router.post("/tables/{table_id}/chat", status_code=204)
async def chat(visit: Seated, body: bodies.Chat) -> None:
    visit.service.rates.chats.take(f"{visit.table.id}/{visit.seat}")
    before = partial(journal.was_said, table_id=visit.table.id, seat=visit.seat, key=body.key or "")

    async def say(draft: Draft) -> None:
        if not body.key or not await visit.service.database.read(before):
            draft.say(Said(visit.seat, body.text, visit.caller.player_id, body.key))

    await visit.change(say)


@router.post("/tables/{table_id}/rematch", dependencies=MEMBERS)
async def call_rematch(
    visit: Seated, request: Request, body: bodies.NextGame | None = None
) -> wire.Rematch:
    """A new table that the same tokens open, for this game or another. It waits for the others.

    Once one of them has called for it, the rest come to that table, whichever game they name.
    """
    service, caller = visit.service, visit.caller
    if body is None or body.game is None:
        game, options = visit.table.rules(), visit.table.options
    else:
        game, options = _game(body.game, body.variant), body.options or {}

    async def call(draft: Draft) -> None:
        table = draft.table
        if await service.database.read(partial(tables.fetch, table_id=table.rematch or "")):
            return
        await service.admit_table(address_of(request), table)  # there was none, or it is deleted
        callers = [caller.player.id] if caller.player else table.seats[visit.seat].holders
        unwelcome = partial(blocking.unwelcome, table=table, callers=callers)
        rematch.call(draft, visit.seat, game, options, await service.database.read(unwelcome))

    async def come(draft: Draft) -> None:
        name, held = caller.player.name if caller.player else None, caller.keys.seats(draft.table)
        if held and draft.table.status == "waiting":
            await require_seat(service, draft.table, caller.player_id)
        seating.arrive(draft, held, caller.player_id, name)

    await visit.change(call)
    again = await service.tables.open(visit.table.rematch or "")
    await service.tables.change(again, come)
    return {"id": again.table.id}


def _game(game_id: str, variant: dict[str, Any] | None) -> Game:
    return load(game_id).variant(variant) if variant else load(game_id)


async def offered_bot(service: Service, bot: str | None, game: str, caller: Caller) -> str:
    """A request can pick a bot by its name, and never name code."""
    if bot == MATCH:
        mine = partial(results.last_rated, player=caller.player_id or "", game=game)
        last = await service.database.read(mine)
        return match(game, round(last.rating) if last else None)
    if bot is None or bot not in service.lanes.levels:
        raise unknown("bot", bot, [MATCH, *service.lanes.levels])
    return bot


async def _learn_name(visit: Visit, seat: int, name: str | None) -> None:
    if visit.yours[:1] == (seat,):  # the others are other people's, at the same device
        await visit.service.accounts.learn_name(visit.caller.player, name)


async def _invited(service: Service, caller: Caller, player: str) -> str:
    """The name of somebody whom the caller may invite."""
    known = await invitable(service, caller.player_id)
    if player not in known:
        raise Forbidden(say("refuse-no-member" if service.door == "members" else "refuse-stranger"))
    return known[player]
