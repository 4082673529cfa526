"""The numbers behind the quick policy, which `gamenight train` tunes. Values are in VP."""

from typing import Final, final

KNOBS: Final = {
    "gold": 0.73,  # what building with a gold gives up
    "wood": 0.89,  # the same for wood
    "stone": 0.97,  # the same for stone
    "inflation": 0.15,  # how much more goods are worth in the first season than in the last
    "spare": 1.04,  # the share of its price that a good in stock is worth
    "saving": 0.41,  # the further share if the next building needs it
    "glut": 0.018,  # how quickly a large stock loses worth
    "twilight": 1.0,  # the share of that worth which is left before the last season
    "choice": 0.053,  # the freedom to pick a good later
    "token": 0.68,  # a +2 token
    "peek": 0.38,  # a look at the enemy
    "envoy": 0.49,  # keeping the envoy
    "reach": 0.91,  # the chance of affording a building in a given season
    "strain": 0.16,  # how that chance falls with each good in its cost
    "variety": 0.23,  # the share of the second-best building's gain that counts
    "statue": -0.024,  # each season with the building
    "chapel": 0.052,
    "market": 0.67,
    "farms": 1.12,
    "guild": 1.01,
    "stable": 0.13,
    "hall": -0.011,
    "prestige": 0.009,  # each season with any building, for the king's reward
    "cathedral": 0.46,  # its goods at the end
    "wage": 0.83,  # a good that will be paid to a recruit
    "last_wage": 0.78,  # the same in the last year
    "early_army": 0.55,  # the share of a soldier's worth that counts before autumn
    "hero": 0.076,  # the chance of being the strongest winner, for each point of strength
    "plunder": 0.36,  # a good that an enemy would take, if it is there
    "ruin": 1.28,  # the share of a destroyed building's VP that is lost for good
    "setback": 2.0,  # what else its loss costs in the first year
    "risk": 0.08,  # a later group that a rival can reach, for each pip of its advisor
    "denial": 0.02,  # taking an advisor that a rival can reach, for each pip
}


@final
class Knobs:
    def __init__(self, values: list[float]) -> None:
        named = dict(zip(KNOBS, values, strict=True))
        self.gold = named["gold"]
        self.wood = named["wood"]
        self.stone = named["stone"]
        self.inflation = named["inflation"]
        self.spare = named["spare"]
        self.saving = named["saving"]
        self.glut = named["glut"]
        self.twilight = named["twilight"]
        self.choice = named["choice"]
        self.token = named["token"]
        self.peek = named["peek"]
        self.envoy = named["envoy"]
        self.reach = named["reach"]
        self.strain = named["strain"]
        self.variety = named["variety"]
        self.statue = named["statue"]
        self.chapel = named["chapel"]
        self.market = named["market"]
        self.farms = named["farms"]
        self.guild = named["guild"]
        self.stable = named["stable"]
        self.hall = named["hall"]
        self.prestige = named["prestige"]
        self.cathedral = named["cathedral"]
        self.wage = named["wage"]
        self.last_wage = named["last_wage"]
        self.early_army = named["early_army"]
        self.hero = named["hero"]
        self.plunder = named["plunder"]
        self.ruin = named["ruin"]
        self.setback = named["setback"]
        self.risk = named["risk"]
        self.denial = named["denial"]
