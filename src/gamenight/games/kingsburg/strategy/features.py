"""How a province stands. Every feature grows as the game runs out of time to undo a lead."""

from collections.abc import Mapping
from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.dice import COLOURED, total
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import INFLUENCE, KINGS_AID, NOTHING, REWARD
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.best_split import BestSplit
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, may_still_build, seasons_begun
from gamenight.games.kingsburg.strategy.plans import Plans
from gamenight.games.kingsburg.strategy.policy_features import signatures
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS, RESERVE
from gamenight.sdk import Things, bit, members

STARTS: Final = {"points": 1.0, "prospects": 1.0, "pips": 0.25, "tokens": 0.5, "envoy": 0.5}
NAMES: Final = (
    "points", "prospects", "forecast", "pips", "goods", "goods_early", "tokens", "soldiers",
    "peeked", "envoy", "buildings", "yields", "defence", "points_early", "prospects_early", "dice",
    "dice_spent", "pips_early", "gold", "wood", "hoard", "any_token", "aided", "defeat", "battle",
)  # fmt: skip


@final
class Features:
    def __init__(self, c: Content, learned: Mapping[str, float]) -> None:
        self.starts = {name: STARTS.get(name, 0.0) for name in NAMES}
        self.buildings = Things(self.starts, "has.", signatures(c), learned)


def features(declared: Features, plans: Plans, s: Position, p: Province) -> list[float]:
    season = seasons_begun(s)
    pips = dice = spent = 0.0
    if s.phase != KINGS_AID and s.task <= INFLUENCE:
        evaluation = Evaluation(plans, s, p, season - 1)
        haul = evaluation.promised(s, 0)
        prospects = evaluation.holding(
            haul, 0, hauls.count(haul, hauls.SOLDIER)
        ) + evaluation.extras(haul)
        if p.free & COLOURED != 0 and (s.task != INFLUENCE or s.waiting & bit(p.seat) != 0):
            pips = float(total(p.dice, p.free))
            split = BestSplit(evaluation, s, p)
            dice = split.worth
            spent = _spent(evaluation, haul, split.advisors) - prospects
    else:
        evaluation = Evaluation(plans, s, p, season)
        if may_still_build(s, p):
            haul = evaluation.promised(s, s.cursor) if s.task == REWARD else 0
            prospects = evaluation.harvest(haul, evaluation.has_envoy)[0]
        else:
            prospects = evaluation.holding(0, 0, 0)
    plans = evaluation.plans
    left = float(plans.seasons - evaluation.season)
    if s.extended:
        prospects += RESERVE * float(sum(p.annex.reserves))
        if p.annex.governor != NOTHING:
            prospects += left * plans.appraisal.seasonal[p.annex.governor]
            prospects += plans.appraisal.final[p.annex.governor]
    youth = evaluation.youth
    ahead = 1.0 if left > 0 else 0.0
    war = evaluation.war(evaluation.estate)
    soldiers = min(evaluation.soldiers, MOST_SOLDIERS)
    values = [
        float(p.vp),
        prospects,
        plans.forecast(evaluation.estate, evaluation.season).before[0],
        pips,
        float(p.goods()) * ahead,
        float(p.goods()) * youth,
        float(p.tokens) * ahead,
        float(p.soldiers),
        1.0 if s.peeked & bit(p.seat) != 0 else 0.0,
        ahead if evaluation.has_envoy else 0.0,
        float(p.buildings) * youth,
        evaluation.estate.yields * youth,
        float(s.content.battle.fixed.total(p.built)) * youth,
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
        0.0 if evaluation.at_peace else war.defeats[soldiers],
        0.0 if evaluation.at_peace else war.outlook(soldiers),
    ]
    sharpness = 1 / sqrt(left + 3)
    values = [value * sharpness for value in values]
    values += [0.0] * (len(declared.starts) - len(values))
    for site in members(p.built):
        declared.buildings.add(values, site, youth * sharpness)
    return values


def _spent(evaluation: Evaluation, haul: i64, advisors: i64) -> float:
    """The worth of the season, if these advisors are added to the haul."""
    for advisor in members(advisors):
        haul += evaluation.estate.gifts[advisor]
    return evaluation.harvest(haul, evaluation.has_envoy)[0]
