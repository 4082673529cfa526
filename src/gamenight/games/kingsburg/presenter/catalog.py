"""The texts of advisors, buildings, enemies and phases, made from the content."""

from typing import TypedDict

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.content import Building, Content, Enemy, Gift
from gamenight.games.kingsburg.engine.steps import PHASES
from gamenight.games.kingsburg.presenter import abilities
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    advisor_name,
    building_name,
    cost,
    either,
    enemy_name,
    some_goods,
    spelled,
    things,
)
from gamenight.sdk import Argument, Message, members


class AdvisorCard(TypedDict):
    number: int
    id: str
    name: Message
    price: Things
    trades: bool
    gives: list[Things]
    """One of these."""
    text: Message


class BuildingCard(TypedDict):
    id: str
    name: Message
    row: int
    column: int
    cost: Things
    vp: int
    battle: int
    brief: Message
    """Its effect in a few words."""
    text: Message


class EnemyCard(TypedDict):
    id: str
    year: int
    kind: str
    name: Message
    strength: int
    reward: Things
    penalty: Things
    text: Message


class PhaseCard(TypedDict):
    id: str
    name: Message
    text: Message


class Catalog(TypedDict):
    years: int
    advisors: list[AdvisorCard]
    buildings: list[list[BuildingCard]]
    """Row by row."""
    enemies: dict[str, EnemyCard]
    phases: list[PhaseCard]
    terms: dict[str, Message]
    sources: dict[str, Message]
    """A name for each part of a score."""


_TERMS = (
    *("gold", "wood", "stone", "tokens", "soldiers", "envoy", "aid", "peek"),
    *("market", "white", "order", "blocked", "army", "exposed"),
)
_SOURCES = ("buildings", "advisors", "kings_reward", "embassy", "town_hall", "battles", "cathedral")


def _things(gift: Gift, choice: int = 0) -> Things:
    return things(
        gift.sure + choice,
        any=gift.any,
        tokens=gift.tokens,
        soldiers=gift.soldiers,
        buildings=int(gift.building),
        vp=max(0, gift.vp),
        peek=int(gift.peek),
    )


def _ways(gift: Gift) -> list[Things]:
    return [_things(gift, choice) for choice in gift.either or [0]]


def advisor_card(c: Content, number: int) -> AdvisorCard:
    a = c.advisors[number]
    price, gives = things(vp=max(0, -a.gift.vp)), _ways(a.gift)
    gift = either(map(spelled, gives))
    if a.trades:
        price, gives = things(any=1), [things(any=2)]
        text = say("card-trades")
    elif price:
        text = say("card-sells", optional=a.optional, price=spelled(price), gift=gift)
    else:
        text = say("card-gives", optional=a.optional, gift=gift)
    name = advisor_name(c, number)
    return AdvisorCard(
        number=number, id=a.id, name=name, price=price, trades=a.trades, gives=gives, text=text
    )


def _building_card(c: Content, b: Building) -> BuildingCard:
    return BuildingCard(
        id=b.id,
        name=building_name(b),
        row=b.row,
        column=b.column,
        cost=cost((b.gold, b.wood, b.stone)),
        vp=b.vp,
        battle=c.battle.fixed.total(b.bit),
        brief=abilities.brief(c, b),
        text=abilities.text(c, b),
    )


def enemy_card(enemy: Enemy) -> EnemyCard:
    rewards, penalty = _ways(enemy.reward), _things(enemy.penalty)
    gains = either(map(spelled, rewards))
    return EnemyCard(
        id=enemy.id,
        year=enemy.year,
        kind=enemy.kind,
        name=enemy_name(enemy),
        strength=enemy.strength,
        reward=rewards[0],
        penalty=penalty,
        text=say("card-enemy", reward=gains, penalty=spelled(penalty)),
    )


def _phase_card(c: Content, phase: str) -> PhaseCard:
    numbers: dict[str, dict[str, Argument]] = {
        "kings-reward": {"reward": c.kings_reward},
        "recruit": {"price": some_goods(c.base_price)},
    }
    text = say(f"phase-{phase}.text", **numbers.get(phase, {}))
    return PhaseCard(id=phase, name=say(f"phase-{phase}"), text=text)


def catalog(c: Content) -> Catalog:
    terms = {term: say(f"term-{term}") for term in _TERMS}
    sources = (*_SOURCES, "lost") if c.takes_vp else _SOURCES
    return Catalog(
        years=c.years,
        advisors=[advisor_card(c, number) for number in members(c.doors)],
        buildings=[[_building_card(c, b) for b in row] for row in c.rows],
        enemies={c.enemies[n].id: enemy_card(c.enemies[n]) for deck in c.decks for n in deck},
        phases=[_phase_card(c, phase) for phase in PHASES],
        terms=terms | {"hero": say("term-hero", vp=c.hero_vp)},
        sources={part: say(f"part-{part.replace('_', '-')}") for part in sources},
    )
