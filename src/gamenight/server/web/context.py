"""What routes share: the service, who is asking, and the table and seat behind a request."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple, TypeVar, overload

import segno
from fastapi import Depends, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import TypeAdapter

from gamenight.core.messages import say
from gamenight.server import wire
from gamenight.server.encoding import encode
from gamenight.server.errors import Forbidden, NotFound, NoToken
from gamenight.server.live.followers import Keys
from gamenight.server.live.open_table import OpenTable
from gamenight.server.players.accounts import PREFIX, Player
from gamenight.server.service import Service
from gamenight.server.tables import days
from gamenight.server.tables.model import Draft, Table, token_hash
from gamenight.server.watch_links import Watching

T = TypeVar("T")
OUR_PAGE = "x-gamenight-page"
"""The cookie counts only beside this header, which no other site's page can make a browser send."""
MESSAGES = "x-gamenight-messages"
_PROBLEM = {"application/json": {"schema": TypeAdapter(wire.Problem).json_schema()}}
"""As a `model`, it would be built again for each status of each route, at every start."""
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"content": _PROBLEM, "description": meaning}
    for status, meaning in {
        401: "No token was sent, or its player is not known.",
        403: "The token is wrong, or its seat may not do this.",
        404: "There is no such table or game.",
        409: "The table has moved on, or is not ready for this.",
        413: "The body is too large.",
        422: "The input is invalid, or the move is illegal.",
        429: "A limit was passed.",
        503: "The database refused.",
    }.items()
}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Caller(NamedTuple):
    """Whoever sent a seat's token, a player's, or none."""

    token: str | None = None
    player: Player | None = None

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def keys(self) -> Keys:
        own = self.token is not None and self.player is None
        return Keys((token_hash(self.token or ""),) if own else (), self.player_id)

    def seats(self, table: Table) -> tuple[int, ...]:
        held = self.keys.seats(table)
        if self.token is not None and self.player is None and not held:
            raise Forbidden(say("refuse-token"))
        return held


class Visit(NamedTuple):
    """A request to one table. `viewer` is the seat that it speaks for; None for a spectator."""

    service: Service
    opened: OpenTable
    caller: Caller
    viewer: int | None
    messages: bool
    watching: Watching | None

    @property
    def table(self) -> Table:
        return self.opened.table

    @property
    def yours(self) -> tuple[int, ...]:
        return self.caller.keys.seats(self.table)

    @property
    def seat(self) -> int:
        if self.viewer is not None:
            return self.viewer
        self.require_own_link()
        if self.caller.player:
            raise Forbidden(say("refuse-spectator"))
        raise NoToken("This needs your seat's token: send `Authorization: Bearer TOKEN`.")

    def require_own_link(self) -> None:
        if self.watching:
            raise Forbidden(say("refuse-watching"))

    @overload
    async def change(self, edit: Callable[[Draft], Awaitable[T]], vital: bool = False) -> T: ...

    @overload
    async def change(self, edit: Callable[[Draft], T], vital: bool = False) -> T: ...

    async def change(self, edit: Callable[[Draft], object], vital: bool = False) -> object:
        """Change the table, unless the seat was taken from the caller while this waited.

        A `vital` change is one that a game needs to reach its end, even on a full server.
        """
        self.service.capacity.require_room(to_play_on=vital)

        def checked(draft: Draft) -> object:
            if self.viewer is not None and self.viewer not in self.caller.keys.seats(draft.table):
                raise Forbidden(say("refuse-seat-lost"))
            return edit(draft)

        return await self.service.tables.change(self.opened, checked)

    def shown(self) -> bytes:
        yours = self.yours
        seat = self.viewer if self.viewer in yours else None
        return encode(self.opened.picture(seat, yours, self.watching), self.messages)

    def picture(self) -> Response:
        return json_response(self.shown())


def json_response(body: bytes | str) -> Response:
    return Response(body, media_type="application/json")


def wants_messages(connection: HTTPConnection) -> bool:
    """A browser's socket can send no header, so it asks in its address."""
    if connection.scope["type"] == "websocket":
        return connection.query_params.get("messages") == "true"
    return MESSAGES in connection.headers


