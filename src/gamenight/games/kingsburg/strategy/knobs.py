"""First guesses for the rules of thumb, which `gamenight train` tunes. Worths are in VP."""

from typing import final

from gamenight.sdk import Dial


@final
class Knobs:
    """Those that are named after a building, as in weights.json, are for its sort of ability."""

    def __init__(self, dial: Dial) -> None:
        self.income = dial.knob("income", 2.5)  # the goods that three dice bring in a season
        self.spread = dial.knob("spread", 0.4)  # the chance of one good more, and of one fewer
        self.statue = dial.knob("statue", 0.05)  # the goods that a building adds to that
        self.chapel = dial.knob("chapel", 0.05)
        self.market = dial.knob("market", 0.4)
        self.farms = dial.knob("farms", 0.6)
        self.guild = dial.knob("guild", 1.0)
        self.favour = dial.knob("favour", 0.1)
        """The VP from advisors that come with each of those goods."""
        self.stable = dial.knob("stable", 0.1)  # each season with the building
        self.hall = dial.knob("hall", 0.0)
        self.prestige = dial.knob("prestige", 0.0)
        """Each season with any building, for the king's reward."""
        self.reach = dial.knob("reach", 1.2)
        """The chance that enough goods are of the right kinds for a building."""
        self.strain = dial.knob("strain", 0.04)  # how that chance falls with each good in its cost
        self.slack = dial.knob("slack", 0.08)  # how it rises with each good to spare
        self.variety = dial.knob("variety", 0.05)
        """The share of the second-best building's gain that counts."""
        self.gold = dial.knob("gold", -0.15)  # what a good of this kind is worth beyond the average
        self.wood = dial.knob("wood", 0.0)
        self.stone = dial.knob("stone", 0.2)
        self.spare = dial.knob("spare", -0.5)
        """What any good in stock is worth beyond its forecast."""
        self.saving = dial.knob("saving", 0.4)  # the same, if the next building needs it
        self.token = dial.knob("token", 0.8)  # a +2 token
        self.peek = dial.knob("peek", 0.2)  # a look at the enemy
        self.envoy = dial.knob("envoy", 0.6)  # keeping the envoy
        self.levy = dial.knob("levy", 0.4)  # what a soldier from an advisor costs besides a good
        self.wage = dial.knob("wage", 0.7)
        """A good that a recruit will be paid, or that a win brings."""
        self.early_army = dial.knob("early_army", 0.5)
        """The share of a soldier's worth that counts before autumn."""
        self.hero = dial.knob("hero", 0.15)
        """The chance of being the strongest winner, for each point of strength."""
        self.plunder = dial.knob("plunder", 0.6)  # a good that an enemy would take, if it is there
        self.ruin = dial.knob("ruin", 1.5)  # each VP of a destroyed building
        self.setback = dial.knob("setback", 3.0)  # what else its loss costs in the first year
        self.risk = dial.knob("risk", 0.4)
        """The share of a later group that is lost if a rival's dice add up to it."""
        self.far_risk = dial.knob("far_risk", 0.1)
        """The same, if the rival would need a token or the market."""
        self.denial = dial.knob("denial", 0.4)  # taking an advisor that a rival's dice add up to
