"""Spreads numbered games over this machine's cores or a Dask cluster, and keeps them in order."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, TypeVar

import loky

from gamenight.core.errors import GameError
from gamenight.lab.extras import needs

T = TypeVar("T")
BATCH_SECONDS = 0.25
LARGEST_BATCH = 500
BATCHES_PER_WORKER = 3
"""Only so many are under way at once, which keeps memory flat."""


def in_order(
    work: Callable[[range], T], numbers: range, jobs: int | None = None, cluster: str | None = None
) -> Generator[T, None, None]:
    """The results of `work` for consecutive batches of the numbers."""
    if jobs is not None and (type(jobs) is not int or jobs < 1):
        raise GameError(f"jobs must be 1 or more, not {jobs!r}.")
    with _cluster(cluster) if cluster else _cores(jobs or loky.cpu_count()) as (submit, window):
        pending: deque[Callable[[], tuple[T, float]]] = deque()
        size = 1
        while numbers or pending:
            while numbers and len(pending) < window:
                pending.append(submit(work, numbers[:size]))
                numbers = numbers[size:]
            result, seconds_each = pending.popleft()()
            size = max(1, min(LARGEST_BATCH, 2 * size, int(BATCH_SECONDS / seconds_each)))
            yield result


def _timed(work: Callable[[range], T], batch: range) -> tuple[T, float]:
    started = perf_counter()
    return work(batch), max(1e-6, perf_counter() - started) / len(batch)


@contextmanager
def _cores(jobs: int) -> Iterator[tuple[Any, int]]:
    if jobs == 1:
        yield (lambda *task: lambda: _timed(*task)), 1
        return
    # Ctrl-C reaches every process of a terminal; only this one is to act on it.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    pool = loky.ProcessPoolExecutor(jobs, **deaf)
    try:
        yield (lambda *task: pool.submit(_timed, *task).result), BATCHES_PER_WORKER * jobs
    except loky.BrokenProcessPool:
        raise GameError("A worker process died, so the run has stopped.") from None
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Any, int]]:
    """Dask plays a dead worker's batch again elsewhere, and each batch is collected once."""
    with needs("cluster"):
        import distributed
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GameError(f"Cannot reach a Dask scheduler at {address}: {error}.") from None
    with client:
        window = BATCHES_PER_WORKER * max(2, sum(client.nthreads().values()))
        try:
            yield (lambda *task: client.submit(_timed, *task, pure=False).result), window
        except (distributed.KilledWorker, distributed.CancelledError) as error:
            raise GameError(f"The cluster gave up, so the run has stopped: {error}") from None
