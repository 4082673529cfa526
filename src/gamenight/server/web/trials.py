"""Routes for trying a thing out: in a game against bots, or by an experiment."""

import asyncio
import json
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from gamenight.core.messages import restored, say, who
from gamenight.server import wire
from gamenight.server.errors import Conflict, NotFound, Refusal, TooMany
from gamenight.server.service import Service
from gamenight.server.storage import trials
from gamenight.server.tables.model import new_id
from gamenight.server.web import bodies
from gamenight.server.web.context import (
    MEMBERS,
    Calling,
    Known,
    address_of,
    service_of,
    worded,
)
from gamenight.server.web.games import game_by_id
from gamenight.server.web.practice import lay_practice
from gamenight.server.workshop.tryouts import SEAT
from gamenight.server.workshop.wire import Trial, Trials

router = APIRouter()


@router.post("/tryouts", status_code=201, dependencies=MEMBERS)
async def tryout(body: bodies.Tryout, caller: Calling, request: Request) -> wire.Created:
    """A table against bots. If a seat can get the thing, it starts where yours has it at hand."""
    service = service_of(request)
    service.rates.replays.take(address_of(request))
    plan = await asyncio.to_thread(_plan, body)
    game = game_by_id(body.game).variant(body.variant)
    found = json.loads(await service.lanes.tryout(plan))
    start = found and {
        "position": game.from_json(found["save"]),
        "opening": say("table-tryout", seat=who(SEAT), name=found["name"]),
    }
    return await lay_practice(
        request, caller, game, body.options, plan["bots"], SEAT, **(start or {})
    )


@router.post("/me/trials", status_code=201, response_model=Trial)
async def start_trial(player: Known, body: bodies.NewTrial, request: Request) -> Response:
    """It waits its turn and runs behind people's games, whether or not you stay."""
    service, trial = service_of(request), new_id()
    service.rates.trials.take(address_of(request))
    service.capacity.require_room()
    plan = await asyncio.to_thread(_plan, body) | {"title": body.title}
    if len(await service.database.read(trials.queue)) >= service.limits.trial_queue:
        raise TooMany(say("trial-queue", limit=service.limits.trial_queue))
    add = partial(trials.add, player=player.id, trial=trial, plan=plan)
    if not await service.database.write(add):
        raise Conflict(say("trial-busy"))
    answer = await my_trial(trial, player, request)
    answer.status_code = 201
    return answer


@router.get("/me/trials", response_model=Trials)
async def my_trials(player: Known, request: Request, game: str | None = None) -> Response:
    """Your latest experiments, the newest first."""
    listed = await _listed(service_of(request), player.id, game=game and game_by_id(game).id)
    return worded(request, {"trials": listed})


@router.get("/me/trials/{trial_id}", response_model=Trial)
async def my_trial(trial_id: bodies.Id, player: Known, request: Request) -> Response:
    for trial in await _listed(service_of(request), player.id, id=trial_id):
        return worded(request, trial)
    raise NotFound(say("trial-unknown"))


@router.post("/me/trials/{trial_id}/stop", response_model=Trial)
async def stop_trial(trial_id: bodies.Id, player: Known, request: Request) -> Response:
    """What it has found so far stays."""
    stop = partial(trials.stop, player=player.id, trial=trial_id)
    await service_of(request).database.write(stop)
    return await my_trial(trial_id, player, request)


def _plan(body: bodies.Tryout) -> dict[str, Any]:
    game = game_by_id(body.game).variant(body.variant)
    options = game.setup(body.players, body.options).options
    within: Any = game.content()
    for key in body.path.split(".") if body.path else ():
        if not isinstance(within, dict) or key not in within:
            raise Refusal(say("trial-no-thing", game=game.name, path=body.path))
        within = within[key]
    about = body.model_dump(include={"game", "variant", "path"})
    return about | {"bots": [body.bot] * body.players, "options": options}


async def _listed(service: Service, player: str, **alike: str | None) -> list[dict[str, Any]]:
    rows = await service.database.read(lambda connection: trials.of(connection, player, **alike))
    queue = list(await service.database.read(trials.queue))
    listed = []
    for row in rows:
        report = {"progress": 0, "findings": None, "problem": None} | json.loads(row.report)
        report["problem"] = report["problem"] and restored(report["problem"])
        report["ahead"] = queue.index(row.id) if row.status == "waiting" and row.id in queue else 0
        about = {"id": row.id, "status": row.status, "seconds": service.limits.trial_seconds}
        listed.append(about | json.loads(row.plan) | report)
    return listed
