"""The numbers behind the rules of thumb. Worth is measured in VP at the start of a game."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.sdk import Dial


@final
class Knobs:
    def __init__(self, dial: Dial, content: Content) -> None:
        self.reroll = dial.knob("reroll", 0.8)
        self.last_reroll = dial.knob("last_reroll", 0.6)
        self.late_vp = dial.knob("late_vp", 1.0)
        self.pair = dial.knob("pair", 0.7)
        self.sets = dial.knob("sets", 1.2)
        self.energy = dial.knob("energy", 1.0)
        self.heart = dial.knob("heart", 4.0)
        self.duel_claw = dial.knob("duel_claw", 1.5)
        self.crowd_claw = dial.knob("crowd_claw", 0.5)
        self.claw_per_target = dial.knob("claw_per_target", 0.2)
        self.claw_the_weak = dial.knob("claw_the_weak", 2.0)
        self.claw_the_leader = dial.knob("claw_the_leader", 0.5)
        self.fear_of_tokyo = dial.knob("fear_of_tokyo", 0.5)
        self.duel_yield = dial.knob("duel_yield", 1.0)
        self.crowd_yield = dial.knob("crowd_yield", 0.8)
        self.yield_per_attacker = dial.knob("yield_per_attacker", 0.5)
        self.late_courage = dial.knob("late_courage", 0.5)
        self.keep_card = dial.knob("keep_card", 1.0)
        self.thrift = dial.knob("thrift", 0.6)
        self.kill = dial.knob("kill", 3.0)
        self.token = dial.knob("token", 2.0)
        self.twist = dial.knob("twist", 2.0)
        self.probe_risk = dial.knob("probe_risk", 0.3)
        self.extra_turn = dial.knob("extra_turn", 4.0)
        knob = dial.knob if content.has_extras else lambda name, start: start
        self.perks = knob("perks", 1.0)
        """How much it rolls for what the modules give."""
        self.cultist = knob("cultist", 1.2)
        self.better_day = knob("better_day", 1.4)
        """The worth of keeping an evolution that can be played only once."""


BEGINNER: Final = {
    "reroll": 0.6,
    "last_reroll": 0.45,
    "pair": 1.5,
    "late_vp": 0.0,
    "energy": 0.7,
    "heart": 2.0,
    "duel_claw": 0.4,
    "crowd_claw": 0.4,
    "claw_the_weak": 1.5,
    "claw_the_leader": 0.0,
    "fear_of_tokyo": 0.0,
    "yield_per_attacker": 0.0,
    "thrift": 0.1,
    "perks": 0.0,
    "cultist": 0.1,
    "better_day": 0.0,
}
"""How `easy` differs: it collects numbers, spends freely and does not look ahead."""
