"""The words that the abilities of buildings and monuments are made of (TT-140 to TT-149).

Every building of a card has the card's abilities for itself: "it" is that one building. Coins,
`pay`, `may` and `who` need Fortune (TT-240 to TT-243). Towns are built side by side, so nothing can
be stolen, and no card has a use for `limit`.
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
MOST_COINS: Final = 9
"""No chest holds more, so to lose so many is to lose all."""

_VERBS: Final = ("gain", "lose")
_CHOICE: Final = (*_VERBS, "pay", "may")
_COLOURS: Final = AnyOf(COLOUR_IDS)
_AREA: Final = OneOf(PLACE_IDS[:BEST_LINE])

# Moments.
SCORING: Final = VOCABULARY.moment("scoring", _VERBS)
BUILT: Final = VOCABULARY.moment("built", _CHOICE)
OTHER_BUILT: Final = VOCABULARY.moment("other-built", _VERBS)
NEIGHBOUR_BUILT: Final = VOCABULARY.moment("neighbour-built", _VERBS)
NAMED: Final = VOCABULARY.moment("named", _VERBS)
ROUND_END: Final = VOCABULARY.moment("round-end", _VERBS)
BOUGHT: Final = VOCABULARY.moment("resource-bought", _VERBS)
CHEST_FILLED: Final = VOCABULARY.moment("chest-filled", _CHOICE)
_IN_PLAY: Final = (BUILT, OTHER_BUILT, NEIGHBOUR_BUILT, NAMED, ROUND_END, BOUGHT, CHEST_FILLED)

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
# On the chest.
IF_COINS: Final = VOCABULARY.condition("coins", Whole(0, MOST_COINS), at=(SCORING, *_IN_PLAY))
IF_COINS_UNLIKE: Final = VOCABULARY.condition("coins-unlike", _COLOURS, at=(SCORING, *_IN_PLAY))
# On what only the scoring settles.
IF_FED: Final = VOCABULARY.condition("fed", Switch(), at=(SCORING,))
IF_FED_BESIDE: Final = VOCABULARY.condition("fed-beside", Whole(1, 8), at=(SCORING,))
IF_AHEAD: Final = VOCABULARY.condition("more-than-neighbour", Switch(), at=(SCORING,))
IF_AS_RICH: Final = VOCABULARY.condition("as-rich-as-neighbour", Switch(), at=(SCORING,))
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
COINS: Final = VOCABULARY.resource("coins", Whole(1, MOST_COINS), ("pay", *_VERBS), _IN_PLAY)
RIVALS: Final = VOCABULARY.target("rivals", _IN_PLAY)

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
# Fortune's, from here on (TT-243).
CHEST: Final = VOCABULARY.number("chest", Whole(1, 5))
COIN_POINTS: Final = VOCABULARY.number("coin-points", Whole(1, 9))
COIN_FEEDS: Final = VOCABULARY.number("coin-feeds", Whole(1, 16))
COIN_FEEDS_LINE: Final = VOCABULARY.number("coin-feeds-line", Switch())
PRICE: Final = VOCABULARY.number("price", Whole(1, MOST_COINS))
UNPAID: Final = VOCABULARY.number("unpaid", OneOf(COLOUR_IDS[:-1]))
SELLS: Final = VOCABULARY.number("sells", Whole(1, 3))
OFFERS: Final = VOCABULARY.number("offers", Whole(1, 3))
SECOND_CUBE: Final = VOCABULARY.number("second-cube", Switch())
SHARES_CUBES: Final = VOCABULARY.number("shares-cubes", Switch())

# Details.
WHERE: Final = VOCABULARY.detail("where", OneOf(PLACE_IDS))
OF_COLOURS: Final = VOCABULARY.detail("colours", _COLOURS)
AMOUNT: Final = VOCABULARY.detail("amount", Whole(1, 7))

# Actions.
GIVE: Final = VOCABULARY.action("free-building", (BUILT, CHEST_FILLED), (), ("colours", "amount"))
GIVE_CUBE: Final = VOCABULARY.action("free-cube", (BUILT,))
REPLACE: Final = VOCABULARY.action("replace", (BUILT,), ("amount",), ("colours",))
RESERVE: Final = VOCABULARY.action("reserve", (BUILT,), ("amount",), ("colours",))
BURY: Final = VOCABULARY.action("bury-coins", (BUILT,), ("where",))
LAY: Final = VOCABULARY.action("lay-coins", (BUILT,), ("amount",))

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
PER_KIND: Final = VOCABULARY.count("kinds", may_have=("where",))
PER_SET: Final = VOCABULARY.count("sets", needs=("amount",))

_UNCONDITIONAL: Final = (
    "eats", "cottages", "anywhere", "bars", "chest", "price", "unpaid", "sells", "offers",
)  # fmt: skip
"""These settle what a building is, or where it may go, before it has a square."""
_COUNTABLE: Final = ("feeds", "feeds-groups")


def _fault(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.tiny_towns import say

    gain, lose = ability.get("gain", {}), ability.get("lose", {})
    if lose.get("vp", 1) < 1:
        return say("fault-loss")
    for word in gain:
        if word not in ("vp", "coins") and (len(gain) > 1 or lose or "per" in ability):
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


def _fault_with_coins(ability: Mapping[str, Any]) -> str | None:
    from gamenight.games.tiny_towns import say

    gain, lose = ability.get("gain", {}), ability.get("lose", {})
    if "coins" in gain and "coins" in lose:
        return say("fault-both-ways")
    if "coins" in gain and ability.get("when") == "chest-filled":
        return say("fault-refill")
    if ability.get("who") == "rivals" and (list(gain) != ["coins"] or lose or "do" in ability):
        return say("fault-rivals")
    plain = not lose and gain.get("vp", 1) > 0 and set(gain) <= {"vp", "coins"}
    if (ability.get("pay") or ability.get("may")) and not plain:
        return say("fault-choice")
    if ability.get("with", {}).get("where") == "best-line":
        return say("fault-best-line")
    return None


VOCABULARY.rules.extend([_fault, _fault_with_coins])
