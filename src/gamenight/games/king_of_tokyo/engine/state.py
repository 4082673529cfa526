"""The state of a game of King of Tokyo."""

from __future__ import annotations

from typing import final

from gamenight.games.king_of_tokyo.engine.dealing import set_up
from gamenight.games.king_of_tokyo.engine.deck import redraw_top
from gamenight.games.king_of_tokyo.engine.evolving import redraw
from gamenight.games.king_of_tokyo.engine.flow import advance, answer, options
from gamenight.games.king_of_tokyo.engine.observation import show
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import final_result
from gamenight.sdk import Result, Seen


@final
class TokyoState(Position):
    def copy(self) -> TokyoState:
        return TokyoState(self.setup, self)

    def _start(self) -> None:
        set_up(self)
        if self.content.rolls == 1:  # KT-93
            trial = self.copy()
            advance(trial)
            self.needs_a_move = trial.is_over
        advance(self)
        self.needs_a_move = False

    def _legal(self, seat: int) -> list[int]:
        return options(self, self.monsters[seat])

    def _play(self, seat: int, action: int) -> None:
        answer(self, self.monsters[seat], action)
        advance(self)

    def _result(self) -> Result:
        return final_result(self)

    def _redraw(self, seat: int) -> None:
        redraw_top(self, seat)
        if self.extras is not None:
            redraw(self, seat)

    def _show(self, seen: Seen, seat: int) -> None:
        show(self, seen, seat)
