"""The words that the abilities of buildings and monuments are made of (TT-140 to TT-149).

Every building of a card has the card's abilities for itself: "it" is that one building. There is
nothing to pay with, and towns are built side by side, so `pay`, `may`, `limit`, `steal` and `who`
have no place here.
"""

from collections.abc import Mapping
from typing import Any, Final

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, RESOURCE_IDS
from gamenight.sdk import ALWAYS, AnyOf, OneOf, Switch, Vocabulary, Whole, Wholes

VOCABULARY: Final = Vocabulary(limits=())

# Places (TT-142). The first three are the same for every building.
PLACE_IDS: Final = (
    "corner", "edge", "centre", "beside", "around", "row", "column", "lines", "best-line",
)  # fmt: skip
CORNER: Final = 0
EDGE: Final = 1
CENTRE: Final = 2
BESIDE: Final = 3
AROUND: Final = 4
ROW: Final = 5
COLUMN: Final = 6
LINES: Final = 7
BEST_LINE: Final = 8

MOST_STORED: Final = 6
"""Every stored cube makes a game a round longer (TT-113)."""

_VERBS: Final = ("gain", "lose")
_COLOURS: Final = AnyOf(COLOUR_IDS)
_AREA: Final = OneOf(PLACE_IDS[:BEST_LINE])

# Moments.
SCORING: Final = VOCABULARY.moment("scoring", _VERBS)
BUILT: Final = VOCABULARY.moment("built", _VERBS)
OTHER_BUILT: Final = VOCABULARY.moment("other-built", _VERBS)
NEIGHBOUR_BUILT: Final = VOCABULARY.moment("neighbour-built", _VERBS)
NAMED: Final = VOCABULARY.moment("named", _VERBS)
ROUND_END: Final = VOCABULARY.moment("round-end", _VERBS)

# Conditions on what stands where.
IF_WHERE: Final = VOCABULARY.condition("where", OneOf(PLACE_IDS[:BESIDE]))
IF_BESIDE: Final = VOCABULARY.condition("beside", _COLOURS)
IF_NOT_BESIDE: Final = VOCABULARY.condition("not-beside", _COLOURS)
IF_IN_LINES: Final = VOCABULARY.condition("in-lines", _COLOURS)
IF_NOT_IN_LINES: Final = VOCABULARY.condition("not-in-lines", _COLOURS)
IF_IN_TOWN: Final = VOCABULARY.condition("in-town", _COLOURS)
IF_NOT_IN_TOWN: Final = VOCABULARY.condition("not-in-town", _COLOURS)
IF_ALIKE: Final = VOCABULARY.condition("alike", _AREA)
IF_NONE_ALIKE: Final = VOCABULARY.condition("none-alike", _AREA)
IF_AT_LEAST: Final = VOCABULARY.condition("at-least", Whole(2, 16))
IF_AT_MOST: Final = VOCABULARY.condition("at-most", Whole(1, 15))
# On what only the scoring settles.
IF_FED: Final = VOCABULARY.condition("fed", Switch(), at=(SCORING,))
IF_FED_BESIDE: Final = VOCABULARY.condition("fed-beside", Whole(1, 8), at=(SCORING,))
IF_AHEAD: Final = VOCABULARY.condition("more-than-neighbour", Switch(), at=(SCORING,))
# On what has just happened.
IF_NEW: Final = VOCABULARY.condition("new", _COLOURS, at=(OTHER_BUILT, NEIGHBOUR_BUILT, ROUND_END))
IF_RESOURCE: Final = VOCABULARY.condition("resource", AnyOf(RESOURCE_IDS), at=(NAMED,))
IF_FOREIGN: Final = VOCABULARY.condition("foreign", Switch(), at=(NAMED,))
IF_HELD: Final = VOCABULARY.condition("held", Switch(), at=(NAMED,))

# Points, as a number or as a series whose last entry holds for any higher count (TT-144).
VP: Final = VOCABULARY.resource("vp", Whole(-99, 99), _VERBS)
BY_NUMBER: Final = VOCABULARY.resource("vp-by-number", Wholes(-99, 999, 16), ("gain",), (SCORING,))
BY_ORDER: Final = VOCABULARY.resource(
    "vp-by-order", Wholes(-99, 999, 16), ("gain",), (SCORING, BUILT)
)
BY_PLACE: Final = VOCABULARY.resource("vp-by-place", Wholes(-99, 999, 6), ("gain",), (SCORING,))

