"""How a seat stands, for the learned chance of winning."""

from __future__ import annotations

from math import exp, sqrt
from typing import Final

from gamenight.games.the_realm.engine.claims import affordable
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.tables import (
    BOOST_THRESHOLD,
    KINDS,
    LAST_MONTH,
    NO_TILE,
    PASSIVE,
    SITES,
    TILE_POINTS,
    VILLAGES,
    WORKED,
    YEAR,
)
from gamenight.games.the_realm.strategy.claiming import best_stake
from gamenight.games.the_realm.strategy.survey import FAR, Survey

FEATURES: Final = {
    "points": 1.7,
    "points_near_the_end": 0.0,
    "anniversaries": 1.7,
    "yearly_points": 0.0,
    "unsettled": 1.7,
    "villages_nearer": 1.0,
    "villages_much_nearer": 0.7,
    "resources_nearer": 1.0,
    "villages_near": 0.5,
    "villages_in_sight": 0.3,
    "resources_near": 0.5,
    "people": 1.0,
    "people_lacking": -1.0,
    "engineers": 0.0,
    "yearly_people": 1.0,
    "boost": 1.0,
    "disarmed": -0.5,
    "open_ends": 1.0,
    "to_build": 1.0,
}
MONTHS_PER_SITE: Final = 2.2
IDLE: Final = 4
"""The tiles that a linked site counts as being away while the people for it are lacking."""


def features(s: Position, p: Player, survey: Survey) -> list[float]:
    """Each is roughly in points, and scaled: a lead counts for more as less is left to win."""
    rival = s.seats[1 - p.seat]
    builds_next = (s.active == p.seat) == (s.tile != NO_TILE)
    nearer = much_nearer = resources_nearer = near = in_sight = resources_near = 0.0
    wanted = disarmed = at_stake = 0.0
    sites = 0
    for site in range(SITES):
        if not s.unclaimed >> site & 1:
            continue
        kind = KINDS[site]
        worth = kind.hostile_points if site < VILLAGES else kind.points
        sites += 1
        at_stake += worth
        mine = _distance(p, site, survey)
        if mine == FAR:
            continue
        theirs = _distance(rival, site, survey)
        lead = (theirs - mine + (0.5 if builds_next else -0.5)) / sqrt(1.0 + min(mine, theirs))
        chance = 1.0 if theirs == FAR else 1 / (1 + exp(-1.3 * lead))
        if site < VILLAGES:
            nearer += worth * chance
            much_nearer += worth * (1.0 if theirs == FAR else 1 / (1 + exp(-0.4 * lead)))
            near += worth * chance * exp(-0.4 * mine)
            in_sight += worth * chance * exp(-0.12 * mine)
            disarmed += worth * chance * (1 - (1 + best_stake(p, kind)) / kind.hunters)
        else:
            resources_nearer += worth * chance
            resources_near += worth * chance * exp(-0.25 * mine)
            wanted += kind.people * chance
    months = min(float(LAST_MONTH - s.month), 1 + MONTHS_PER_SITE * sites)
    years = months / YEAR
    anniversaries, yearly_points, yearly_people = _income(s, p, months)
    people = p.hunters + p.engineers + p.villagers
    early = min(1.0, years / 4)
    points = p.score + p.growth() / 2
    if builds_next:
        points += 0 if s.tile == NO_TILE else TILE_POINTS[s.tile] - 2
    if p.seat == 1 and builds_next:  # a tile behind, and about to make it up
        points += 2
    scale = 1 / sqrt(60 + 6 * at_stake)
    values = [
        points,
        points * 10 * scale,
        anniversaries,
        yearly_points,
        20.0 if p.village == NOWHERE else 0.0,
        nearer,
        much_nearer,
        resources_nearer,
        near,
        in_sight,
        resources_near,
        early * people,
        max(0.0, wanted - people - yearly_people * years / 2),
        early * p.engineers,
        yearly_people * years * early,
        years * max(0.0, min(1.0, (p.villagers - BOOST_THRESHOLD + 6) / 12)),
        disarmed,
        early * sqrt(len(p.ends)),
        early * 4 if builds_next else 0.0,
    ]
    return [scale * value for value in values]


def _distance(p: Player, site: int, survey: Survey) -> int:
    tiles = survey.reach[p.seat].tiles[site]
    able = best_stake(p, KINDS[site]) > 0 if site < VILLAGES else affordable(p, KINDS[site])
    return tiles if able or tiles == FAR else max(tiles, IDLE)


def _income(s: Position, p: Player, months: float) -> tuple[float, float, float]:
    """The points that allies should yet bring, their points a year, and the Villagers a year."""
    to_come = points = people = 0.0
    for holding in p.holdings:
        kind = KINDS[holding.site]
        if holding.how == PASSIVE:
            yearly = kind.yearly + (1 + p.resources()) / 2
            elapsed = (s.month - holding.month) % YEAR
            to_come += yearly * max(0.0, (elapsed + months) / YEAR - 0.5)
            points += yearly
        elif holding.how == WORKED:
            people += kind.yearly
    return to_come, points, people
