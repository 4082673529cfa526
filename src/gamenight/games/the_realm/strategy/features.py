"""How a seat stands, for the learned chance of winning."""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from gamenight.games.the_realm.engine.claims import affordable
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.tables import (
    BOOST_THRESHOLD,
    KINDS,
    LAST_MONTH,
    MAIN_VILLAGE,
    NO_TILE,
    PASSIVE,
    SITES,
    TILE_POINTS,
    VILLAGES,
    WORKED,
    YEAR,
)
from gamenight.games.the_realm.strategy.claiming import best_stake, sites_left
from gamenight.games.the_realm.strategy.race import Race
from gamenight.games.the_realm.strategy.survey import FAR, Survey

FEATURES: Final = {
    "points": 1.5,
    "points_near_the_end": 0.5,
    "anniversaries": 1.5,
    "yearly_points": 0.0,
    "yearly_points_in_a_long_game": 0.0,
    "villages_won": 1.0,
    "anniversaries_won": 1.0,
    "anniversaries_missed": -1.0,
    "villages_nearer": 1.0,
    "villages_near": 0.3,
    "resources_nearer": 1.0,
    "resources_near": 0.0,
    "people": 1.0,
    "people_lacking": -1.0,
    "yearly_people": 1.0,
    "boost": 1.0,
    "disarmed": -0.5,
    "to_build": 1.0,
}
IDLE: Final = 4
"""The tiles that a linked site counts as being away while the people for it are lacking."""


@final
class Outlook:
    """What both seats' features rest on: the distances, and how much game is left."""

    def __init__(self, s: Position) -> None:
        survey = Survey(s)
        self.tiles = [[_distance(p, site, survey) for site in range(SITES)] for p in s.seats]
        self.race = Race(s, self.tiles, 0.5 if _builds_next(s, 0) else -0.5)
        at_stake = furthest = short = 0
        for site in range(SITES):
            if s.unclaimed >> site & 1:
                at_stake += _prize(site)
                short += KINDS[site].people
                furthest = max(furthest, min(self.tiles[0][site], self.tiles[1][site]))
        for p in s.seats:
            short -= p.hunters + p.engineers + p.villagers
        room = float(LAST_MONTH - s.month)
        self.months = min(room, 1 + 2.3 * sites_left(s) + 0.6 * furthest)
        self.delay = min(room - self.months, 0.5 * max(0, short + 10))
        """Months that may go by in waiting for the people that the last sites need."""
        self.scale = 1 / sqrt(60 + 6 * at_stake + 30 * (self.months + self.delay))


def features(s: Position, p: Player, outlook: Outlook) -> list[float]:
    """Each is roughly in points, and scaled: a lead counts for more as less is left to win."""
    if s.seats[1].tiles == 0:  # a road that could yet start at any gate is near to everything
        return [0.0] * len(FEATURES)
    builds_next = _builds_next(s, p.seat)
    months, years = outlook.months, outlook.months / YEAR
    nearer = near = resources_nearer = resources_near = wanted = disarmed = 0.0
    for site in range(SITES):
        mine, theirs = outlook.tiles[p.seat][site], outlook.tiles[1 - p.seat][site]
        if mine == FAR:
            continue
        kind = KINDS[site]
        lead = (theirs - mine + (0.5 if builds_next else -0.5)) / sqrt(1.0 + min(mine, theirs))
        chance = 1.0 if theirs == FAR else 1 / (1 + exp(-1.1 * lead))
        prize = chance * _prize(site)
        if site < VILLAGES:
            nearer += prize
            near += prize / (1 + 0.3 * mine)
            disarmed += prize * (1 - (1 + best_stake(p, kind)) / kind.hunters)
        else:
            resources_nearer += prize
            resources_near += prize / (1 + 0.3 * mine)
            wanted += chance * kind.people
    anniversaries, yearly_points, yearly_people = _income(s, p, months)
    people = p.hunters + p.engineers + p.villagers
    early = min(1.0, years / 4)
    points = p.score + p.growth() / 2 + (TILE_POINTS[MAIN_VILLAGE] if p.village == NOWHERE else 0)
    if builds_next:  # the tile in hand against an average one; and Player 2 is owed a tile
        points += (0 if s.tile == NO_TILE else TILE_POINTS[s.tile] - 2) + 2 * p.seat
    values = [
        points,
        points * 10 * outlook.scale,
        anniversaries,
        yearly_points,
        yearly_points * outlook.delay / YEAR,
        5 * outlook.race.won[p.seat],
        years * outlook.race.won[p.seat],
        outlook.race.waited[p.seat] / YEAR,
        nearer,
        near,
        resources_nearer,
        resources_near,
        early * people,
        max(0.0, wanted - people - yearly_people * years / 2),
        yearly_people * years * early,
        years * max(0.0, min(1.0, (p.villagers - BOOST_THRESHOLD + 6) / 12)),
        disarmed,
        early * 4 if builds_next else 0.0,
    ]
    return [outlook.scale * value for value in values]


def _builds_next(s: Position, seat: int) -> bool:
    return (s.active == seat) == (s.tile != NO_TILE)


def _prize(site: int) -> int:
    return KINDS[site].hostile_points if site < VILLAGES else KINDS[site].points


def _distance(p: Player, site: int, survey: Survey) -> int:
    tiles = survey.reach[p.seat].tiles[site]
    if tiles >= IDLE:
        return tiles
    able = best_stake(p, KINDS[site]) > 0 if site < VILLAGES else affordable(p, KINDS[site])
    return tiles if able else IDLE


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
