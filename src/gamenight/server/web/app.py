"""Puts the routes, the guard and the web client together."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

import gamenight
from gamenight.server.service import Service
from gamenight.server.web import (
    admin,
    agreements,
    boards,
    club,
    company,
    games,
    leagues,
    live,
    lobby,
    players,
    playing,
    practice,
    puzzles,
    records,
    rule_sets,
    trials,
)
from gamenight.server.web.client import serve_client
from gamenight.server.web.context import PROBLEMS
from gamenight.server.web.guard import Guard
from gamenight.server.web.problems import EXPLAINED, explain
from gamenight.server.web.shortcut import MoveShortcut


def make_app(service: Service) -> ASGIApp:
    app = FastAPI(
        title="gamenight",
        version=gamenight.__version__,
        servers=[{"url": service.base_path}] if service.base_path else None,
        docs_url=None,  # both pages would load scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: service.running(),
        exception_handlers=dict.fromkeys(EXPLAINED, explain),
    )
    tables = playing, lobby, company, agreements, records, practice
    for part in (*tables, players, puzzles, rule_sets, trials, games, club, leagues, admin, live):
        app.include_router(part.router, prefix="/api", responses=PROBLEMS)
    app.include_router(boards.router)
    serve_client(app, service.base_path)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=5)
    return Guard(MoveShortcut(app, service), service)
