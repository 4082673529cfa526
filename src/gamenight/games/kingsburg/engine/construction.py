"""Steps d and e of a season: building, and what buildings yield."""

from __future__ import annotations

from mypy_extensions import i64

from gamenight.core.rules.state import NOBODY
from gamenight.games.kingsburg.engine.actions import DONATE, DONATE_TOKEN, ERECT, ONLY_PASS, PASS
from gamenight.games.kingsburg.engine.buildings import (
    BUILDINGS,
    EMBASSY,
    HALL,
    INN,
    ROWS,
    gold_cost,
    next_in_row,
)
from gamenight.games.kingsburg.engine.goods import SINGLES
from gamenight.games.kingsburg.engine.position import Position, bit
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.tables import (
    BUILD,
    INCOME,
    NOTHING,
    SECOND_BUILD,
    SUMMER,
    TOWN_HALL,
)


def projects(p: Province) -> list[int]:
    moves = [PASS]
    for row in range(ROWS):
        site = next_in_row(p.built, row)
        if site != NOTHING:
            building = BUILDINGS[site]
            materials = p.wood >= building.wood and p.stone >= building.stone
            if materials and p.gold >= gold_cost(p.built, site):
                moves.append(ERECT + site)
    return moves


def erect(p: Province, site: i64) -> None:
    building = BUILDINGS[site]
    p.gold -= gold_cost(p.built, site)
    p.wood -= building.wood
    p.stone -= building.stone
    p.built |= bit(site)
    p.buildings += 1
    p.vp += building.vp


def build(s: Position, p: Province, action: i64) -> None:
    if action != PASS:
        erect(p, action - ERECT)
        s.tell("build", p.seat, action - ERECT)
        if s.task == SECOND_BUILD:
            s.envoy = NOBODY
        elif s.envoy == p.seat:
            s.task = SECOND_BUILD
            return
    elif s.task == BUILD:
        s.tell("idle", p.seat)
    s.task = BUILD
    s.finish(p)


def draw_income(s: Position, p: Province) -> None:
    if s.phase == SUMMER and p.owns(INN):
        p.tokens += 1
        s.tell("inn", p.seat)
    if p.owns(EMBASSY):
        p.vp += 1
        p.vp_embassy += 1
        s.tell("embassy", p.seat)
    s.task = TOWN_HALL


def donations(p: Province) -> list[int]:
    if not p.owns(HALL):
        return ONLY_PASS
    moves = [PASS]
    if p.tokens > 0:
        moves.append(DONATE_TOKEN)
    p.add_kinds_held(moves, DONATE)
    return moves


def donate(s: Position, p: Province, action: i64) -> None:
    if action != PASS:
        if action == DONATE_TOKEN:
            p.tokens -= 1
        else:
            p.pay(SINGLES[action - DONATE])
        p.vp += 1
        p.vp_town_hall += 1
        s.tell("donate", p.seat, action)
    s.task = INCOME
    s.finish(p)


def close_season(s: Position) -> None:
    s.groups = []
    s.neutral = []
    s.occupied = 0
    s.aided = NOBODY
    for p in s.provinces:
        p.dice = 0
        p.free = 0
        p.used = 0
        p.boosted = False
