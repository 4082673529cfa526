"""Serves a plug-in's own board: the files in the folder `board` beside its code."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from gamenight.server.web.games import game_by_id

router = APIRouter(include_in_schema=False)


@router.get("/boards/{game_id}/{file:path}")
async def board_file(game_id: str, file: str, request: Request) -> Response:
    folder = game_by_id(game_id).folder / "board"
    if file == "cover.svg" and not (folder / file).is_file():
        return RedirectResponse("../../icon-192.png")
    return await StaticFiles(directory=folder, check_dir=False).get_response(file, request.scope)
