"""Shares the machine between bots, hints and reviews. People come first."""

import json
import logging
import os
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from gamenight.bots.ladder import HARD
from gamenight.bots.levels import LEVELS
from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State
from gamenight.server.errors import Refusal
from gamenight.server.limits import Limits
from gamenight.server.workers.pool import Pool, WorkerFailed

MATCH = "match"
"""In a request, the level nearest to the caller's rating."""
SHORTEST_THOUGHT = 0.02
STUDY_SECONDS = 300.0
STUDY_QUEUE = 8
USUAL_RECORD = 2_000_000
"""Characters. Real games' records are shorter; longer ones wait only for each other."""

_BOT_NAME = re.compile(r"\w[\w.-]{0,23}")

log = logging.getLogger(__name__)


class _Bots(NamedTuple):
    quick: Pool
    deep: Pool


async def check_bots(specs: Mapping[str, str]) -> None:
    """In a worker, as the server's own process runs no code of the host's."""
    pool = Pool(1, len(specs), niceness=0)
    try:
        for name, spec in specs.items():
            if not _BOT_NAME.fullmatch(name) or name.lower() in (*LEVELS, MATCH):
                raise GameError(
                    f"A bot's name is one word of up to 24 letters, and no level's; not {name!r}."
                )
            await pool.run("load", STUDY_SECONDS, spec=spec)
    except WorkerFailed as error:
        raise GameError(f"The bot {name} cannot be loaded: {error}.") from None
    finally:
        await pool.close()


class Lanes:
    """Each kind of work has its own pool, so that a long job never holds up a short one."""

    def __init__(self, limits: Limits, hosts_bots: Mapping[str, str]) -> None:
        self._limits = limits
        self._specs = hosts_bots
        self.levels = (*LEVELS, *hosts_bots)
        cores, queue, endless = os.cpu_count() or 1, limits.bot_queue, float("inf")
        self._for_people = _Bots(
            Pool(max(2, cores // 4), endless, niceness=0), Pool(min(8, max(1, cores - 1)), queue)
        )
        self._for_onlookers = _Bots(
            Pool(max(1, cores // 4), endless, niceness=15),
            Pool(max(1, cores // 4), queue, niceness=19),
        )
        self._readings, self._reviews = Pool(1, STUDY_QUEUE), Pool(2, STUDY_QUEUE)
        self._guests = {name: Pool(1, endless) for name in hosts_bots}
        self._long_studies = Pool(1, STUDY_QUEUE, niceness=19)
        self._trials = Pool(1, endless, niceness=19)

    async def move(
        self, state: State, seat: int, level: str, with_people: bool, seed: str | None = None
    ) -> tuple[int, float]:
        """A bot's action, and the simulations that it had time for if it searched.

        Past the limit on the queue, `normal` stands in for `hard`, and counts as one simulation.
        """
        if level not in self.levels:
            raise WorkerFailed("the host no longer offers it")
        quick, deep = self._for_people if with_people else self._for_onlookers
        if crowded := level in HARD and deep.waiting >= self._limits.bot_queue:
            level = "normal"
        pool, problem = deep if level in HARD else quick, self._problem(state, seat, deep, seed)
        pool, level = self._guests.get(level, pool), self._specs.get(level, level)
        answer = await pool.run("move", self._limits.bot_timeout_seconds, level=level, **problem)
        action, simulations = json.loads(answer)
        return action, 1 if crowded else simulations

    async def hint(self, state: State, seat: int, messages: bool) -> bytes:
        deep, timeout = self._for_people.deep, self._limits.bot_timeout_seconds
        problem = {**self._problem(state, seat, deep), "messages": messages}
        return await self._for_a_person(deep, "hint", timeout, problem)

    async def verdict(
        self, state: State, seat: int, moves: Mapping[str, str], messages: bool
    ) -> bytes:
        """Always on the same world, so that asking again gives the same answer."""
        world = state.resample(seat, 0).to_json()
        problem = {"game": state.game.id, "world": world, "seat": seat, "moves": moves}
        problem["messages"] = messages
        return await self._for_a_person(self._reviews, "verdict", STUDY_SECONDS, problem)

    async def study(self, job: str, record: str, messages: bool, **arguments: object) -> bytes:
        usual = self._reviews if job == "review" else self._readings
        pool = usual if len(record) <= USUAL_RECORD else self._long_studies
        problem = {"record": record, "messages": messages, **arguments}
        return await self._for_a_person(pool, job, STUDY_SECONDS, problem)

    async def tryout(self, plan: Mapping[str, Any]) -> bytes:
        return await self._for_a_person(self._readings, "tryout", STUDY_SECONDS, dict(plan))

    async def trial(self, plan: Mapping[str, Any], so_far: object) -> bytes:
        """One step, at the lowest priority that there is."""
        seconds = self._limits.trial_seconds
        return await self._trials.run(
            "trial", STUDY_SECONDS, so_far=so_far, seconds=seconds, **plan
        )

    async def close(self) -> None:
        bots = (*self._for_people, *self._for_onlookers, *self._guests.values())
        for pool in (*bots, self._readings, self._reviews, self._long_studies, self._trials):
            await pool.close()

    def _problem(
        self, state: State, seat: int, deep: Pool, seed: str | None = None
    ) -> dict[str, Any]:
        """A worker gets a resampled world, and less time the longer the queue is."""
        seconds = self._limits.bot_seconds / max(1, (deep.waiting + 1) / deep.size)
        return {
            "game": state.game.id,
            "world": state.resample(seat, seed or fresh_seed()).to_json(),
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
            raise Refusal(say("refuse-job", job=job)) from None
