"""Routes for puzzles: a player's own costliest decisions, to be tried again."""

import json
from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Path, Request

from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.server.club import wire
from gamenight.server.errors import NotFound, TooMany, Unavailable
from gamenight.server.storage import puzzles, schema
from gamenight.server.tables import forgetting
from gamenight.server.web import bodies
from gamenight.server.web.context import Calling, Known, address_of, service_of
from gamenight.server.web.practice import lay_branch
from gamenight.server.web.records import record_of
from gamenight.server.wire import Created

router = APIRouter(prefix="/me/puzzles")


@router.get("")
async def my_puzzles(player: Known, request: Request) -> wire.Puzzles:
    """The five costliest that you have not solved."""
    return await service_of(request).database.read(partial(_set, player=player.id))


@router.post("/reviews")
async def find_puzzles(player: Known, request: Request) -> wire.Puzzles:
    """Review your seat in the latest `unreviewed` game, which may take a minute."""
    service = service_of(request)
    database = service.database
    service.rates.replays.take(address_of(request))
    service.capacity.require_room()
    for table_id, seat in (await database.read(partial(puzzles.unreviewed, player=player.id)))[:1]:
        try:
            record = await record_of(database, (await service.tables.open(table_id)).table)
            found = json.loads(await service.lanes.study("review", record, False, seat=seat))[
                "mistakes"
            ]
        except (TooMany, Unavailable):
            raise
        except GameError:  # a game that cannot be reviewed must not keep the others waiting
            found = []
        await database.write(
            partial(puzzles.keep, player=player.id, table_id=table_id, mistakes=found)
        )
    return await database.read(partial(_set, player=player.id))


@router.post("/{table_id}/{move}", status_code=201)
async def try_puzzle(
    table_id: bodies.Id,
    move: Annotated[int, Path(ge=1, le=10**6)],
    player: Known,
    caller: Calling,
    request: Request,
) -> Created:
    """A table for a second try. It takes the place of the last puzzle's."""
    service, this = service_of(request), puzzles.one(player.id, table_id, move)
    tables, database = service.tables, service.database
    service.rates.replays.take(address_of(request))
    found = await database.rows(schema.puzzles.select().where(this))
    if not found:
        raise NotFound(say("refuse-no-puzzle"))
    record = await record_of(database, (await tables.open(table_id)).table)
    made = await lay_branch(
        request, caller, record, move - 1, found[0].seat, None, found[0].better, True
    )
    earlier = await database.read(partial(puzzles.practice_tables, player=player.id))
    await database.execute(schema.puzzles.update().where(this).values(practice_id=made["id"]))
    only_theirs = partial(forgetting.require_only, player=player.id)
    await tables.at_each(earlier, partial(tables.delete, check=only_theirs))
    return made


def _set(connection: sa.Connection, player: str) -> wire.Puzzles:
    return {
        "puzzles": [
            {
                "table": row.table_id,
                "move": row.move,
                "game": row.game,
                "cost": round(row.cost, 3),
                "finished_at": row.finished_at,
            }
            for row in puzzles.unsolved(connection, player)
        ],
        "solved": puzzles.count_solved(connection, player),
        "unreviewed": len(puzzles.unreviewed(connection, player)),
    }
