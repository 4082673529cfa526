"""The words that abilities are made of. `locales/en.ftl` has a clause for each.

A `limit` of a turn is one of a season, and a round is a year (KB-133). In each sort, the words
from the `FIRST_` one on need the state and the moves of *extended* content.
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
GAME_START: Final = _moment("game-start", 0.0, 1)
ALL_PASSED: Final = _moment("all-passed", 3.0, 3)
POINTS_BOUGHT: Final = _moment("points-bought", 0.5, 9)
DEFEAT: Final = _moment("defeat", 0.15, 1)
RECKONING: Final = _moment("reckoning", 1.0, 1)
FIRST_MOMENT: Final = GAME_START

_AT_COURT: Final = [PLACED, RIVAL_PLACED, REWARDED]
_PLACED: Final = [*_AT_COURT, COMPLETED, BUILT, RIVAL_BUILT, SEASON_END, ALL_PASSED, POINTS_BOUGHT]
_WITH_DICE: Final = [ROLLED, DICE_KEPT, *_PLACED]
_BEFORE_BATTLE: Final = [
    *[GAME_START, YEAR_START, SEASON_START, *_WITH_DICE],
    *[KINGS_FAVOUR, RECRUITING, WINTER_START],
]
IN_BATTLE: Final = [BATTLE_WON, BATTLE_DRAWN, BATTLE_LOST, HERO, DEFEAT]
_OF_A_BUILDING: Final = [ALWAYS, BUILT, RIVAL_BUILT]
_OF_AN_ENEMY: Final = [ALWAYS, *IN_BATTLE]
_KINDS: Final = ("barbarians", "goblins", "orcs", "zombies", "demons", "dragons")
STANDINGS: Final = ("vp", "goods", "soldiers", "buildings")
TRAITS: Final = ("cheap-recruits", "extra-soldiers", "discounts", "points-for-sale")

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
GOLD_HELD: Final = VOCABULARY.condition("gold", Whole(0, 20))
WOOD_HELD: Final = VOCABULARY.condition("wood", Whole(0, 20))
STONE_HELD: Final = VOCABULARY.condition("stone", Whole(0, 20))
HAS: Final = VOCABULARY.condition("has", OneOf(TRAITS))
LACKS: Final = VOCABULARY.condition("lacks", OneOf(TRAITS))
COLOURED_SHOWS: Final = VOCABULARY.condition("coloured-shows", Whole(1, 6), _WITH_DICE)
WORSENED: Final = VOCABULARY.condition("worsened", Switch(), [DICE_KEPT])
ANYONE_IDLE: Final = VOCABULARY.condition("anyone-idle", Switch(), [SEASON_END])
ARMY_FROM: Final = VOCABULARY.condition("army-from", Whole(1, 30), IN_BATTLE)
OMEN_FROM: Final = VOCABULARY.condition("omen-from", Whole(2, 6), [SEASON_START])
FIRST_CONDITION: Final = GOLD_HELD

GOLD: Final = VOCABULARY.resource("gold", Whole(1, 20))
WOOD: Final = VOCABULARY.resource("wood", Whole(1, 20))
STONE: Final = VOCABULARY.resource("stone", Whole(1, 20))
ANY: Final = VOCABULARY.resource("any", Whole(1, 4))
GOOD_OR_TOKEN: Final = VOCABULARY.resource("good-or-token", Switch(), verbs=("pay",))
TOKENS: Final = VOCABULARY.resource("tokens", Whole(1, 9))
SOLDIERS: Final = VOCABULARY.resource("soldiers", Whole(1, 9), at=[*_BEFORE_BATTLE, HERO, YEAR_END])
VP: Final = VOCABULARY.resource("vp", Whole(1, 20))
THIS_CARD: Final = VOCABULARY.resource("this-card", Switch(), verbs=("pay",))

BATTLE_BONUS: Final = VOCABULARY.number("battle", Whole(-9, 9))
DRAWS_WIN: Final = VOCABULARY.number("draws-win", Switch())
WHITE_DIE: Final = VOCABULARY.number("white-die", Switch())
SHIFT: Final = VOCABULARY.number("shift", Switch())
GOLD_DISCOUNT: Final = VOCABULARY.number("gold-discount", Whole(-9, 9))
WOOD_DISCOUNT: Final = VOCABULARY.number("wood-discount", Whole(-9, 9))
STONE_DISCOUNT: Final = VOCABULARY.number("stone-discount", Whole(-9, 9))
RECRUIT_DISCOUNT: Final = VOCABULARY.number("recruit-discount", Whole(1, 3))
EXTRA_SOLDIERS: Final = VOCABULARY.number("extra-soldiers", Whole(-9, 9))
STURDY: Final = VOCABULARY.number("sturdy", Switch())
YEAR_ROUND: Final = VOCABULARY.number("year-round", Switch())
EXTRA_DIE: Final = VOCABULARY.number("extra-die", Switch())
LOST_DIE: Final = VOCABULARY.number("lost-die", Switch())
HIGH_DICE: Final = VOCABULARY.number("high-dice", Whole(1, 4))
ROAMING_DIE: Final = VOCABULARY.number("roaming-die", Switch())
TOKEN_STRETCH: Final = VOCABULARY.number("token-stretch", Switch())
TOKEN_PER_GROUP: Final = VOCABULARY.number("token-per-group", Switch())
TOKEN_RECRUITS: Final = VOCABULARY.number("token-recruits", Switch())
ANY_DISCOUNT: Final = VOCABULARY.number("any-discount", Switch())
WOOD_FOR_GOLD: Final = VOCABULARY.number("wood-for-gold", Switch())
STONE_FOR_GOLD: Final = VOCABULARY.number("stone-for-gold", Switch())
EXTRA_BUILD: Final = VOCABULARY.number("extra-build", Switch())
OWN_DIE: Final = VOCABULARY.number("own-die", Switch())
DOUBLE_SPOILS: Final = VOCABULARY.number("double-spoils", Switch())
NO_SPOILS: Final = VOCABULARY.number("no-spoils", Switch())
KEEP_VP: Final = VOCABULARY.number("keep-vp", Switch())
PEEK_TOKEN: Final = VOCABULARY.number("peek-token", Switch())
FAVOURED: Final = VOCABULARY.number("favoured", Switch())
FIRST_NUMBER: Final = STURDY

# Numbers of the whole table, which only a destiny card changes.
KINGS_REWARD: Final = VOCABULARY.number("kings-reward", Whole(-9, 9))
HERO_VP: Final = VOCABULARY.number("hero-vp", Whole(-9, 9))
MOST_TOUGHER: Final = 3
ENEMY_STRENGTH: Final = VOCABULARY.number("enemy-strength", Whole(1, MOST_TOUGHER))
KINGS_DIE: Final = VOCABULARY.number("kings-die", Whole(1, 6))
SECOND_ENEMY: Final = VOCABULARY.number("second-enemy", Switch())
CLOSED: Final = VOCABULARY.number("closed", Whole(1, 18))

FACE: Final = VOCABULARY.detail("face", Whole(1, 6))
FACES: Final = VOCABULARY.detail("faces", Wholes(1, 6, 3))
INSTEAD: Final = VOCABULARY.detail("instead", OneOf(("vp", "good")))
ADVISOR: Final = VOCABULARY.detail("advisor", Whole(1, 18))
AMOUNT: Final = VOCABULARY.detail("amount", Whole(1, 9))
REROLL_DICE: Final = VOCABULARY.action("reroll-all", [ROLLED])
REROLL_DIE: Final = VOCABULARY.action("reroll-die", [ROLLED])
SET_DIE: Final = VOCABULARY.action("set-die", [ROLLED], needs=("face",))
PEEK: Final = VOCABULARY.action("peek", _BEFORE_BATTLE)
DESTROY: Final = VOCABULARY.action("destroy")
SET_DICE: Final = VOCABULARY.action("set-dice", [ROLLED], needs=("faces",))
LEND_DIE: Final = VOCABULARY.action("lend-die", [SEASON_START], needs=("instead",))
MOVE_GROUP: Final = VOCABULARY.action("move-group", [ALL_PASSED], needs=("advisor",))
MARK: Final = VOCABULARY.action("mark", [YEAR_START])
FOUND: Final = VOCABULARY.action("found", [GAME_START, YEAR_START], needs=("amount",))
RALLY: Final = VOCABULARY.action("rally", [RECRUITING, WINTER_START], needs=("amount",))
ESCAPE: Final = VOCABULARY.action("escape", [DEFEAT])
TAKE_ENVOY: Final = VOCABULARY.action("take-envoy", [GAME_START, YEAR_START])
DRAW_STORE: Final = VOCABULARY.action("draw-store")
FIRST_ACTION: Final = SET_DICE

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
PER_WHITE_DIE: Final = VOCABULARY.count("white-dice", _WITH_DICE, needs=("face",))


def _fault(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.kingsburg.shape import faults  # only the checker needs them

    return next(faults(ability), None)


VOCABULARY.rules.append(_fault)
