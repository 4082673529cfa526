"""The texts of advisors, buildings, enemies and phases, made from the engine's tables."""

from __future__ import annotations

from functools import cache
from typing import TypedDict

from gamenight.games.kingsburg.engine.advisors import ADVISORS, ALCHEMIST, SMUGGLER
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, SITES
from gamenight.games.kingsburg.engine.enemies import ENEMIES, KINDS, Enemy
from gamenight.games.kingsburg.engine.goods import any_goods, size
from gamenight.games.kingsburg.engine.rolling import CHAPEL_LIMIT
from gamenight.games.kingsburg.engine.tables import NOTHING, PHASES
from gamenight.games.kingsburg.wording import Things, cost, spelled, things, title


class AdvisorCard(TypedDict):
    number: int
    id: str
    name: str
    price: Things
    gives: list[Things]
    """One of these."""
    text: str


class BuildingCard(TypedDict):
    id: str
    name: str
    cost: Things
    vp: int
    battle: int
    brief: str
    """Its effect in a few words."""
    text: str


class EnemyCard(TypedDict):
    id: str
    year: int
    kind: str
    name: str
    strength: int
    reward: Things
    penalty: Things
    text: str


class PhaseCard(TypedDict):
    id: str
    name: str
    text: str


class Catalog(TypedDict):
    advisors: list[AdvisorCard]
    buildings: list[list[BuildingCard]]
    """Row by row."""
    enemies: dict[str, EnemyCard]
    phases: list[PhaseCard]
    terms: dict[str, str]
    sources: dict[str, str]
    """A name for each part of a score."""


_POWERS = {
    "statue": ("Reroll a triple", "Once a season, if all your dice match, reroll one of them."),
    "chapel": (
        f"Reroll {CHAPEL_LIMIT} or less",
        f"Once a season, if your dice total {CHAPEL_LIMIT} or less, reroll them all.",
    ),
    "cathedral": ("VP for goods", "At the end of the game, gain 1 VP for every 2 goods."),
    "inn": ("+2 each summer", "Gain a +2 token at the end of each summer."),
    "market": ("Dice ±1", "Place a group of dice on an advisor 1 higher or 1 lower."),
    "farms": ("White die", "Roll an extra white die each season."),
    "merchants-guild": ("Gold each season", "Gain 1 gold before each season's roll."),
    "barracks": ("Cheap recruits", "A recruit costs 1 good, not 2."),
    "stable": ("Extra soldier", "An advisor who gives you soldiers gives 1 more."),
    "stone-wall": ("Draws win", "A drawn battle counts as won."),
    "fortress": ("VP for a win", "Gain 1 more VP for each battle that you win."),
    "crane": ("Saves gold", "Buildings in the third and fourth columns cost 1 gold less."),
    "town-hall": ("Buy 1 VP", "At the end of each season, you may pay a good or a token for 1 VP."),
    "embassy": ("VP each season", "Gain 1 VP at the end of each season."),
}

_SEASON = "Roll, place your dice on advisors, collect their rewards, and build."
_PHASES = (
    (
        "King's aid",
        "Whoever has the fewest buildings, then the fewest goods, rolls a white die this spring. "
        "Tied players take a good instead.",
    ),
    ("Spring", _SEASON),
    ("King's reward", "Whoever has the most buildings gains 1 VP."),
    ("Summer", _SEASON),
    (
        "King's envoy",
        "Whoever has the fewest buildings, then the fewest goods, gets the envoy. "
        "In a tie, nobody does.",
    ),
    ("Autumn", _SEASON),
    ("Recruit", "Hire any number of soldiers for 2 goods each."),
    ("Winter", "Add the king's die to your soldiers and buildings, and beat the enemy's strength."),
)

