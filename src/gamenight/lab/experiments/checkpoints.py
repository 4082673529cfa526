"""An experiment's games so far, in a file that outlives a kill.

It is JSON Lines: a head, and then on each line a job's name and a batch of its results.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from hashlib import blake2b
from pathlib import Path
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.lab.runs.writing import reserved, saying_why

KIND = "experiment"
VERSION = 1


class Checkpoint:
    """A plan or a job is any JSON data that tells it from others."""

    def __init__(self, path: Path, plan: object) -> None:
        self._path = path
        self._part: str | None = None
        self._lines: dict[str, list[int]] = defaultdict(list)
        """For each job, where the lines of earlier runs begin."""
        head = {"format": f"gamenight-{KIND}", "version": VERSION, "plan": _digest(plan)}
        with saying_why(path), path.open("a+b") as file:
            file.seek(0)
            first = file.readline()
            if not first.endswith(b"\n"):
                file.truncate(0)
                file.write(documents.compact(head).encode() + b"\n")
            elif documents.read(KIND, VERSION, first) != head:
                raise GameError(f"{path} is of another experiment; delete it to start afresh.")
            at = len(first)
            while (line := file.readline()).endswith(b"\n"):
                self._lines[line[2:18].decode("latin-1")].append(at)
                at += len(line)
            if line:  # a kill cut it short
                file.truncate(at)

    @property
    def is_empty(self) -> bool:
        with self._path.open("rb") as file:
            file.readline()
            return not file.read(1)

    def part(self, plan: object) -> "Checkpoint":
        """The same file for one of several experiments, whose jobs are kept apart."""
        part = copy(self)
        part._part = _digest(plan)
        return part

    def add(self, job: object, batch: list[Any]) -> None:
        with saying_why(self._path), self._path.open("ab") as file:
            file.write(documents.compact([self._name(job), batch]).encode() + b"\n")

    def recalled(self, job: object) -> Iterator[list[Any]]:
        for at in self._lines.get(self._name(job), []):
            with self._path.open("rb") as file:
                file.seek(at)
                try:
                    batch = json.loads(file.readline())[1]
                except ValueError:
                    raise GameError(
                        f"{self._path} is damaged; delete it to start afresh."
                    ) from None
            yield batch

    def _name(self, job: object) -> str:
        return _digest([self._part, job] if self._part else job)


@contextmanager
def kept_beside(file: Path, ending: str, plan: object) -> Iterator[Checkpoint]:
    """It is deleted once the block has run, or has been refused before any game was played."""
    if not file.suffix.lower().startswith(ending[:4]):
        raise GameError(f"This experiment's file must end in {ending}, unlike {file}.")
    path = file.with_name(f"{file.name}.checkpoint")
    with reserved(file):
        checkpoint = Checkpoint(path, plan)
        try:
            yield checkpoint
        except GameError:
            if checkpoint.is_empty:
                path.unlink()
            raise
        path.unlink()


def _digest(data: object) -> str:
    return blake2b(documents.compact(data).encode(), digest_size=8).hexdigest()
