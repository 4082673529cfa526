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
DONATION: Final = 7
RECRUIT: Final = 8
BATTLE: Final = 9
OVER: Final = 10
TASKS: Final[tuple[str, ...]] = (
    *("aid-good", "reroll", "influence", "reward", "build", "second-build"),
    *("income", "town-hall", "recruit", "battle", "over"),
)
OPENING: Final = 11
CLOSING: Final = 12
SCORING: Final = 13
WAITS: Final[tuple[str, ...]] = ("opening", "closing", "scoring")
"""Tasks that only wait for abilities: before a phase's business, after it, and at the end."""
LAYING: Final = 14
STARTING: Final = 15
SEASON_OVER: Final = 16
KEEPING: Final = 17
DEPLOYING: Final = 18
MODULE_TASKS: Final[tuple[str, ...]] = (
    *("strips", "starting", "season-over", "governor", "soldier-token"),
)
"""From `KEEPING` on, everyone decides at once and in secret."""
EVERY_TASK: Final = TASKS + WAITS + MODULE_TASKS

OFFERED: Final = 0
GAINING: Final = 1
LOSING: Final = 2
ROBBED: Final = 3
ACTING: Final = 4
STEPS: Final[tuple[str, ...]] = ("offer", "gain", "lose", "steal", "do")
"""Of an ability."""

REROLLED_DIE: Final = 1
REROLLED_ALL: Final = 2
SHIFTED: Final = 32
"""What works once a season, as bits of `Province.used`."""

USUAL: Final = 0
STRETCHED: Final = 1
ROAMED: Final = 2
MOVED: Final = 3
"""How a group came to an advisor: by KB-38, or by KB-152, KB-153 or KB-154."""

LOSS: Final = 0
DRAW: Final = 1
WIN: Final = 2
OUTCOMES: Final[tuple[str, ...]] = ("loss", "draw", "win")

NOTHING: Final = -1
"""In place of a building, an enemy, an outcome or an ability."""
DESTINED: Final = -2
AGAIN: Final = -3
"""In place of a trigger's building: it is for the destiny card, or for offers after a reroll."""
