"""The eight levels, and where each stands in a game, as `gamenight rate` measured it.

Each but the last is a *skill*. Up to 1, which is `normal`, that is how much of its training a bot
has had. From there to 2, which is the lab's `hard`, it is how long it searches.
"""

import json
import math
from functools import cache
from typing import Any, Final

from gamenight.core.game import load
from gamenight.core.installed import game_ids

FILE: Final = "ratings.json"
LADDER: Final = tuple(f"level-{rung}" for rung in range(1, 9))
HARD: Final = ("hard", LADDER[-1])
"""Two names for one bot."""
SIMULATIONS: Final = 200
"""At a skill of 2; and at 1, in a game that has no quick policy."""


def skill_of(game: str, level: str) -> float:
    """For a level below the last. They are evenly spaced in a game that was never measured."""
    usual = (LADDER.index(level) + 1) / len(LADDER)
    return float(measured(game).get("skills", {}).get(level, usual))


def simulations_at(skill: float) -> int:
    return round(math.pow(SIMULATIONS, skill - 1 if skill > 1 else skill))


def searches(game: str, level: str) -> bool:
    """Whether it goes beyond the quick policy, and so takes longer over a harder choice."""
    return level in HARD or (level in LADDER and skill_of(game, level) > 1)


@cache
def measured(game: str) -> dict[str, Any]:
    """Players keep their results in a game that is no longer installed."""
    return dict(json.loads((game in game_ids() and load(game).data_file(FILE)) or "{}"))
