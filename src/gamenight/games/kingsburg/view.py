"""What a seat sees."""

from __future__ import annotations

from functools import lru_cache
from typing import TypedDict, cast

from gamenight.core.presenting.presenter import seat_or_none
from gamenight.games.kingsburg.engine import buildings, winter
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, ROWS, SITES
from gamenight.games.kingsburg.engine.dice import EVERY_SLOT, total
from gamenight.games.kingsburg.engine.enemies import ENEMIES, first_card
from gamenight.games.kingsburg.engine.goods import GOODS
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import blocks
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.engine.tables import (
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
    WIN,
    WINTER,
)
from gamenight.games.kingsburg.notation import die_names
from gamenight.games.kingsburg.wording import Things, things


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
    provinces: list[ProvinceView]
    enemy: str | None
    """The face-down card, for a seat that has peeked."""
    fought: list[str]
    battle: BattleView | None
    """The latest one."""


def view(s: Position, seat: int) -> View:
    enemy = known_enemy(s, seat)
    return View(
        year=s.year,
        phase=PHASES[s.phase],
        task=TASKS[s.task],
        order=list(s.order),
        aided=seat_or_none(s.aided),
        envoy=seat_or_none(s.envoy),
        groups=groups(s),
        paying=s.groups[s.cursor].advisor if s.task == REWARD else None,
        provinces=[_province(s, p, enemy) for p in s.provinces],
        enemy=None if enemy == NOTHING else ENEMIES[enemy].id,
        fought=[ENEMIES[card].id for card in s.fought],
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


def odds(year: int, enemy: int, built: int, soldiers: int) -> Odds:
    """Against a known enemy or, with `NOTHING`, any of the year's."""
    return _odds(year, enemy, built, soldiers).copy()


@lru_cache(maxsize=1024)
def _odds(year: int, enemy: int, built: int, soldiers: int) -> Odds:
    outcomes = [
        winter.outcome(built, strength + die, ENEMIES[card])
        for card in (_cards(year) if enemy == NOTHING else [enemy])
        for strength in [soldiers + buildings.defence(built, ENEMIES[card].kind)]
        for die in range(1, 7)
    ]
    return Odds(win=outcomes.count(WIN), draw=outcomes.count(DRAW), loss=outcomes.count(LOSS))


def _cards(year: int) -> range:
    return range(first_card(year), first_card(year + 1))


@lru_cache(maxsize=1024)
def _gold_costs(built: int) -> list[int]:
    return [buildings.gold_cost(built, site) for site in range(SITES)]


def lacking(p: Province, site: int) -> Things:
    building = BUILDINGS[site]
    gaps = _gold_costs(p.built)[site] - p.gold, building.wood - p.wood, building.stone - p.stone
    return cast(Things, {good: n for good, n in zip(GOODS, gaps, strict=True) if n > 0})


def _building_id(site: int) -> str | None:
    return None if site == NOTHING else BUILDINGS[site].id


def _province(s: Position, p: Province, enemy: int) -> ProvinceView:
    frontier = [buildings.next_in_row(p.built, row) for row in range(ROWS)]
    threats = _cards(s.year) if s.phase == MUSTER else ()
    return ProvinceView(
        vp=p.vp,
        points=parts(p),
        gold=p.gold,
        wood=p.wood,
        stone=p.stone,
        tokens=p.tokens,
        soldiers=p.soldiers,
        defence=buildings.defence(p.built, NOTHING),
        odds=None if s.phase == WINTER else odds(s.year, enemy, p.built, p.soldiers),
        prospects=[odds(s.year, card, p.built, p.soldiers) for card in threats],
        built=[BUILDINGS[site].id for site in range(SITES) if p.built >> site & 1],
        exposed=_building_id(buildings.most_exposed(p.built)),
        gold_costs=_gold_costs(p.built).copy(),
        lacks={BUILDINGS[site].id: lacking(p, site) for site in frontier if site != NOTHING},
        dice=die_names(p.dice, EVERY_SLOT),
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
            ruin=_building_id(p.ruin),
            hero=winter.is_hero(s, p),
        )
        for p in s.provinces
    ]
    return BattleView(enemy=ENEMIES[s.fought[-1]].id, kings_die=s.kings_die, fights=fights)
