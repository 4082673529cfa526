"""Takes a well-formed move straight to its route, past the web framework.

`docs/performance.md` has what that saves. Any other request, and so every complaint about a
move's form, goes the usual way.
"""

import re

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from gamenight.core.errors import GameError
from gamenight.server.service import Service
from gamenight.server.web import bodies
from gamenight.server.web.context import identify, json_response, visit_table, wants_messages
from gamenight.server.web.playing import make_move
from gamenight.server.web.problems import refusal

_MOVES = re.compile(r"/api/tables/([^/]+)/moves")


class MoveShortcut:
    """It stands behind the guard, which has put the whole body in the scope."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        plain = scope.get("method") == "POST" and not scope["query_string"]
        route = _MOVES.fullmatch(scope["path"]) if plain else None
        try:
            move = bodies.Move.model_validate_json(scope["body"]) if route else None
        except ValidationError:
            move = None
        if route is None or move is None:
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        try:
            caller, messages = await identify(self._service, connection), wants_messages(connection)
            visit = await visit_table(self._service, caller, route[1], None, messages)
            response = json_response(await make_move(visit, move))
        except GameError as error:
            response = refusal(connection, error)
        return await response(scope, receive, send)
