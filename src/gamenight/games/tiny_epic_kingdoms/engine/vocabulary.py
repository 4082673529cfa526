"""The words of a faction's abilities (TEK-10 to TEK-25). A deed and its moment share a number."""

from typing import Any, Final

from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.sdk import ALWAYS, OneOf, Switch, Vocabulary, Whole

VOCABULARY: Final = Vocabulary()

MOMENTS: Final = {"win": "war-won", "lose": "war-lost", "clear": "new-round", "grant": "learn"}
"""The deeds whose moments go by another name."""
_IN_PLAY: Final = [VOCABULARY.moment(MOMENTS.get(d, d)) for d in tables.DEEDS[: tables.MAGIC]]
SCORING: Final = VOCABULARY.moment("scoring", verbs=("gain", "lose"))
_ANY_MOMENT: Final = [*_IN_PLAY, SCORING]
_AFTER_A_WAR: Final = [tables.WIN, tables.LOSE]
_AT_WAR: Final = [ALWAYS, *_AFTER_A_WAR]

OCCUPY: Final = VOCABULARY.condition("occupy", OneOf(tables.PLACES), _ANY_MOMENT)
TOWER_FROM: Final = VOCABULARY.condition("tower-from", Whole(1, 9), _ANY_MOMENT)
MEEPLES_FROM: Final = VOCABULARY.condition("meeples-from", Whole(2, 9), _ANY_MOMENT)
LACK: Final = VOCABULARY.condition("lack", OneOf(tables.RESOURCES), _ANY_MOMENT)
OWN_TURN: Final = VOCABULARY.condition("own-turn", Switch(), [*range(tables.CLEAR)])
ATTACKING: Final = VOCABULARY.condition("attacking", Switch(), _AT_WAR)
FIGHTING_IN: Final = VOCABULARY.condition("fighting-in", OneOf(tables.PLACES), _AT_WAR)

for _name in tables.RESOURCES:
    VOCABULARY.resource(_name, Whole(0, 9), at=_IN_PLAY)
ANY: Final = VOCABULARY.resource("any", Whole(0, 9), ("gain",), _IN_PLAY)
VP: Final = VOCABULARY.resource("vp", Whole(0, 9), ("gain", "lose"))

COSTS: Final = [tables.BUILD, tables.RESEARCH, tables.EXPAND, tables.RETREAT]
DISCOUNTS: Final = [VOCABULARY.number(f"{tables.DEEDS[d]}-discount", Whole(-3, 9)) for d in COSTS]
SWAPS: Final = [
    VOCABULARY.number(f"{tables.DEEDS[d]}-with", OneOf(tables.RESOURCES)) for d in COSTS
]
WORTHS: Final = [VOCABULARY.number(f"{name}-worth", Whole(1, 9)) for name in tables.RESOURCES]
WAR_BONUS: Final = VOCABULARY.number("war-bonus", Whole(0, 9))
GAITS: Final = [VOCABULARY.number(name, Switch()) for name in tables.GAITS]

RIVALS: Final = VOCABULARY.target("rivals", _IN_PLAY)
EVERYONE: Final = VOCABULARY.target("everyone", _IN_PLAY)
ENEMY: Final = VOCABULARY.target("enemy", _AFTER_A_WAR)

WHERE: Final = VOCABULARY.detail("where", OneOf(tables.PLACES))
for _name in tables.RESOURCES:
    VOCABULARY.count(_name, _ANY_MOMENT)
REGIONS: Final = VOCABULARY.count("regions", _ANY_MOMENT, may_have=["where"])
KINDS: Final = VOCABULARY.count("kinds", _ANY_MOMENT)
PAIRS: Final = VOCABULARY.count("pairs", _ANY_MOMENT)
MEEPLES: Final = VOCABULARY.count("meeples", _ANY_MOMENT)
TOWER: Final = VOCABULARY.count("tower", _ANY_MOMENT)
MAGIC_LEVEL: Final = VOCABULARY.count("magic", _ANY_MOMENT)
SETS: Final = VOCABULARY.count("sets", _ANY_MOMENT)
WINS: Final = VOCABULARY.count("wins", _ANY_MOMENT)
UNCHALLENGED: Final = VOCABULARY.count("unchallenged", _ANY_MOMENT)


def _fault(ability: Any) -> str | None:
    from gamenight.games.tiny_epic_kingdoms import say

    changes, who = ability.get("change", {}), ability.get("who", "owner")
    if changes and ability.get("if") and [*changes] != ["war-bonus"]:
        return say("refuse-conditional-change")
    if any(changes.get(gait) is False for gait in tables.GAITS):
        return say("refuse-gait-off")
    if who != "owner" and "any" in ability.get("gain", {}):
        return say("refuse-any-for-others")
    if who == "everyone" and ability.get("steal"):
        return say("refuse-steal-from-all")
    if ability.get("per", {}).get("where") == "ruins":
        return say("refuse-count-ruins")
    return None


VOCABULARY.rules.append(_fault)
