"""Moves the bots, and watches the clocks."""

import asyncio
import logging
import secrets
import time
from functools import partial

from gamenight.core.errors import GameError
from gamenight.core.rules.state import State
from gamenight.server.errors import Refusal, Unavailable
from gamenight.server.hub import Hub
from gamenight.server.room import Room
from gamenight.server.tables import play, seating, settings
from gamenight.server.thinking.minds import Minds
from gamenight.server.thinking.pool import WorkerFailed

STAND_IN = "normal"
SIMPLER = {"hard": "normal", "normal": "easy", "easy": "random"}

log = logging.getLogger(__name__)


class Minder:
    def __init__(self, hub: Hub, minds: Minds) -> None:
        self._hub = hub
        self._minds = minds
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}

    @property
    def thinking(self) -> int:
        return len(self._tasks)

    def wake(self, room: Room) -> None:
        """Set every bot that has to move thinking."""
        for seat in room.table.bot_seats():
            key = (room.table.id, seat)
            if key not in self._tasks:
                self._tasks[key] = asyncio.create_task(self._play(room, seat))

    async def sweep(self, ahead: float = 0) -> None:
        """Attend to run-out clocks, and to bots that a restart or a dead server left waiting."""
        for table_id in await self._hub.store.due(time.time() + ahead):
            try:
                room = await self._hub.room(table_id)
                if (room.table.deadline() or float("inf")) <= time.time():
                    await self._hub.change(room, settings.call_time)
                self.wake(room)
            except Unavailable:
                raise
            except GameError as error:
                log.debug("Table %s cannot go on: %s", table_id, error)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, room: Room, seat: int) -> None:
        try:
            while room.state and seat in room.table.bot_seats():
                prompt = room.table.seats[seat].prompt or ""
                action = await self._choose(room, room.state, seat)
                move = partial(play.bot_move, seat=seat, prompt=prompt, action=action)
                await self._hub.change(room, move)
        except Unavailable:
            pass  # the table is still due, so a later sweep tries again
        except Exception:
            log.exception("A bot's move failed at a table of %s.", room.table.game)
        finally:
            del self._tasks[room.table.id, seat]

    async def _choose(self, room: Room, state: State, seat: int) -> int:
        moves = state.legal(seat)
        level = room.table.seats[seat].bot or STAND_IN
        while level in SIMPLER and len(moves) > 1:
            try:
                action = await self._minds.move(state, seat, level)
                if action in moves:
                    return action
                raise WorkerFailed(f"it chose the illegal action {action}")
            except (WorkerFailed, Refusal) as error:
                failed, level = level, SIMPLER[level]
                log.error(
                    "The %s bot of %s gives way to %s: %s", failed, state.game.id, level, error
                )
                simplify = partial(seating.simplify_bot, number=seat, failed=failed, level=level)
                await self._hub.change(room, simplify)
        return secrets.choice(moves)
