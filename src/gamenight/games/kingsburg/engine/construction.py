"""Steps d and e of a season: building, and what buildings yield."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import (
    DONATE,
    DONATE_TOKEN,
    ONLY_PASS,
    PASS,
    erected,
)
from gamenight.games.kingsburg.engine.goods import SINGLES, bundle
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    BUILD,
    INCOME,
    SECOND_BUILD,
    SUMMER,
    TOWN_HALL,
)
from gamenight.sdk import NOBODY


def projects(s: Position, p: Province) -> list[int]:
    moves = [PASS]
    for b in s.content.buildings:
        materials = b.is_next(p.built) and p.wood >= b.wood and p.stone >= b.stone
        if materials and p.gold >= s.content.gold_cost(p.built, b):
            moves.append(b.action)
    return moves


def build(s: Position, p: Province, action: i64) -> None:
    if action != PASS:
        b = s.content.sites[erected(action)]
        price = bundle(s.content.gold_cost(p.built, b), b.wood, b.stone)
        p.pay(price)
        p.built |= b.bit
        p.buildings += 1
        p.vp += b.vp
        if s.listener:
            second = s.task == SECOND_BUILD
            s.tell("build", p.seat, building=b.site, pay=price, vp=b.vp, envoy=second)
        if s.task == SECOND_BUILD:
            s.envoy = NOBODY
        elif s.envoy == p.seat:
            s.task = SECOND_BUILD
            return
    elif s.task == BUILD and s.listener:
        s.tell("idle", p.seat)
    s.task = BUILD
    s.finish(p)


def draw_income(s: Position, p: Province) -> None:
    inns, embassies = s.content.summer_tokens, s.content.season_vp
    if s.phase == SUMMER and inns.held(p.built):
        p.tokens += inns.total(p.built)
        if s.listener:
            s.tell("inn", p.seat, buildings=p.built & inns.sites, tokens=inns.total(p.built))
    if embassies.held(p.built):
        vp = embassies.total(p.built)
        p.vp += vp
        p.vp_embassy += vp
        if s.listener:
            s.tell("embassy", p.seat, buildings=p.built & embassies.sites, vp=vp)
    s.task = TOWN_HALL


def donations(s: Position, p: Province) -> list[int]:
    if not s.content.buy_vp.held(p.built):
        return ONLY_PASS
    moves = [PASS]
    if p.tokens > 0:
        moves.append(DONATE_TOKEN)
    p.add_kinds_held(moves, DONATE)
    return moves


def donate(s: Position, p: Province, action: i64) -> None:
    if action != PASS:
        goods: i64 = 0 if action == DONATE_TOKEN else SINGLES[action - DONATE]
        tokens: i64 = 1 if action == DONATE_TOKEN else 0
        p.pay(goods)
        p.tokens -= tokens
        vp = s.content.buy_vp.best(p.built)
        p.vp += vp
        p.vp_town_hall += vp
        if s.listener:
            hall = s.content.buy_vp.source(p.built)
            s.tell("donate", p.seat, building=hall, pay=goods, tokens=tokens, vp=vp)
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
