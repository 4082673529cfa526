"""The texts of advisors, buildings, cards, enemies and phases, made from the content."""

from typing import TypedDict

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.cards import Destiny, Governor
from gamenight.games.kingsburg.engine.content import Building, Content, Enemy, Gift
from gamenight.games.kingsburg.engine.steps import PHASES
from gamenight.games.kingsburg.presenter import abilities
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    advisor_name,
    cost,
    either,
    enemy_name,
    some_goods,
    spelled,
    thing_name,
    things,
)
from gamenight.sdk import Argument, Message, members, sentences


class AdvisorCard(TypedDict):
    number: int
    door: int
    """What moves and groups call it: its number, unless it is a governor's own."""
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


class GovernorCard(TypedDict):
    id: str
    name: Message
    text: Message
    advisors: list[AdvisorCard]


class DestinyCard(TypedDict):
    id: str
    name: Message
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
    strips: list[list[BuildingCard]]
    governors: dict[str, GovernorCard]
    destiny: dict[str, DestinyCard]
    soldier_tokens: list[int]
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
    gives += [things(tokens=a.or_tokens)] if a.or_tokens else []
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
        number=a.number,
        door=number,
        id=a.id,
        name=name,
        price=price,
        trades=a.trades,
        gives=gives,
        text=text,
    )


def _building_card(c: Content, b: Building) -> BuildingCard:
    return BuildingCard(
        id=b.id,
        name=thing_name(b),
        row=b.row,
        column=b.column,
        cost=cost((b.gold, b.wood, b.stone)),
        vp=b.vp,
        battle=c.battle.fixed.total(b.bit),
        brief=abilities.brief(c, b),
        text=abilities.text(c, b),
    )


def _own_advisor(c: Content, card: AdvisorCard) -> Message:
    if card["price"] or c.advisors[card["door"]].optional:
        return say("card-own-advisor.terms", number=card["number"], terms=card["text"])
    gift = either(map(spelled, card["gives"]))
    return say("card-own-advisor", number=card["number"], gift=gift)


def _governor_card(c: Content, g: Governor) -> GovernorCard:
    advisors, store = [advisor_card(c, door) for door in members(g.doors)], None
    if held := things(g.store, tokens=g.store_tokens):
        store = say("card-store", things=spelled(held))
    own = [_own_advisor(c, card) for card in advisors]
    least = say("card-least", players=g.least) if g.least > 2 else None
    text = sentences(store, abilities.text(c, g), *own, least) or say("card-blank")
    return GovernorCard(id=g.id, name=thing_name(g), text=text, advisors=advisors)


def destiny_card(c: Content, card: Destiny) -> DestinyCard:
    gifts = [
        say("card-gift", things=spelled(things(goods, tokens=tokens)), number=number)
        for number, (goods, tokens) in sorted(card.gifts.items())
    ]
    snows = any(power in card.powers for power in c.more.kings_die.varying)
    text = sentences(
        abilities.text(c, card),
        say("card-snow") if snows and c.soldier_tokens else None,
        say("card-gifts", gifts=gifts) if gifts else None,
        say("card-repeats") if card.repeats else None,
        say("card-fatal") if card.fatal else None,
    )
    return DestinyCard(id=card.id, name=thing_name(card), text=text or say("card-blank"))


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
    text = say("phase-winter.tokens") if phase == "winter" and c.soldier_tokens else text
    return PhaseCard(id=phase, name=say(f"phase-{phase}"), text=text)


def catalog(c: Content) -> Catalog:
    terms = {term: say(f"term-{term}") for term in _TERMS}
    more = {"governor": c.governors, "destiny": c.destinies, "soldier_token": c.soldier_tokens}
    rare = more | {"lost": c.takes_vp, "head_start": c.has_head_start}
    sources = [*_SOURCES, *(part for part, there in rare.items() if there)]
    if c.soldier_tokens:
        terms["army"] = say("term-army.tokens")
    return Catalog(
        years=c.years,
        advisors=[advisor_card(c, number) for number in members(c.doors)],
        buildings=[[_building_card(c, b) for b in row] for row in c.rows],
        strips=[[_building_card(c, b) for b in row] for row in c.every_strip],
        governors={g.id: _governor_card(c, g) for g in c.governors if g.exists},
        destiny={card.id: destiny_card(c, card) for card in c.destinies if card.copies},
        soldier_tokens=list(c.soldier_tokens),
        enemies={c.enemies[n].id: enemy_card(c.enemies[n]) for deck in c.decks for n in deck},
        phases=[_phase_card(c, phase) for phase in PHASES],
        terms=terms | {"hero": say("term-hero", vp=c.hero_vp)},
        sources={part: say(f"part-{part.replace('_', '-')}") for part in sources},
    )
