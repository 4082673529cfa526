"""What a seat sees."""

from functools import lru_cache
from typing import TypedDict, cast

from gamenight.games.kingsburg.engine import winter
from gamenight.games.kingsburg.engine.conditions import change
from gamenight.games.kingsburg.engine.construction import price
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.dice import total
from gamenight.games.kingsburg.engine.goods import GOODS
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import blocks
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.engine.steps import (
    BATTLE,
    DRAW,
    INFLUENCE,
    LOSS,
    MUSTER,
    NOTHING,
    OUTCOMES,
    PHASES,
    REWARD,
    TASKS,
    WAITS,
    WIN,
    WINTER,
)
from gamenight.games.kingsburg.presenter.notation import die_names
from gamenight.games.kingsburg.presenter.wording import Things, cost, things
from gamenight.sdk import seat_or_none


class GroupView(TypedDict):
    advisor: int
    seat: int | None
    """None for neutral dice."""
    dice: list[str]
    token: bool
    shift: int


class Odds(TypedDict):
    """The coming battle, counted over the king's die and the cards that it may be."""

    win: int
    draw: int
    loss: int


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


class Fight(TypedDict):
    soldiers: int
    """Without the king's."""
    buildings: int
    combat: int
    outcome: str
    settled: bool
    goods: Things
    vp: int
    ruin: str | None
    hero: bool


class BattleView(TypedDict):
    enemy: str
    kings_die: int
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


def view(s: Position, seat: int) -> View:
    enemy, pending = known_enemy(s, seat), None
    if s.ability != NOTHING:
        pending = PendingView(building=s.content.sites[s.power().site].id, owner=s.owner().seat)
    return View(
        year=s.year,
        phase=PHASES[s.phase],
        task=(TASKS + WAITS)[s.task],
        order=list(s.order),
        aided=seat_or_none(s.aided),
        envoy=seat_or_none(s.envoy),
        groups=groups(s),
        paying=s.groups[s.cursor].advisor if s.task == REWARD and not pending else None,
        pending=pending,
        provinces=[_province(s, p, enemy) for p in s.provinces],
        enemy=None if enemy == NOTHING else s.content.enemies[enemy].id,
        fought=[s.content.enemies[card].id for card in s.fought],
        battle=_battle(s) if s.fought else None,
    )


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
            shift=shift_of(s.provinces[g.seat], g.slots, g.token, g.advisor),
        )
        for g in s.groups
    ]


def odds(s: Position, enemy: int, p: Province) -> Odds:
    """Against a known enemy or, with `NOTHING`, any of the year's."""
    cards = s.content.decks[s.year - 1] if enemy == NOTHING else [enemy]
    foes = (s.content.enemies[card] for card in cards)
    fights = (
        (p.soldiers + change(s, p, foe.battle) - foe.strength, change(s, p, foe.draws_win) > 0)
        for foe in foes
    )
    return _odds(tuple(fights)).copy()


@lru_cache(maxsize=1024)
def _odds(fights: tuple[tuple[int, bool], ...]) -> Odds:
    outcomes = [winter.outcome(lead + die, draws) for lead, draws in fights for die in range(1, 7)]
    return Odds(win=outcomes.count(WIN), draw=outcomes.count(DRAW), loss=outcomes.count(LOSS))


def lacking(s: Position, p: Province, b: Building) -> Things:
    gold, wood, stone = price(s, p, b)
    gaps = gold - p.gold, wood - p.wood, stone - p.stone
    return cast(Things, {good: n for good, n in zip(GOODS, gaps, strict=True) if n > 0})


def building_id(s: Position, site: int) -> str | None:
    return None if site == NOTHING else s.content.sites[site].id


def _province(s: Position, p: Province, enemy: int) -> ProvinceView:
    c = s.content
    threats = c.decks[s.year - 1] if s.phase == MUSTER else []
    prices = {b: price(s, p, b) for row in c.rows for b in row}
    return ProvinceView(
        vp=p.vp,
        points=parts(s, p.seat),
        gold=p.gold,
        wood=p.wood,
        stone=p.stone,
        tokens=p.tokens,
        soldiers=p.soldiers,
        defence=change(s, p, c.battle),
        odds=None if s.phase == WINTER else odds(s, enemy, p),
        prospects=[odds(s, card, p) for card in threats],
        built=[b.id for b in c.buildings if p.built & b.bit],
        exposed=building_id(s, c.most_exposed(p.built)),
        gold_costs=[gold for gold, _, _ in prices.values()],
        costs={b.id: cost(now) for b, now in prices.items() if now != (b.gold, b.wood, b.stone)},
        spent=sorted({c.sites[c.powers[number].site].id for number in p.spent}),
        lacks={b.id: lacking(s, p, b) for b in c.buildings if b.is_next(p.built)},
        dice=die_names(p.dice),
        hand=die_names(p.dice, p.free),
        total=total(p.dice),
        may_boost=may_boost(s, p),
        may_shift=may_shift(s, p),
        passed=s.task == INFLUENCE and not s.waiting >> p.seat & 1,
        peeked=bool(s.peeked >> p.seat & 1),
    )


def _battle(s: Position) -> BattleView:
    fights = [
        Fight(
            soldiers=p.army - s.kings_die,
            buildings=p.combat - p.army,
            combat=p.combat,
            outcome=OUTCOMES[p.outcome],
            settled=s.task != BATTLE or not s.waiting >> p.seat & 1,
            goods=things(p.spoils),
            vp=p.glory,
            ruin=building_id(s, p.ruin),
            hero=winter.is_hero(s, p),
        )
        for p in s.provinces
    ]
    return BattleView(
        enemy=s.content.enemies[s.fought[-1]].id, kings_die=s.kings_die, fights=fights
    )
