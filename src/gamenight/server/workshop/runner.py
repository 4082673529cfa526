"""Runs the stored experiments one at a time, the oldest first."""

import json
import logging
from functools import partial
from typing import Any

from gamenight.core.messages import say, stored
from gamenight.server.errors import Refusal
from gamenight.server.storage import trials
from gamenight.server.storage.database import Database
from gamenight.server.tables.model import new_id
from gamenight.server.workers.lanes import Lanes
from gamenight.server.workers.pool import WorkerFailed

log = logging.getLogger(__name__)


class TrialRunner:
    """The games stay in memory. If this server stops, one that takes over plays them again."""

    def __init__(self, database: Database, lanes: Lanes) -> None:
        self._database, self._lanes = database, lanes
        self._id = new_id()

    async def run_next(self) -> None:
        alone = not self._database.shared  # so whoever ran one before has stopped
        row = await self._database.read(partial(trials.next_free, alone=alone))
        if row and await self._database.write(partial(trials.claim, row=row, runner=self._id)):
            await self._run(row.id, json.loads(row.plan))

    async def _run(self, trial: str, plan: dict[str, Any]) -> None:
        """It ends early if its row was stopped, deleted or taken over."""
        plan.pop("title")
        tell = partial(trials.report, trial=trial, runner=self._id)
        so_far, status = None, "running"
        while status == "running":
            report: dict[str, Any]
            try:
                so_far = json.loads(await self._lanes.trial(plan, so_far))
                report = {key: so_far[key] for key in ("progress", "findings")}
                status = "done" if report["progress"] == 1 else "running"
            except Refusal as error:
                status, report = "failed", {"problem": stored(error.message)}
            except WorkerFailed as error:
                log.error("An experiment failed: %s", error)
                status, report = "failed", {"problem": stored(say("trial-failed"))}
            if not await self._database.write(partial(tell, status=status, report=report)):
                return
