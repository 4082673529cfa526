"""The WebSockets: a table's picture and events on every change, and news for a home page.

A socket speaks for its `Authorization` header or its page's cookie. A browser cannot set that
header and tokens stay out of URLs, so a `Hello` message can show a token instead.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from functools import partial
from urllib.parse import urlsplit

import sqlalchemy as sa
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.websockets import WebSocketState

from gamenight.core.messages import say
from gamenight.core.rules.events import Event
from gamenight.server.encoding import encode
from gamenight.server.errors import Forbidden, NoToken, Refusal, TooMany
from gamenight.server.live.followers import Follower, Keys
from gamenight.server.live.open_table import OpenTable
from gamenight.server.players.accounts import NEWS
from gamenight.server.service import Service
from gamenight.server.storage import blocks, journal
from gamenight.server.tables import absence, clock, seating
from gamenight.server.tables.model import Draft
from gamenight.server.web.bodies import Hello
from gamenight.server.web.context import (
    Caller,
    address_of,
    choose_seat,
    holder_of,
    identify,
    service_of,
    visit_table,
    wants_messages,
)

router = APIRouter()
PONG = '{"type":"pong"}'
REFUSED = 4000
"""A socket is closed with this plus the HTTP status of the refusal."""
DOOR_SECONDS = 3
"""How long a socket that finds no room to watch may take to show a seat's token."""


@router.websocket("/tables/{table_id}/live")
async def follow_table(
    socket: WebSocket,
    table_id: str,
    seat: int | None = None,
    looking: bool = True,
    anonymous: bool = False,
) -> None:
    """An `anonymous` socket ignores its cookie, for a screen that the whole room sees."""
    async with _explaining(socket):
        await _follow_table(socket, table_id, seat, looking, anonymous)


async def _follow_table(
    socket: WebSocket, table_id: str, seat: int | None, looking: bool, anonymous: bool
) -> None:
    service = service_of(socket)
    caller = Caller() if anonymous else await identify(service, socket)
    visit = await visit_table(service, caller, table_id, None, wants_messages(socket))
    opened, held = visit.opened, visit.yours
    follower = Follower(
        visit.caller.keys, looking=looking, messages=visit.messages, watching=visit.watching
    )
    async with _connected(socket, follower, seated=bool(held)) as messages:
        try:
            if not held and _is_crowded(service, opened, follower):
                await _show_tokens(service, opened, follower, await _at_the_door(messages))
            else:
                await _follow(service, opened, follower, seat if seat in held else None)
            async for hello in messages:
                await _hear(service, opened, follower, hello)
        finally:
            service.presence.absent(opened)  # which notes who was looking until now
            opened.followers.discard(follower)
            service.followers_changed(opened)


@router.websocket("/me/live")
async def follow_home(socket: WebSocket) -> None:
    async with _explaining(socket):
        await _follow_home(socket)


async def _follow_home(socket: WebSocket) -> None:
    service = service_of(socket)
    player = (await identify(service, socket)).player_id
    if player is None:
        raise NoToken("This needs a player's token.")
    follower, at_home = Follower(Keys(player=player)), service.accounts.at_home
    async with _connected(socket, follower, seated=False) as messages:
        at_home.setdefault(player, set()).add(follower)
        try:
            follower.send(NEWS)
            async for _ in messages:
                pass
        finally:
            at_home[player].discard(follower)
            if not at_home[player]:
                del at_home[player]


@contextlib.asynccontextmanager
async def _explaining(socket: WebSocket) -> AsyncIterator[None]:
    """A page can read a refusal only after the handshake. Programs get a status in its place."""
    _check_origin(socket)
    try:
        yield
    except Refusal as refusal:
        shaking_hands = socket.application_state == WebSocketState.CONNECTING
        if shaking_hands and "origin" not in socket.headers:
            raise
        service_of(socket).refusals.note(socket, refusal.status, refusal.message)
        with contextlib.suppress(RuntimeError, WebSocketDisconnect):
            if shaking_hands:
                await socket.accept()
            if wants_messages(socket):  # a reason for closing has no room for one
                frame = {"type": "refusal", "detail": refusal.message}
                await socket.send_text(encode(frame, True).decode())
            await socket.close(REFUSED + refusal.status, str(refusal)[:120])
    except WebSocketDisconnect:
        pass


def _check_origin(socket: WebSocket) -> None:
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "")
    with contextlib.suppress(ValueError):
        if origin is None or urlsplit(origin).netloc.lower() == host.lower():
            return
    raise Forbidden("Another site's page may not follow this table.")


