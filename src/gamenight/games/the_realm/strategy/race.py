"""Who would reach which village when, if each road went on to the nearest one that is left."""

from typing import Final, final

from gamenight.games.the_realm.engine.grid import distance
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.strategy.survey import FAR

LUCK: Final = [-2.2, -0.7, 0.7, 2.2]
"""Head starts for Player 1, in tiles. The race is run with each, as draws will favour someone."""


@final
class Race:
    """For each seat: the yearly points of the villages won, and those times the tiles to go."""

    def __init__(self, s: Position, tiles: list[list[int]], tempo: float) -> None:
        self.won = [0.0, 0.0]
        self.waited = [0.0, 0.0]
        for luck in LUCK:
            self._run(s, [row[: s.content.villages] for row in tiles], luck + tempo)

    def _run(self, s: Position, tiles: list[list[int]], head_start: float) -> None:
        clocks = [0, 0]
        while True:
            first, second = _nearest(tiles[0]), _nearest(tiles[1])
            if first < 0 and second < 0:
                return
            seat = 1 if first < 0 else 0
            if first >= 0 and second >= 0:
                ours, theirs = tiles[0][first], tiles[1][second]
                luck = head_start * min(1.0, (1 + clocks[0] + ours) / 6)
                seat = 0 if clocks[0] + ours - luck < clocks[1] + theirs else 1
            village = second if seat == 1 else first
            clocks[seat] += tiles[seat][village]
            if first == second:  # the loser's tiles until now were for nothing
                clocks[1 - seat] = max(clocks[1 - seat], clocks[seat])
            self.won[seat] += s.content.kinds[village].yearly / len(LUCK)
            self.waited[seat] += s.content.kinds[village].yearly * clocks[seat] / len(LUCK)
            tiles[0][village] = tiles[1][village] = FAR
            for other in range(s.content.villages):
                if tiles[seat][other] < FAR:
                    onward = distance(s.land.sites[village], s.land.sites[other]) - 1
                    tiles[seat][other] = min(tiles[seat][other], onward)


def _nearest(tiles: list[int]) -> int:
    """The nearest village within reach, or -1."""
    best = -1
    least = FAR
    for village in range(len(tiles)):
        if tiles[village] < least:
            best, least = village, tiles[village]
    return best
