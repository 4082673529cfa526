"""The worth of a set of buildings in each season, by dynamic programming.

There are 5**5 sets. Goods are left out of the state: they are bought at a price, and a dear
building is less likely to be afforded on time. Everything is worked out when first asked for.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import buildings
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, ROWS, gold_cost, next_in_row
from gamenight.games.kingsburg.engine.enemies import CARDS_A_YEAR, ENEMIES, first_card
from gamenight.games.kingsburg.engine.position import bit
from gamenight.games.kingsburg.engine.tables import NOTHING, YEARS
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS, War, payoffs

SEASONS: Final = 3 * YEARS
"""Seasons are numbered from 0 through the whole game."""
_WAR_BUILDINGS: Final = buildings.BARRACKS | buildings.STONE_WALL | buildings.FORTRESS


@final
class Project:
    """What may be built in one season: nothing, a building, or two with the envoy."""

    def __init__(self, result: Estate, site: i64, gold: i64, wood: i64, stone: i64) -> None:
        self.result = result
        self.site: i64 = site
        """The first building."""
        self.gold: i64 = gold
        self.wood: i64 = wood
        self.stone: i64 = stone


@final
class Forecast:
    """An estate at the start of a season."""

    def __init__(self, worth: float, target: Project) -> None:
        self.worth = worth
        """The VP still to come."""
        self.target = target


@final
class Estate:
    """A set of buildings."""

    def __init__(self, built: i64, knobs: Knobs) -> None:
        self.built: i64 = built
        self.points = 0.0
        self.power = 0.0
        """What its buildings add to each season's dice and rewards."""
        for site in range(buildings.SITES):
            if built >> site & 1 != 0:
                self.points += float(BUILDINGS[site].vp)
                self.power += knobs.prestige + _power(bit(site), knobs)
        self.singles: list[Project] = []
        self.doubles: list[Project] = []
        self.forecasts: list[Forecast | None] = [None] * (SEASONS + 1)
        self.wars: list[War | None] = [None] * YEARS

        self.ramparts: i64 = (buildings.most_exposed(built) + 1) << 20 | built & _WAR_BUILDINGS
        """Estates that agree on this fight alike."""
        for row in range(ROWS):
            for site in range(4 * row, 4 * row + buildings.row_length(built, row)):
                self.ramparts += BUILDINGS[site].battle << 26
                if BUILDINGS[site].bane != NOTHING:
                    self.ramparts |= bit(site)


def _power(building: i64, knobs: Knobs) -> float:
    if building == buildings.STATUE:
        return knobs.statue
    if building == buildings.CHAPEL:
        return knobs.chapel
    if building == buildings.MARKET:
        return knobs.market
    if building == buildings.FARMS:
        return knobs.farms
    if building == buildings.MERCHANTS_GUILD:
        return knobs.guild
    return knobs.stable if building == buildings.STABLE else 0.0


@final
class Plans:
    def __init__(self, knobs: Knobs) -> None:
        self.knobs = knobs
        self._estates: dict[int, Estate] = {}
        self._wars: dict[int, War] = {}

    def estate(self, built: i64) -> Estate:
        estate = self._estates.get(built)
        if estate is None:
            estate = Estate(built, self.knobs)
            self._estates[built] = estate
        return estate

    def projects(self, estate: Estate) -> list[Project]:
        """Building nothing, and then each single building."""
        if len(estate.singles) == 0:
            projects = [Project(estate, NOTHING, 0, 0, 0)]
            for row in range(ROWS):
                site = next_in_row(estate.built, row)
                if site != NOTHING:
                    result = self.estate(estate.built | bit(site))
                    gold, building = gold_cost(estate.built, site), BUILDINGS[site]
                    projects.append(Project(result, site, gold, building.wood, building.stone))
            estate.singles = projects
        return estate.singles

    def double_projects(self, estate: Estate) -> list[Project]:
        if len(estate.doubles) == 0:
            estate.doubles = [
                Project(b.result, a.site, a.gold + b.gold, a.wood + b.wood, a.stone + b.stone)
                for a in self.projects(estate)[1:]
                for b in self.projects(a.result)[1:]
            ]
        return estate.doubles

    def price_level(self, season: i64) -> float:
        return 1 + self.knobs.inflation * (0.5 - float(season) / SEASONS)

    def income(self, estate: Estate, season: i64) -> float:
        """What the inn and the embassy give at the end of a season."""
        income = 1.0 if estate.built & buildings.EMBASSY != 0 else 0.0
        if estate.built & buildings.INN != 0 and season % 3 == 1:
            income += self.knobs.token
        return income

    def forecast(self, estate: Estate, season: i64) -> Forecast:
        forecast = estate.forecasts[season]
        if forecast is None:
            forecast = self._work_out(estate, season)
            estate.forecasts[season] = forecast
        return forecast

    def _work_out(self, estate: Estate, season: i64) -> Forecast:
        knobs = self.knobs
        projects = self.projects(estate)
        target = projects[0]
        if season == SEASONS:
            return Forecast(0.0, target)
        level = self.price_level(season)
        idle = self._after_building(estate, season)
        best = 0.0
        second = 0.0
        for project in projects[1:]:
            price = knobs.gold * float(project.gold) + knobs.wood * float(project.wood)
            price += knobs.stone * float(project.stone)
            gain = project.result.points - estate.points - level * price
            gain += self._after_building(project.result, season) - idle
            goods = float(project.gold + project.wood + project.stone)
            gain *= min(1.0, max(0.1, knobs.reach - knobs.strain * goods))
            if gain > best:
                best, second, target = gain, best, project
            elif gain > second:
                second = gain
        return Forecast(level * estate.power + idle + best + knobs.variety * second, target)

    def _after_building(self, estate: Estate, season: i64) -> float:
        worth = self.income(estate, season) + self.forecast(estate, season + 1).worth
        if estate.built & buildings.HALL != 0:
            worth += self.knobs.hall
        if season % 3 == 2:
            worth += self.war(estate, season // 3 + 1, NOTHING).outlook(0)
        if season == SEASONS - 1 and estate.built & buildings.CATHEDRAL != 0:
            worth += self.knobs.cathedral
        return worth

    def war(self, estate: Estate, year: i64, card: i64) -> War:
        """A year's winter, against a known card or, with `NOTHING`, any of the five."""
        if card != NOTHING:
            return self._war(estate, year, card)
        war = estate.wars[year - 1]
        if war is None:
            war = self._war(estate, year, card)
            estate.wars[year - 1] = war
        return war

    def _war(self, estate: Estate, year: i64, card: i64) -> War:
        key = 32 * estate.ramparts + (card if card != NOTHING else len(ENEMIES) + year)
        war = self._wars.get(key)
        if war is None:
            if card != NOTHING:
                values = payoffs(estate.built, card, self.knobs)
            else:
                values = [0.0] * (MOST_SOLDIERS + 1)
                for each in range(first_card(year), first_card(year + 1)):
                    for soldiers, value in enumerate(payoffs(estate.built, each, self.knobs)):
                        values[soldiers] += value / CARDS_A_YEAR
            war = War(values, estate.built, year, self.knobs)
            self._wars[key] = war
        return war
