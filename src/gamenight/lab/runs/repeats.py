"""Finds out whether a run plays one game over and over.

Where nothing is dealt or rolled and the bots never vary, a thousand games say no more than one,
and an interval would pass that one off as a thousand.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamenight.bots.guests import Player
from gamenight.core.rules.state import State
from gamenight.lab.runs.games import Row, place_of, play
from gamenight.lab.stats import Estimate

NOTE = (
    "These bots play the same game over and over, for each way of seating them. The figures are "
    "of that game alone, so they have no intervals. Choose options or bots with more chance."
)


class Sketch(NamedTuple):
    """Enough of a game to know it again, whichever seat began."""

    seating: str
    outcome: str

    @classmethod
    def of(cls, length: int, seats: Iterable[tuple[int, str, object]]) -> "Sketch":
        """Each seat is its place in the turn order, who sat there, and how it fared."""
        _, sitters, results = zip(*sorted(seats, key=lambda seat: seat[0]), strict=True)
        return cls(repr(sitters), repr((length, results)))


class Repeats:
    """Its memory does not grow with the games."""

    def __init__(self) -> None:
        self.varied = False
        self._outcomes: dict[str, str] = {}
        self._games = 0

    def add(self, sketch: Sketch) -> None:
        self._games += 1
        self.varied |= self._outcomes.setdefault(*sketch) != sketch.outcome

    def add_rows(self, rows: Sequence[Row]) -> None:
        """Of one game."""
        if not self.varied:
            seats = (
                (place_of(row) or 0, row["bot"], (row["score"], row["breakdown"], row["facts"]))
                for row in rows
            )
            self.add(Sketch.of(rows[0]["length"], seats))

    @property
    def found(self) -> bool:
        """Some seating came up again, and none ever went differently."""
        return not self.varied and self._games > len(self._outcomes)

    @property
    def note(self) -> str | None:
        return NOTE if self.found else None

    def checked(self, estimate: Estimate) -> Estimate:
        """Without its interval, if these games were repeats."""
        return Estimate(estimate.value) if self.found else estimate


def play_and_sketch(state: State, players: list[Player], bots: Sequence[str]) -> Sketch:
    """Play to the end, as `play` does. `bots` names each seat's player."""
    presenter, order = state.game.presenter, None

    def move(seat: int, action: int) -> None:
        nonlocal order
        order = order or presenter.turn_order(state)
        state.apply(seat, action)

    length, scores = play(state, players, move), state.result().scores
    seats = (
        (place, bots[seat], (scores[seat], presenter.breakdown(state, seat)))
        for place, seat in enumerate(order or range(len(bots)))
    )
    return Sketch.of(length, seats)
