"""Spreads numbered games over this machine's cores or a Dask cluster, and keeps them in order."""

import logging
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from time import perf_counter, sleep
from typing import Any, Generic, Protocol, TypeVar

import loky
import pebble
from loky.backend.context import LokyContext

from gamenight.core.errors import GameError
from gamenight.lab.extras import needs
from gamenight.lab.runs import clocks
from gamenight.lab.runs.clocks import Stall, Watch

T = TypeVar("T")
BATCH_SECONDS = 0.25
LARGEST_BATCH = 500
BATCHES_PER_WORKER = 3
"""Only so many are under way at once, which keeps memory flat."""
LOOK_SECONDS = 0.1


def in_order(
    work: Callable[[int], T],
    numbers: Iterable[int],
    jobs: int | None,
    cluster: str | None,
    move_seconds: float | None,
    on_stall: Callable[[Stall], object],
) -> Generator[list[T], None, None]:
    """The result of `work` for each number, a batch at a time.

    When a user's bot stalls, `on_stall` either raises or sees to it that `work` gets past that
    game. New workers then play the batches that were under way.
    """
    if jobs is not None and (type(jobs) is not int or jobs < 1):
        raise GameError(f"jobs must be 1 or more, not {jobs!r}.")
    jobs, todo = jobs or loky.cpu_count(), iter(numbers)
    if jobs == 1 and not cluster and move_seconds is None:
        while batch := _play(work, todo, BATCH_SECONDS)[0]:
            yield batch
        return
    while True:
        pending: deque[tuple[list[int], Any]] = deque()
        pool = _Cluster[T](cluster) if cluster else _Cores[T](jobs, move_seconds)
        with closing(pool):
            size = 1
            try:
                while True:
                    while len(pending) < pool.window and (some := list(islice(todo, size))):
                        pending.append((some, pool.submit(work, some)))
                    if not pending:
                        return
                    results, seconds = pool.collect(pending[0][1])
                    pending.popleft()
                    fitting = int(len(results) * BATCH_SECONDS / max(seconds, 1e-6))
                    size = max(1, min(LARGEST_BATCH, 2 * size, fitting))
                    yield results
            except _Stalled as stalled:
                for stall in stalled.args:
                    on_stall(stall)
        todo = chain(*(some for some, _ in pending), todo)


class WorkerPool(Protocol):
    def __call__(self, work: Callable[[int], T], numbers: range, /) -> list[T]:
        """The result of `work` for each number."""


