"""How a seat stands, for the learned chance of winning."""

from math import exp, sqrt
from typing import Final, final

from gamenight.games.the_realm.engine.claims import affordable
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, NO_TILE, PASSIVE, WORKED
from gamenight.games.the_realm.strategy.claiming import ally_pays, best_stake, prize
from gamenight.games.the_realm.strategy.race import Race
from gamenight.games.the_realm.strategy.survey import FAR, Survey
from gamenight.sdk import size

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
    "anniversaries_near_the_end": 0.0,
    "yearly_points_by_sites_left": 0.0,
    "yearly_points_by_rival_journey": 0.0,
    "yearly_points_if_endless": 0.0,
    "allies_by_resources_to_come": 0.0,
    "villages_next_door": 0.0,
    "villages_well_ahead": 0.0,
    "villages_out_of_rival_reach": 0.0,
    "tiles_to_a_village": 0.0,
    "people_for_gifts": 0.0,
    "people_late": 0.0,
    "resources_linked": 0.0,
    "main_village_in_hand": 0.0,
    "open_ends": 0.0,
}
JOURNEY: Final = 24
"""Longer distances than this, in tiles, count alike."""
IDLE: Final = 4
"""The tiles that a linked site counts as being away while the people for it are lacking."""


@final
class Outlook:
    """What both seats' features rest on: the distances, and how much game is left."""

    def __init__(self, s: Position) -> None:
        survey = Survey(s)
        self.tiles = [
            [_distance(s, p, site, survey) for site in range(s.content.sites)] for p in s.seats
        ]
        self.race = Race(s, self.tiles, 0.5 if _builds_next(s, 0) else -0.5)
        at_stake = furthest = short = 0
        for site in range(s.content.sites):
            if s.unclaimed >> site & 1:
                at_stake += prize(s.content.kinds[site])
                short += s.content.kinds[site].people
                furthest = max(furthest, min(self.tiles[0][site], self.tiles[1][site]))
        for p in s.seats:
            short -= p.hunters + p.engineers + p.villagers
        room = float(s.content.last_month - s.month)
        self.months = min(room, 1 + 2.3 * float(size(s.unclaimed)) + 0.6 * furthest)
        self.endless = (room - self.months) / s.content.year if furthest == FAR else 0.0
        """The further years that a game lasts if a site is walled in."""
        self.delay = min(room - self.months, 0.5 * max(0, short + 10))
        """Months that may go by in waiting for the people that the last sites need."""
        self.scale = 1 / sqrt(60 + 6 * at_stake + 30 * (self.months + self.delay))


def features(s: Position, p: Player, outlook: Outlook) -> list[float]:
    """Each is roughly in points, and scaled: a lead counts for more as less is left to win."""
    if s.seats[1].tiles == 0:  # a road that could yet start at any gate is near to everything
        return [0.0] * len(FEATURES)
    builds_next = _builds_next(s, p.seat)
    months, years = outlook.months, outlook.months / s.content.year
    nearer = near = resources_nearer = resources_near = wanted = disarmed = 0.0
    for site in range(s.content.sites):
        mine, theirs = outlook.tiles[p.seat][site], outlook.tiles[1 - p.seat][site]
        if mine == FAR:
            continue
        kind = s.content.kinds[site]
        lead = (theirs - mine + (0.5 if builds_next else -0.5)) / sqrt(1.0 + min(mine, theirs))
        chance = 1.0 if theirs == FAR else 1 / (1 + exp(-1.1 * lead))
        hope = chance * prize(kind)
        if site < s.content.villages:
            nearer += hope
            near += hope / (1 + 0.3 * mine)
            disarmed += hope * (1 - (1 + best_stake(p, kind)) / kind.faces)
        else:
            resources_nearer += hope
            resources_near += hope / (1 + 0.3 * mine)
            wanted += chance * kind.people
    anniversaries, yearly_points, yearly_people = _income(s, p, months)
    people = p.hunters + p.engineers + p.villagers
    early = min(1.0, years / 4)
    c = s.content
    points = p.score + p.growth() / c.growth_per_point
    points += c.tile_points[MAIN_VILLAGE] if p.village == NOWHERE else 0
    if builds_next:  # the tile in hand against an average one; and Player 2 is owed a tile
        usual = sum([c.tile_points[tile] for tile in c.bag]) / len(c.bag)
        points += (0.0 if s.tile == NO_TILE else c.tile_points[s.tile] - usual) + usual * p.seat
    values = [
        points,
        points * 10 * outlook.scale,
        anniversaries,
        yearly_points,
        yearly_points * outlook.delay / s.content.year,
        5 * outlook.race.won[p.seat],
        years * outlook.race.won[p.seat],
        outlook.race.waited[p.seat] / s.content.year,
        nearer,
        near,
        resources_nearer,
        resources_near,
        early * people,
        max(0.0, wanted - people - yearly_people * years / 2),
        yearly_people * years * early,
        years * max(0.0, min(1.0, (p.villagers - c.boost_threshold + 6) / 12)),
        disarmed,
        early * 4 if builds_next else 0.0,
        anniversaries * 10 * outlook.scale,
    ]
    values += _stalling(s, p, outlook, yearly_points)
    values += _prospects(s, p, outlook)
    return [outlook.scale * value for value in values]


