"""The numbers of content.toml that are the same for everyone."""

from typing import Any, Final, final

from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine.actions import bundle

MOST_TURNS: Final = 300  # TEK-84


class Figures:
    """Tracks are from level 0."""

    def __init__(self, data: dict[str, Any]) -> None:
        game, start, points, war = data["game"], data["start"], data["points"], data["war"]
        self.shields: int = game["shields"]
        self.max_stock: int = game["stock_limit"]
        self.max_rounds: int = min(game["max_rounds"], MOST_TURNS // self.shields)
        self.idle_rounds: int = game["idle_rounds"]
        self.start_meeples: int = start["meeples"]
        self.start_resources: int = start["resources"]
        self.quick_start = bundle(*[start["quick"][name] for name in tables.RESOURCES])
        self.mountain_yield: int = data["collect"]["mountain"]
        self.forest_yield: int = data["collect"]["forest"]
        self.plains_yield: int = data["collect"]["plains"]
        self.ruins_yield: int = data["collect"]["ruins"]
        self.last_meeple_yield: int = data["collect"]["last_meeple"]
        self.tower_costs: list[int] = [*data["tower"]["costs"], 0]
        self.magic_costs: list[int] = [*data["magic"]["costs"], 0]
        self.meeple_costs: list[int] = [1, *data["meeples"]["costs"], 0]
        self.max_tower = len(self.tower_costs) - 1
        self.max_population = len(self.meeple_costs) - 1
        for costs in (self.tower_costs, self.magic_costs, self.meeple_costs):
            costs[-1] = costs[-2] + 1  # what bots would save towards, were the track longer
        self.tower_points: list[int] = [0, *data["tower"]["points"]]
        self.magic_points: list[int] = [0, *data["magic"]["points"]]
        self.meeple_points: int = points["meeple"]
        self.capital_points: int = points["capital"]
        self.shared_capital_points: int = points["shared_capital"]
        self.ability_limit: int = points["ability_limit"]
        self.lost_kingdom_points: int = points["lost_kingdom"]
        self.neutral_points: int = points["neutral"]
        self.max_bid: int = war["max_bid"]
        self.worth: list[int] = [war["worth"][name] for name in tables.RESOURCES]
        self.retreat_cost: int = war["retreat"]
        self.fort_bonus: int = war["fort_bonus"]

    @final
    def costs(self, deed: int) -> list[int]:
        """The price of a build, research or expansion from each level."""
        if deed == tables.BUILD:
            return self.tower_costs
        return self.magic_costs if deed == tables.RESEARCH else self.meeple_costs
