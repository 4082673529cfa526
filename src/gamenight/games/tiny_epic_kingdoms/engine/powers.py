"""The game's figures, and what a faction's abilities make of them (TEK-10 to TEK-25)."""

from __future__ import annotations

from typing import Any, Final, final

from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine.actions import bundle

MOST_TURNS: Final = 300  # TEK-84

ATTACK: Final = 8
DEFEND: Final = 9
ALWAYS: Final = 10
OCCASIONS: Final = (*tables.PLACES, "attack", "defend", "always")

FORD: Final = 1
STRIDE: Final = 2
ROAM: Final = 4
TWICE: Final = 8
NIMBLE: Final = 16
GAITS: Final = ("ford", "stride", "roam", "twice", "nimble")

OCCUPIED: Final = 8
KINDS: Final = 9
PAIRS: Final = 10
MEEPLES: Final = 11
TOWER: Final = 12
MANA_HELD: Final = 13
SETS: Final = 14
WINS: Final = 15
UNCHALLENGED: Final = 16
COUNTS: Final = (
    *tables.PLACES,
    *("regions", "kinds", "pairs", "meeples", "tower", "mana", "sets", "wins", "unchallenged"),
)


_GOODS: Final = [*tables.RESOURCES, "any"]
_COSTS: Final = [*tables.DEEDS[tables.BUILD : tables.TRADE], "retreat"]
_N: Final = [*"0123456789"]
GRAMMAR: Final[dict[str, list[list[str]]]] = {
    "grant": [_GOODS, _N],
    "yield": [_GOODS, [*tables.PLACES]],
    "on": [[*tables.DEEDS[: tables.RETREAT]], _GOODS, _N],
    "cheap": [_COSTS, _N],
    "swap": [_COSTS, [*tables.RESOURCES]],
    "war": [[*OCCASIONS], _N],
    "worth": [[*tables.RESOURCES], _N[1:]],
    "move": [[*GAITS]],
    "score": [[name for name in COUNTS if name != "ruins"]],
}
"""For each hook, the words that may follow it, place by place."""


class Figures:
    """The numbers of content.toml that are the same for everyone. Tracks are from level 0."""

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


@final
class Gain:
    """Resources to receive. The owner picks the type of each `free` one."""

    def __init__(self, ore: int = 0, mana: int = 0, food: int = 0, free: int = 0) -> None:
        self.ore = ore
        self.mana = mana
        self.food = food
        self.free = free

    def add(self, other: Gain) -> None:
        self.ore += other.ore
        self.mana += other.mana
        self.food += other.food
        self.free += other.free

    def total(self) -> int:
        return self.ore + self.mana + self.food + self.free


@final
class Yield:
    def __init__(self, gain: Gain, place: int) -> None:
        self.gain = gain
        self.place = place


@final
class Term:
    """A war bonus of `n` on an occasion, or a point for every `n` of a count."""

    def __init__(self, subject: int, n: int) -> None:
        self.subject = subject
        self.n = n


@final
class Powers:
    """All that the first `level` of some abilities add up to. Shared, so never changed."""

    def __init__(self, abilities: list[str], level: int, figures: Figures) -> None:
        self.figures = figures
        self.abilities = abilities
        self.level = level
        self.grant = Gain()
        """What the newest ability alone grants."""
        self.yields: list[Yield] = []
        self.rewards = [Gain() for _ in tables.DEEDS]
        self.discounts = [0] * len(tables.DEEDS)
        self.swaps = [0] * len(tables.DEEDS)
        """For each deed, a bit for each further resource that may pay for it."""
        self.bonuses: list[Term] = []
        self.ore_worth = figures.worth[0]
        self.mana_worth = figures.worth[1]
        self.food_worth = figures.worth[2]
        self.gaits = 0
        self.scores: list[Term] = []
        self._next: Powers | None = None
        for ability in abilities[:level]:
            self._learn(ability.split())

    def next_level(self) -> Powers:
        if self._next is None:
            self._next = Powers(self.abilities, self.level + 1, self.figures)
        return self._next

    def _learn(self, words: list[str]) -> None:
        hook, subject, last = words[0], words[1], words[-1]
        self.grant = Gain()
        if hook == "grant":
            self.grant = _gain(subject, int(last))
        elif hook == "yield":
            self.yields.append(Yield(_gain(subject, 1), tables.PLACES.index(last)))
        elif hook == "on":
            self.rewards[tables.DEEDS.index(subject)].add(_gain(words[2], int(last)))
        elif hook == "cheap":
            self.discounts[tables.DEEDS.index(subject)] += int(last)
        elif hook == "swap":
            self.swaps[tables.DEEDS.index(subject)] |= 1 << tables.RESOURCES.index(last)
        elif hook == "war":
            self.bonuses.append(Term(OCCASIONS.index(subject), int(last)))
        elif hook == "worth":
            worth = _gain(subject, int(last))
            self.ore_worth = worth.ore or self.ore_worth
            self.mana_worth = worth.mana or self.mana_worth
            self.food_worth = worth.food or self.food_worth
        elif hook == "move":
            self.gaits |= 1 << GAITS.index(subject)
        else:
            self.scores.append(Term(COUNTS.index(subject), int(last) if len(words) > 2 else 1))


def _gain(resource: str, n: int) -> Gain:
    amounts = [0, 0, 0, 0]
    amounts[_GOODS.index(resource)] = n
    return Gain(amounts[0], amounts[1], amounts[2], amounts[3])
