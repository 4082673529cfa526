"""What a seat sees."""

from typing import NotRequired, TypedDict, cast

from gamenight.games.kingsburg.engine import winter
from gamenight.games.kingsburg.engine.conditions import change
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.dice import total
from gamenight.games.kingsburg.engine.goods import GOODS
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.payments import payments, price
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import blocks
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.secrets import known_enemy, threats
from gamenight.games.kingsburg.engine.steps import (
    BATTLE,
    EVERY_TASK,
    INFLUENCE,
    MOVED,
    MUSTER,
    NOTHING,
    OUTCOMES,
    PHASES,
    REWARD,
    WINTER,
)
from gamenight.games.kingsburg.engine.strips import sheet
from gamenight.games.kingsburg.presenter.annex import (
    AnnexView,
    RealmView,
    annex_view,
    realm_view,
    thing_id,
)
from gamenight.games.kingsburg.presenter.notation import die_names
from gamenight.games.kingsburg.presenter.odds import Odds, odds, prospect
from gamenight.games.kingsburg.presenter.wording import Things, cost, things
from gamenight.sdk import seat_or_none


class GroupView(TypedDict):
    advisor: int
    seat: int | None
    """None for neutral dice."""
    dice: list[str]
    token: bool
    shift: int


class ProvinceView(TypedDict):
    vp: int
    points: dict[str, int]
    gold: int
    wood: int
    stone: int
    tokens: int
    soldiers: int
    defence: int
    """What its buildings add against any enemy."""
    odds: Odds | None
    prospects: list[Odds]
    """While soldiers are recruited, the odds against each of the year's cards."""
    built: list[str]
    exposed: str | None
    gold_costs: list[int]
    """For every site, row by row."""
    costs: dict[str, Things]
    """For the sites whose cost abilities have changed."""
    spent: list[str]
    """The buildings with an ability that has reached its limit."""
    lacks: dict[str, Things]
    """For the next site of each row, the goods still needed."""
    dice: list[str]
    hand: list[str]
    """The dice that are not placed."""
    total: int
    may_boost: bool
    may_shift: bool
    passed: bool
    peeked: bool
    annex: NotRequired[AnnexView]


class Fight(TypedDict):
    soldiers: int
    """Without the king's."""
    levy: int
    """The soldiers from the king's die, or from what took its place."""
    own_die: int
    """0 for none."""
    buildings: int
    combat: int
    outcome: str
    settled: bool
    goods: Things
    vp: int
    ruin: str | None
    hero: bool
    spared: bool


class BattleView(TypedDict):
    enemy: str
    strength: int
    kings_die: int
    """0 with soldier tokens."""
    fights: list[Fight]


class PendingView(TypedDict):
    building: str
    owner: int


class View(TypedDict):
    year: int
    phase: str
    task: str
    order: list[int]
    aided: int | None
    envoy: int | None
    groups: list[GroupView]
    paying: int | None
    """The advisor whose reward is being chosen."""
    pending: PendingView | None
    """The ability that is being decided."""
    provinces: list[ProvinceView]
    enemy: str | None
    """The face-down card, for a seat that has peeked."""
    fought: list[str]
    battle: BattleView | None
    """The latest one."""
    realm: NotRequired[RealmView]
    """With modules, or abilities that need their pieces; so is a province's `annex`."""


def view(s: Position, seat: int) -> View:
    enemy, pending = known_enemy(s, seat), None
    if s.ability != NOTHING:
        pending = PendingView(building=s.content.things[s.power().site].id, owner=s.owner().seat)
    cards = threats(s, seat)
    seen = View(
        year=s.year,
        phase=PHASES[s.phase],
        task=EVERY_TASK[s.task],
        order=list(s.order),
        aided=seat_or_none(s.aided),
        envoy=seat_or_none(s.envoy),
        groups=groups(s),
        paying=s.groups[s.cursor].advisor if s.task == REWARD and not pending else None,
        pending=pending,
        provinces=[_province(s, p, cards) for p in s.provinces],
        enemy=None if enemy == NOTHING else s.content.enemies[enemy].id,
        fought=[s.content.enemies[card].id for card in s.fought],
        battle=_battle(s) if s.fought else None,
    )
    if s.extended:
        seen["realm"] = realm_view(s, seat)
    return seen


