"""The numbers behind the rules of thumb, which `gamenight train` tunes."""

from math import exp
from typing import final

from gamenight.games.the_realm.strategy.survey import FAR
from gamenight.sdk import Dial


@final
class Knobs:
    def __init__(self, dial: Dial) -> None:
        knob = dial.knob
        # A site's pull on the road. A large village one tile away pulls by about 1.
        self.small = max(0.01, knob("small", 0.6))  # a small village, against a large one
        self.resource = max(0.01, knob("resource", 0.04))  # a resource, for each 20 of its points
        # And more while the rival's allies pay better, so that time favours the rival:
        self.haste = max(0.0, knob("haste", 0.05))
        # What is left of that when the people for it are lacking:
        self.poverty = max(0.01, knob("poverty", 0.5))
        # A resource's share of the pull of the villages that it is on the way to:
        self.stepping = abs(knob("stepping", 0.3))
        self.fading = abs(knob("fading", 0.2))  # the rate at which pull falls with each tile to go
        # The further pull of a site that the rival is about as near to:
        self.contest = abs(knob("contest", 2.0))
        self.margin = knob("margin", 2.0)  # the lead, in tiles, at which that is strongest
        self.spread = max(0.5, knob("spread", 4.0))  # and how far it extends to either side
        self.hope = knob("hope", 2.0)  # the lag at which a site is half given up
        # The tiles that a rival who is linked, but has not claimed, counts as needing:
        self.idle = max(0, min(FAR, round(knob("idle", 5.0))))
        # A placement, in shares of the pull of the sites that it concerns.
        self.arrival = knob("arrival", 1.5)  # linking a site
        self.fork = knob("fork", 0.3)  # a second arm that also leads nearer
        # A new end from which every kind of tile leads nearer:
        self.diagonal = knob("diagonal", 0.1)
        self.detour = knob("detour", 1.5)  # using up the only shortest way
        self.spending = knob("spending", 0.2)  # using up one of several
        self.blocking = knob("blocking", 0.15)  # lying across the rival's shortest way
        self.ends = knob("ends", 0.03)  # a new open end, shared among those that there are
        self.apart = knob("apart", 0.05)  # each step between one's gate and the rival's
        # Settling, against the best placement.
        # Keeping the Main Village for a turn with a useless tile:
        self.saving = knob("saving", 0.5)
        self.urgency = knob("urgency", 0.05)  # each month that has passed
        self.discard = knob("discard", 0.15)  # each point of the tile that it replaces
        # Claims, in points.
        self.pace = knob("pace", 5.0)  # months that the game lasts for each unclaimed site
        self.person = knob("person", 1.0)  # anyone given away
        # And more for each one lacking for the resources to come:
        self.scarcity = knob("scarcity", 0.05)
        self.share = knob("share", 0.5)  # the share of the unclaimed resources to plan for
        # Months that a claim may wait to keep the new-year boost:
        self.patience = knob("patience", 1.0)
        # People kept back from resources while a village is in reach:
        self.reserve = knob("reserve", 8.0)
        self.nerve = knob("nerve", 0.6)  # the lowest chance worth attacking at, unless pressed
        self.by_distance = [exp(-self.fading * (tiles - 1)) for tiles in range(FAR + 1)]
        self.by_lead = [self._keenness(lead) for lead in range(-FAR, FAR + 1)]
        """By the rival's distance less one's own, plus `FAR`."""

    def _keenness(self, lead: int) -> float:
        off = (lead - self.margin) / self.spread
        winnable = 0.05 + 0.95 / (1 + exp(-(lead + self.hope)))
        return winnable * (1 + self.contest * exp(-off * off))
