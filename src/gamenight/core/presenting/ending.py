"""How a game ended, which at a table need not be how its last position says."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from gamenight.core.messages import say, sentences, who
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State

CutShort = Literal["resigned", "abandoned", "stopped"]
"""Too few were left to play on, everyone agreed to end it, or it outgrew the server's limits."""
RESIGNATION: Final = "table-resign"
"""The kind of event that says when a seat resigned."""


class Ending(NamedTuple):
    result: Result | None
    """With those who resigned last. None if the game was abandoned or stopped."""
    how: Literal["played"] | CutShort = "played"
    resigned: tuple[int, ...] = ()

    def sentence(self, last: State) -> str:
        if self.how == "abandoned":
            return say("ending-abandoned")
        if self.result is None:
            return say("ending-stopped")
        presenter = last.game.presenter
        said = [presenter.ending(last)] if self.how == "played" else []
        if self.resigned:
            gone = [*map(who, self.resigned)]
            if self.how == "played" and set(last.result().winners) & set(self.resigned):
                return say("ending-stand-in", seats=gone, count=len(gone))
            said.append(say("ending-resigned", seats=gone, count=len(gone)))
        stayed = (seat for seat in range(last.players) if seat not in self.resigned)
        out = [who(seat) for seat in stayed if presenter.eliminated(last, seat)]
        if self.how == "resigned" and out:
            said.append(say("ending-knocked-out", seats=out, count=len(out)))
        return sentences(*said)
