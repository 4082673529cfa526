"""What a set of buildings and a number of goods are worth in each season.

It is dynamic programming over the sets of buildings, for a player alone. Goods are counted but not
told apart: instead, a dear building is less likely to find the right kinds. Everything is worked
out when it is first asked for.
"""

from __future__ import annotations

from math import prod
from struct import Struct
from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.games.kingsburg.strategy.hauls import of_advisor
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.games.kingsburg.strategy.senses import Senses
from gamenight.games.kingsburg.strategy.war import War, Wars
from gamenight.sdk import members

MOST_GOODS: Final = 12
USUAL_BUDGET: Final = 7
LEVIES: Final = 2
"""The soldiers that a year's advisors tend to offer, each in place of a good."""
TIE_BREAK: Final = 0.02
MOST_FORECASTS: Final = 150_000
"""If house rules allow more sets of buildings times seasons, plans follow only a few branches."""
BRANCHES: Final = 3
_WORTHS: Final = Struct(f"{MOST_GOODS + 1}d")


@final
class Project:
    """What may be built in one season: nothing, a building, or two with the envoy."""

    def __init__(
        self, result: Estate, site: i64, second: i64, gold: i64, wood: i64, stone: i64
    ) -> None:
        self.result = result
        self.site: i64 = site
        self.second: i64 = second
        self.gold: i64 = gold
        self.wood: i64 = wood
        self.stone: i64 = stone
        self.cost: i64 = gold + wood + stone


@final
class Forecast:
    """An estate in one season."""

    def __init__(self) -> None:
        self.before: list[float] = []
        """The VP still to come at the season's start, by goods in stock."""
        self.target: Project | None = None
        """What is best built, on a usual budget."""


@final
class Estate:
    """A set of buildings."""

    def __init__(
        self,
        c: Content,
        built: i64,
        knobs: Knobs,
        ramparts: i64,
        gifts: list[int],
    ) -> None:
        self.built: i64 = built
        self.ramparts: i64 = ramparts
        self.gifts = gifts
        """The haul from each advisor."""
        self.hall = float(c.buy_vp.best(built))
        self.embassy = float(c.season_vp.total(built))
        self.inn = knobs.token * float(c.summer_tokens.total(built))
        self.points = 0.0
        self.prestige = knobs.stable * float(c.extra_soldiers.total(built))
        for site in members(built):
            self.points += float(c.sites[site].vp)
            self.prestige += knobs.prestige
        self.yields = knobs.statue if c.reroll_alike.held(built) else 0.0
        """The goods that its buildings add to a season."""
        self.yields += knobs.chapel if c.reroll_up_to.held(built) else 0.0
        self.yields += knobs.market if c.shift.held(built) else 0.0
        self.yields += knobs.farms if c.white_die.held(built) else 0.0
        self.yields += knobs.guild * float(c.season_gold.total(built))
        self.singles: list[Project] = []
        self.doubles: list[Project] = []
        self.forecasts: list[Forecast | None] = [None] * (3 * c.years + 1)
        self.afters = [b""] * (3 * c.years)
        """The same once a season's building is done; packed, as most serve only for others."""
        self.wars: list[War | None] = [None] * c.years


