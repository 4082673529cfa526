"""Moves the bots, and calls time on the clocks."""

import asyncio
import logging
import secrets
from collections import Counter
from functools import partial

from gamenight.bots.ladder import HARD, LADDER, searches
from gamenight.core.errors import GameError
from gamenight.core.rules.state import State
from gamenight.server.errors import NotFound, Refusal, Unavailable
from gamenight.server.live.open_table import OpenTable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.storage.tables import due
from gamenight.server.tables import absence, play, seating
from gamenight.server.tables.absence import STAND_IN
from gamenight.server.tables.model import token_hash
from gamenight.server.workers.lanes import Lanes
from gamenight.server.workers.pool import WorkerFailed

SIMPLER = dict.fromkeys([*LADDER, "normal"], "easy") | dict.fromkeys(HARD, "normal")
SIMPLER["easy"] = "random"

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, tables: OpenTables, lanes: Lanes) -> None:
        self._tables = tables
        self._lanes = lanes
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._closed = False
        self.thinking: Counter[bool] = Counter()
        """How many bots are at work, by whether their table has people."""

    def wake(self, opened: OpenTable) -> None:
        """Set every bot that has to move thinking."""
        for seat in opened.table.bot_seats():
            key = (opened.table.id, seat)
            if key not in self._tasks and not self._closed:
                self.thinking[opened.table.has_people] += 1
                turn = self._play(opened, seat, opened.table.has_people)
                self._tasks[key] = asyncio.create_task(turn)

    async def sweep(self, ahead: float = 0) -> None:
        """Attend to run-out clocks, and to bots that a restart or a dead server left waiting."""
        tables = self._tables
        for table_id in await tables.database.read(partial(due, when=tables.now() + ahead)):
            try:
                opened = await tables.open(table_id)
                if (opened.table.deadline() or float("inf")) <= tables.now():
                    await tables.change(opened, absence.call_time)
                self.wake(opened)
            except Unavailable:
                raise
            except GameError as error:
                log.debug("Table %s cannot go on: %s", table_id, error)

    async def close(self) -> None:
        self._closed, tasks = True, list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, opened: OpenTable, seat: int, with_people: bool) -> None:
        try:
            while opened.state and seat in opened.table.bot_seats():
                prompt = opened.table.seats[seat].prompt or ""
                action, simulations = await self._choose(opened, opened.state, seat)
                move = partial(
                    play.bot_move, seat=seat, prompt=prompt, action=action, simulations=simulations
                )
                await self._tables.change(opened, move)
        except (Unavailable, NotFound):
            pass  # a table that still exists is still due, so a later sweep tries again
        except Exception:
            log.exception("A bot's move failed at a table of %s.", opened.table.game)
        finally:
            self.thinking[with_people] -= 1
            del self._tasks[opened.table.id, seat]

    async def _choose(self, opened: OpenTable, state: State, seat: int) -> tuple[int, float]:
        moves = state.legal(seat)
        table = opened.table
        level = table.seats[seat].bot or STAND_IN
        # At a daily deal, the same play meets the same answers.
        seed = token_hash(f"{table.seed} {seat} {table.seats[seat].moves}") if table.daily else None
        # At a window, a pass must take as long with a card in hand as without one.
        if window := state.game.presenter.window(state, seat):
            level = STAND_IN if searches(state.game.id, level) else level
        while level != "random" and (len(moves) > 1 or window):
            try:
                action, simulations = await self._lanes.move(
                    state, seat, level, table.has_people, seed
                )
                if action in moves:
                    return action, simulations
                raise WorkerFailed(f"it chose the illegal action {action}")
            except (WorkerFailed, Refusal) as error:
                failed, level = level, SIMPLER.get(level, STAND_IN)
                log.error(
                    "The %s bot of %s gives way to %s: %s", failed, state.game.id, level, error
                )
                simplify = partial(seating.simplify_bot, number=seat, failed=failed, level=level)
                await self._tables.change(opened, simplify)
        return secrets.choice(moves), 0
