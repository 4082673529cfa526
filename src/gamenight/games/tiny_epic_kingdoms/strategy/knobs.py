"""The numbers behind the quick policy, which `gamenight train` tunes. Values are in points."""

from typing import Final, final

KNOBS: Final = {
    "pace": 1.1,  # rounds that the leader needs for each step towards the end
    "spare": 0.06,  # a resource that has no purchase ahead
    "saving": 0.6,  # the share of its next purchase that a stock is worth
    "ready": 0.15,  # the further share for affording it now
    "later": 0.4,  # the share of the purchase after that
    "income": 0.15,  # one resource in each collection to come
    "glut": 0.12,  # what each further region of one type loses of that
    "free": 1.25,  # a resource of one's choice, against a fixed one
    "ability": 0.04,  # a magic level, for each turn to come
    "growth": 0.05,  # a meeple, for each turn to come
    "finale": 0.5,  # the share of the last ability's points that counts a level early
    "holding": 0.04,  # how much less land's points count for each turn still to come
    "cramped": 0.6,  # having no lone meeple to expand beside
    "stranded": 0.15,  # the share of a meeple in ruins that is saved, for each turn to come
    "rising": 0.3,  # what standing up adds to that
    "guard": 0.02,  # each unit of the war chest
    "war_cost": 0.7,  # the share of a sure win's price that an attack tends to cost
    "spite": 1.0,  # a rival's loss of a meeple, shared among the rivals
    "caution": 0.3,  # any attack on a rival
    "resolve": 1.6,  # winning a war, when bidding
    "thrift": 0.25,  # the chance of bidding under a sure win
    "denial": 0.5,  # what rivals gain by following a selection
    "waste": 0.3,  # what a follower's collection is worth against that
    "haste": 0.25,  # triggering the end, for each point of lead
    "curiosity": 0.3,  # a face-down token
}


@final
class Knobs:
    def __init__(self, values: list[float]) -> None:
        named = dict(zip(KNOBS, values, strict=True))
        self.pace = named["pace"]
        self.spare = named["spare"]
        self.saving = named["saving"]
        self.ready = named["ready"]
        self.later = named["later"]
        self.income = named["income"]
        self.glut = named["glut"]
        self.free = named["free"]
        self.ability = named["ability"]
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
        self.haste = named["haste"]
        self.curiosity = named["curiosity"]
