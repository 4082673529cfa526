"""The state that users hold: a position, with the rules wired to the core's hooks."""

from __future__ import annotations

from typing import final

from gamenight.games.the_realm.engine.flow import options, play, start
from gamenight.games.the_realm.engine.observation import show
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import result
from gamenight.sdk import Result, Seen


@final
class RealmState(Position):
    def copy(self) -> RealmState:
        return RealmState(self.setup, self)

    def _start(self) -> None:
        start(self)

    def _legal(self, seat: int) -> list[int]:
        return options(self)

    def _play(self, seat: int, action: int) -> None:
        play(self, action)

    def _result(self) -> Result:
        return result(self)

    def _show(self, seen: Seen, seat: int) -> None:
        show(self, seen, seat)
