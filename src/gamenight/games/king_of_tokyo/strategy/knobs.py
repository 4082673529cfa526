"""The quick policy's tunable numbers. Worth is measured in VP at the start of a game."""

from typing import Final

KNOBS: Final[dict[str, float]] = {}


def _knob(name: str, start: float) -> int:
    KNOBS[name] = start
    return len(KNOBS) - 1


REROLL: Final = _knob("reroll", 0.6)
LAST_REROLL: Final = _knob("last_reroll", 0.45)
LATE_VP: Final = _knob("late_vp", 1.2)
PAIR: Final = _knob("pair", 1.0)
SETS: Final = _knob("sets", 1.6)
ENERGY_WORTH: Final = _knob("energy", 0.7)
HEART_WORTH: Final = _knob("heart", 2.0)
DUEL_CLAW: Final = _knob("duel_claw", 0.9)
CROWD_CLAW: Final = _knob("crowd_claw", 0.45)
CLAW_PER_TARGET: Final = _knob("claw_per_target", 0.15)
CLAW_THE_WEAK: Final = _knob("claw_the_weak", 1.5)
CLAW_THE_LEADER: Final = _knob("claw_the_leader", 0.8)
FEAR_OF_TOKYO: Final = _knob("fear_of_tokyo", 1.0)
DUEL_YIELD: Final = _knob("duel_yield", 1.0)
CROWD_YIELD: Final = _knob("crowd_yield", 0.8)
YIELD_PER_ATTACKER: Final = _knob("yield_per_attacker", 0.5)
LATE_COURAGE: Final = _knob("late_courage", 0.5)
KEEP_CARD_WORTH: Final = _knob("keep_card", 1.0)
THRIFT: Final = _knob("thrift", 0.45)

BEGINNER: Final = {
    "pair": 2.0,
    "late_vp": 0.0,
    "duel_claw": 0.4,
    "crowd_claw": 0.4,
    "claw_the_leader": 0.0,
    "fear_of_tokyo": 0.0,
    "yield_per_attacker": 0.0,
    "thrift": 0.1,
}
"""How `easy` differs: it collects numbers, spends freely and does not look ahead."""
