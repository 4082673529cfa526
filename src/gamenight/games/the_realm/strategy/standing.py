"""A player's standing, as every one of its decisions sees it."""

from typing import final

from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.strategy.claiming import yearly_points
from gamenight.sdk import Choice, Network, size


def clipped(value: float) -> float:
    return max(-3.0, min(3.0, value))


def people(p: Player) -> int:
    """Those that can be given away."""
    return p.hunters + p.engineers + p.villagers


def villages_left(s: Position) -> int:
    return size(s.unclaimed & (1 << s.content.villages) - 1)


def income_lead(s: Position, p: Player) -> float:
    """In about the yearly points of two allies."""
    return clipped((yearly_points(s, p) - yearly_points(s, s.seats[1 - p.seat])) / 20.0)


@final
class Briefing:
    """Opens a network's decisions with the standing."""

    def __init__(self, net: Network) -> None:
        self.net = net
        self.month = net.input("month")
        self.villages = net.input("villages_left")
        self.sites = net.input("sites_left")
        self.lead = net.input("lead")
        self.income_lead = net.input("income_lead")
        self.people = net.input("people")
        self.rival_people = net.input("rival_people")
        self.unsettled = net.input("unsettled")
        self.rival_unsettled = net.input("rival_unsettled")

    def open(self, s: Position, p: Player) -> Choice:
        rival = s.seats[1 - p.seat]
        c = Choice(self.net)
        c.given(self.month, clipped(s.month / 20.0 - 1))
        c.given(self.villages, clipped(villages_left(s) / 4.0 - 1))
        c.given(self.sites, clipped(float(size(s.unclaimed)) / 8.0 - 1))
        c.given(self.lead, clipped((p.score - rival.score) / 60.0))
        c.given(self.income_lead, income_lead(s, p))
        c.given(self.people, clipped(people(p) / 20.0 - 1.5))
        c.given(self.rival_people, clipped(people(rival) / 20.0 - 1.5))
        c.given(self.unsettled, 1.0 if p.village == NOWHERE else 0.0)
        c.given(self.rival_unsettled, 1.0 if rival.village == NOWHERE else 0.0)
        return c
