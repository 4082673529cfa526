"""The words that a card's abilities are made of. `locales/en.ftl` has a clause for each.

What may not go together, where `at` and `verbs` cannot say it, is in `shape.py`.
"""

from typing import Final

from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS
from gamenight.sdk import ALWAYS, AnyOf, OneOf, Switch, Vocabulary, Whole

VOCABULARY: Final = Vocabulary()
_V: Final = VOCABULARY

# Moments, in the order of a turn.
BOUGHT: Final = _V.moment("bought")
TURN_START: Final = _V.moment("turn-start")
RIVAL_TURN_START: Final = _V.moment("rival-turn-start")
ROLLING: Final = _V.moment("rolling")
OUT_OF_ROLLS: Final = _V.moment("out-of-rolls")
RIVAL_ROLLED: Final = _V.moment("rival-rolled")
ROLLED: Final = _V.moment("rolled")
FINAL_DICE: Final = _V.moment("final-dice")
HEAL: Final = _V.moment("heal")
SMASH: Final = _V.moment("smash")
HIT: Final = _V.moment("hit")
DEADLY_HIT: Final = _V.moment("deadly-hit", verbs=("pay", "may", "gain", "limit"))
WOUND: Final = _V.moment("wound")
HURT: Final = _V.moment("hurt")
FALL: Final = _V.moment("fall", verbs=("gain", "lose", "limit"))
RIVAL_FALL: Final = _V.moment("rival-fall")
STAY: Final = _V.moment("stay")
YIELD: Final = _V.moment("yield")
ENTER: Final = _V.moment("enter")
RIVAL_ENTER: Final = _V.moment("rival-enter")
REPLACED: Final = _V.moment("replaced")
BUYING: Final = _V.moment("buying")
BUY: Final = _V.moment("buy")
RIVAL_BUY: Final = _V.moment("rival-buy")
SWEEP: Final = _V.moment("sweep")
TURN_END: Final = _V.moment("turn-end")
RIVAL_TURN_END: Final = _V.moment("rival-turn-end")
AFTER_TURN: Final = _V.moment("after-turn")

WINDOWS: Final = (ROLLING, OUT_OF_ROLLS, ROLLED, BUYING)
"""Their abilities are further moves of a decision, to be made again and again (KT-98)."""
_BEFORE_SMASH: Final = (ROLLING, OUT_OF_ROLLS, ROLLED, FINAL_DICE)
_WITH_DICE: Final = (ALWAYS, *_BEFORE_SMASH, SMASH, WOUND, BUYING, TURN_END, AFTER_TURN)
_HIT_TAKEN: Final = (HIT, DEADLY_HIT, HURT)
_WITH_HIT: Final = (*_HIT_TAKEN, WOUND)
_ON_ITS_FEET: Final = [n for n in range(len(_V.moments)) if n not in (HIT, DEADLY_HIT, FALL)]

# Conditions.
MEASURES: Final = ("vp", "energy", "life", "cards")
IN_TOKYO: Final = _V.condition("in-tokyo", Switch())
OWN_TURN: Final = _V.condition("own-turn", Switch())
FEWEST: Final = _V.condition("fewest", OneOf(MEASURES))
MOST: Final = _V.condition("most", OneOf(MEASURES))
VP_AT_LEAST: Final = _V.condition("vp-at-least", Whole(1, 200))
VP_AT_MOST: Final = _V.condition("vp-at-most", Whole(0, 200))
ENERGY_AT_LEAST: Final = _V.condition("energy-at-least", Whole(1, 99))
ENERGY_AT_MOST: Final = _V.condition("energy-at-most", Whole(0, 99))
LIFE_AT_LEAST: Final = _V.condition("life-at-least", Whole(1, 99))
LIFE_AT_MOST: Final = _V.condition("life-at-most", Whole(1, 99))
HARMLESS: Final = _V.condition("harmless", Switch(), at=(BUYING, TURN_END, AFTER_TURN))
SHOWS: Final = _V.condition("shows", AnyOf(FACE_IDS), at=_WITH_DICE)
LACKS: Final = _V.condition("lacks", OneOf(FACE_IDS), at=_WITH_DICE)
TRIPLE: Final = _V.condition("triple", OneOf(FACE_IDS), at=_WITH_DICE)
ALIKE: Final = _V.condition("alike", Whole(2, 8), at=_WITH_DICE)
CLAWS_AT_LEAST: Final = _V.condition("claws-at-least", Whole(1, 8), at=_WITH_DICE)
HIT_OF: Final = _V.condition("hit-of", Whole(1, 20), at=_WITH_HIT)
HIT_AT_LEAST: Final = _V.condition("hit-at-least", Whole(1, 20), at=_WITH_HIT)
HIT_AT_MOST: Final = _V.condition("hit-at-most", Whole(1, 20), at=_WITH_HIT)
SMASHED: Final = _V.condition("smashed", Switch(), at=_HIT_TAKEN)
KEEP_CARD: Final = _V.condition("keep-card", Switch(), at=(BUY, RIVAL_BUY))

