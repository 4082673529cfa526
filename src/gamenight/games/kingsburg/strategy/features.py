"""How a province stands. Every feature grows as the game runs out of time to undo a lead."""

from math import sqrt
from typing import Final

from gamenight.core.rules.bits import bit
from gamenight.games.kingsburg.engine.dice import COLOURED, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import INFLUENCE, KINGS_AID, REWARD
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.judge import Judge, may_still_build, seasons_begun
from gamenight.games.kingsburg.strategy.plans import Plans

FEATURES: Final = {
    "points": 1.1,
    "prospects": 1.0,
    "forecast": 0.0,
    "pips": 0.26,
    "goods": 0.0,
    "goods_early": 0.0,
    "tokens": 0.6,
    "soldiers": 0.0,
    "peeked": 0.15,
    "envoy": 0.5,
    "buildings": 0.0,
    "yields": 0.0,
    "defence": 0.0,
}


def features(plans: Plans, s: Position, p: Province) -> list[float]:
    season = seasons_begun(s)
    pips = 0.0
    if s.phase != KINGS_AID and s.task <= INFLUENCE:
        judge = Judge(plans, s, p, season - 1)
        haul = judge.promised(s, 0)
        prospects = judge.holding(haul, 0, hauls.count(haul, hauls.SOLDIER)) + judge.extras(haul)
        if p.free & COLOURED != 0 and (s.task != INFLUENCE or s.waiting & bit(p.seat) != 0):
            pips = float(total(p.dice, p.free))
    else:
        judge = Judge(plans, s, p, season)
        if may_still_build(s, p):
            haul = judge.promised(s, s.cursor) if s.task == REWARD else 0
            prospects = judge.harvest(haul, judge.has_envoy)
        else:
            prospects = judge.holding(0, 0, 0)
    left = float(plans.seasons - judge.season)
    youth = left / float(plans.seasons)
    ahead = 1.0 if left > 0 else 0.0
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
    ]
    sharpness = 1 / sqrt(left + 3)
    return [value * sharpness for value in values]
