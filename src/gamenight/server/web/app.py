"""Puts the routes, the guard and the web client together."""

import os
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

import gamenight
from gamenight.core.errors import GameError
from gamenight.server.errors import NotFound, Refusal
from gamenight.server.service import Service
from gamenight.server.web import games, live, lobby, playing, records
from gamenight.server.web.context import PROBLEMS
from gamenight.server.web.guard import Guard, problem

PAGES = ("/", "/t/{table}", "/new/{game}", "/games/{game}/{page}", "/replay", "/replay/{table}")


def make_app(service: Service) -> FastAPI:
    app = FastAPI(
        title="gamenight",
        version=gamenight.__version__,
        docs_url=None,  # both pages would load scripts from a CDN
        redoc_url=None,
        lifespan=lambda _: service.running(),
        exception_handlers=dict.fromkeys(
            (GameError, RequestValidationError, HTTPException), _explain
        ),
    )
    app.state.service = service
    for part in (playing, lobby, records, games, live):
        app.include_router(part.router, prefix="/api", responses=PROBLEMS)
    _serve_client(app)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    app.add_middleware(Guard, service=service)
    return app


def _serve_client(app: FastAPI) -> None:
    built = Path(os.environ.get("GAMENIGHT_WEB") or Path(gamenight.__file__).with_name("client"))

    async def page() -> Response:
        if not (built / "index.html").is_file():
            raise NotFound("The web client is not built. Start gamenight with ./run.")
        return FileResponse(built / "index.html")

    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    if (built / "assets").is_dir():
        app.mount("/assets", StaticFiles(directory=built / "assets"))


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(422, "The request's body is not valid JSON.")
        where = ".".join(str(part)[:40] for part in first["loc"][1:]) or "body"
        why = first["msg"].removeprefix("Value error, ")
        return problem(422, f"The request's {where} is invalid: {why[0].lower()}{why[1:]}.")
    if isinstance(error, HTTPException):
        response = problem(
            422 if error.status_code == 400 else error.status_code, f"{error.detail}."
        )
        response.headers.update(error.headers or {})
        return response
    return problem(error.status if isinstance(error, Refusal) else 422, str(error))