@contextmanager
def start_workers(jobs: int | None, cluster: str | None) -> Iterator[WorkerPool]:
    """Workers that stay for job after job, where each job depends on the one before."""
    jobs = jobs or loky.cpu_count()
    if jobs == 1 and not cluster:
        yield lambda work, numbers: _play(work, numbers)[0]
        return
    pool: Any = _Cluster(cluster) if cluster else _Cores(jobs, None)

    def run(work: Callable[[int], T], numbers: range) -> list[T]:
        size = max(1, len(numbers) // pool.window)
        batches = [list(numbers[at : at + size]) for at in range(0, len(numbers), size)]
        tasks = [pool.submit(work, batch) for batch in batches]
        return [result for task in tasks for result in pool.collect(task)[0]]

    with closing(pool):
        yield run


class _Stalled(Exception):
    """Its arguments are `Stall`s."""


def _play(
    work: Callable[[int], T], numbers: Iterable[int], seconds: float = float("inf")
) -> tuple[list[T], float]:
    started, results = perf_counter(), []
    for number in numbers:
        clocks.current.number = number
        results.append(work(number))
        if perf_counter() - started > seconds:
            break
    return results, perf_counter() - started


def _play_on_clock(
    work: Callable[[int], T], batch: list[int], path: Path, slot: int
) -> tuple[list[T], float]:
    clocks.use(path, slot)
    return _play(work, batch)


def _start_worker(parent: int) -> None:
    def leave_with_parent() -> None:
        while os.getppid() == parent:
            sleep(1)
        os._exit(1)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's handler would wait for a bot in C
    if os.name != "nt":  # where a process keeps its parent's id, and may have a launcher's
        threading.Thread(target=leave_with_parent, daemon=True).start()


class _Context(LokyContext):  # type: ignore[misc]
    """Unlike multiprocessing's, loky's processes neither fork nor run the user's script again."""

    def __init__(self) -> None:
        self._locks: list[object] = []

    def RLock(self) -> object:
        """Pebble drops its locks before it stops the workers, which fails one that is starting."""
        self._locks.append(super().RLock())
        return self._locks[-1]


class _Cores(Generic[T]):
    def __init__(self, jobs: int, move_seconds: float | None) -> None:
        self.window = BATCHES_PER_WORKER * jobs
        self._watch, self._limit = Watch(self.window), move_seconds or float("inf")
        self._pool: Any = pebble.ProcessPool(jobs, 0, _start_worker, [os.getpid()], _Context())
        self._submitted = 0
        if os.name != "nt":  # the pool inherits this, so a closing terminal reaches us alone
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
            try:
                self._pool.schedule(int)
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, usual)

    def submit(self, work: Callable[[int], T], batch: list[int]) -> tuple[Future[Any], int]:
        self._submitted += 1
        slot = self._submitted % self.window
        return self._pool.schedule(_play_on_clock, [work, batch, self._watch.path, slot]), slot

    def collect(self, task: tuple[Future[tuple[list[T], float]], int]) -> tuple[list[T], float]:
        future, slot = task
        try:
            while not future.done():
                if stalls := self._watch.slower_than(self._limit):
                    late = f"gave no answer in {self._limit:g} s (see --move-seconds)"
                    raise _Stalled(*(stall._replace(cause=late) for stall in stalls))
                wait([future], LOOK_SECONDS)
            return future.result()
        except (pebble.ProcessExpired, BrokenExecutor):
            if stall := self._watch.stall(slot, "ended its process"):
                raise _Stalled(stall) from None
            raise GameError("A worker process died, so the run has stopped.") from None
        except KeyboardInterrupt as stop:
            for bot, cause in {s.bot: s.cause for s in self._watch.slower_than(0.5)}.items():
                stop.add_note(f"{bot} {cause}.")
            raise

    def close(self) -> None:
        self._pool.stop()
        self._pool.join()
        self._watch.close()


class _Cluster(Generic[T]):
    """Dask plays a dead worker's batch again elsewhere, and each batch is collected once."""

    def __init__(self, address: str) -> None:
        with needs("cluster"):
            import distributed
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise GameError(f"Cannot reach a Dask scheduler at {address}: {error}.") from None
        self._address, self._threads, self._counted = address, -1, 0.0
        self._count_workers()

    @property
    def window(self) -> int:
        return BATCHES_PER_WORKER * max(2, self._threads)

    def submit(self, work: Callable[[int], T], batch: list[int]) -> Any:
        return self._client.submit(_play, work, tuple(batch), pure=False)

    def collect(self, future: Any) -> tuple[list[T], float]:
        while True:
            try:
                if perf_counter() - self._counted > 2:
                    self._count_workers()
                result: tuple[list[T], float] = future.result(timeout=2)
            except TimeoutError:
                continue
            except (self._dask.KilledWorker, self._dask.CancelledError, OSError) as error:
                raise GameError(f"The cluster gave up, so the run has stopped: {error}") from None
            return result

    def _count_workers(self) -> None:
        """Workers may come late, as from a batch queue, so the run waits for them."""
        before, self._threads = self._threads, sum(self._client.nthreads().values())
        self._counted = perf_counter()
        if before and not self._threads:
            logging.getLogger(__name__).warning(
                "The cluster has no workers, so the run is waiting. Start some: dask worker %s",
                self._address,
            )

    def close(self) -> None:
        self._client.close()
