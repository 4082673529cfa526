"""A handicap for a mixed table: the house rule `head_start = { seat = 1, points = 5 }`.

Its shape is `checking.HeadStart`. Each game that takes one counts the points in its own way.
"""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from gamenight.core.messages import say, who
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import MAX_PLAYERS

HEAD_START: Final = "head_start"
"""Its key in the content, and in a score's breakdown."""
MOST_POINTS: Final = 99


class Handicap(NamedTuple):
    seat: int
    points: int

    def fits(self, players: int) -> bool:
        return players > max(1, self.seat)

    def check(self, players: int) -> None:
        """Refuse a table that it does not fit."""
        say.require(players > 1, "head-start-alone")
        say.require(self.fits(players), "head-start-no-seat", seat=self.seat, last=players - 1)

    def announcement(self) -> Event:
        """The first line of the log."""
        text = say("table-head-start", seat=who(self.seat), points=self.points)
        return Event("table-head-start", self.seat, text, {"points": self.points})


def head_starts(data: Mapping[str, Any]) -> list[int]:
    """The points that checked content gives to each seat that a table could have."""
    points = [0] * MAX_PLAYERS
    if given := data[HEAD_START]:
        points[given["seat"]] = given["points"]
    return points
