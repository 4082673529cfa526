"""The state that users hold: a position, with the rules wired to the core's hooks."""

from __future__ import annotations

from typing import final

from gamenight.games.kingsburg.engine.flow import advance, decide, options, start
from gamenight.games.kingsburg.engine.observation import show
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.scoring import result
from gamenight.games.kingsburg.engine.secrets import redraw
from gamenight.sdk import Result, Seen


@final
class KingsburgState(Position):
    def copy(self) -> KingsburgState:
        return KingsburgState(self.setup, self)

    def _start(self) -> None:
        start(self)

    def _legal(self, seat: int) -> list[int]:
        return options(self, self.provinces[seat])

    def _play(self, seat: int, action: int) -> None:
        decide(self, self.provinces[seat], action)
        advance(self)

    def _result(self) -> Result:
        return result(self)

    def _redraw(self, seat: int) -> None:
        redraw(self, seat)

    def _show(self, seen: Seen, seat: int) -> None:
        show(self, seen, seat)
