"""Names and card texts, built from the engine's tables."""

from __future__ import annotations

from typing import TypedDict

from gamenight.core.presenting.words import listed
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, territory
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS, MAPS
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain, powers_of
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    CAPITAL_POINTS,
    MANA_WORTH,
    MAX_ABILITY_POINTS,
    MAX_BID,
    MAX_POPULATION,
    MAX_STOCK,
    ORE_WORTH,
    SHIELDS,
    TERRAINS,
    TOWER_POINTS,
)
from gamenight.games.tiny_epic_kingdoms.engine.tokens import FORT, FORT_BONUS, TOKENS


class Entry(TypedDict):
    name: str
    text: str


class ActionEntry(Entry):
    brief: str


class FactionCard(TypedDict):
    name: str
    abilities: list[str]


class RegionPlan(TypedDict):
    letter: str
    terrain: str
    edge: bool
    wet: bool


class MapPlan(TypedDict):
    grid: list[str]
    rivers: list[str]
    regions: list[RegionPlan]


class Catalog(TypedDict):
    maps: dict[str, MapPlan]
    factions: dict[str, FactionCard]
    actions: dict[str, ActionEntry]
    terrains: dict[str, Entry]
    tokens: dict[str, Entry]
    tower_points: list[int]
    war: str
    shields: int
    max_bid: int
    max_stock: int
    max_population: int


ACTION_TEXTS = {
    "patrol": "Move a meeple to an adjacent region, or stand one up in ruins.",
    "quest": "Move a meeple from an edge region to an edge region of another card.",
    "build": "Pay ore to raise your tower by one level.",
    "research": "Pay mana to learn your next ability.",
    "expand": "Pay food to add a meeple beside a lone meeple of yours.",
    "trade": "Swap any amount of one resource for as much of another.",
}
_BRIEFS = {
    "patrol": "To a region nearby",
    "quest": "To another card",
    "build": "Ore for your tower",
    "research": "Mana for an ability",
    "expand": "Food for a meeple",
    "trade": "Swap resources",
}
_TERRAIN_TEXTS = {
    "mountain": "Gives 1 ore when you collect.",
    "forest": "Gives 1 mana when you collect.",
    "plains": "Gives 1 food when you collect.",
    "ruins": "A meeple lies down here and gives any 1 resource. It must stand up to leave, and "
    "scores nothing if it is still here at the end.",
    "capital": f"Gives no resources, but {CAPITAL_POINTS} VP at the end, or 1 VP if shared.",
}
_PLACES = {
    "mountain": "a mountain",
    "forest": "a forest",
    "plains": "plains",
    "ruins": "ruins",
    "capital": "a capital",
    "wet": "a region by water",
    "home": "a home region",
    "abroad": "a region abroad",
}
_OCCASIONS = {"attack": "when you attack", "defend": "when you defend", "always": "in every war"}
_EVENTS = {"win": "you win a war", "lose": "you lose a war", "clear": "the shields are cleared"}
_COSTS = {"build": "building", "research": "research", "expand": "expanding", "retreat": "retreat"}
_GAITS = {
    "ford": "Your patrols and retreats may cross rivers.",
    "stride": "You may patrol to any region of the same card.",
    "roam": "Your quests may start and end in inner regions.",
    "twice": "After a patrol, you may patrol with a second meeple.",
    "nimble": "Your lying meeples may move without standing up.",
}
_COUNTS = {
    "mountain": ("mountain you occupy", "mountains you occupy"),
    "forest": ("forest you occupy", "forests you occupy"),
    "plains": ("plains region you occupy", "plains regions you occupy"),
    "ruins": ("ruins region you occupy", "ruins regions you occupy"),
    "capital": ("capital you occupy", "capitals you occupy"),
    "wet": ("region by water you occupy", "regions by water you occupy"),
    "home": ("home region you occupy", "home regions you occupy"),
    "abroad": ("region abroad you occupy", "regions abroad you occupy"),
    "regions": ("region you occupy", "regions you occupy"),
    "kinds": ("terrain type you occupy", "terrain types you occupy"),
    "pairs": ("region with two of your meeples", "regions with two of your meeples"),
    "meeples": ("meeple", "meeples"),
    "tower": ("tower level", "tower levels"),
    "mana": ("mana you hold", "mana you hold"),
    "sets": ("set of ore, mana and food", "sets of ore, mana and food"),
    "wins": ("war you won", "wars you won"),
}