def _stalling(s: Position, p: Player, outlook: Outlook, yearly_points: float) -> list[float]:
    """What allies bring if the rival must end the game, and if nobody can."""
    furthest = resources = 0
    for site in range(s.content.sites):
        if s.unclaimed >> site & 1:
            furthest = max(furthest, min(JOURNEY, outlook.tiles[1 - p.seat][site]))
            resources += int(site >= s.content.villages)
    room = min(1.0, float(s.content.last_month - s.month) / JOURNEY)
    return [
        yearly_points * room * sqrt(float(size(s.unclaimed))) / 2.0,
        yearly_points * room * furthest / JOURNEY,
        yearly_points * outlook.endless,
        yearly_points * room * resources / 8.0,
    ]


def _prospects(s: Position, p: Player, outlook: Outlook) -> list[float]:
    next_door = ahead = alone = linked = 0.0
    nearest = JOURNEY
    villages = 0
    for site in range(s.content.sites):
        mine, theirs = outlook.tiles[p.seat][site], outlook.tiles[1 - p.seat][site]
        if mine == FAR:
            continue
        worth = float(prize(s.content.kinds[site]))
        if site >= s.content.villages:
            linked += worth if p.links >> site & 1 else 0.0
            continue
        villages += 1
        nearest = min(nearest, mine)
        next_door += worth / (1 + mine) if mine <= 2 and mine <= theirs else 0.0
        ahead += worth * max(0, min(8, theirs - mine)) / 8.0
        alone += worth if theirs == FAR else 0.0
    people = float(p.hunters + p.engineers + p.villagers)
    return [
        next_door,
        ahead,
        alone,
        float(nearest * min(villages, 4)),
        min(people, 10 * sqrt(outlook.race.won[p.seat] / 2)),
        min(people, 40.0) if villages == 0 else 0.0,
        linked,
        float(2 * villages) if p.village == NOWHERE else 0.0,
        sqrt(float(len(p.ends) * size(s.unclaimed))),
    ]


def _builds_next(s: Position, seat: int) -> bool:
    return (s.active == seat) == (s.tile != NO_TILE)


def _distance(s: Position, p: Player, site: int, survey: Survey) -> int:
    tiles = survey.reach[p.seat].tiles[site]
    if tiles >= IDLE:
        return tiles
    kind = s.content.kinds[site]
    able = best_stake(p, kind) > 0 if kind.faces else affordable(p, kind)
    return tiles if able else IDLE


def _income(s: Position, p: Player, months: float) -> tuple[float, float, float]:
    """The points that allies should yet bring, their points a year, and the Villagers a year."""
    to_come = points = people = 0.0
    for holding in p.holdings:
        kind = s.content.kinds[holding.site]
        if holding.how == PASSIVE:
            yearly = ally_pays(s, p, kind)
            elapsed = (s.month - holding.month) % s.content.year
            to_come += yearly * max(0.0, (elapsed + months) / s.content.year - 0.5)
            points += yearly
        elif holding.how == WORKED:
            people += kind.yearly
    return to_come, points, people
