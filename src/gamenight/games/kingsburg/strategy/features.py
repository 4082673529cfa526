"""How a province stands. Every feature grows as the game runs out of time to undo a lead."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.dice import COLOURED, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import INFLUENCE, KINGS_AID, REWARD
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.judge import Judge, may_still_build, seasons_begun
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS
from gamenight.games.kingsburg.strategy.wishes import Wish
from gamenight.sdk import bit, members

STARTS: Final = {"points": 1.0, "prospects": 1.0, "pips": 0.25, "tokens": 0.5, "envoy": 0.5}
NAMES: Final = (
    "points", "prospects", "forecast", "pips", "goods", "goods_early", "tokens", "soldiers",
    "peeked", "envoy", "buildings", "yields", "defence", "points_early", "prospects_early", "dice",
    "dice_spent", "pips_early", "gold", "wood", "hoard", "any_token", "aided", "defeat", "battle",
)  # fmt: skip


def starting_weights(c: Content) -> dict[str, float]:
    return {name: STARTS.get(name, 0.0) for name in [*NAMES, *[f"has.{b.id}" for b in c.sites]]}


def features(plans: Plans, s: Position, p: Province) -> list[float]:
    season = seasons_begun(s)
    pips = dice = spent = 0.0
    if s.phase != KINGS_AID and s.task <= INFLUENCE:
        judge = Judge(plans, s, p, season - 1)
        haul = judge.promised(s, 0)
        prospects = judge.holding(haul, 0, hauls.count(haul, hauls.SOLDIER)) + judge.extras(haul)
        if p.free & COLOURED != 0 and (s.task != INFLUENCE or s.waiting & bit(p.seat) != 0):
            pips = float(total(p.dice, p.free))
            wish = Wish(judge, s, p)
            dice = wish.worth
            spent = _spent(judge, haul, wish.advisors) - prospects
    else:
        judge = Judge(plans, s, p, season)
        if may_still_build(s, p):
            haul = judge.promised(s, s.cursor) if s.task == REWARD else 0
            prospects = judge.harvest(haul, judge.has_envoy)[0]
        else:
            prospects = judge.holding(0, 0, 0)
    left = float(plans.seasons - judge.season)
    youth = judge.youth
    ahead = 1.0 if left > 0 else 0.0
    war = plans.war(judge.estate, s.year, judge.card)
    soldiers = min(p.soldiers, MOST_SOLDIERS)
    values = [
        float(p.vp),
        prospects,
        plans.forecast(judge.estate, judge.season).before[0],
        pips,
        float(p.goods()) * ahead,
        float(p.goods()) * youth,
        float(p.tokens) * ahead,
        float(p.soldiers),
        1.0 if s.peeked & bit(p.seat) != 0 else 0.0,
        ahead if judge.has_envoy else 0.0,
        float(p.buildings) * youth,
        judge.estate.yields * youth,
        float(s.content.battle.total(p.built)) * youth,
        float(p.vp) * youth,
        prospects * youth,
        dice,
        spent,
        pips * youth,
        float(p.gold) * ahead,
        float(p.wood) * ahead,
        float(max(0, p.goods() - 4)) * ahead,
        ahead if p.tokens > 0 else 0.0,
        float(s.aided == p.seat),
        0.0 if judge.at_peace else war.defeats[soldiers],
        0.0 if judge.at_peace else war.outlook(soldiers),
    ]
    sharpness = 1 / sqrt(left + 3)
    values = [value * sharpness for value in values]
    owned = youth * sharpness
    for building in s.content.sites:
        values.append(owned if p.built & building.bit != 0 else 0.0)
    return values


def _spent(judge: Judge, haul: i64, advisors: i64) -> float:
    """The worth of the season, if these advisors are added to the haul."""
    for advisor in members(advisors):
        haul += judge.estate.gifts[advisor]
    return judge.harvest(haul, judge.has_envoy)[0]
