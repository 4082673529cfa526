"""A pool of worker processes, any of which can be killed when it hangs.

Pebble is no substitute here: when one of its idle workers is killed, its whole pool breaks.
"""

import asyncio
import contextlib
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from weakref import WeakSet

from gamenight.core.messages import restored, say
from gamenight.server.errors import Refusal, TooMany

DEATHS = 4
"""A job is blamed only when so many workers in a row have died on it."""
_ANSWER_BYTES = 256_000_000


class WorkerFailed(Exception):
    """The job crashed or took too long."""


class WorkerDied(WorkerFailed):
    """The process ended, which may have had nothing to do with the job."""


class Pool:
    def __init__(self, size: int, queue: float, niceness: int = 10) -> None:
        self._niceness = niceness
        self.size = size
        self.waiting = 0
        self._queue = queue
        self._slots = asyncio.Semaphore(size)
        self._idle: list[Process] = []
        self._before_the_build: WeakSet[Process] = WeakSet()

    async def run(self, job: str, timeout: float, **arguments: object) -> bytes:
        """The job's result as JSON. Cancelling it stops the work."""
        if self.waiting >= self._queue:
            raise TooMany(say("refuse-thinking"))
        self.waiting += 1
        try:
            async with self._slots:
                answer = await self._insist(json.dumps([job, arguments]).encode(), timeout)
        finally:
            self.waiting -= 1
        if answer.startswith(b"R"):
            return answer[1:]
        failure = Refusal if answer.startswith(b"E") else WorkerFailed
        raise failure(restored(json.loads(answer[1:])))

    async def _insist(self, question: bytes, timeout: float) -> bytes:
        for _ in range(DEATHS - 1):
            with contextlib.suppress(WorkerDied):
                return await self._ask(question, timeout)
        return await self._ask(question, timeout)

    async def _ask(self, question: bytes, timeout: float) -> bytes:
        worker = await self._take()
        assert worker.stdin and worker.stdout
        answer = b""
        try:
            async with asyncio.timeout(timeout):
                worker.stdin.write(question + b"\n")
                await worker.stdin.drain()
                answer = await worker.stdout.readline()
        except TimeoutError:
            raise WorkerFailed(f"no answer in {timeout:g} seconds") from None
        except (OSError, ValueError, RuntimeError) as error:
            raise WorkerDied(f"the worker broke off: {error}") from None
        finally:
            if not answer.endswith(b"\n"):
                await _stop(worker)
        if not answer.endswith(b"\n"):
            raise WorkerDied("the worker process died")
        self._idle.append(worker)
        return answer

    async def _take(self) -> Process:
        """Between two jobs, a worker on the plain engines gives way to one on compiled ones."""
        built = _is_built()
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None and not (built and worker in self._before_the_build):
                return worker
            await _stop(worker)
        worker = await _start(self._niceness)
        if not built:
            self._before_the_build.add(worker)
        return worker

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())


def _is_built() -> bool:
    """`./run` compiles into a folder that is first on a worker's path once it exists."""
    return os.path.isdir(os.environ.get("GAMENIGHT_COMPILED", ""))


async def _start(niceness: int) -> Process:
    command = [sys.executable, "-P", "-m", "gamenight.server.workers", str(niceness)]
    try:
        return await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, limit=_ANSWER_BYTES
        )
    except OSError as error:
        raise WorkerFailed(f"no worker could start: {error}") from None


async def _stop(worker: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
