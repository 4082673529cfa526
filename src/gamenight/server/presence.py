"""Who is connected to each table, here and through other server processes."""

import time
from typing import Any, NamedTuple

from pydantic_core import to_json

from gamenight.server import wire
from gamenight.server.room import Room
from gamenight.server.tables.model import new_id

REPEAT_SECONDS = 10.0
"""Each process repeats what it sees this often; three silences count as its death."""


class Sighting(NamedTuple):
    seats: list[int]
    spectators: int
    at: float


class Presence:
    def __init__(self) -> None:
        self._process = new_id()
        self._remote: dict[str, dict[str, Sighting]] = {}
        self._shown: dict[str, wire.PresenceFrame] = {}
        self._gone_since: dict[str, dict[int, float]] = {}

    def report(self, room: Room) -> dict[str, Any]:
        """This process's followers, as a message for the others."""
        return {
            "table": room.table.id,
            "process": self._process,
            "seats": sorted({seat for follower in room.followers for seat in follower.holds}),
            "spectators": sum(not follower.holds for follower in room.followers),
        }

    def hear(self, message: dict[str, Any]) -> bool:
        """Note another process's report. True if it is new to this table and needs ours."""
        if message["process"] == self._process:
            return False
        others = self._remote.setdefault(message["table"], {})
        new = message["process"] not in others
        others[message["process"]] = Sighting(
            message["seats"], message["spectators"], time.monotonic()
        )
        return new

    def show(self, room: Room, always: bool = False) -> None:
        """Tell the room's followers who is there, if that has changed."""
        table_id, now, here = room.table.id, time.monotonic(), self.report(room)
        others = self._remote.get(table_id, {})
        for process in [p for p, seen in others.items() if now - seen.at > 3 * REPEAT_SECONDS]:
            del others[process]
        frame: wire.PresenceFrame = {
            "type": "presence",
            "connected": sorted(set(here["seats"]).union(*(s.seats for s in others.values()))),
            "spectators": here["spectators"] + sum(s.spectators for s in others.values()),
        }
        before = self._shown.get(table_id)
        gone = self._gone_since.setdefault(table_id, {})
        gone.update(dict.fromkeys(before["connected"] if before else [], now))
        for seat in frame["connected"]:
            gone.pop(seat, None)
        self._shown[table_id] = frame
        if always or frame != before:
            text = to_json(frame).decode()
            for follower in room.followers:
                follower.send(text)
        if not room.followers:
            for kept in (self._remote, self._shown, self._gone_since):
                kept.pop(table_id, None)

    def keeping_others_waiting(self, room: Room, seconds: float) -> list[int]:
        """The people who are to act, and dropped out that long ago while another stayed."""
        if not any(follower.holds for follower in room.followers):
            return []
        limit, seats = time.monotonic() - seconds, room.table.seats
        return [
            seat
            for seat, since in self._gone_since.get(room.table.id, {}).items()
            if since < limit and seats[seat].prompt and seats[seat].is_present_person
        ]
