"""The server inside the test's own process, with time that the test moves and seeded chance."""

import asyncio
import itertools
import json
import random
import secrets
from unittest import mock

import httpx

import gamenight
from gamenight.server.encoding import encode
from gamenight.server.errors import Refusal
from gamenight.server.limits import Limits
from gamenight.server.service import Service, Settings
from gamenight.server.storage.database import Database
from gamenight.server.storage.packer import pack_finished_games
from gamenight.server.storage.schema import metadata, site
from gamenight.server.web.app import make_app
from gamenight.server.workers import jobs
from tests.support.server import UNLIMITED, Server


class InProcess(Server):
    """Like a `Server`, but each answer waits for the bots, and no chore runs unless asked."""

    def __init__(self, db, seed=0, **limits):
        self.db, self.url, self.now = db, "http://test", 10**9
        self.limits = Limits(**UNLIMITED | {"chats_per_minute": 10**7} | limits)
        self._rng, self._runner = random.Random(seed), asyncio.Runner()
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(self._answer))

    def start(self):
        self.service = Service(Database(str(self.db)), Settings(self.limits), self.url)
        self.service.tables.now = self.service.uptime.now = lambda: self.now
        self.service.lanes.move, self.service.lanes.hint = self._move, self._hint
        self.service.lanes.tryout, self.service.lanes.trial = self._tryout, self._trial
        self._app = httpx.ASGITransport(make_app(self.service))
        return self

    def kill(self):
        self.service.database.close()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        self._runner.close()

    def run(self, work):
        async def until_quiet():
            outcome = await work
            while others := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(others)
            return outcome

        ids = (f"{self._rng.getrandbits(128):032x}" for _ in itertools.count())
        with mock.patch.multiple(
            secrets,
            randbits=self._rng.getrandbits,
            choice=self._rng.choice,
            token_hex=lambda size: next(ids)[: 2 * size],
        ):
            return self._runner.run(until_quiet())

    def start_afresh(self, seed=0):
        """As on an empty database, without the second that building the routes takes."""

        def empty(connection):
            for table in reversed(metadata.sorted_tables):
                if table is not site:
                    connection.execute(table.delete())

        async def wipe():
            await self.service.database.write(empty)

        self.run(wipe())
        self.service.tables.by_id.clear()
        self._rng.seed(seed)

    def pass_time(self, seconds):
        self.now += seconds
        self.run(self.service.bots.sweep())

    def run_a_trial(self):
        self.run(self.service.trials.run_next())

    def pack(self):
        self.run(pack_finished_games(self.service.database))

    def _answer(self, request):
        async def ask():
            answer = await self._app.handle_async_request(request)
            return httpx.Response(answer.status_code, content=await answer.aread())

        return self.run(ask())

    async def _move(self, state, seat, level, with_people, seed):
        return gamenight.bot("easy", seed=seed or self._rng.getrandbits(32)).choose(state, seat), 0

    async def _tryout(self, plan):
        return encode(jobs.tryout(**plan), False)

    async def _trial(self, plan, so_far):
        try:
            return encode(
                jobs.trial(**plan, so_far=so_far, seconds=self.limits.trial_seconds), False
            )
        except gamenight.GameError as error:
            raise Refusal(error.message) from None

    async def _hint(self, state, seat, messages):
        return json.dumps({"moves": []})
