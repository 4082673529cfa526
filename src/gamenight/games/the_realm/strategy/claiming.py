"""The claim step. A *plan* is a claim, to be made after the promotions that it needs."""

from __future__ import annotations

from typing import Final

from gamenight.games.the_realm.engine.actions import (
    ATTACK,
    CLAIM,
    END_TURN,
    PROMOTE_ENGINEER,
    PROMOTE_HUNTER,
    attack,
    attacked,
)
from gamenight.games.the_realm.engine.claims import affordable, on_offer, promotions
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import growth_bonus
from gamenight.games.the_realm.engine.tables import (
    BOOST_THRESHOLD,
    KINDS,
    LAST_MONTH,
    PASSIVE,
    SITES,
    VILLAGES,
    YEAR,
    Kind,
)
from gamenight.games.the_realm.engine.upkeep import months_to_new_year
from gamenight.games.the_realm.strategy.area import empty_cells
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.survey import FAR, Reach

PRESSED: Final = 2
"""A rival within so many tiles of a site leaves no time to wait."""
LONGEST_WAIT: Final = 18
"""Months for which the last site may be left alone, while allies make up a deficit."""


def first_step(p: Player, plan: int) -> int:
    """The plan's next promotion, or else its claim."""
    if plan == END_TURN:
        return plan
    if plan >= ATTACK:
        return PROMOTE_HUNTER if p.hunters < attacked(plan)[1] else plan
    kind = KINDS[plan - CLAIM]
    if p.hunters < kind.hunters:
        return PROMOTE_HUNTER
    return PROMOTE_ENGINEER if p.engineers < kind.engineers else plan


def plans(s: Position, p: Player) -> list[int]:
    """Every claim that promotions could pay for; of attacks, only the strongest."""
    found: list[int] = []
    for site in range(SITES):
        if on_offer(s, p) >> site & 1:
            if affordable(p, KINDS[site]):
                found.append(CLAIM + site)
            if site < VILLAGES and best_stake(p, KINDS[site]) > 0:
                found.append(attack(site, best_stake(p, KINDS[site])))
    return found


def best_plan(s: Position, p: Player, knobs: Knobs) -> int:
    """The first site worth taking now, villages first; or else `END_TURN`."""
    sites = on_offer(s, p)
    if sites != 0:
        for site in range(SITES):
            if sites >> site & 1:
                plan = _alliance(s, p, site, knobs) if site < VILLAGES else _work(s, p, site, knobs)
                if plan != END_TURN and not _should_play_on(s, p, site):
                    return plan
    return END_TURN


def is_promoting(s: Position) -> bool:
    """Promotions are made only for a claim, so once they have begun the plan goes through."""
    return s.new_hunters + s.new_engineers > 0


def best_stake(p: Player, kind: Kind) -> int:
    return min(kind.hunters - 1, p.hunters + (0 if p.village == NOWHERE else p.villagers))


def sites_left(s: Position) -> int:
    sites = 0
    for site in range(SITES):
        sites += s.unclaimed >> site & 1
    return sites


def yearly_points(p: Player) -> float:
    """From passive allies, their growth included."""
    total = 0.0
    for holding in p.holdings:
        if holding.how == PASSIVE:
            total += KINDS[holding.site].yearly + (1 + p.resources()) / 2
    return total


def _alliance(s: Position, p: Player, site: int, knobs: Knobs) -> int:
    kind = KINDS[site]
    if affordable(p, kind):
        promoted_for_it = s.new_hunters > 0 and p.hunters == kind.hunters
        if promoted_for_it or _gift_pays(s, p, kind, knobs):
            return CLAIM + site
    stake = best_stake(p, kind)
    if stake == 0:
        return END_TURN
    weak = stake < min(kind.hunters - 1.0, knobs.nerve * kind.hunters)
    more_are_coming = p.village == NOWHERE or p.resources() > 0
    if weak and more_are_coming and not is_promoting(s) and _rival_needs(s, p, site) > PRESSED:
        return END_TURN
    return attack(site, stake)


def _gift_pays(s: Position, p: Player, kind: Kind, knobs: Knobs) -> bool:
    wanted = 0.0
    for site in range(VILLAGES, SITES):
        if s.unclaimed >> site & 1:
            wanted += knobs.share * KINDS[site].people
    lacking = max(0.0, wanted + knobs.reserve + kind.hunters - p.population())
    price = (kind.hunters - 1) * (knobs.person + knobs.scarcity * lacking)
    months = min(float(LAST_MONTH - s.month), knobs.pace * sites_left(s))
    anniversaries = max(0.0, months / YEAR - 0.5)
    income = anniversaries * (kind.yearly + 1 + p.resources() / 2)
    return kind.points + income - price > kind.hostile_points


def _work(s: Position, p: Player, site: int, knobs: Knobs) -> int:
    kind = KINDS[site]
    if not affordable(p, kind):
        return END_TURN
    if is_promoting(s):
        return CLAIM + site
    left = p.villagers - kind.villagers - promotions(p, kind)
    wait = months_to_new_year(s.month)
    costs_boost = p.villagers >= BOOST_THRESHOLD > left and wait <= knobs.patience
    if costs_boost and s.unclaimed != 1 << site and _rival_needs(s, p, site) > wait + 1:
        return END_TURN
    disarms = left + max(0, p.hunters - kind.hunters) < knobs.reserve
    if disarms and _has_village_ahead(s, p) and _rival_needs(s, p, site) > PRESSED:
        return END_TURN
    return CLAIM + site


def _should_play_on(s: Position, p: Player, site: int) -> bool:
    """Whether the last site would end a game that is lost now, but would soon be won."""
    if s.unclaimed != 1 << site or is_promoting(s):
        return False
    rival = s.seats[1 - p.seat]
    prize = max(KINDS[site].points, KINDS[site].hostile_points)
    deficit = rival.score + growth_bonus(rival) - p.score - growth_bonus(p) - prize
    if deficit < 0:
        return False
    months = min(LONGEST_WAIT, LAST_MONTH - YEAR - s.month, 2 * _rival_needs(s, p, site))
    return deficit < months * (yearly_points(p) - yearly_points(rival)) / YEAR


def _rival_needs(s: Position, p: Player, site: int) -> int:
    return Reach(s, s.seats[1 - p.seat], empty_cells(s.cells)).tiles[site]


def _has_village_ahead(s: Position, p: Player) -> bool:
    tiles = Reach(s, p, empty_cells(s.cells)).tiles
    return any(tiles[site] < FAR for site in range(VILLAGES))
