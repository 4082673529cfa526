"""Names and card texts, built from the content."""

from typing import TypedDict

from gamenight.core.presenting.words import listed, plural
from gamenight.core.rules.bits import has
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.content import Content, Token
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain, Powers
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    BUILD,
    EXPAND,
    RESEARCH,
    TERRAINS,
)
from gamenight.games.tiny_epic_kingdoms.presenter.notation import goods


class Entry(TypedDict):
    name: str
    text: str


class ActionEntry(Entry):
    brief: str


class TokenEntry(Entry):
    copies: int
    more_for_five: int


class FactionCard(TypedDict):
    name: str
    abilities: list[str]


class RegionPlan(TypedDict):
    letter: str
    terrain: str
    edge: bool
    wet: bool


class MapPlan(TypedDict):
    card: str
    grid: list[str]
    rivers: list[str]
    regions: list[RegionPlan]


class Catalog(TypedDict):
    maps: dict[str, MapPlan]
    factions: dict[str, FactionCard]
    actions: dict[str, ActionEntry]
    terrains: dict[str, Entry]
    tokens: dict[str, TokenEntry]
    tower_points: list[int]
    magic_points: list[int]
    costs: dict[str, list[int]]
    """Of a build, a research and an expansion, from each level."""
    neutral_points: int
    lost_kingdom_points: int
    fine_print: list[str]
    """The numbers that have no other place on the table."""
    war: str
    fort: str
    shields: int
    max_bid: int
    max_stock: int
    max_population: int
    max_rounds: int
    idle_rounds: int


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


def ability_text(powers: Powers, level: int) -> str:
    """A sentence for the ability, such as `on trade mana 1`, that is learned from this level."""
    limit = powers.figures.ability_limit
    match powers.abilities[level].split():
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
            return f"Score {limit} VP, less 1 for each rival meeple in your home."
        case ["score", counted, *divisor]:
            one, many = _COUNTS[counted]
            each = one if divisor in ([], ["1"]) else f"{divisor[0]} {many}"
            return f"Score 1 VP per {each}, up to {limit}."
    raise ValueError(f"{powers.abilities[level]!r} is not an ability")


def _some(resource: str, n: str) -> str:
    return f"any {n} resource{'' if n == '1' else 's'}" if resource == "any" else f"{n} {resource}"


def gain_text(gain: Gain) -> str:
    """`2 ore, 1 food and any 1 resource`."""
    amounts = {"ore": gain.ore, "mana": gain.mana, "food": gain.food, "any": gain.free}
    return listed(_some(resource, str(n)) for resource, n in amounts.items() if n)


def token_text(c: Content, token: Token) -> str:
    fight = f"Pay {token.debt} as in a war for {token.points} VP, or flee and lose all food."
    effects = [
        f"Gain {gain_text(token.gain)}." if token.gain.total() else "",
        f"Lose any {plural(token.loss, 'resource')}." if token.loss else "",
        f"Whoever defends this region has a war bonus of +{c.fort_bonus}." if token.fort else "",
        fight if token.debt else f"Keep it for {token.points} VP." if token.points else "",
    ]
    return " ".join(filter(None, effects)) or "Nothing happens."


def _terrains(c: Content) -> list[str]:
    return [
        f"Gives {c.mountain_yield} ore when you collect.",
        f"Gives {c.forest_yield} mana when you collect.",
        f"Gives {c.plains_yield} food when you collect.",
        f"A meeple lies down here and gives {_some('any', str(c.ruins_yield))}. It must stand up "
        "to leave, and scores nothing if it is still here at the end.",
        f"Gives no resources, but {c.capital_points} VP at the end, or "
        f"{c.shared_capital_points} VP if shared.",
    ]


def _fine_print(c: Content) -> list[str]:
    return [
        f"You start with {plural(c.start_meeples, 'meeple')} and any {c.start_resources} "
        f"resources; with a quick start, {goods(c.quick_start)}.",
        f"A meeple scores {c.meeple_points} VP, and your last one collects {c.last_meeple_yield} "
        f"more. A retreat costs {c.retreat_cost} food for each meeple in play.",
        f"The game ends after round {c.max_rounds}, or {c.idle_rounds} without progress.",
    ]


def _plan(land: Territory) -> MapPlan:
    regions = [
        RegionPlan(letter=letter, terrain=TERRAINS[t], edge=has(land.edge, i), wet=has(land.wet, i))
        for i, (letter, t) in enumerate(zip(LETTERS, land.terrain, strict=True))
    ]
    return MapPlan(card=land.card, grid=[*land.grid], rivers=[*land.rivers], regions=regions)


def catalog(c: Content) -> Catalog:
    ore, mana, food = c.worth
    worths = listed([f"Ore is worth {ore}", f"mana {mana}", *[f"food {food}"] * (food > 0)])
    return Catalog(
        maps={land.id: _plan(land) for land in c.maps if land.card},
        factions={
            f.id: FactionCard(name=f.name, abilities=[ability_text(f.powers, n) for n in range(5)])
            for f in (c.factions[n] for n in c.playable)
        },
        actions={
            name: ActionEntry(name=name.title(), text=ACTION_TEXTS[name], brief=_BRIEFS[name])
            for name in ACTIONS
        },
        terrains={
            name: Entry(name=name.title(), text=text)
            for name, text in zip(TERRAINS, _terrains(c), strict=True)
        },
        tokens={
            t.id: TokenEntry(
                name=t.name, text=token_text(c, t), copies=t.copies, more_for_five=t.more_for_five
            )
            for t in c.tokens
            if t.copies + t.more_for_five
        },
        tower_points=[*c.tower_points],
        magic_points=[*c.magic_points],
        costs={ACTIONS[deed]: c.costs(deed)[:-1] for deed in (BUILD, RESEARCH, EXPAND)},
        neutral_points=c.neutral_points,
        lost_kingdom_points=c.lost_kingdom_points,
        fine_print=_fine_print(c),
        war=f"{worths}. Both sides pay their bids, and the defender wins a tie.",
        fort=token_text(c, Token("", {"fort": True})),
        shields=c.shields,
        max_bid=c.max_bid,
        max_stock=c.max_stock,
        max_population=c.max_population,
        max_rounds=c.max_rounds,
        idle_rounds=c.idle_rounds,
    )