@final
class Plans:
    def __init__(self, content: Content, knobs: Knobs, senses: Senses) -> None:
        self.content = content
        self.senses = senses
        self.knobs = knobs
        self.seasons: i64 = 3 * content.years
        """Seasons are numbered from 0 through the whole game."""
        self._estates: dict[int, Estate] = {}
        self._gifts: dict[int, list[int]] = {}
        self._wars = Wars(content, knobs)
        self._most_estates: int = MOST_FORECASTS // self.seasons
        self._narrow = prod([len(row) + 1 for row in content.rows]) > self._most_estates

    def trim(self) -> None:
        """Start afresh if too much has been kept. Only a narrowed plan can come to that."""
        if len(self._estates) > self._most_estates:
            self._estates = {}
            self._wars = Wars(self.content, self.knobs)

    def estate(self, built: i64) -> Estate:
        estate = self._estates.get(built)
        if estate is None:
            c = self.content
            stables = c.extra_soldiers.total(built)
            if stables not in self._gifts:
                self._gifts[stables] = [of_advisor(c, n, built) for n in range(len(c.advisors))]
            estate = Estate(c, built, self.knobs, self._wars.ramparts(built), self._gifts[stables])
            self._estates[built] = estate
        return estate

    def projects(self, estate: Estate) -> list[Project]:
        """Building nothing, and then each single building."""
        if len(estate.singles) == 0:
            projects = [Project(estate, NOTHING, NOTHING, 0, 0, 0)]
            for b in self.content.buildings:
                if b.is_next(estate.built):
                    result = self.estate(estate.built | b.bit)
                    gold = self.content.gold_cost(estate.built, b)
                    projects.append(Project(result, b.site, NOTHING, gold, b.wood, b.stone))
            estate.singles = projects
        return estate.singles

    def double_projects(self, estate: Estate) -> list[Project]:
        if len(estate.doubles) == 0:
            estate.doubles = [
                Project(
                    b.result, a.site, b.site, a.gold + b.gold, a.wood + b.wood, a.stone + b.stone
                )
                for a in self.projects(estate)[1:]
                for b in self.projects(a.result)[1:]
            ]
        return estate.doubles

    def war(self, estate: Estate, year: i64, card: i64) -> War:
        war = estate.wars[year - 1] if card == NOTHING else None
        if war is None:
            war = self._wars.against(estate.built, estate.ramparts, year, card)
            if card == NOTHING:
                estate.wars[year - 1] = war
        return war

    def income(self, estate: Estate, season: i64) -> float:
        """What the inn and the embassy give at the end of a season."""
        return estate.embassy + estate.inn if season % 3 == 1 else estate.embassy

    def forecast(self, estate: Estate, season: i64) -> Forecast:
        forecast = estate.forecasts[season]
        if forecast is None:
            forecast = self._worked_out(estate, season)
            estate.forecasts[season] = forecast
        return forecast

    def _worked_out(self, estate: Estate, season: i64) -> Forecast:
        forecast = Forecast()
        if season == self.seasons:
            for n in range(MOST_GOODS + 1):
                forecast.before.append(float(self.content.tithe(estate.built, n)) + TIE_BREAK * n)
        else:
            forecast.before = self._before_rolling(estate, self._building(estate, season, forecast))
        return forecast

    def _after(self, estate: Estate, season: i64) -> tuple[float, ...]:
        if len(estate.afters[season]) == 0:
            estate.afters[season] = _WORTHS.pack(*self._after_building(estate, season))
        return _WORTHS.unpack(estate.afters[season])

    def _branches(self, estate: Estate) -> list[Project]:
        projects = self.projects(estate)[1:]
        if self._narrow:
            return sorted(projects, key=lambda project: project.cost)[:BRANCHES]
        return projects

    def _before_rolling(self, estate: Estate, building: list[float]) -> list[float]:
        knobs = self.knobs
        mean = max(1.0, knobs.income + estate.yields)
        least: i64 = int(mean) - 1
        part = mean - int(mean)
        spread, middle = knobs.spread, 1 - 2 * knobs.spread
        sure = estate.prestige + knobs.favour * estate.yields
        padded = building.copy()
        while len(padded) < MOST_GOODS + least + 4:
            padded.append(padded[-1] + 0.7 * (padded[-1] - padded[-2]))
        worths: list[float] = []
        for goods in range(least, least + MOST_GOODS + 1):
            a, b, c, d = padded[goods], padded[goods + 1], padded[goods + 2], padded[goods + 3]
            lower, higher = spread * (a + c) + middle * b, spread * (b + d) + middle * c
            worths.append(sure + lower + part * (higher - lower))
        return worths

    def _building(self, estate: Estate, season: i64, forecast: Forecast) -> list[float]:
        knobs = self.knobs
        after = self._after(estate, season)
        best = [0.0] * (MOST_GOODS + 1)
        second = best.copy()
        for project in self._branches(estate):
            cost = project.cost
            points = project.result.points - estate.points - knobs.gold * float(project.gold)
            points -= knobs.wood * float(project.wood) + knobs.stone * float(project.stone)
            later = self._after(project.result, season)
            chance = knobs.reach - knobs.strain * float(cost)
            for goods in range(cost, MOST_GOODS + 1):
                gain = points + later[goods - cost] - after[goods]
                gain *= min(1.0, max(0.0, chance))
                chance += knobs.slack
                if gain > best[goods]:
                    second[goods] = best[goods]
                    best[goods] = gain
                    if goods == max(cost, USUAL_BUDGET):
                        forecast.target = project
                elif gain > second[goods]:
                    second[goods] = gain
        return [after[n] + best[n] + knobs.variety * second[n] for n in range(MOST_GOODS + 1)]

    def _after_building(self, estate: Estate, season: i64) -> list[float]:
        later = self._worked_out(estate, season + 1).before
        if season % 3 == 2:
            later = self._through_winter(self.war(estate, season // 3 + 1, NOTHING), later)
        income = self.income(estate, season)
        if estate.hall == 0:
            return [worth + income for worth in later]
        income += self.knobs.hall
        donating = [max(later[n], later[n - 1] + estate.hall) for n in range(1, MOST_GOODS + 1)]
        return [worth + income for worth in [later[0], *donating]]

    def _through_winter(self, war: War, later: list[float]) -> list[float]:
        worths: list[float] = []
        for goods in range(MOST_GOODS + 1):
            best = war.muster(0, goods, later)
            if goods >= LEVIES:
                best = max(best, war.muster(LEVIES, goods - LEVIES, later) - self.knobs.levy)
            worths.append(best)
        return worths
