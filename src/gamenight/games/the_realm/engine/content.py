"""content.toml as the rules read it. A site is its number, and a set of them a bit mask."""

from typing import Any, Final, final

from gamenight.games.the_realm.engine.actions import ADDED, ATTACK, CLAIM, PROMOTE_HUNTER, STAKES
from gamenight.games.the_realm.engine.grid import parse_cell
from gamenight.games.the_realm.engine.land import land_with
from gamenight.games.the_realm.engine.terms import ROAD_TILES, TILE_IDS
from gamenight.sdk import head_starts

Data = dict[str, Any]

_RELEASED: Final = [4, 4, 2, 2, 2, 2]
"""How many sites of each released kind have released actions."""


@final
class Kind:
    """A kind of site (RM-12, RM-13)."""

    def __init__(self, key: str, data: Data) -> None:
        cost, village = data["cost"], data["village"] or {}
        self.id = key
        self.name: str = data["name"] or key.replace("-", " ").title()
        self.points: int = data["score"]
        self.hunters: int = cost["hunters"]
        self.engineers: int = cost["engineers"]
        self.villagers: int = cost["villagers"]
        self.people = self.hunters + self.engineers + self.villagers
        self.yearly: int = data["yearly"]
        """A resource's Villagers, or a passive ally's points."""
        self.population: int = village.get("population", 0)
        self.faces: int = village.get("hunters", 0)
        self.hostile_points: int = village.get("hostile_score", 0)


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game, start, sites = data["game"], data["start"], data["sites"]
        self.year: int = game["months_in_year"]
        self.last_month: int = game["years"] * self.year
        self.boost_threshold: int = game["boost_threshold"]
        self.boost_per_thousand: int = game["boost_per_thousand"]
        self.growth: int = game["growth"]
        self.growth_per_resource: int = game["growth_per_resource"]
        self.growth_per_point: int = game["growth_per_point"]
        self.spacing: int = game["spacing"]
        self.officials: int = start["officials"]
        self.hunters: int = start["hunters"]
        self.engineers: int = start["engineers"]
        self.villagers: int = start["villagers"]
        self.head_starts: list[int] = head_starts(data)
        tiles = [data["tiles"][name] for name in TILE_IDS[:ROAD_TILES]]
        self.tile_points: list[int] = [tile["score"] for tile in [*tiles, data["main_village"]]]
        self.bag = [n for n, tile in enumerate(tiles) for _ in range(tile["copies"])]
        self.tiles_before_settling: int = data["main_village"]["after_tiles"]

        kinds = [Kind(key, sites[key]) for key in ids["sites"] if key in sites]
        kinds = [kind for kind in kinds if kind.faces] + [kind for kind in kinds if not kind.faces]
        placed = [(kind, n) for kind in kinds for n in range(len(sites[kind.id]["cells"]))]
        self.kinds = [kind for kind, _ in placed]
        """That of each site, villages first."""
        self.sites = len(placed)
        self.villages = len([kind for kind in self.kinds if kind.faces])
        self.site_ids = [f"{kind.id}-{n + 1}" for kind, n in placed]
        self.land = land_with([parse_cell(sites[kind.id]["cells"][n]) for kind, n in placed])

        self.num_actions = ADDED
        self.actions: list[list[int]] = []
        """For each site, by stake: its peaceful claim, and then its attacks."""
        self.deeds: dict[int, tuple[int, int]] = {}
        """The site and the stake of each of those."""
        known = zip(ids["sites"], _RELEASED, strict=False)
        released = [(key, n) for key, copies in known for n in range(copies)]
        for kind, n in placed:
            self._number(kind, released.index((kind.id, n)) if (kind.id, n) in released else -1)

    def _number(self, kind: Kind, released: int) -> None:
        actions = [CLAIM + released] if released >= 0 else []
        attack = ATTACK + STAKES * released
        if kind.faces and ATTACK <= attack < PROMOTE_HUNTER:
            actions += range(attack, attack + STAKES)
        while len(actions) < max(1, kind.faces):
            actions.append(self.num_actions)
            self.num_actions += 1
        for stake, action in enumerate(actions):
            self.deeds[action] = len(self.actions), stake
        self.actions.append(actions)

    def rise(self, resources: int) -> int:
        """What a passive ally grows by at an anniversary (RM-24)."""
        return self.growth + self.growth_per_resource * resources