def worded(request: Request, data: object) -> Response:
    """An answer that has words for a player."""
    return json_response(encode(data, wants_messages(request)))


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope["service"]
    return service


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "unknown"


def is_local(request: Request) -> bool:
    return request.url.hostname in _LOOPBACK


def site_url(request: Request) -> str:
    """The address of the home page, as another device has to write it."""
    service = service_of(request)
    own = f"{request.url.scheme}://{request.url.netloc[:300]}{service.base_path}"
    return (service.shared_url if is_local(request) else None) or own


def qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)


def link(request: Request, page: str) -> wire.Link:
    url = f"{site_url(request)}/{page}"
    return {"url": url, "qr": qr_code(url)}


async def identify(service: Service, connection: HTTPConnection) -> Caller:
    """A socket cannot send our header, but its `Origin` has been checked."""
    headers = connection.headers
    if (header := headers.get("authorization")) is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise NoToken("Send the token as `Authorization: Bearer TOKEN`.")
        return await holder_of(service, token.strip())
    if ("origin" if connection.scope["type"] == "websocket" else OUR_PAGE) in headers:
        kept = connection.cookies.get(service.cookie)
        if kept and (player := await service.accounts.identify(kept)):
            return _unless_banned(kept, player)
    return Caller()


async def holder_of(service: Service, token: str) -> Caller:
    if not token.startswith(PREFIX):
        return Caller(token)
    if player := await service.accounts.identify(token):
        return _unless_banned(token, player)
    raise NoToken(say("refuse-unknown-player"))


def _unless_banned(token: str, player: Player) -> Caller:
    if player.banned:
        raise Forbidden(say("refuse-banned"))
    return Caller(token, player)


def choose_seat(table: Table, held: tuple[int, ...], wanted: int | None) -> int | None:
    """Of several seats: the one asked for, or else the first that has a decision."""
    if wanted is None:
        return next((n for n in held if table.seats[n].prompt), held[0] if held else None)
    if wanted not in held:
        raise Forbidden(say("refuse-not-yours", number=wanted))
    return wanted


async def visit_table(
    service: Service, caller: Caller, table_id: str, seat: int | None, messages: bool
) -> Visit:
    """Whoever comes by the link for watching is nobody in particular."""
    watching = service.watch_links.read(table_id)
    opened = await service.tables.open(watching.table_id if watching else table_id)
    if watching and watching.edition != opened.table.watch_link:
        raise NotFound(say("refuse-watch-link"))
    caller = Caller() if watching else caller
    held = caller.seats(opened.table)
    if not held and days.is_sealed(opened.table):
        raise Forbidden(say("refuse-daily-private"))
    return Visit(service, opened, caller, choose_seat(opened.table, held, seat), messages, watching)


async def _caller(
    request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Caller:
    return await identify(service_of(request), request)


Calling = Annotated[Caller, Depends(_caller)]
_Which = Annotated[int | None, Query(description="Which seat, for a player who holds several.")]


async def _visit(table_id: str, request: Request, caller: Calling, seat: _Which = None) -> Visit:
    return await visit_table(service_of(request), caller, table_id, seat, wants_messages(request))


async def _seated(visit: Annotated[Visit, Depends(_visit)]) -> Visit:
    """Refuses a spectator before the body is looked at."""
    return visit._replace(viewer=visit.seat)


async def _player(caller: Calling) -> Player:
    if caller.player is None:
        raise NoToken("This needs a player's token: send `Authorization: Bearer TOKEN`.")
    return caller.player


async def _door(request: Request) -> None:
    service = service_of(request)
    if service.door == "members" and not (await identify(service, request)).player:
        raise NoToken(say("refuse-door"))


async def _ration(request: Request) -> None:
    service_of(request).rates.changes.take(address_of(request))


Visiting = Annotated[Visit, Depends(_visit)]
Seated = Annotated[Visit, Depends(_seated)]
Known = Annotated[Player, Depends(_player)]
MEMBERS = [Depends(_door)]
"""For a route that needs no token on an open server, but stores, shows the club or takes work."""
RATIONED = [Depends(_ration)]
"""For a route that can ring other people's phones, or write without limit."""
