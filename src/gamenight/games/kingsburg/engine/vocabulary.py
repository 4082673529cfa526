"""The words that a building's abilities are made of. `locales/en.ftl` has a clause for each.

A `limit` of a turn is one of a season, and a round is a year (KB-133).
"""

from collections.abc import Mapping
from typing import Any, Final

from gamenight.sdk import ALWAYS, AnyOf, Named, OneOf, Switch, Vocabulary, Whole, Wholes

VOCABULARY: Final = Vocabulary()
USUALLY: Final[list[float]] = []
AT_MOST: Final[list[int]] = []
"""By moment, how often a year it comes for one player."""


def _moment(name: str, usually: float, at_most: int) -> int:
    USUALLY.append(usually)
    AT_MOST.append(at_most)
    return VOCABULARY.moment(name)


YEAR_START: Final = _moment("year-start", 1.0, 1)
SEASON_START: Final = _moment("season-start", 3.0, 3)
ROLLED: Final = _moment("rolled", 3.0, 3)
DICE_KEPT: Final = _moment("dice-kept", 3.0, 3)
PLACED: Final = _moment("placed", 5.0, 9)
RIVAL_PLACED: Final = _moment("rival-placed", 12.0, 36)
REWARDED: Final = _moment("rewarded", 5.0, 9)
COMPLETED: Final = _moment("completed", 0.0, 5)
BUILT: Final = _moment("built", 2.5, 5)
RIVAL_BUILT: Final = _moment("rival-built", 6.0, 14)
SEASON_END: Final = _moment("season-end", 3.0, 3)
KINGS_FAVOUR: Final = _moment("kings-reward", 0.5, 1)
RECRUITING: Final = _moment("recruiting", 1.0, 1)
WINTER_START: Final = _moment("winter-start", 1.0, 1)
BATTLE_WON: Final = _moment("battle-won", 0.7, 1)
BATTLE_DRAWN: Final = _moment("battle-drawn", 0.15, 1)
BATTLE_LOST: Final = _moment("battle-lost", 0.15, 1)
HERO: Final = _moment("hero", 0.3, 1)
DESTROYED: Final = _moment("destroyed", 0.05, 5)
YEAR_END: Final = _moment("year-end", 1.0, 1)
GAME_END: Final = _moment("game-end", 0.0, 1)

_AT_COURT: Final = [PLACED, RIVAL_PLACED, REWARDED]
_PLACED: Final = [*_AT_COURT, COMPLETED, BUILT, RIVAL_BUILT, SEASON_END]
_WITH_DICE: Final = [ROLLED, DICE_KEPT, *_PLACED]
_BEFORE_BATTLE: Final = [
    *[YEAR_START, SEASON_START, *_WITH_DICE],
    *[KINGS_FAVOUR, RECRUITING, WINTER_START],
]
IN_BATTLE: Final = [BATTLE_WON, BATTLE_DRAWN, BATTLE_LOST, HERO]
_OF_A_BUILDING: Final = [ALWAYS, BUILT, RIVAL_BUILT]
_OF_AN_ENEMY: Final = [ALWAYS, *IN_BATTLE]
_KINDS: Final = ("barbarians", "goblins", "orcs", "zombies", "demons", "dragons")
STANDINGS: Final = ("vp", "goods", "soldiers", "buildings")

# Conditions on the advisor, the new building or the enemy that an ability is about.
ENEMY: Final = VOCABULARY.condition("enemy", Named(_KINDS), _OF_AN_ENEMY)
STRENGTH_FROM: Final = VOCABULARY.condition("strength-from", Whole(1, 30), _OF_AN_ENEMY)
STRENGTH_UP_TO: Final = VOCABULARY.condition("strength-up-to", Whole(0, 30), _OF_AN_ENEMY)
ADVISOR_FROM: Final = VOCABULARY.condition("advisor-from", Whole(1, 18), _AT_COURT)
ADVISOR_UP_TO: Final = VOCABULARY.condition("advisor-up-to", Whole(1, 18), _AT_COURT)
COLUMN_FROM: Final = VOCABULARY.condition("column-from", Whole(1, 6), _OF_A_BUILDING)
COLUMN_UP_TO: Final = VOCABULARY.condition("column-up-to", Whole(1, 6), _OF_A_BUILDING)
LATE_COLUMN: Final = VOCABULARY.condition("late-column", Switch(), _OF_A_BUILDING)
"""Read as `column-from`, with the game's `discount_column`."""

