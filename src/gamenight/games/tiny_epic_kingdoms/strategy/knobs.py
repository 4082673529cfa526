"""First guesses at the numbers behind a move's score, in points. `gamenight train` tunes them."""

from typing import final

from gamenight.sdk import Dial


@final
class Knobs:
    def __init__(self, dial: Dial) -> None:
        self.pace = dial.knob("pace", 2.0)
        """Rounds that the leader needs for each step towards the end."""
        self.harvest = dial.knob("harvest", 0.2)
        """The share of its turns as a follower in which a kingdom collects."""
        self.spare = dial.knob("spare", 0.1)  # any resource in stock
        self.income = dial.knob("income", 0.02)  # any resource still to be collected
        self.free = dial.knob("free", 0.2)
        """What a resource of one's choice adds to each of the three supplies."""
        self.swap = dial.knob("swap", 0.2)
        """What a resource that may stand in for another adds to its supply."""
        self.saving = dial.knob("saving", 0.4)
        """The share of the next purchase that a supply for it is worth."""
        self.later = dial.knob("later", 0.8)  # how that share shrinks with each further purchase
        self.ready = dial.knob("ready", 0.1)  # the further share for affording it now
        self.buying = dial.knob("buying", 0.3)  # making a purchase while the chance is there
        self.ability = dial.knob("ability", 0.15)  # a magic level, for each turn to come
        self.mastery = dial.knob("mastery", 3.0)  # the last magic level
        self.growth = dial.knob("growth", 0.1)  # a meeple, for each turn to come
        self.finale = dial.knob("finale", 0.8)
        """The share of the last ability's points that counts a level early."""
        self.holding = dial.knob("holding", 0.1)
        """How much less land's points count for each turn still to come."""
        self.cramped = dial.knob("cramped", 0.4)  # having no lone meeple to expand beside
        self.stranded = dial.knob("stranded", 7.0)
        """Turns to come at which a meeple in ruins has an even chance to leave."""
        self.rising = dial.knob("rising", 0.7)  # the share of that risk which standing up removes
        self.guard = dial.knob("guard", 0.02)  # each unit of the war chest
        self.war_cost = dial.knob("war_cost", 0.6)
        """The share of a sure win's price that an attack tends to cost."""
        self.spite = dial.knob("spite", 2.0)  # a rival's loss of a meeple, shared among the rivals
        self.caution = dial.knob("caution", 0.5)  # any attack on a rival
        self.resolve = dial.knob("resolve", 2.0)  # winning a war, when bidding
        self.denial = dial.knob("denial", 0.2)  # what rivals gain by following a selection
        self.waste = dial.knob("waste", 0.8)  # what a follower's collection is worth against that
        self.forfeit = dial.knob("forfeit", 0.2)
        """The share of a purchase that is lost by selecting it unprepared."""
        self.marching = dial.knob("marching", 0.0)  # selecting patrol or quest
        self.trading = dial.knob("trading", 0.1)  # selecting trade
        self.haste = dial.knob("haste", 0.3)  # triggering the end, for each point of lead
        self.curiosity = dial.knob("curiosity", 0.3)  # a face-down token
