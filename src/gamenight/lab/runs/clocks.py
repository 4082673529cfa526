"""Shows the main process, through shared memory, which user's bot a worker is waiting for.

So a bot is caught on any platform, even when it hangs in C or takes its process down.
"""

import ctypes
import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import ClassVar, NamedTuple

NAME_BYTES = 1024


class Clock(ctypes.Structure):
    """There is one for each batch under way. `bot` is empty unless a user's bot is thinking."""

    _fields_: ClassVar = [
        ("number", ctypes.c_int64),
        ("moves", ctypes.c_int64),
        ("bot", ctypes.c_char * NAME_BYTES),
    ]


_SIZE = ctypes.sizeof(Clock)


class Stall(NamedTuple):
    """A user's bot that gave no answer in the game with this number."""

    number: int
    bot: str
    cause: str


current = Clock()
"""The clock of the batch that this process is playing."""


def use(path: Path, slot: int) -> None:
    """Make a clock of a `Watch` the current one."""
    global current  # noqa: PLW0603
    current = Clock.from_buffer(_mapped(path), slot * _SIZE)


def _mapped(path: Path) -> mmap.mmap:
    with path.open("r+b") as file:
        return mmap.mmap(file.fileno(), 0)


@contextmanager
def ticking(bot: str) -> Iterator[None]:
    current.moves += 1
    current.bot = bot.encode()
    try:
        yield
    finally:
        current.bot = b""


class Watch:
    """Holds so many clocks in a mapped file, and times the move on each."""

    def __init__(self, slots: int) -> None:
        self._folder = TemporaryDirectory(prefix="gamenight-", ignore_cleanup_errors=True)
        self.path = Path(self._folder.name, "clocks")
        self.path.write_bytes(bytes(slots * _SIZE))
        self._memory = _mapped(self.path)
        self._moves = [(0, 0.0)] * slots
        self._looked = monotonic()

    def stall(self, slot: int, cause: str) -> Stall | None:
        """The bot that is thinking on this clock, if one is."""
        clock = Clock.from_buffer_copy(self._memory, slot * _SIZE)
        return Stall(clock.number, clock.bot.decode(), cause) if clock.bot else None

    def slower_than(self, seconds: float) -> list[Stall]:
        passed = min(1.0, monotonic() - self._looked)  # time asleep or suspended does not count
        self._looked, stalls = monotonic(), []
        for slot, (seen, waited) in enumerate(self._moves):
            clock = Clock.from_buffer_copy(self._memory, slot * _SIZE)
            thought = waited + passed if clock.bot and clock.moves == seen else 0.0
            self._moves[slot] = clock.moves, thought
            if thought > seconds:
                cause = f"gave no answer in {thought:.0f} s"
                stalls.append(Stall(clock.number, clock.bot.decode(), cause))
        return stalls

    def close(self) -> None:
        self._memory.close()
        self._folder.cleanup()
