"""Routes about the games themselves."""

import logging
import re
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

import gamenight
from gamenight.core import languages
from gamenight.core.content import MODULES
from gamenight.core.content.changes import parse
from gamenight.core.errors import unknown
from gamenight.core.formats.card_sheets import sheets, to_print
from gamenight.core.game import Game, load
from gamenight.core.installed import game_ids
from gamenight.core.messages import say
from gamenight.server import designs, pictures, wire
from gamenight.server.errors import NotFound
from gamenight.server.web import bodies
from gamenight.server.web.client import SHELL
from gamenight.server.web.context import MEMBERS, RATIONED, address_of, service_of, worded

router = APIRouter()
_CHECKS = [*MEMBERS, *RATIONED]
_ON_THE_BOX = re.compile(r"^(?:blurb|tool-[\w-]+) *=.*(?:\n[ }].*)*", re.MULTILINE)
log = logging.getLogger(__name__)


@cache
def _games() -> dict[str, Game]:
    """A plug-in that is at fault keeps nobody from the other games."""
    games = {}
    for game_id in game_ids():
        try:
            pictures.game_info(game := load(game_id))
            games[game_id] = game
        except Exception as error:
            log.error("The game %s is left out: %s", game_id, error)
    return games


def game_by_id(game_id: str) -> Game:
    if game_id not in _games():
        raise NotFound(say("refuse-game", given=f"{game_id!r:.60}", games=_games()))
    return _games()[game_id]


def _with_modules(
    game_id: str, request: Request, modules: Annotated[list[str] | None, Query(alias="with")] = None
) -> Game:
    game = game_by_id(game_id)
    if modules:
        service_of(request).rates.changes.take(address_of(request))
    return game.variant({MODULES: modules}) if modules else game


def _language(language: str = languages.ENGLISH) -> str:
    return languages.checked(language)


Expanded = Annotated[Game, Depends(_with_modules)]
Language = Annotated[str, Depends(_language)]


def _varied(game: Game, body: bodies.Variant) -> Game:
    game = game.variant(parse(body.toml, say("the-file"))).variant(body.variant)
    return game if body.players is None else game.setup(body.players, None).game


@router.get("/health")
async def health() -> wire.Health:
    return {"status": "ok", "version": gamenight.__version__}


@router.get("/bots")
async def bots(request: Request) -> list[str]:
    """The levels, and then the host's own bots."""
    return list(service_of(request).lanes.levels)


@router.get("/messages")
def messages(language: Language) -> dict[str, str]:
    """Fluent source, by domain: the page's messages, the server's, and those on each game's box."""
    games = filter(None, (game.messages for game in _games().values()))
    boxes = {
        each.domain: "\n".join(_ON_THE_BOX.findall(languages.source(each, language)))
        for each in games
    }
    return boxes | {each.domain: languages.source(each, language) for each in (say, SHELL)}


@router.get("/games/{game_id}/messages")
def game_messages(game_id: str, language: Language) -> dict[str, str]:
    """The Fluent source of all of one game's, by domain."""
    own = game_by_id(game_id).messages
    return {own.domain: languages.source(own, language)} if own else {}


@router.get("/games", response_model=list[wire.GameInfo])
def games(request: Request) -> Response:
    return worded(request, [pictures.game_info(game) for game in _games().values()])


@router.get("/games/{game_id}", response_model=wire.GameDetails)
def game_details(game: Expanded, request: Request) -> Response:
    return worded(request, pictures.game_details(game))


@router.get("/games/{game_id}/content")
def content(game: Expanded) -> wire.Content:
    """All that house rules can change, and a JSON Schema of what each value may be."""
    return {"content": game.content(), "schema": game.content_schema()}


@router.get("/games/{game_id}/palette", response_model=wire.Palette)
def palette(game: Expanded, request: Request) -> Response:
    """What the editor draws and offers: the cards, the icons and the phrases of abilities."""
    return worded(request, designs.palette(game))


@router.post("/games/{game_id}/variants", dependencies=_CHECKS, response_model=wire.VariantDetails)
def try_variant(game: Expanded, body: bodies.Variant, request: Request) -> Response:
    """Check house rules, and give the game as they make it. Nothing is stored."""
    game = _varied(game, body)
    return worded(request, {**pictures.game_details(game), "content": game.content()})


@router.post("/games/{game_id}/variants/file", dependencies=_CHECKS)
def variant_file(game: Expanded, body: bodies.Variant) -> wire.VariantFile:
    """The whole content under house rules, as commented TOML."""
    return {"toml": game.variant(body.variant).content_toml()}


@router.post("/games/{game_id}/variants/cards", dependencies=_CHECKS)
def card_sheets(game: Expanded, body: bodies.Printing) -> wire.CardSheets:
    """A page to print: all the cards, or those that the house rules change."""
    cards = to_print(game.variant(body.variant))
    return {"html": sheets(game.name, cards, languages.checked(body.language))}


@router.post("/games/{game_id}/variants/copy", dependencies=_CHECKS)
def copy_thing(game: Expanded, body: bodies.Copy) -> dict[str, Any]:
    """The house rule that adds a thing like this one, with an id and a place of its own."""
    return game.variant(body.variant).copy_of(body.path)


@router.post("/games/{game_id}/variants/new", dependencies=_CHECKS)
def new_thing(game: Expanded, body: bodies.NewThing) -> dict[str, Any]:
    """The house rule that adds a plain thing of this name."""
    return game.variant(body.variant).new_thing(body.group, body.name)


@router.get("/games/{game_id}/rules")
def rulebook(game: Expanded) -> wire.Rulebook:
    return pictures.rulebook(game)


@router.post("/games/{game_id}/variants/rules", dependencies=_CHECKS)
def variant_rulebook(game: Expanded, body: bodies.Variant) -> wire.Rulebook:
    """The rulebook as it reads with these house rules."""
    return pictures.rulebook(_varied(game, body))


@router.post("/games/{game_id}/tools/{tool}", response_model=dict[str, Any], dependencies=MEMBERS)
def use_tool(game_id: str, tool: str, body: bodies.ToolInput, request: Request) -> Response:
    """Run one of a game's helpers for a real table, such as a scorer."""
    tools = game_by_id(game_id).presenter.tools()
    if tool not in tools:
        raise NotFound(str(unknown("tool", tool, tools or ["none"])))
    return worded(request, dict(tools[tool](body.text)))
