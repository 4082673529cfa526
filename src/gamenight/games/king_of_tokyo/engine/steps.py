"""The vocabulary of a turn: the steps on the stack, the decisions, and why things happen."""

from typing import Final

# Steps that never stop play.
FIRST_ROLL: Final = 0
SCORE_DICE: Final = 1
SMASH: Final = 2
DAMAGE: Final = 3
ENTER: Final = 4
REPLACING: Final = 5
RESTOCK: Final = 6
TURN_END: Final = 7
NEXT_TURN: Final = 8

# The decisions of KT-52. Those that can come up again are steps too.
RECOPYING: Final = 9
ROLLING: Final = 10
PROBING: Final = 11
MODIFYING: Final = 12
ORDERING: Final = 13
HEALING: Final = 14
ESCAPING: Final = 15
DEFENDING: Final = 16
SURVIVING: Final = 17
YIELDING: Final = 18
BUYING: Final = 19
SNATCHING: Final = 20
COPYING: Final = 21
SELLING: Final = 22
FREEZING: Final = 23
OVER: Final = 24

# Only invented abilities lead to these: a decision, and two steps.
USING: Final = 25
PLAN: Final = 26
POISON: Final = 27

# Only `Extras` lead to these: decisions, and then steps.
CHOOSING: Final = 28
DRESSING: Final = 29
EVOLVING: Final = 30
PLAYING: Final = 31
CLAIMING: Final = 32
PICKING: Final = 33
NAMING: Final = 34
GIVING: Final = 35
BEGIN: Final = 36
FEATS: Final = 37
CHARGE: Final = 38
AIM: Final = 39
SKULL: Final = 40
VACANT: Final = 41
TASK: Final = 42
CLOSING: Final = 43
LAST_CALL: Final = 44

IN_LINE: Final = (PROBING, COPYING, RECOPYING, FREEZING, USING)
"""The decisions about the first ability in line."""
IN_A_TASK: Final = (PICKING, NAMING, GIVING)

STEP_IDS: Final = (
    *("first-roll", "score-dice", "smash", "damage", "enter", "burrow", "restock", "turn-end"),
    *("next-turn", "move-mimic", "roll", "probe", "modify", "order", "heart", "jets", "wings"),
    *("save", "yield", "buy", "opportunist", "mimic-target", "sell", "freeze", "over"),
    *("use", "plan", "poison"),
    *("monster", "costume", "evolve", "play", "tile", "pick", "name", "give"),
    *("begin", "feats", "charge", "aim", "skull", "vacant", "task", "closing", "last-call"),
)

# The cause of a gain or a hit is a card, or one of these.
BY_DICE: Final = -2
BY_ENTERING: Final = -3
BY_HOLDING: Final = -4
BY_POISON: Final = -5
BY_SKULL: Final = -6
