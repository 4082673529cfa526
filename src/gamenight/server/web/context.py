"""What routes share: the service, the table and the seat behind a request."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from gamenight.server import wire
from gamenight.server.errors import NoToken
from gamenight.server.room import Room
from gamenight.server.service import Service

PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": wire.Problem, "description": meaning}
    for status, meaning in {
        401: "No token was sent.",
        403: "The token is wrong, or its seat may not do this.",
        404: "There is no such table or game.",
        409: "The table has moved on, or is not ready for this.",
        413: "The body is too large.",
        422: "The input is invalid, or the move is illegal.",
        429: "A limit was passed.",
        503: "The database refused; nothing was changed.",
    }.items()
}


class Visit(NamedTuple):
    """A request to one table. `viewer` is the seat of its token, or None for a spectator."""

    service: Service
    room: Room
    viewer: int | None

    @property
    def seat(self) -> int:
        if self.viewer is None:
            raise NoToken("This needs your seat's token: send `Authorization: Bearer TOKEN`.")
        return self.viewer

    def picture(self) -> Response:
        return json_response(to_json(self.room.picture(self.viewer)))


def json_response(body: bytes | str) -> Response:
    return Response(body, media_type="application/json")


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "unknown"


def bearer(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise NoToken("Send the token as `Authorization: Bearer TOKEN`.")
    return token.strip()


async def _visit(
    table_id: str, request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Visit:
    service, token = service_of(request), bearer(request)
    room = await service.hub.room(table_id)
    return Visit(service, room, None if token is None else room.table.seat_of(token))


async def _seated(visit: Annotated[Visit, Depends(_visit)]) -> Visit:
    """Refuses a spectator before the body is looked at."""
    return visit._replace(viewer=visit.seat)


Visiting = Annotated[Visit, Depends(_visit)]
Seated = Annotated[Visit, Depends(_seated)]
