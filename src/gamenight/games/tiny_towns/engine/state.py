"""The state that the core sees."""

from __future__ import annotations

from typing import final

from gamenight.games.tiny_towns.engine.counts import cottages_among
from gamenight.games.tiny_towns.engine.flow import nameable, play, set_up
from gamenight.games.tiny_towns.engine.grid import ALL
from gamenight.games.tiny_towns.engine.observation import show
from gamenight.games.tiny_towns.engine.position import NAMING, Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.secrets import redraw
from gamenight.games.tiny_towns.engine.turn import options
from gamenight.sdk import Result, Seen, ranked


@final
class TinyTownsState(Position):
    def copy(self) -> TinyTownsState:
        return TinyTownsState(self.setup, self)

    def standing(self, seat: int) -> tuple[int, ...]:
        """The total and then each tie-break, higher being better (TT-111, TT-112)."""
        town = self.towns[seat]
        total = self.total(seat, seat)
        return total, -self.turns[seat], -empty_squares(town), cottages_among(town, ALL)

    def _start(self) -> None:
        set_up(self)

    def _legal(self, seat: int) -> list[int]:
        return nameable(self) if self.phase == NAMING else options(self.towns[seat])

    def _play(self, seat: int, action: int) -> None:
        play(self, seat, action)

    def _result(self) -> Result:
        keys = [self.standing(seat) for seat in range(self.players)]
        return ranked([key[0] for key in keys], keys)

    def _redraw(self, seat: int) -> None:
        redraw(self, seat)

    def _show(self, seen: Seen, seat: int) -> None:
        show(self, seen, seat)