# Powers, which hold while the building stands (TT-146).
FEEDS: Final = VOCABULARY.number("feeds", Whole(1, 16))
FEEDS_GROUPS: Final = VOCABULARY.number("feeds-groups", Whole(1, 8))
FEEDS_WHERE: Final = VOCABULARY.number("feeds-where", _AREA)
EATS: Final = VOCABULARY.number("eats", Switch())
COTTAGES: Final = VOCABULARY.number("cottages", Whole(1, 4))
UNFED_SCORE: Final = VOCABULARY.number("unfed-score", Switch())
WAIVES_EMPTY: Final = VOCABULARY.number("waives-empty", Switch())
ANYWHERE: Final = VOCABULARY.number("anywhere", Switch())
ALL_ANYWHERE: Final = VOCABULARY.number("all-anywhere", Switch())
EXCHANGES: Final = VOCABULARY.number("exchanges", Switch())
BARS: Final = VOCABULARY.number("bars", Switch())
WILD: Final = VOCABULARY.number("wild", Switch())
STORES: Final = VOCABULARY.number("stores", Whole(1, MOST_STORED))
SHELTERS: Final = VOCABULARY.number("shelters", Switch())
SKIPS_NAMING: Final = VOCABULARY.number("skips-naming", Switch())

# Details.
WHERE: Final = VOCABULARY.detail("where", OneOf(PLACE_IDS))
OF_COLOURS: Final = VOCABULARY.detail("colours", _COLOURS)
AMOUNT: Final = VOCABULARY.detail("amount", Whole(1, 7))

# Actions.
GIVE: Final = VOCABULARY.action("free-building", (BUILT,), may_have=("colours",))
GIVE_CUBE: Final = VOCABULARY.action("free-cube", (BUILT,))
REPLACE: Final = VOCABULARY.action("replace", (BUILT,), ("amount",), ("colours",))
RESERVE: Final = VOCABULARY.action("reserve", (BUILT,), ("amount",), ("colours",))

# Counts (TT-143).
PER_COTTAGE: Final = VOCABULARY.count("cottages", may_have=("where",))
PER_FED: Final = VOCABULARY.count("fed-cottages", (SCORING,), may_have=("where",))
PER_UNFED: Final = VOCABULARY.count("unfed-cottages", (SCORING,), may_have=("where",))
PER_ALIKE: Final = VOCABULARY.count("alike", may_have=("where",))
PER_BUILDING: Final = VOCABULARY.count("buildings", may_have=("where", "colours"))
PER_EMPTY: Final = VOCABULARY.count("empty", may_have=("where",))
PER_COLOUR: Final = VOCABULARY.count("colours", may_have=("where",))
PER_OTHER_COLOUR: Final = VOCABULARY.count("other-colours", may_have=("where",))
PER_MISSING_COLOUR: Final = VOCABULARY.count("missing-colours", may_have=("where",))
PER_LARGEST_GROUP: Final = VOCABULARY.count("largest-group")
PER_COMMONEST: Final = VOCABULARY.count("commonest", may_have=("where",))
PER_STORED: Final = VOCABULARY.count("stored", (ALWAYS, SCORING, OTHER_BUILT, NAMED, ROUND_END))

_UNCONDITIONAL: Final = ("eats", "cottages", "anywhere", "bars")
"""These settle what a building is, or where it may go, before it has a square."""
_COUNTABLE: Final = ("feeds", "feeds-groups")


def _fault(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.tiny_towns import say

    gain, lose = ability.get("gain", {}), ability.get("lose", {})
    if lose.get("vp", 1) < 1:
        return say("fault-loss")
    for word in gain:
        if word != "vp" and (len(gain) > 1 or lose or "per" in ability):
            return say("fault-series", word=word)
    for word, value in ability.get("change", {}).items():
        if value is False:
            return say("fault-off", word=word)
        if word in _UNCONDITIONAL and ability.get("if"):
            return say("fault-conditional", word=word)
        if word not in _COUNTABLE and "per" in ability:
            return say("fault-uncountable", word=word, words=_COUNTABLE)
    if "monument" in ability.get("with", {}).get("colours", ()):  # TT-85
        return say("fault-free-monument")
    return None


VOCABULARY.rules.append(_fault)