def _shift(s: Position, group: Group) -> int:
    number, p = s.content.advisors[group.advisor].number, s.provinces[group.seat]
    return 0 if group.way == MOVED else shift_of(p, group.slots, group.token, number)


def groups(s: Position) -> list[GroupView]:
    neutral: dict[int, list[str]] = {}
    for advisor, pips in zip(blocks(s.neutral), s.neutral, strict=True):
        neutral.setdefault(advisor, []).append(str(pips))
    return [
        GroupView(advisor=advisor, seat=None, dice=sorted(dice), token=False, shift=0)
        for advisor, dice in neutral.items()
    ] + [
        GroupView(
            advisor=g.advisor,
            seat=g.seat,
            dice=die_names(s.provinces[g.seat].dice, g.slots),
            token=g.token == 1,
            shift=_shift(s, g),
        )
        for g in s.groups
    ]


def lacking(s: Position, p: Province, b: Building) -> Things:
    if s.extended and payments(s, p, b):
        return Things()
    gold, wood, stone = price(s, p, b)
    gaps = gold - p.gold, wood - p.wood, stone - p.stone
    return cast(Things, {good: n for good, n in zip(GOODS, gaps, strict=True) if n > 0})


def _province(s: Position, p: Province, cards: list[int]) -> ProvinceView:
    c = s.content
    deck = c.decks[s.year - 1] if s.phase == MUSTER else []
    prices = {b: price(s, p, b) for row in sheet(c, p) for b in row}
    seen = ProvinceView(
        vp=p.vp,
        points=parts(s, p.seat),
        gold=p.gold,
        wood=p.wood,
        stone=p.stone,
        tokens=p.tokens,
        soldiers=p.soldiers,
        defence=change(s, p, c.battle) + p.annex.rally,
        odds=None if s.phase == WINTER else odds(s, cards, p),
        prospects=[prospect(s, card, p) for card in deck],
        built=[b.id for b in c.buildings if p.built & b.bit],
        exposed=thing_id(s, c.most_exposed(p.built)),
        gold_costs=[gold for gold, _, _ in prices.values()],
        costs={b.id: cost(now) for b, now in prices.items() if now != (b.gold, b.wood, b.stone)},
        spent=sorted({c.things[c.powers[number].site].id for number in p.spent}),
        lacks={b.id: lacking(s, p, b) for b in c.buildings if b.is_next(p.built | p.annex.barred)},
        dice=die_names(p.dice),
        hand=die_names(p.dice, p.free),
        total=total(p.dice),
        may_boost=may_boost(s, p),
        may_shift=may_shift(s, p),
        passed=s.task == INFLUENCE and not s.waiting >> p.seat & 1,
        peeked=bool(s.peeked >> p.seat & 1),
    )
    if s.extended:
        seen["annex"] = annex_view(s, p)
    return seen


def _battle(s: Position) -> BattleView:
    fights = [
        Fight(
            soldiers=p.army - levy,
            levy=levy,
            own_die=p.annex.own_die,
            buildings=p.combat - p.army,
            combat=p.combat,
            outcome=OUTCOMES[p.outcome],
            settled=s.task != BATTLE or not s.waiting >> p.seat & 1,
            goods=things(p.spoils),
            vp=p.glory,
            ruin=thing_id(s, p.ruin),
            hero=winter.is_hero(s, p),
            spared=p.annex.spared,
        )
        for p in s.provinces
        for levy in [p.annex.levy if s.extended else s.kings_die]
    ]
    enemy = s.content.enemies[s.fought[-1]]
    strength = s.realm.strength if s.extended else enemy.strength
    return BattleView(enemy=enemy.id, strength=strength, kings_die=s.kings_die, fights=fights)