@contextlib.asynccontextmanager
async def _connected(
    socket: WebSocket, follower: Follower, seated: bool
) -> AsyncIterator[AsyncIterator[Hello]]:
    """Onlookers and seated people are counted apart, so that the first keep nobody out."""
    service = service_of(socket)
    counts = [(address_of(socket), seated), ("", seated)]
    if service.sockets[counts[0]] >= service.limits.sockets_per_address:
        raise TooMany(say("refuse-connections"))
    if service.sockets[counts[1]] >= service.limits.sockets:
        raise TooMany(say("refuse-no-connection"))
    service.sockets.update(counts)
    sending = asyncio.create_task(_send(socket, follower))
    try:
        await socket.accept()
        yield _messages(socket, follower)
    finally:
        sending.cancel()
        for count in counts:
            service.sockets[count] -= 1
            if not service.sockets[count]:
                del service.sockets[count]


async def _messages(socket: WebSocket, follower: Follower) -> AsyncIterator[Hello]:
    while (message := await socket.receive())["type"] == "websocket.receive":
        service_of(socket).rates.requests.take(address_of(socket))
        try:
            hello = Hello.model_validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal('Send {"token": ...} or {"ping": true}.') from None
        if hello.ping:
            follower.send(PONG)
        else:
            yield hello


async def _send(socket: WebSocket, follower: Follower) -> None:
    with contextlib.suppress(RuntimeError, WebSocketDisconnect):
        while (text := await follower.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close(1013, "Connect again.")


async def _at_the_door(messages: AsyncIterator[Hello]) -> Hello:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(DOOR_SECONDS):
            async for hello in messages:
                if hello.token is not None:
                    return hello
    return Hello()


def _is_crowded(service: Service, opened: OpenTable, follower: Follower) -> bool:
    """Spectators have the table's allowance between them, and each seat has it too."""
    alike = sum(other.holds == follower.holds for other in opened.followers - {follower})
    return alike >= service.limits.sockets_per_table


async def _hear(service: Service, opened: OpenTable, follower: Follower, hello: Hello) -> None:
    if hello.looking is not None:
        service.presence.absent(opened)
        follower.looking = hello.looking
        service.followers_changed(opened, always=False)
        await _welcome(service, opened, follower)
    elif hello.shown is not None:
        if (seat := follower.seat) is not None:
            await service.tables.change(
                opened, partial(clock.shown, number=seat, prompt=hello.shown)
            )
    elif "seat" in hello.model_fields_set and hello.token is None:
        await _follow(service, opened, follower, hello.seat)
    else:
        await _show_tokens(service, opened, follower, hello)


async def _show_tokens(
    service: Service, opened: OpenTable, follower: Follower, hello: Hello
) -> None:
    tokens = [token for token in (hello.token, *hello.also) if token is not None]
    if tokens and follower.watching:
        raise Forbidden(say("refuse-watching"))
    callers = [await holder_of(service, token) for token in tokens]
    held = [caller.seats(opened.table) for caller in callers]
    follower.keys = Keys(
        tuple(hashed for caller in callers for hashed in caller.keys.tokens),
        next((caller.player_id for caller in callers if caller.player), None),
    )
    own = held[0] if hello.token is not None else ()
    seat = choose_seat(opened.table, own, None) if hello.seat is None else hello.seat
    await _follow(service, opened, follower, seat, as_spectator=seat is None)


async def _follow(
    service: Service,
    opened: OpenTable,
    follower: Follower,
    seat: int | None,
    as_spectator: bool = False,
) -> None:
    """Start the socket on a seat, with that seat's log."""
    async with opened.lock:
        table = opened.table
        follower.holds = follower.keys.seats(table)
        private = 0 if follower.holds else table.chat_open_from or 0

        def read(connection: sa.Connection) -> list[Event]:
            if players := follower.players(table):
                follower.blocked = frozenset(blocks.by(connection, players))
            return journal.events(connection, table.id, 0, table.version, chat_after=private)

        events = await service.database.read(read)
        follower.seat = None if as_spectator else choose_seat(table, follower.holds, seat)
        recent = 0
        if follower.seat is not None and table.status == "playing":
            since = partial(
                journal.recent, table_id=table.id, seat=follower.seat, upto=table.version
            )
            recent = await service.database.read(since)
        if _is_crowded(service, opened, follower):
            raise TooMany(say("refuse-spectators"))
        opened.followers.add(follower)
        follower.send(opened.frame(follower, events, recent))
        if service.database.shared:  # news that came before it followed was passed over
            await service.tables.catch_up(opened)
    service.followers_changed(opened)
    await _welcome(service, opened, follower)


async def _welcome(service: Service, opened: OpenTable, follower: Follower) -> None:
    """Looking is enough to arrive, or to take back a seat that the others handed to a bot."""

    def edit(draft: Draft) -> None:
        for number in follower.holds if draft.table.status == "playing" else ():
            seating.arrive(draft, [number])
            if draft.table.seats[number].away == "chosen":
                absence.come_back(draft, number)

    if follower.looking and follower.holds:
        await service.tables.change(opened, edit)