# Conditions on the calendar and the owner.
SEASON: Final = VOCABULARY.condition(
    "season", AnyOf(("spring", "summer", "autumn")), [ALWAYS, SEASON_START, *_WITH_DICE]
)
YEAR: Final = VOCABULARY.condition("year", Wholes(1, 10, 5))
DICE_FROM: Final = VOCABULARY.condition("dice-from", Whole(1, 30), _WITH_DICE)
DICE_UP_TO: Final = VOCABULARY.condition("dice-up-to", Whole(1, 30), _WITH_DICE)
DICE_ALIKE: Final = VOCABULARY.condition("dice-alike", Switch(), _WITH_DICE)
DIE_SHOWS: Final = VOCABULARY.condition("die-shows", Whole(1, 6), _WITH_DICE)
GROUPS_FROM: Final = VOCABULARY.condition("groups-from", Whole(1, 3), _PLACED)
GOODS_FROM: Final = VOCABULARY.condition("goods-from", Whole(1, 30))
GOODS_UP_TO: Final = VOCABULARY.condition("goods-up-to", Whole(0, 30))
SOLDIERS_FROM: Final = VOCABULARY.condition("soldiers-from", Whole(1, 30))
SOLDIERS_UP_TO: Final = VOCABULARY.condition("soldiers-up-to", Whole(0, 30))
BUILDINGS_FROM: Final = VOCABULARY.condition("buildings-from", Whole(1, 48))
BUILDINGS_UP_TO: Final = VOCABULARY.condition("buildings-up-to", Whole(1, 48))
LEADING: Final = VOCABULARY.condition("most", OneOf(STANDINGS))
TRAILING: Final = VOCABULARY.condition("fewest", OneOf(STANDINGS))
BEHIND: Final = VOCABULARY.condition("behind", OneOf(STANDINGS))

GOLD: Final = VOCABULARY.resource("gold", Whole(1, 20))
WOOD: Final = VOCABULARY.resource("wood", Whole(1, 20))
STONE: Final = VOCABULARY.resource("stone", Whole(1, 20))
ANY: Final = VOCABULARY.resource("any", Whole(1, 4))
GOOD_OR_TOKEN: Final = VOCABULARY.resource("good-or-token", Switch(), verbs=("pay",))
TOKENS: Final = VOCABULARY.resource("tokens", Whole(1, 9))
SOLDIERS: Final = VOCABULARY.resource("soldiers", Whole(1, 9), at=[*_BEFORE_BATTLE, YEAR_END])
VP: Final = VOCABULARY.resource("vp", Whole(1, 20))

BATTLE_BONUS: Final = VOCABULARY.number("battle", Whole(-9, 9))
DRAWS_WIN: Final = VOCABULARY.number("draws-win", Switch())
WHITE_DIE: Final = VOCABULARY.number("white-die", Switch())
SHIFT: Final = VOCABULARY.number("shift", Switch())
GOLD_DISCOUNT: Final = VOCABULARY.number("gold-discount", Whole(-9, 9))
WOOD_DISCOUNT: Final = VOCABULARY.number("wood-discount", Whole(-9, 9))
STONE_DISCOUNT: Final = VOCABULARY.number("stone-discount", Whole(-9, 9))
RECRUIT_DISCOUNT: Final = VOCABULARY.number("recruit-discount", Whole(1, 3))
EXTRA_SOLDIERS: Final = VOCABULARY.number("extra-soldiers", Whole(-9, 9))

FACE: Final = VOCABULARY.detail("face", Whole(1, 6))
REROLL_DICE: Final = VOCABULARY.action("reroll-all", [ROLLED])
REROLL_DIE: Final = VOCABULARY.action("reroll-die", [ROLLED])
SET_DIE: Final = VOCABULARY.action("set-die", [ROLLED], needs=("face",))
PEEK: Final = VOCABULARY.action("peek", _BEFORE_BATTLE)
DESTROY: Final = VOCABULARY.action("destroy")

RIVALS: Final = VOCABULARY.target("rivals")
EVERYONE: Final = VOCABULARY.target("everyone")
LEADER: Final = VOCABULARY.target("leader")
THAT_RIVAL: Final = VOCABULARY.target("that-rival", [RIVAL_PLACED, RIVAL_BUILT])

PER_GOOD: Final = VOCABULARY.count("goods")
PER_GOLD: Final = VOCABULARY.count("gold")
PER_WOOD: Final = VOCABULARY.count("wood")
PER_STONE: Final = VOCABULARY.count("stone")
PER_TOKEN: Final = VOCABULARY.count("tokens")
PER_SOLDIER: Final = VOCABULARY.count("soldiers")
PER_BUILDING: Final = VOCABULARY.count("buildings")
PER_FULL_ROW: Final = VOCABULARY.count("full-rows")
PER_GROUP: Final = VOCABULARY.count("groups", _PLACED)


def _fault(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.kingsburg.shape import faults  # only the checker needs them

    return next(faults(ability), None)


VOCABULARY.rules.append(_fault)
