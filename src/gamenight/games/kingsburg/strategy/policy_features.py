"""What a network is told of a province, and of the ways that a move may leave it."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.goods import GOODS
from gamenight.games.kingsburg.engine.steps import TASKS
from gamenight.sdk import Network, Signature

VP_SCORE: Final = 4.0
"""What a VP by rule of thumb adds to a move's score, before training."""
SEASONS: Final = ("spring", "summer", "autumn")


def signatures(c: Content) -> list[Signature]:
    """A building's place counts too, as it decides what the building leads to."""
    return [
        Signature(
            b.id,
            [power.ability.written for power in b.powers],
            [f"{'strip' if b.alternative else 'row'} {b.row}", f"column {b.column}"],
        )
        for b in c.sites
    ]


@final
class PolicyFeatures:
    """*Youth* is the share of the game that is still to come."""

    def __init__(self, net: Network, c: Content) -> None:
        self.network = net
        self.task = net.inputs("task", TASKS)
        self.season = net.inputs("season", SEASONS)
        self.youth = net.input("youth")
        self.last_year = net.input("last_year")
        self.duel = net.input("duel")
        self.lead = net.input("lead")
        self.peeked = net.input("peeked")
        self.has_envoy = net.input("has_envoy")

        self.worth = net.input("worth", VP_SCORE)
        self.passes = net.input("passes")
        buildings = signatures(c)
        self.builds = net.things("builds", buildings)
        self.builds_early = net.things("builds_early", buildings)
        self.buildings = net.input("buildings")
        self.points = net.input("points")
        self.points_early = net.input("points_early")
        self.kept = net.inputs("kept", [*GOODS, "chosen"])
        self.kept_early = net.input("kept_early")
        self.hoard = net.input("hoard")
        self.lacking = net.inputs("lacking", GOODS)
        self.tokens = net.input("tokens")
        self.tokens_early = net.input("tokens_early")
        self.no_token = net.input("no_token")
        self.spends_envoy = net.input("spends_envoy")
        self.peeks = net.inputs("peeks", SEASONS)
        self.soldiers = net.inputs("soldiers", SEASONS)
        self.weakness = net.inputs("weakness", SEASONS)
        self.peril = net.inputs("peril", SEASONS)
        self.strongest = net.inputs("strongest", SEASONS)
        self.most_built = net.inputs("most_built", SEASONS)
        self.least_built = net.inputs("least_built", SEASONS)

        self.lag = net.input("lag", -VP_SCORE / 4)
        self.lag_in_duel = net.input("lag_in_duel", -VP_SCORE)
        self.trades = net.input("trades")
        self.groups = net.input("groups")
        self.danger = net.input("danger")
        self.helped = net.input("helped")

    def liking(self, site: i64, youth: float) -> float:
        """What the network has learned of a building, in VP, so that plans can aim for it."""
        always, early = self.builds[site], self.builds_early[site]
        return (always.weight() + youth * early.weight()) / VP_SCORE