# Resources. Life that is lost is a hit. The last two are the card's own, whatever `who` says.
VP: Final = _V.resource("vp", Whole(1, 99))
ENERGY: Final = _V.resource("energy", Whole(1, 99))
LIFE: Final = _V.resource("life", Whole(1, 99), ("pay", "gain", "lose"))
POISON: Final = _V.resource("poison", Whole(1, 20), ("gain", "lose"))
SHRINK: Final = _V.resource("shrink", Whole(1, 6), ("gain", "lose"))
ROLLS: Final = _V.resource("rolls", Whole(1, 4), ("gain",), (TURN_START, ROLLING, OUT_OF_ROLLS))
CLAWS: Final = _V.resource(
    "claws", Whole(1, 20), ("gain",), (TURN_START, RIVAL_TURN_START, RIVAL_ROLLED, *_BEFORE_SMASH)
)
COUNTERS: Final = _V.resource("counters", Whole(1, MOST_COUNTERS), ("pay", "gain", "lose"))
THIS_CARD: Final = _V.resource("this-card", Switch(), ("lose",))

# Numbers, which add up unless a comment says otherwise.
MORE_DICE: Final = _V.number("dice", Whole(-6, 2))
MORE_ROLLS: Final = _V.number("rolls", Whole(-5, 4))
MORE_CLAWS: Final = _V.number("claws", Whole(-20, 20))
DISCOUNT: Final = _V.number("discount", Whole(-20, 20))
ENERGY_GAIN: Final = _V.number("energy-gain", Whole(1, 20))
HEALING: Final = _V.number("healing", Whole(1, 20))
LIFE_LIMIT: Final = _V.number("life-limit", Whole(1, 20))  # the highest counts
HEART_FEE: Final = _V.number("heart-fee", Whole(1, 20))  # the lowest counts
STORE: Final = _V.number("counters", Whole(1, MOST_COUNTERS))
REACH_ALL: Final = _V.number("reach-all", Switch())
ESCAPE: Final = _V.number("escape", Switch())
BUY_TOP: Final = _V.number("buy-top", Switch())
BUY_FRESH: Final = _V.number("buy-fresh", Switch())
BUY_HELD: Final = _V.number("buy-held", Switch())
SELL_CARDS: Final = _V.number("sell-cards", Switch())
KEPT: Final = _V.number("kept", Switch())

# Details.
FACE: Final = _V.detail("face", OneOf(FACE_IDS))
TO: Final = _V.detail("to", OneOf(FACE_IDS))
DISCARD_ON: Final = _V.detail("discard-on", OneOf(FACE_IDS))
AMOUNT: Final = _V.detail("amount", Whole(1, 20))

# Actions.
REROLL_DIE: Final = _V.action(
    "reroll-die", (ROLLING, RIVAL_ROLLED, ROLLED), may_have=("face", "discard-on")
)
TURN_DIE: Final = _V.action("turn-die", (RIVAL_ROLLED, ROLLED), may_have=("face", "to"))
BLOCK: Final = _V.action("block", (HIT,), may_have=("amount",))
ROLL_TO_BLOCK: Final = _V.action("roll-to-block", (HIT,), needs=("face",))
SHIELD: Final = _V.action("shield", (HIT, *_ON_ITS_FEET))
REVIVE: Final = _V.action("revive", (FALL,), may_have=("amount",))
SEIZE_TOKYO: Final = _V.action("seize-tokyo", _ON_ITS_FEET)
ENTER_TOKYO: Final = _V.action("enter-tokyo", _ON_ITS_FEET)
LEAVE_TOKYO: Final = _V.action("leave-tokyo", _ON_ITS_FEET)
EXTRA_TURN: Final = _V.action("extra-turn", _ON_ITS_FEET)
SHORTER_TURN: Final = _V.action("shorter-turn", (AFTER_TURN,))
SWEEP_MARKET: Final = _V.action("sweep-market", (BUYING,))
DRAW_ENERGY: Final = _V.action("draw-energy", _ON_ITS_FEET, may_have=("amount",))
COPY_CARD: Final = _V.action("copy-card", (BOUGHT, TURN_START))

# Targets.
RIVALS: Final = _V.target("rivals")
EVERYONE: Final = _V.target("everyone")
NEIGHBOURS: Final = _V.target("neighbours")
RIVALS_IN_TOKYO: Final = _V.target("rivals-in-tokyo")
RIVALS_OUTSIDE: Final = _V.target("rivals-outside")
RIVALS_AHEAD: Final = _V.target("rivals-ahead")
ATTACKER: Final = _V.target("attacker", (HIT, HURT, FALL, STAY, YIELD))
THAT_RIVAL: Final = _V.target(
    "that-rival",
    (RIVAL_TURN_START, RIVAL_ROLLED, WOUND, RIVAL_ENTER, REPLACED, RIVAL_BUY, RIVAL_TURN_END),
)

# Counts. A hoard is as much energy as `powers.hoard` says.
PER_ENERGY: Final = _V.count("energy")
PER_HOARD: Final = _V.count("hoards")
PER_THEIR_ENERGY: Final = _V.count("their-energy")
PER_VP: Final = _V.count("vp")
PER_MISSING_LIFE: Final = _V.count("missing-life")
PER_CARD: Final = _V.count("cards")
PER_COUNTER: Final = _V.count("counters")
PER_RIVAL: Final = _V.count("rivals")
PER_DIE: Final = _V.count("dice", _WITH_DICE, needs=("face",))
PER_DAMAGE: Final = _V.count("damage", _WITH_HIT)
