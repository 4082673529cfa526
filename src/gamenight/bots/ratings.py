"""The bots' ratings in each game, as `gamenight rate` measured them."""

from itertools import pairwise
from math import log
from typing import Final

from gamenight.bots.ladder import HARD, LADDER, measured
from gamenight.bots.levels import LEVELS

START: Final = 1000
"""The rating of `easy` in every game, and of a newcomer."""
ELO: Final = 400 / log(10)
"""Rating points for each unit of log-odds: 400 points are odds of ten to one."""


def pair_weight(players: int) -> float:
    """What each two seats of a game count for, against a duel. A seat's results go together."""
    return 3 / (players + 1)


def rating(game: str, level: str, simulations: float | None = None) -> float | None:
    """None for a bot that was not measured in this game.

    `hard` is rated by the `simulations` that it got for a move: as `normal` with one, and never
    above the most that were measured, which is also its rating when they are not given.
    """
    found = measured(game)
    if level not in HARD or not found.get("hard"):
        return found.get("levels", {}).get(level, {}).get("value")  # type: ignore[no-any-return]
    normal = found["levels"]["normal"]["value"]
    curve = [(1, normal), *((p["simulations"], max(normal, p["fitted"])) for p in found["hard"])]
    for (few, low), (many, high) in pairwise(curve):
        if simulations is not None and simulations < many:
            return float(low + (high - low) * log(max(1, simulations) / few) / log(many / few))
    return float(curve[-1][1])


def levels(game: str) -> dict[str, int]:
    found = {level: rating(game, level) for level in LEVELS}
    return {level: round(value) for level, value in found.items() if value is not None}


def match(game: str, player: float | None) -> str:
    """The level nearest to a player's rating, or a newcomer's; a middling one if none is rated."""
    wanted, rated = START if player is None else player, levels(game)
    near = (level for level in LADDER if level in rated)
    return min(near, key=lambda level: abs(rated[level] - wanted), default=LADDER[3])
