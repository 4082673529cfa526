"""Names and card texts, built from the content."""

from typing import TypedDict

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.content import Content, Token
from gamenight.games.tiny_epic_kingdoms.engine.magic import glory
from gamenight.games.tiny_epic_kingdoms.engine.powers import Powers
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    BUILD,
    EXPAND,
    RESEARCH,
    TERRAINS,
)
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import SCORING, UNCHALLENGED
from gamenight.games.tiny_epic_kingdoms.presenter.wording import (
    WORDING,
    faction_name,
    gain_text,
    goods,
    handicap_text,
    some,
    token_name,
)
from gamenight.sdk import NONE, Message, has, sentences


class Entry(TypedDict):
    name: Message
    text: Message


class ActionEntry(Entry):
    brief: Message


class TokenEntry(Entry):
    copies: int
    more_for_five: int


class FactionCard(TypedDict):
    name: Message
    abilities: list[Message]
    handicaps: dict[str, Message]
    """By the number of players, where it has one."""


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
    fine_print: list[Message]
    """The numbers that have no other place on the table."""
    war: Message
    fort: Message
    shields: int
    max_bid: int
    max_stock: int
    max_population: int
    max_rounds: int
    idle_rounds: int


def ability_text(powers: Powers, level: int) -> Message:
    """What is learned from this level."""
    learned = [ability for ability in powers.abilities if ability.thing == level]
    text = WORDING.text(ability.written for ability in learned)
    limit, counted = powers.figures.ability_limit, [a for a in learned if a.count != NONE]
    calm = [a for a in counted if a.count == UNCHALLENGED]
    # One VP for each point of calm cannot pass the limit.
    capped = any(a.when == SCORING and (a not in calm or abs(glory(a, 1)) > 1) for a in counted)
    notes = [say(id, limit=limit) for id, due in (("calm", calm), ("vp-limit", capped)) if due]
    return sentences(text, *notes)


def token_text(c: Content, token: Token) -> Message:
    effects = []
    if token.gain.total():
        effects.append(say("effect-gain", gain=gain_text(token.gain)))
    if token.loss:
        effects.append(say("effect-loss", loss=some("any", token.loss)))
    if token.fort:
        effects.append(say("effect-fort", bonus=c.fort_bonus))
    if token.debt:
        effects.append(say("effect-fight", debt=token.debt, vp=token.points))
    elif token.points:
        effects.append(say("effect-keep", vp=token.points))
    return sentences(*effects) or say("effect-none")


def _terrains(c: Content) -> list[Message]:
    return [
        say("terrain-mountain.text", gain=some("ore", c.mountain_yield)),
        say("terrain-forest.text", gain=some("mana", c.forest_yield)),
        say("terrain-plains.text", gain=some("food", c.plains_yield)),
        say("terrain-ruins.text", gain=some("any", c.ruins_yield)),
        say("terrain-capital.text", vp=c.capital_points, shared=c.shared_capital_points),
    ]


def _fine_print(c: Content) -> list[Message]:
    stock, quick = some("any", c.start_resources), goods(c.quick_start)
    retreat = some("food", c.retreat_cost)
    uneven = any(any(f.extra_vp + f.extra_resources) for f in c.factions)
    return [
        say("fine-print-start", meeples=c.start_meeples, stock=stock, quick=quick),
        *([say("fine-print-handicap")] if uneven else []),
        say("fine-print-meeples", vp=c.meeple_points, more=c.last_meeple_yield, retreat=retreat),
        say("fine-print-end", rounds=c.max_rounds, idle=c.idle_rounds),
    ]


def _action(name: str) -> ActionEntry:
    id = f"action-{name}"
    return ActionEntry(name=say(id), text=say(f"{id}.text"), brief=say(f"{id}.brief"))


def _plan(land: Territory) -> MapPlan:
    regions = [
        RegionPlan(letter=letter, terrain=TERRAINS[t], edge=has(land.edge, i), wet=has(land.wet, i))
        for i, (letter, t) in enumerate(zip(LETTERS, land.terrain, strict=True))
    ]
    return MapPlan(card=land.card, grid=[*land.grid], rivers=[*land.rivers], regions=regions)


def catalog(c: Content) -> Catalog:
    ore, mana, food = c.worth
    return Catalog(
        maps={land.id: _plan(land) for land in c.maps if land.card},
        factions={
            f.id: FactionCard(
                name=faction_name(f),
                abilities=[ability_text(f.powers, n) for n in range(5)],
                handicaps={str(n): text for n in range(2, 6) if (text := handicap_text(f, n))},
            )
            for f in (c.factions[n] for n in c.playable)
        },
        actions={name: _action(name) for name in ACTIONS},
        terrains={
            name: Entry(name=say(f"terrain-{name}"), text=text)
            for name, text in zip(TERRAINS, _terrains(c), strict=True)
        },
        tokens={
            t.id: TokenEntry(
                name=token_name(t),
                text=token_text(c, t),
                copies=t.copies,
                more_for_five=t.more_for_five,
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
        war=say("war-rules", ore=ore, mana=mana, food=food),
        fort=token_text(c, Token("", {"fort": True})),
        shields=c.shields,
        max_bid=c.max_bid,
        max_stock=c.max_stock,
        max_population=c.max_population,
        max_rounds=c.max_rounds,
        idle_rounds=c.idle_rounds,
    )
