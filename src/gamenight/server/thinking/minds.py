"""Shares the machine between bots, hints and reviews."""

import logging
import os
from typing import Any

from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State
from gamenight.server.errors import Refusal
from gamenight.server.limits import Limits
from gamenight.server.thinking.pool import Pool, WorkerFailed

SHORTEST_THOUGHT = 0.02
STUDY_SECONDS = 300.0
STUDY_QUEUE = 8

log = logging.getLogger(__name__)


class Minds:
    """Separate lanes, so that a long review never holds up a replay, nor `hard` a quick bot."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        cores = os.cpu_count() or 1
        self._quick = Pool(max(2, cores // 4), float("inf"), niceness=0)
        self._deep = Pool(min(8, max(1, cores - 1)), limits.bot_queue)
        self._studies = {"replay": Pool(1, STUDY_QUEUE), "review": Pool(1, STUDY_QUEUE)}

    async def move(self, state: State, seat: int, level: str) -> int:
        """A bot's action. Past the limit on the queue, `normal` stands in for `hard`."""
        if level == "hard" and self._deep.waiting >= self._limits.bot_queue:
            level = "normal"
        pool = self._deep if level == "hard" else self._quick
        timeout = self._limits.bot_timeout_seconds
        return int(await pool.run("move", timeout, level=level, **self._problem(state, seat)))

    async def hint(self, state: State, seat: int) -> bytes:
        timeout = self._limits.bot_timeout_seconds
        return await self._for_a_person(self._deep, "hint", timeout, self._problem(state, seat))

    async def study(self, job: str, **arguments: object) -> bytes:
        return await self._for_a_person(self._studies[job], job, STUDY_SECONDS, arguments)

    async def close(self) -> None:
        for pool in (self._quick, self._deep, *self._studies.values()):
            await pool.close()

    def _problem(self, state: State, seat: int) -> dict[str, Any]:
        """A worker gets a resampled world, and less time the longer the queue is."""
        seconds = self._limits.bot_seconds / max(1, (self._deep.waiting + 1) / self._deep.size)
        return {
            "game": state.game.id,
            "world": state.resample(seat, fresh_seed()).to_json(),
            "seat": seat,
            "seconds": max(seconds, min(SHORTEST_THOUGHT, self._limits.bot_seconds)),
        }

    async def _for_a_person(
        self, pool: Pool, job: str, timeout: float, arguments: dict[str, Any]
    ) -> bytes:
        try:
            return await pool.run(job, timeout, **arguments)
        except WorkerFailed as error:
            log.error("A %s failed: %s", job, error)
            raise Refusal(f"The {job} could not be worked out for this game.") from None
