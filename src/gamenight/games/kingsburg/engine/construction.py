"""Steps d and e of a season: building, and what buildings yield."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import (
    DONATE,
    DONATE_TOKEN,
    ONLY_PASS,
    PASS,
    erected,
)
from gamenight.games.kingsburg.engine.conditions import enjoys
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.goods import SINGLES, bundle
from gamenight.games.kingsburg.engine.payments import can_pay, paid_by, payments, price
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    BUILD,
    DONATION,
    INCOME,
    NOTHING,
    SECOND_BUILD,
)
from gamenight.sdk import NOBODY, bit


def projects(s: Position, p: Province) -> list[int]:
    """The next building of each row, if it can be paid for (KB-51); or the ways to pay for one."""
    if p.annex.project != NOTHING:
        return payments(s, p, s.content.sites[p.annex.project])
    moves, taken = [PASS], p.built | p.annex.barred
    for row in s.content.rows_in_play:
        for b in row:
            if taken & b.bit == 0:
                if can_pay(s, p, b):
                    moves.append(b.action)
                break
    if not s.content.rows_ascend:
        moves.sort()
    return moves


def build(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        if s.listener and s.task == BUILD and p.annex.erected == 0:
            s.tell("idle", p.seat)
    else:
        if not s.extended:
            b = s.content.sites[erected(action)]
            gold, wood, stone = price(s, p, b)
            _erect(s, p, b, bundle(gold, wood, stone))
        elif p.annex.project == NOTHING:
            p.annex.project = erected(action)
            return
        else:
            b = s.content.sites[p.annex.project]
            p.annex.project = NOTHING
            p.annex.erected += 1
            _erect(s, p, b, paid_by(s, p, b, action))
            if p.annex.erected == 1 and enjoys(s, p, s.content.more.extra_build):  # KB-159
                return
        if s.task == SECOND_BUILD:
            s.envoy = NOBODY
        elif s.envoy == p.seat:
            s.task = SECOND_BUILD
            return
    s.task = BUILD
    s.finish(p)


def _erect(s: Position, p: Province, b: Building, paid: i64) -> None:
    p.pay(paid)
    p.built |= b.bit
    p.buildings += 1
    p.vp += b.vp
    if s.listener:
        s.tell("build", p.seat, building=b.site, pay=paid, vp=b.vp, envoy=s.task == SECOND_BUILD)
    s.fire(words.COMPLETED, p, b.column, b.site)
    s.fire(words.BUILT, p, b.column, b.site)
    s.fire_among(words.RIVAL_BUILT, ~bit(p.seat), b.column, p.seat)


def raze(s: Position, p: Province) -> i64:
    """Destroy the player's most exposed building, if there is one (KB-66, KB-67)."""
    site = s.content.most_exposed(p.built)
    if site != NOTHING:
        ruin = s.content.sites[site]
        s.fire(words.DESTROYED, p, ruin.column, site)
        p.built &= ~ruin.bit
        p.buildings -= 1
        p.vp -= ruin.vp
    return site


def draw_income(s: Position, p: Province) -> None:
    s.fire(words.SEASON_END, p)
    if len(s.triggers) > 0 or s.content.deals.donation.held(p.built):
        s.task = DONATION
    else:
        s.finish(p)


def donations(s: Position, p: Province) -> list[int]:
    if not s.content.deals.donation.held(p.built):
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
        vp = s.content.deals.donation.best(p.built)
        p.vp += vp
        p.vp_town_hall += vp
        if s.listener:
            site = s.content.deals.donation.source(p.built)
            s.tell("donate", p.seat, building=site, pay=goods, tokens=tokens, vp=vp)
        s.fire(words.POINTS_BOUGHT, p)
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
    if s.extended:
        s.realm.omen = 0
        for p in s.provinces:
            p.annex.lent = 0
            p.annex.worsened = NOTHING
            p.annex.roamed = False
            p.annex.erected = 0
