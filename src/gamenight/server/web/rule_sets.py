"""Routes about the sets of house rules that a player keeps by name, and shares by a link."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from gamenight.core.content import MODULES
from gamenight.core.messages import say
from gamenight.server.errors import NotFound
from gamenight.server.storage import rule_sets, schema
from gamenight.server.tables.model import new_id
from gamenight.server.web import bodies
from gamenight.server.web.context import MEMBERS, RATIONED, Calling, Known, service_of, site_url
from gamenight.server.web.games import game_by_id
from gamenight.server.workshop import wire

router = APIRouter()


@router.get("/me/rule-sets")
async def my_rule_sets(player: Known, request: Request, game: str | None = None) -> wire.RuleSets:
    mine = partial(rule_sets.of, player=player.id, game=game and game_by_id(game).id)
    return {"sets": await service_of(request).database.read(mine)}


@router.post("/me/rule-sets", status_code=201, dependencies=RATIONED)
async def add_rule_set(
    player: Known, body: bodies.NewRuleSet, request: Request
) -> wire.SharedRuleSet:
    variant = await asyncio.to_thread(_checked, body.game, body.variant)
    return await _keep(request, player.id, new_id(), body.game, body.name, variant)


@router.post("/me/rule-sets/{set_id}", dependencies=RATIONED)
async def change_rule_set(
    set_id: bodies.Id, player: Known, body: bodies.RuleSetChange, request: Request
) -> wire.SharedRuleSet:
    """Its link stays, and shows the change."""
    was = await _shown(request, set_id, player.id)
    if not was["yours"]:
        raise NotFound(say("rule-set-unknown"))
    game, variant = was["game"], was["variant"]
    if body.variant is not None:
        variant = await asyncio.to_thread(_checked, game, body.variant)
    return await _keep(request, player.id, set_id, game, body.name or was["name"], variant)


@router.delete("/me/rule-sets/{set_id}", status_code=204)
async def delete_rule_set(set_id: bodies.Id, player: Known, request: Request) -> None:
    """Its link stops working. Tables and copies keep their rules."""
    delete = schema.rule_sets.delete().filter_by(id=set_id, player_id=player.id)
    if not await service_of(request).database.execute(delete):
        raise NotFound(say("rule-set-unknown"))


@router.get("/rule-sets/{set_id}", dependencies=MEMBERS)
async def rule_set(set_id: bodies.Word, caller: Calling, request: Request) -> wire.SharedRuleSet:
    """For whoever has its link."""
    return await _shown(request, set_id, caller.player_id)


def _checked(game_id: str, variant: dict[str, Any]) -> dict[str, Any]:
    """By dotted paths, however it was written."""
    game = game_by_id(game_id).variant(variant)
    return game.house_rules() | ({MODULES: list(game.switched_on)} if game.switched_on else {})


async def _keep(
    request: Request, player: str, id: str, game: str, name: str, variant: dict[str, Any]
) -> wire.SharedRuleSet:
    service = service_of(request)
    service.capacity.require_room()
    keep = partial(rule_sets.keep, player=player, id=id, game=game, name=name, variant=variant)
    if refusal := await service.database.write(keep):
        raise refusal
    return await _shown(request, id, player)


async def _shown(request: Request, id: str, viewer: str | None) -> wire.SharedRuleSet:
    row = await service_of(request).database.read(partial(rule_sets.fetch, id=id))
    url = f"{site_url(request)}/rules/{id}"
    return {**rule_sets.shown(row), "by": row.by, "yours": row.player_id == viewer, "url": url}
