"""The WebSocket: a table's picture and events on every change.

A socket follows the seat of its `Authorization` header, or a spectator. A browser cannot set
that header and tokens stay out of URLs, so a `Hello` message can name the seat instead.
"""

import asyncio
import contextlib
from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from gamenight.server.errors import Forbidden, Refusal, TooMany
from gamenight.server.room import Follower, Room
from gamenight.server.service import Service
from gamenight.server.tables import seating
from gamenight.server.web.bodies import Hello
from gamenight.server.web.context import address_of, bearer, service_of

router = APIRouter()
PONG = '{"type":"pong"}'
REFUSED = 4000
"""A socket is closed with this plus the HTTP status of the refusal."""


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    service, address = service_of(socket), address_of(socket)
    _check_origin(socket)
    room = await service.hub.room(table_id)
    token = bearer(socket)
    if token is not None:
        room.table.seat_of(token)
    _check_space(service, room, address)
    follower = Follower()
    service.sockets[address] += 1
    sending = None
    try:
        await socket.accept()
        sending = asyncio.create_task(_send(socket, follower))
        await _greet(service, room, follower, Hello(token=token))
        await _listen(socket, service, room, follower)
    except Refusal as refusal:
        with contextlib.suppress(RuntimeError, WebSocketDisconnect):
            await socket.close(REFUSED + refusal.status, str(refusal)[:120])
    except WebSocketDisconnect:
        pass
    finally:
        if sending:
            sending.cancel()
        service.sockets[address] -= 1
        if not service.sockets[address]:
            del service.sockets[address]
        room.followers.discard(follower)
        service.followers_changed(room)


def _check_origin(socket: WebSocket) -> None:
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "")
    with contextlib.suppress(ValueError):
        if origin is None or urlsplit(origin).netloc.lower() == host.lower():
            return
    raise Forbidden("Another site's page may not follow this table.")


def _check_space(service: Service, room: Room, address: str) -> None:
    limits = service.limits
    if service.sockets[address] >= limits.sockets_per_address:
        raise TooMany("Too many connections come from your address.")
    if len(room.followers) >= limits.sockets_per_table or service.sockets.total() >= limits.sockets:
        raise TooMany("There is no room for another connection.")


async def _listen(socket: WebSocket, service: Service, room: Room, follower: Follower) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        service.requests.take(address_of(socket))
        try:
            hello = Hello.model_validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal('Send {"token": ...} or {"ping": true}.') from None
        if hello.ping:
            follower.send(PONG)
        else:
            await _greet(service, room, follower, hello)


async def _greet(service: Service, room: Room, follower: Follower, hello: Hello) -> None:
    tokens = [token for token in (hello.token, *hello.also) if token is not None]
    seats = [room.table.seat_of(token) for token in tokens]
    async with room.lock:
        log = await service.store.since(room.table.id, 0, room.table.version)
        follower.seat = None if hello.token is None else seats[0]
        follower.holds = frozenset(seats)
        room.followers.add(follower)
        follower.send(room.frame(follower.seat, log, log=True))
        if service.store.shared:  # news that came before it followed was passed over
            await service.hub.catch_up(room)
    service.followers_changed(room)
    for seat in seats:
        if room.table.seats[seat].away == "disconnected":
            await service.hub.change(room, partial(seating.set_away, number=seat, why=None))


async def _send(socket: WebSocket, follower: Follower) -> None:
    with contextlib.suppress(RuntimeError, WebSocketDisconnect):
        while (text := await follower.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close(1013, "The connection fell too far behind.")
