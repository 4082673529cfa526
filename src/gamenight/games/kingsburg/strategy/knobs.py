"""The numbers behind the quick policy, which `gamenight train` tunes. Worths are in VP."""

from typing import Final, final

KNOBS: Final = {
    "income": 2.5,  # the goods that three dice bring in a season
    "spread": 0.4,  # the chance of one good more, and of one fewer
    "statue": 0.006,  # the goods that a building adds to that
    "chapel": 0.012,
    "market": 0.41,
    "farms": 0.62,
    "guild": 1.09,
    "favour": 0.091,  # the VP from advisors that come with each of those goods
    "stable": -0.12,  # each season with the building
    "hall": -0.043,
    "prestige": -0.016,  # each season with any building, for the king's reward
    "reach": 1.16,  # the chance that enough goods are of the right kinds for a building
    "strain": 0.037,  # how that chance falls with each good in its cost
    "slack": 0.077,  # how it rises with each good to spare
    "variety": 0.029,  # the share of the second-best building's gain that counts
    "gold": -0.16,  # what a good of this kind is worth beyond the average
    "wood": 0.008,
    "stone": 0.18,
    "spare": -0.56,  # what any good in stock is worth beyond its forecast
    "saving": 0.44,  # the same, if the next building needs it
    "token": 0.84,  # a +2 token
    "peek": 0.25,  # a look at the enemy
    "envoy": 0.58,  # keeping the envoy
    "levy": 0.41,  # what a soldier from an advisor costs besides a good
    "wage": 0.72,  # a good that a recruit will be paid, or that a win brings
    "early_army": 0.53,  # the share of a soldier's worth that counts before autumn
    "hero": 0.15,  # the chance of being the strongest winner, for each point of strength
    "plunder": 0.56,  # a good that an enemy would take, if it is there
    "ruin": 1.58,  # each VP of a destroyed building
    "setback": 2.79,  # what else its loss costs in the first year
    "risk": 0.37,  # the share of a later group that is lost if a rival's dice add up to it
    "far_risk": 0.06,  # the same, if the rival would need a token or the market
    "denial": 0.43,  # taking an advisor that a rival's dice add up to
}


@final
class Knobs:
    def __init__(self, values: list[float]) -> None:
        named = dict(zip(KNOBS, values, strict=True))
        self.income = named["income"]
        self.spread = named["spread"]
        self.statue = named["statue"]
        self.chapel = named["chapel"]
        self.market = named["market"]
        self.farms = named["farms"]
        self.guild = named["guild"]
        self.favour = named["favour"]
        self.stable = named["stable"]
        self.hall = named["hall"]
        self.prestige = named["prestige"]
        self.reach = named["reach"]
        self.strain = named["strain"]
        self.slack = named["slack"]
        self.variety = named["variety"]
        self.gold = named["gold"]
        self.wood = named["wood"]
        self.stone = named["stone"]
        self.spare = named["spare"]
        self.saving = named["saving"]
        self.token = named["token"]
        self.peek = named["peek"]
        self.envoy = named["envoy"]
        self.levy = named["levy"]
        self.wage = named["wage"]
        self.early_army = named["early_army"]
        self.hero = named["hero"]
        self.plunder = named["plunder"]
        self.ruin = named["ruin"]
        self.setback = named["setback"]
        self.risk = named["risk"]
        self.far_risk = named["far_risk"]
        self.denial = named["denial"]