_TERMS = {
    "gold": "Gold\nA good: it pays for buildings and recruits.",
    "wood": "Wood\nA good: it pays for buildings and recruits.",
    "stone": "Stone\nA good: it pays for buildings and recruits.",
    "tokens": "+2 tokens\nSpend one to add 2 to a group of dice.",
    "soldiers": "Soldiers\nEach adds 1 in this winter's battle. Then they all go home.",
    "envoy": "The king's envoy\nUse it once: to place dice on an occupied advisor, or to build "
    "twice in a season.",
    "aid": "The king's aid\nAn extra white die this spring.",
    "peek": "Has looked at this year's enemy.",
    "market": "Your Market can add 1 to a group, or take 1 from it.",
    "white": "A white die counts only in a group with a coloured one.",
    "order": "Turn order\nThe lowest roll goes first.",
    "blocked": "Neutral dice close this advisor for the season.",
    "army": "The army track\nSoldiers plus buildings. In winter the king's die adds 1 to 6.",
    "exposed": "An enemy who destroys a building would take this one.",
    "hero": "The strongest winner gains 1 VP.",
}

_SOURCES = {
    "buildings": "Buildings",
    "advisors": "Advisors",
    "kings_reward": "The king's reward",
    "embassy": "Embassy",
    "town_hall": "Town Hall",
    "battles": "Battles",
    "cathedral": "Cathedral",
}


def _choices(bundles: list[int], **more: int) -> list[Things]:
    if len(bundles) > 2 and bundles == any_goods(size(bundles[0])):
        return [things(any=size(bundles[0]), **more)]
    return [things(bundle, **more) for bundle in bundles or [0]]


@cache
def advisor_card(number: int) -> AdvisorCard:
    advisor = ADVISORS[number]
    price = things(vp=max(0, -advisor.vp))
    gives = _choices(
        advisor.goods,
        tokens=advisor.tokens,
        soldiers=advisor.soldiers,
        vp=max(0, advisor.vp),
        peek=int(advisor.peek),
    )
    gift = ", or ".join(map(spelled, gives))
    text = f"Gives {gift}."
    if number == ALCHEMIST:
        price, gives = things(any=1), [things(any=2)]
        text = "You may trade 1 good for 1 of each of the other two kinds."
    elif number == SMUGGLER:
        text = f"You may pay {spelled(price)} for {gift}."
    return AdvisorCard(
        number=number, id=advisor.id, name=title(advisor.id), price=price, gives=gives, text=text
    )


@cache
def building_card(site: int) -> BuildingCard:
    building = BUILDINGS[site]
    brief, power = _POWERS.get(building.id, ("", ""))
    battle = f"{building.battle:+} in battle" if building.battle else ""
    if building.bane != NOTHING:
        special = f"{building.battle + 1:+} against {KINDS[building.bane]}"
        brief = special.replace("against", "v")
        battle = f"{battle}, or {special}" if battle else f"{special} in battle"
    return BuildingCard(
        id=building.id,
        name=title(building.id),
        cost=cost(0, site),
        vp=building.vp,
        battle=building.battle,
        brief=brief or battle,
        text=" ".join(filter(None, [power, battle and f"{battle}."])),
    )


def enemy_card(enemy: Enemy) -> EnemyCard:
    reward = _choices(enemy.loot, vp=enemy.glory)[0]
    penalty = things(enemy.steals, any=enemy.steals_any, buildings=int(enemy.razes), vp=enemy.shame)
    return EnemyCard(
        id=enemy.id,
        year=enemy.year,
        kind=KINDS[enemy.kind],
        name=title(KINDS[enemy.kind]),
        strength=enemy.strength,
        reward=reward,
        penalty=penalty,
        text=f"Winners gain {spelled(reward)}. Losers lose {spelled(penalty)}.",
    )


def phase_card(phase: int) -> PhaseCard:
    return PhaseCard(id=PHASES[phase], name=_PHASES[phase][0], text=_PHASES[phase][1])


def catalog() -> Catalog:
    cards = [building_card(site) for site in range(SITES)]
    return Catalog(
        advisors=[advisor_card(number) for number in range(1, len(ADVISORS))],
        buildings=[cards[first : first + 4] for first in range(0, SITES, 4)],
        enemies={enemy.id: enemy_card(enemy) for enemy in ENEMIES},
        phases=[phase_card(phase) for phase in range(len(PHASES))],
        terms=_TERMS,
        sources=_SOURCES,
    )
