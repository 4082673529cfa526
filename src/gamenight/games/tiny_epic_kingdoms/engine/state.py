"""The state that users hold: a position, with the rules wired to the core's hooks."""

from __future__ import annotations

from typing import final

from gamenight.games.tiny_epic_kingdoms.engine.flow import advance, options, play
from gamenight.games.tiny_epic_kingdoms.engine.observation import redraw, show
from gamenight.games.tiny_epic_kingdoms.engine.opening import deal_cards
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import result
from gamenight.sdk import Result, Seen


@final
class KingdomsState(Position):
    def copy(self) -> KingdomsState:
        return KingdomsState(self.setup, self)

    def _start(self) -> None:
        deal_cards(self)
        advance(self)

    def _legal(self, seat: int) -> list[int]:
        return options(self, seat)

    def _play(self, seat: int, action: int) -> None:
        play(self, seat, action)

    def _result(self) -> Result:
        return result(self)

    def _redraw(self, seat: int) -> None:
        redraw(self, seat)

    def _show(self, seen: Seen, seat: int) -> None:
        show(self, seen, seat)
