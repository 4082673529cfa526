"""The numbers behind the quick policy, which `gamenight train` tunes."""

from math import exp
from typing import Final, final

from gamenight.games.the_realm.strategy.survey import FAR

KNOBS: Final = {
    # A site's pull on the road. A large village one tile away pulls by about 1.
    "small": 0.8,  # a small village, against a large one
    "resource": 0.05,  # a resource, for each 20 of its points
    "haste": 0.1,  # and more while the rival's allies pay better, so that time favours the rival
    "poverty": 0.46,  # what is left of that when the people for it are lacking
    "fading": 0.22,  # the rate at which pull falls with each tile to go
    "contest": 2.6,  # the further pull of a site that the rival is about as near to
    "margin": 1.8,  # the lead, in tiles, at which that is strongest
    "spread": 3.3,  # and how far it extends to either side
    "hope": 2.2,  # the lag at which a site is half given up
    "idle": 4.6,  # the tiles that a rival who is linked, but has not claimed, counts as needing
    # A placement, in shares of the pull of the sites that it concerns.
    "arrival": 1.9,  # linking a site
    "fork": 0.21,  # a second arm that also leads nearer
    "diagonal": 0.14,  # a new end from which every kind of tile leads nearer
    "detour": 1.5,  # using up the only shortest way
    "spending": 0.16,  # using up one of several
    "blocking": 0.12,  # lying across the rival's shortest way
    "ends": 0.04,  # a new open end, shared among those that there are
    "apart": 0.06,  # each step between one's gate and the rival's
    # Settling, against the best placement.
    "saving": 0.38,  # keeping the Main Village for a turn with a useless tile
    "urgency": 0.04,  # each month that has passed
    "discard": 0.14,  # each point of the tile that it replaces
    # Claims, in points.
    "pace": 4.0,  # months that the game lasts for each unclaimed site
    "person": 1.2,  # anyone given away
    "scarcity": 0.08,  # and more for each one lacking for the resources to come
    "share": 0.41,  # the share of the unclaimed resources to plan for
    "patience": 1.0,  # months that a claim may wait to keep the new-year boost
    "reserve": 10.2,  # people kept back from resources while a village is in reach
    "nerve": 0.6,  # the lowest chance worth attacking at, unless pressed
}


@final
class Knobs:
    def __init__(self, named: dict[str, float]) -> None:
        self.small = max(0.01, named["small"])
        self.resource = max(0.01, named["resource"])
        self.haste = max(0.0, named["haste"])
        self.poverty = max(0.01, named["poverty"])
        self.idle = max(0, min(FAR, round(named["idle"])))
        self.arrival = named["arrival"]
        self.fork = named["fork"]
        self.diagonal = named["diagonal"]
        self.detour = named["detour"]
        self.spending = named["spending"]
        self.blocking = named["blocking"]
        self.ends = named["ends"]
        self.apart = named["apart"]
        self.saving = named["saving"]
        self.urgency = named["urgency"]
        self.discard = named["discard"]
        self.pace = named["pace"]
        self.person = named["person"]
        self.scarcity = named["scarcity"]
        self.share = named["share"]
        self.patience = named["patience"]
        self.reserve = named["reserve"]
        self.nerve = named["nerve"]
        self.by_distance = [exp(-abs(named["fading"]) * (tiles - 1)) for tiles in range(FAR + 1)]
        self.by_lead = [_keenness(named, lead) for lead in range(-FAR, FAR + 1)]
        """By the rival's distance less one's own, plus `FAR`."""


def _keenness(named: dict[str, float], lead: int) -> float:
    off = (lead - named["margin"]) / max(0.5, named["spread"])
    winnable = 0.05 + 0.95 / (1 + exp(-(lead + named["hope"])))
    return winnable * (1 + abs(named["contest"]) * exp(-off * off))
