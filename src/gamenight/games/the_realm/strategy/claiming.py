"""The claim step. A *plan* is a claim, to be made after the promotions that it needs."""

from typing import Final

from gamenight.games.the_realm.engine.actions import END_TURN, PROMOTE_ENGINEER, PROMOTE_HUNTER
from gamenight.games.the_realm.engine.claims import affordable, on_offer, promotions
from gamenight.games.the_realm.engine.content import Kind
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import growth_bonus
from gamenight.games.the_realm.engine.terms import PASSIVE
from gamenight.games.the_realm.engine.upkeep import months_to_new_year
from gamenight.games.the_realm.strategy.area import empty_cells
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.survey import FAR, Reach
from gamenight.sdk import members, size

PRESSED: Final = 2
"""A rival within so many tiles of a site leaves no time to wait."""
LONGEST_WAIT: Final = 18
"""Months for which the last site may be left alone, while allies make up a deficit."""


def first_step(s: Position, p: Player, plan: int) -> int:
    """The plan's next promotion, or else its claim."""
    if plan == END_TURN:
        return plan
    site, stake = s.content.deeds[plan]
    if stake > 0:
        return PROMOTE_HUNTER if p.hunters < stake else plan
    kind = s.content.kinds[site]
    if p.hunters < kind.hunters:
        return PROMOTE_HUNTER
    return PROMOTE_ENGINEER if p.engineers < kind.engineers else plan


def plans(s: Position, p: Player) -> list[int]:
    """Every claim that promotions could pay for; of attacks, only the strongest."""
    found: list[int] = []
    for site in range(s.content.sites):
        if on_offer(s, p) >> site & 1:
            if affordable(p, s.content.kinds[site]):
                found.append(s.content.actions[site][0])
            if (stake := best_stake(p, s.content.kinds[site])) > 0:
                found.append(s.content.actions[site][stake])
    return found


def best_plan(s: Position, p: Player, knobs: Knobs) -> int:
    """The first site worth taking now, villages first; or else `END_TURN`."""
    sites = on_offer(s, p)
    if sites != 0:
        for site in range(s.content.sites):
            if sites >> site & 1 and not shuns(s, p, s.content.kinds[site]):
                ally = site < s.content.villages
                plan = _alliance(s, p, site, knobs) if ally else _work(s, p, site, knobs)
                if plan != END_TURN and not _should_play_on(s, p, site):
                    return plan
    return END_TURN


def is_promoting(s: Position) -> bool:
    """Promotions are made only for a claim, so once they have begun the plan goes through."""
    return s.new_hunters + s.new_engineers > 0


def best_stake(p: Player, kind: Kind) -> int:
    return min(kind.faces - 1, p.hunters + p.promotable())


def prize(kind: Kind) -> int:
    """The points at stake; for a village, by the better way, over two years and a half."""
    ally = kind.points + 5 * kind.yearly // 2
    return max(kind.hostile_points, ally) if kind.faces else kind.points


def bargain(kind: Kind) -> int:
    """The points by which a resource beats the usual return on the people left there."""
    return max(0, kind.points + 3 * kind.yearly - 9 * kind.people // 5)


def _is_dud(kind: Kind) -> bool:
    return prize(kind) == 0 if kind.faces else 2 * kind.points + 6 * kind.yearly <= kind.people


def shuns(s: Position, p: Player, kind: Kind) -> bool:
    """A site that brings next to nothing is taken only to end a game that is won."""
    if not _is_dud(kind):
        return False
    better = [site for site in members(s.unclaimed) if not _is_dud(s.content.kinds[site])]
    return len(better) > 0 or p.score <= s.seats[1 - p.seat].score


def ally_pays(s: Position, p: Player, kind: Kind) -> float:
    """In a year, its growth included."""
    return kind.yearly + s.content.rise(p.resources()) / s.content.growth_per_point


def yearly_points(s: Position, p: Player) -> float:
    total = 0.0
    for holding in p.holdings:
        if holding.how == PASSIVE:
            total += ally_pays(s, p, s.content.kinds[holding.site])
    return total


def _alliance(s: Position, p: Player, site: int, knobs: Knobs) -> int:
    kind = s.content.kinds[site]
    if affordable(p, kind):
        promoted_for_it = s.new_hunters > 0 and p.hunters == kind.hunters
        if promoted_for_it or _gift_pays(s, p, kind, knobs):
            return s.content.actions[site][0]
    stake = best_stake(p, kind)
    if stake == 0 or kind.hostile_points < min(1, prize(kind)):
        return END_TURN
    weak = stake < min(kind.faces - 1.0, knobs.nerve * kind.faces)
    weak = weak or kind.points > kind.hostile_points
    more_are_coming = p.village == NOWHERE or p.resources() > 0
    if weak and more_are_coming and not is_promoting(s) and _rival_needs(s, p, site) > PRESSED:
        return END_TURN
    return s.content.actions[site][stake]


def _gift_pays(s: Position, p: Player, kind: Kind, knobs: Knobs) -> bool:
    wanted = 0.0
    for site in range(s.content.villages, s.content.sites):
        if s.unclaimed >> site & 1:
            wanted += knobs.share * s.content.kinds[site].people
    lacking = max(0.0, wanted + knobs.reserve + kind.people - p.population())
    price = max(0, kind.people - 1) * (knobs.person + knobs.scarcity * lacking)
    months = min(float(s.content.last_month - s.month), knobs.pace * float(size(s.unclaimed)))
    anniversaries = max(0.0, months / s.content.year - 0.5)
    income = anniversaries * (ally_pays(s, p, kind) + 0.5)
    return kind.points + income - price > kind.hostile_points


def _work(s: Position, p: Player, site: int, knobs: Knobs) -> int:
    kind = s.content.kinds[site]
    if not affordable(p, kind):
        return END_TURN
    if is_promoting(s) or bargain(kind) > 0:
        return s.content.actions[site][0]
    left = p.villagers - kind.villagers - promotions(p, kind)
    wait = months_to_new_year(s)
    costs_boost = p.villagers >= s.content.boost_threshold > left and wait <= knobs.patience
    if costs_boost and s.unclaimed != 1 << site and _rival_needs(s, p, site) > wait + 1:
        return END_TURN
    disarms = left + max(0, p.hunters - kind.hunters) < knobs.reserve
    if disarms and _has_village_ahead(s, p) and _rival_needs(s, p, site) > PRESSED:
        return END_TURN
    return s.content.actions[site][0]


def _should_play_on(s: Position, p: Player, site: int) -> bool:
    """Whether the last site would end a game that is lost now, but would soon be won."""
    if s.unclaimed != 1 << site or is_promoting(s):
        return False
    rival = s.seats[1 - p.seat]
    gain = max(s.content.kinds[site].points, s.content.kinds[site].hostile_points)
    deficit = rival.score + growth_bonus(s, rival) - p.score - growth_bonus(s, p) - gain
    if deficit < 0:
        return False
    months = min(
        LONGEST_WAIT, s.content.last_month - s.content.year - s.month, 2 * _rival_needs(s, p, site)
    )
    return deficit < months * (yearly_points(s, p) - yearly_points(s, rival)) / s.content.year


def _rival_needs(s: Position, p: Player, site: int) -> int:
    return Reach(s, s.seats[1 - p.seat], empty_cells(s.cells)).tiles[site]


def _has_village_ahead(s: Position, p: Player) -> bool:
    tiles = Reach(s, p, empty_cells(s.cells)).tiles
    return any(tiles[site] < FAR for site in range(s.content.villages))
