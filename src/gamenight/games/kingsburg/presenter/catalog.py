"""The texts of advisors, buildings, enemies and phases, made from the content."""

from typing import TypedDict

from gamenight.core.presenting.words import listed, ordinal, plural
from gamenight.core.rules.bits import members
from gamenight.games.kingsburg.engine.content import Building, Content, Enemy, Gift
from gamenight.games.kingsburg.engine.steps import PHASES
from gamenight.games.kingsburg.presenter.wording import Things, cost, spelled, things


class AdvisorCard(TypedDict):
    number: int
    id: str
    name: str
    price: Things
    trades: bool
    gives: list[Things]
    """One of these."""
    text: str


class BuildingCard(TypedDict):
    id: str
    name: str
    row: int
    column: int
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
    years: int
    advisors: list[AdvisorCard]
    buildings: list[list[BuildingCard]]
    """Row by row."""
    enemies: dict[str, EnemyCard]
    phases: list[PhaseCard]
    terms: dict[str, str]
    sources: dict[str, str]
    """A name for each part of a score."""


def _powers(c: Content, key: str, n: int) -> tuple[str, str]:
    """A power in a few words, and in a sentence."""
    late = [ordinal(n) for n in sorted({b.column for b in c.buildings}) if n >= c.discount_column]
    columns = f"{listed(late)} column{'s' * (len(late) > 1)}" if late else "later columns"
    price, tokens = plural(max(1, c.base_price - n), "good"), spelled(things(tokens=n))
    return {
        "reroll_alike": (
            "Reroll a triple",
            "Once a season, if all your dice match, reroll one of them.",
        ),
        "reroll_up_to": (
            f"Reroll {n} or less",
            f"Once a season, if your dice total {n} or less, reroll them all.",
        ),
        "goods_per_vp": (
            "VP for goods",
            f"At the end of the game, gain 1 VP for every {plural(n, 'good')}.",
        ),
        "summer_tokens": ("+2 each summer", f"Gain {tokens} at the end of each summer."),
        "shift": ("Dice ±1", "Place a group of dice on an advisor 1 higher or 1 lower."),
        "white_die": ("White die", "Roll an extra white die each season."),
        "season_gold": ("Gold each season", f"Gain {n} gold before each season's roll."),
        "cheap_recruits": ("Cheap recruits", f"A recruit costs {price}, not {c.base_price}."),
        "extra_soldiers": ("Extra soldier", f"An advisor who gives you soldiers gives {n} more."),
        "draws_win": ("Draws win", "A drawn battle counts as won."),
        "win_vp": ("VP for a win", f"Gain {n} more VP for each battle that you win."),
        "discount": ("Saves gold", f"Buildings in the {columns} cost {n} gold less."),
        "buy_vp": (
            f"Buy {n} VP",
            f"At the end of each season, you may pay a good or a token for {n} VP.",
        ),
        "season_vp": ("VP each season", f"Gain {n} VP at the end of each season."),
    }.get(key, ("", ""))


_SEASON = "Roll, place your dice on advisors, collect their rewards, and build."
PHASE_TEXTS = (
    (
        "King's aid",
        "Whoever has the fewest buildings, then the fewest goods, rolls a white die this spring. "
        "Tied players take a good instead.",
    ),
    ("Spring", _SEASON),
    ("King's reward", "Whoever has the most buildings gains {reward} VP."),
    ("Summer", _SEASON),
    (
        "King's envoy",
        "Whoever has the fewest buildings, then the fewest goods, gets the envoy. "
        "In a tie, nobody does.",
    ),
    ("Autumn", _SEASON),
    ("Recruit", "Hire any number of soldiers for {price} each."),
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
    gift = ", or ".join(map(spelled, gives))
    if a.trades:
        price, gives = things(any=1), [things(any=2)]
        text = "You may trade 1 good for 1 of each of the other two kinds."
    elif price:
        text = f"You {'may' if a.optional else 'must'} pay {spelled(price)} for {gift}."
    else:
        text = f"{'Offers' if a.optional else 'Gives'} {gift}."
    return AdvisorCard(
        number=number, id=a.id, name=a.name, price=price, trades=a.trades, gives=gives, text=text
    )


def _building_card(c: Content, b: Building) -> BuildingCard:
    powers = [_powers(c, key, n) for key, n in b.data.items() if n and isinstance(n, int)]
    usual = b.data["battle"]
    special = [f"{usual + n:+} against {kind}" for kind, n in sorted(b.data["against"].items())]
    battle = ", or ".join([f"{usual:+} in battle", *special])
    if not usual:
        battle = f"{listed(special)} in battle" if special else ""
    briefs = [
        *(each.replace("against", "v", 1) for each in special),
        *(p[0] for p in powers if p[0]),
    ]
    return BuildingCard(
        id=b.id,
        name=b.name,
        row=b.row,
        column=b.column,
        cost=cost(c, 0, b),
        vp=b.vp,
        battle=usual,
        brief=briefs[0] + " …" * (len(briefs) > 1) if briefs else battle,
        text=" ".join(filter(None, [*(p[1] for p in powers), battle and f"{battle}."])),
    )


def enemy_card(enemy: Enemy) -> EnemyCard:
    rewards, penalty = _ways(enemy.reward), _things(enemy.penalty)
    gains = ", or ".join(map(spelled, rewards))
    return EnemyCard(
        id=enemy.id,
        year=enemy.year,
        kind=enemy.kind,
        name=enemy.name,
        strength=enemy.strength,
        reward=rewards[0],
        penalty=penalty,
        text=f"Winners gain {gains}. Losers lose {spelled(penalty)}.",
    )


def catalog(c: Content) -> Catalog:
    numbers = {"reward": c.kings_reward, "price": plural(c.base_price, "good")}
    return Catalog(
        years=c.years,
        advisors=[advisor_card(c, number) for number in members(c.doors)],
        buildings=[[_building_card(c, b) for b in row] for row in c.rows],
        enemies={c.enemies[n].id: enemy_card(c.enemies[n]) for deck in c.decks for n in deck},
        phases=[
            PhaseCard(id=phase, name=name, text=text.format(**numbers))
            for phase, (name, text) in zip(PHASES, PHASE_TEXTS, strict=True)
        ],
        terms=_TERMS | {"hero": f"The strongest winner gains {c.hero_vp} VP."},
        sources=_SOURCES.copy(),
    )
