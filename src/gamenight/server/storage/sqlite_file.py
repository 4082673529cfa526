"""Guards a SQLite file against a second server, other users, and being swapped or cut short.

Each run stamps the file's header and notes the stamp beside it. A file with another stamp has
been copied over ours, so the write-ahead log that we left does not belong to it.
"""

import logging
import os
import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import filelock

from gamenight.core.errors import GameError

PRIVATE = 0o600
_HEADER_BYTES = 100
_REMEDY = "Put a backup in its place with `gamenight restore FILE`."

log = logging.getLogger(__name__)


class Displaced(OSError):
    def __init__(self) -> None:
        super().__init__("its file was deleted or replaced while it ran")


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.wal, self.shm, self.stamp = (Path(f"{path}-{end}") for end in ("wal", "shm", "stamp"))
        self._lock = filelock.FileLock(f"{path}-lock", mode=PRIVATE, thread_local=False)
        self._watched: tuple[object, ...] = ()
        self._handle = -1

    def claim(self, refusal: str) -> None:
        """Become its only user, until `release` or the end of the process."""
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=1)
        except filelock.Timeout:
            raise GameError(f"A gamenight server is using {self.path}. {refusal}") from None

    def is_claimed(self) -> bool:
        """By another process."""
        try:
            with self._lock.acquire(timeout=0):
                return False
        except filelock.Timeout:
            return True

    def release(self) -> None:
        """Close every connection first: closing our handle drops SQLite's locks on the file."""
        if self._handle >= 0:
            os.close(self._handle)
        self._handle = -1
        self._lock.release()

    def inspect(self) -> None:
        """Before opening: refuse a damaged file, and keep another file's log away from it."""
        was_ours, header = self.stamp.exists(), b""
        if self.path.exists():
            with self.path.open("rb") as file:
                header = file.read(_HEADER_BYTES)
            if was_ours and len(header) < _HEADER_BYTES:
                raise GameError(f"The database {self.path} is cut short. {_REMEDY}")
        elif was_ours:
            log.warning("The database %s is gone, so this is a new one. %s", self.path, _REMEDY)
        logged = self.wal.exists() and self.wal.stat().st_size > 0
        if logged and (not header or (was_ours and self.stamp.read_bytes() != _stamp(header))):
            kept = self.wal.rename(dated(self.wal, "of-another-database"))
            self.shm.unlink(missing_ok=True)
            log.warning("%s was replaced; the log of the one before is now %s.", self.path, kept)
            logged = False
        if header.startswith(b"SQLite") and logged:
            check_whole(self.path)
        elif header.startswith(b"SQLite") and self.path.stat().st_size < _declared_size(header):
            raise GameError(f"The database {self.path} is cut short. {_REMEDY}")
        if not header:
            self.path.touch(PRIVATE)

    def watch(self, connection: sqlite3.Connection) -> None:
        """After opening: make it private, and stamp it."""
        connection.execute(f"PRAGMA user_version = {secrets.randbelow(2**31 - 1) + 1}")
        _, logged, copied = connection.execute("PRAGMA wal_checkpoint(FULL)").fetchone()
        if logged != copied:
            raise sqlite3.OperationalError("another program is in the middle of using it")
        self._handle = os.open(self.path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        self._watched = self._identity()
        draft = Path(f"{self.stamp}.part")
        with draft.open("wb") as file:
            file.write(self._header_stamp())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.stamp)
        for path in (self.path, self.wal, self.shm, self.stamp):
            if path.stat().st_mode & 0o077:
                path.chmod(PRIVATE)

    def verify(self) -> None:
        """Raise `Displaced` unless what is committed reaches the file that the host knows."""
        try:
            if self._identity() == self._watched:
                return
        except FileNotFoundError:
            pass
        raise Displaced

    def _identity(self) -> tuple[object, ...]:
        return os.stat(self.path).st_ino, os.stat(self.wal).st_ino, self._header_stamp()

    def _header_stamp(self) -> bytes:
        os.lseek(self._handle, 0, os.SEEK_SET)
        return _stamp(os.read(self._handle, _HEADER_BYTES))


def check_whole(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as connection:
            [verdict] = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise GameError(f"The database {path} is damaged or cut short. {_REMEDY}")


def dated(path: Path, what: str) -> Path:
    """A name beside `path` that nothing has yet."""
    name = f"{path}.{what}-{time.strftime('%Y%m%d-%H%M%S')}"
    return Path(f"{name}-{secrets.token_hex(2)}" if os.path.exists(name) else name)


def _stamp(header: bytes) -> bytes:
    """Our `user_version`, and the schema cookie, which SQLite's own ways of copying change."""
    return header[60:64] + header[40:44]


def _declared_size(header: bytes) -> int:
    return int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
