"""Who is connected to each table and who is looking at it, here and through other processes."""

import time
from typing import Any, NamedTuple

from msgspec import json

from gamenight.server import wire
from gamenight.server.live.open_table import OpenTable
from gamenight.server.tables import absence
from gamenight.server.tables.model import new_id

REPEAT_SECONDS = 10.0
"""Each process repeats what it sees this often; three silences count as its death."""


class Sighting(NamedTuple):
    seats: list[int]
    looking: list[int]
    spectators: int


class Presence:
    def __init__(self, absence_seconds: float) -> None:
        self._absence_seconds = absence_seconds
        self._process = new_id()
        self._remote: dict[str, dict[str, tuple[Sighting, float]]] = {}
        self._shown: dict[str, wire.PresenceFrame] = {}

    def report(self, opened: OpenTable) -> dict[str, Any]:
        """This process's followers, as a message for the others."""
        return {"table": opened.table.id, "process": self._process, "sees": _sighting(opened)}

    def hear(self, message: dict[str, Any]) -> bool:
        """Note another process's report. True if it is new to this table and needs ours."""
        if message["process"] == self._process:
            return False
        others = self._remote.setdefault(message["table"], {})
        new = message["process"] not in others
        others[message["process"]] = Sighting(*message["sees"]), time.monotonic()
        return new

    def forget_the_silent(self) -> None:
        limit = time.monotonic() - 3 * REPEAT_SECONDS
        self._remote = {
            table_id: heard
            for table_id, others in self._remote.items()
            if (heard := {process: seen for process, seen in others.items() if seen[1] > limit})
        }

    def connected(self, opened: OpenTable) -> frozenset[int]:
        here = (seat for follower in opened.followers for seat in follower.holds)
        return frozenset(here).union(*(seen.seats for seen in self._elsewhere(opened.table.id)))

    def looking(self, table_id: str, opened: OpenTable | None) -> set[int]:
        here = _sighting(opened).looking if opened else []
        return set(here).union(*(seen.looking for seen in self._elsewhere(table_id)))

    def absent(self, opened: OpenTable) -> list[int]:
        """The people who have kept the table waiting, and not looked at it, for some minutes."""
        now = opened.now()
        opened.looked_at.update(dict.fromkeys(self.looking(opened.table.id, opened), now))
        since = now - self._absence_seconds
        return [
            seat
            for seat in absence.kept_waiting(opened.table, since)
            if opened.looked_at.get(seat, opened.opened_at) <= since
        ]

    def names_absent(self, opened: OpenTable) -> bool:
        """Whether followers were last told of somebody absent, which a change can outdate."""
        shown = self._shown.get(opened.table.id)
        return bool(shown and shown["absent"])

    def show(self, opened: OpenTable, always: bool = False) -> None:
        """Tell the table's followers who is there, if that has changed."""
        table_id = opened.table.id
        everywhere = [_sighting(opened), *self._elsewhere(table_id)]
        frame: wire.PresenceFrame = {
            "type": "presence",
            "connected": sorted(self.connected(opened)),
            "spectators": sum(seen.spectators for seen in everywhere),
            "absent": self.absent(opened),
        }
        if always or frame != self._shown.get(table_id):
            text = json.encode(frame).decode()
            for follower in opened.followers:
                follower.send(text)
        self._shown[table_id] = frame
        if not opened.followers:
            del self._shown[table_id]

    def _elsewhere(self, table_id: str) -> list[Sighting]:
        return [seen for seen, _ in self._remote.get(table_id, {}).values()]


def _sighting(opened: OpenTable) -> Sighting:
    followers = opened.followers
    return Sighting(
        sorted({seat for follower in followers for seat in follower.holds}),
        sorted({seat for follower in followers if follower.looking for seat in follower.holds}),
        sum(not follower.holds for follower in followers),
    )
