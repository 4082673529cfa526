"""The numbers behind the quick policy, which `gamenight train` tunes. Values are in points."""

from typing import Final, final

KNOBS: Final = {
    "pace": 1.8,  # rounds that the leader needs for each step towards the end
    "harvest": 0.18,  # the share of its turns as a follower in which a kingdom collects
    "spare": 0.09,  # any resource in stock
    "income": 0.02,  # any resource still to be collected
    "free": 0.15,  # what a resource of one's choice adds to each of the three supplies
    "swap": 0.21,  # what a resource that may stand in for another adds to its supply
    "saving": 0.42,  # the share of the next purchase that a supply for it is worth
    "later": 0.81,  # how that share shrinks with each further purchase
    "ready": 0.07,  # the further share for affording it now
    "buying": 0.27,  # making a purchase while the chance is there
    "ability": 0.15,  # a magic level, for each turn to come
    "mastery": 2.8,  # the last magic level
    "growth": 0.07,  # a meeple, for each turn to come
    "finale": 0.83,  # the share of the last ability's points that counts a level early
    "holding": 0.11,  # how much less land's points count for each turn still to come
    "cramped": 0.37,  # having no lone meeple to expand beside
    "stranded": 7.4,  # turns to come at which a meeple in ruins has an even chance to leave
    "rising": 0.67,  # the share of that risk which standing up removes
    "guard": 0.02,  # each unit of the war chest
    "war_cost": 0.62,  # the share of a sure win's price that an attack tends to cost
    "spite": 2.05,  # a rival's loss of a meeple, shared among the rivals
    "caution": 0.55,  # any attack on a rival
    "resolve": 1.85,  # winning a war, when bidding
    "thrift": 0.31,  # the chance of bidding under a sure win
    "denial": 0.15,  # what rivals gain by following a selection
    "waste": 0.76,  # what a follower's collection is worth against that
    "forfeit": 0.23,  # the share of a purchase that is lost by selecting it unprepared
    "marching": 0.01,  # selecting patrol or quest
    "trading": 0.07,  # selecting trade
    "haste": 0.33,  # triggering the end, for each point of lead
    "curiosity": 0.27,  # a face-down token
}


@final
class Knobs:
    def __init__(self, values: list[float]) -> None:
        named = dict(zip(KNOBS, values, strict=True))
        self.pace = named["pace"]
        self.harvest = named["harvest"]
        self.spare = named["spare"]
        self.income = named["income"]
        self.free = named["free"]
        self.swap = named["swap"]
        self.saving = named["saving"]
        self.later = named["later"]
        self.ready = named["ready"]
        self.buying = named["buying"]
        self.ability = named["ability"]
        self.mastery = named["mastery"]
        self.growth = named["growth"]
        self.finale = named["finale"]
        self.holding = named["holding"]
        self.cramped = named["cramped"]
        self.stranded = named["stranded"]
        self.rising = named["rising"]
        self.guard = named["guard"]
        self.war_cost = named["war_cost"]
        self.spite = named["spite"]
        self.caution = named["caution"]
        self.resolve = named["resolve"]
        self.thrift = named["thrift"]
        self.denial = named["denial"]
        self.waste = named["waste"]
        self.forfeit = named["forfeit"]
        self.marching = named["marching"]
        self.trading = named["trading"]
        self.haste = named["haste"]
        self.curiosity = named["curiosity"]
