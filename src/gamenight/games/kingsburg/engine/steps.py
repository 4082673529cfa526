"""The calendar, and the tasks that its phases are made of."""

from typing import Final

KINGS_AID: Final = 0
SPRING: Final = 1
KINGS_REWARD: Final = 2
SUMMER: Final = 3
KINGS_ENVOY: Final = 4
AUTUMN: Final = 5
MUSTER: Final = 6
WINTER: Final = 7
PHASES: Final[tuple[str, ...]] = (
    *("kings-aid", "spring", "kings-reward", "summer"),
    *("kings-envoy", "autumn", "recruit", "winter"),
)

AID_GOOD: Final = 0
REROLL: Final = 1
INFLUENCE: Final = 2
REWARD: Final = 3
BUILD: Final = 4
SECOND_BUILD: Final = 5
INCOME: Final = 6
TOWN_HALL: Final = 7
RECRUIT: Final = 8
BATTLE: Final = 9
OVER: Final = 10
TASKS: Final[tuple[str, ...]] = (
    *("aid-good", "reroll", "influence", "reward", "build", "second-build"),
    *("income", "town-hall", "recruit", "battle", "over"),
)

STATUE: Final = 1
CHAPEL: Final = 2
MARKET: Final = 32
"""The powers that work once a season, as bits of `Province.used`."""

LOSS: Final = 0
DRAW: Final = 1
WIN: Final = 2
OUTCOMES: Final[tuple[str, ...]] = ("loss", "draw", "win")

NOTHING: Final = -1
"""In place of a building, an enemy or an outcome."""