def faction_name(faction: int) -> str:
    return FACTION_IDS[faction].replace("-", " ").title()


def ability_text(ability: str) -> str:
    """A sentence for a hook such as `on trade mana 1`."""
    match ability.split():
        case ["grant", resource, n]:
            return f"Gain {_some(resource, n)} at once."
        case ["yield", resource, place]:
            extra = "any 1 extra resource" if resource == "any" else f"1 extra {resource}"
            return f"Collect {extra} if you occupy {_PLACES[place]}."
        case ["on", event, resource, n]:
            return f"Gain {_some(resource, n)} after {_EVENTS.get(event, f'you {event}')}."
        case ["cheap", deed, n]:
            return f"{_COSTS[deed].capitalize()} costs {n} less."
        case ["swap", deed, resource]:
            return f"You may pay for {_COSTS[deed]} with {resource}."
        case ["war", when, n]:
            return f"War bonus +{n} {_OCCASIONS.get(when) or f'in {_PLACES[when]}'}."
        case ["worth", resource, n]:
            return f"In war, each {resource} is worth {n}."
        case ["move", gait]:
            return _GAITS[gait]
        case ["score", "unchallenged"]:
            return f"Score {MAX_ABILITY_POINTS} VP, less 1 for each rival meeple in your home."
        case ["score", term]:
            counted, _, divisor = term.partition("/")
            one, many = _COUNTS[counted]
            each = f"{divisor} {many}" if divisor else one
            return f"Score 1 VP per {each}, up to {MAX_ABILITY_POINTS}."
    raise ValueError(f"{ability!r} is not an ability")


def _some(resource: str, n: str) -> str:
    return f"any {n} resource{'' if n == '1' else 's'}" if resource == "any" else f"{n} {resource}"


def gain_text(gain: Gain) -> str:
    """`2 ore, 1 food and any 1 resource`."""
    amounts = {"ore": gain.ore, "mana": gain.mana, "food": gain.food, "any": gain.free}
    return listed(_some(resource, str(n)) for resource, n in amounts.items() if n)


def token_text(kind: int) -> str:
    token = TOKENS[kind]
    if kind == FORT:
        return f"Whoever defends this region has a war bonus of +{FORT_BONUS}."
    if token.debt:
        return f"Pay {token.debt} as in a war for {token.points} VP, or flee and lose all food."
    effects = [
        f"Gain {gain_text(token.gain)}." if token.gain.total() else "",
        f"Lose any {token.loss} resources." if token.loss else "",
        f"Keep it for {token.points} VP." if token.points else "",
    ]
    return " ".join(filter(None, effects)) or "Nothing happens."


def _plan(number: int) -> MapPlan:
    grid, _, rivers = MAPS[MAP_IDS[number]]
    land = territory(number)
    regions = [
        RegionPlan(
            letter=letter,
            terrain=TERRAINS[land.terrain[i]],
            edge=bool(land.edge >> i & 1),
            wet=bool(land.wet >> i & 1),
        )
        for i, letter in enumerate(LETTERS)
    ]
    return MapPlan(grid=grid.split("/"), rivers=rivers.split(), regions=regions)


def catalog() -> Catalog:
    return Catalog(
        maps={name: _plan(number) for number, name in enumerate(MAP_IDS)},
        factions={
            name: FactionCard(
                name=faction_name(faction),
                abilities=[ability_text(ability) for ability in powers_of(faction, 0).abilities],
            )
            for faction, name in enumerate(FACTION_IDS)
        },
        actions={
            name: ActionEntry(name=name.title(), text=ACTION_TEXTS[name], brief=_BRIEFS[name])
            for name in ACTIONS
        },
        terrains={name: Entry(name=name.title(), text=_TERRAIN_TEXTS[name]) for name in TERRAINS},
        tokens={
            token.name: Entry(name=token.name.title(), text=token_text(kind))
            for kind, token in enumerate(TOKENS)
        },
        tower_points=TOWER_POINTS.copy(),
        war=f"Ore is worth {ORE_WORTH} and mana {MANA_WORTH}. Both sides pay their bids, and the "
        "defender wins a tie.",
        shields=SHIELDS,
        max_bid=MAX_BID,
        max_stock=MAX_STOCK,
        max_population=MAX_POPULATION,
    )
