"""What a set of buildings and a number of goods are worth in each season.

It is dynamic programming over the sets of buildings, for a player alone. Goods are counted but not
told apart: instead, a dear building is less likely to find the right kinds. Everything is worked
out when it is first asked for.

The sets multiply with every row. So in a large province a plan ranks the buildings once, and at
each step follows only the two best that are open. It then never leaves more than one better
building behind, and the sets that it visits grow with the square of the buildings.

With alternative rows, each sheet that a player may have gets plans of its own. So does a
game that a destiny card cuts short.
"""

from __future__ import annotations

from math import prod
from struct import Struct
from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Building, sites_of
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.games.kingsburg.strategy.appraisal import Appraisal
from gamenight.games.kingsburg.strategy.hauls import of_advisor
from gamenight.games.kingsburg.strategy.policy_features import PolicyFeatures
from gamenight.games.kingsburg.strategy.war import USUAL_WINTER, War, Wars
from gamenight.sdk import members

MOST_GOODS: Final = 12
USUAL_BUDGET: Final = 7
LEVIES: Final = 2
"""The soldiers that a year's advisors tend to offer, each in place of a good."""
TIE_BREAK: Final = 0.02
MOST_FORECASTS: Final = 150_000
"""If house rules allow more sets of buildings times seasons, the province is large."""
BRANCHES: Final = 2
SHEETS_KEPT: Final = 3
"""With modules, so many times as much is kept, for all sheets together."""
SEASON_COST: Final = 2
"""In goods, when buildings are ranked: each also takes the season's one chance to build."""
_WORTHS: Final = Struct(f"{MOST_GOODS + 1}d")


def fixed_price(b: Building, built: i64) -> tuple[i64, i64, i64]:
    """With the discounts that hold in every position."""
    off = b.discounts
    return b.cost_less(
        off.gold.fixed.total(built), off.wood.fixed.total(built), off.stone.fixed.total(built)
    )


def _ranked(appraisal: Appraisal, rows: list[list[Building]]) -> list[Building]:
    """By the worth for each good of the best stretch of its row, so that a poor building is built
    for the sake of a good one behind it. Those beyond the planner's means are left out."""
    keys: list[tuple[float, int, int, int]] = []
    for row in rows:
        rest = row.copy()
        while len(rest) > 0:
            best, length, worth, goods = -1e9, 0, 0.0, 0.0
            for n, b in enumerate(rest):
                if b.gold + b.wood + b.stone > MOST_GOODS:
                    break
                worth += appraisal.rough[b.site]
                goods += float(b.gold + b.wood + b.stone + SEASON_COST)
                if worth / goods > best:
                    best, length = worth / goods, n + 1
            keys += [(-best, int(b.row), int(b.column), int(b.site)) for b in rest[:length]]
            rest = rest[length:] if length > 0 else []
    return [appraisal.content.sites[key[3]] for key in sorted(keys)]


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

    def __init__(self, appraisal: Appraisal, built: i64, ramparts: i64, gifts: list[int]) -> None:
        c, knobs = appraisal.content, appraisal.knobs
        self.built: i64 = built
        self.ramparts: i64 = ramparts
        self.gifts = gifts
        """The haul from each advisor."""
        self.donation = float(c.deals.donation.best(built))
        self.season_vp = float(appraisal.season_vp.total(built))
        self.summer_tokens = knobs.token * float(appraisal.summer_tokens.total(built))
        self.points = 0.0
        self.prestige = knobs.stable * float(c.extra_soldiers.fixed.total(built))
        for site in members(built):
            self.points += float(c.sites[site].vp) + appraisal.once[site]
            self.prestige += knobs.prestige + appraisal.seasonal[site]
        self.yields = knobs.statue if c.deals.reroll_die.held(built) else 0.0
        """The goods that its buildings add to a season."""
        self.yields += knobs.chapel if c.deals.reroll_all.held(built) else 0.0
        self.yields += knobs.market if c.shift.fixed.held(built) else 0.0
        self.yields += knobs.farms if c.white_die.fixed.held(built) else 0.0
        self.yields += knobs.guild * float(appraisal.season_gold.total(built))
        self.branches: list[Project] = []
        self.singles: list[Project] = []
        self.doubles: list[Project] = []
        self.forecasts: list[Forecast | None] = [None] * (3 * c.years + 1)
        self.afters = [b""] * (3 * c.years)
        """The same once a season's building is done; packed, as most serve only for others."""
        self.wars: list[War | None] = [None] * c.years


@final
class Plans:
    """For the sheet that lacks the `barred` buildings, in a game that ends after so many years."""

    def __init__(
        self, appraisal: Appraisal, inputs: PolicyFeatures, barred: i64, years: i64, wars: Wars
    ) -> None:
        self.content = content = appraisal.content
        self.inputs = inputs
        self.knobs = appraisal.knobs
        self.appraisal = appraisal
        self.barred: i64 = barred
        self.years: i64 = years
        self.seasons: i64 = 3 * years
        """Seasons are numbered from 0 through the whole game."""
        self._estates: dict[int, Estate] = {}
        self._gifts: dict[int, list[int]] = {}
        self._sheets: dict[tuple[int, int], Plans] = {}
        self._wars = wars
        self._most_estates: int = MOST_FORECASTS // (3 * content.years)
        rows = [row for row in content.rows_in_play if sites_of(row) & barred == 0]
        many = prod([len(row) + 1 for row in rows]) > self._most_estates
        self._is_large = many or len(content.strips) > 0
        self._ranked = _ranked(appraisal, rows) if self._is_large else []

    def of_sheet(self, barred: i64, years: i64) -> Plans:
        """Ask the strategy's own plans, which keep those of all other sheets."""
        if barred == self.barred and years == self.years:
            return self
        plans = self._sheets.get((barred, years))
        if plans is None:
            plans = Plans(self.appraisal, self.inputs, barred, years, self._wars)
            self._sheets[barred, years] = plans
        return plans

    def trim(self) -> None:
        """Start afresh if too much has been kept. Only a large province can come to that."""
        if not self._is_large:
            return
        kept = len(self._estates) + sum([len(each._estates) for each in self._sheets.values()])
        if kept > self._most_estates * (SHEETS_KEPT if self.content.extended else 1):
            self._estates = {}
            self._sheets = {}
            self._wars.forget()

    def estate(self, built: i64) -> Estate:
        estate = self._estates.get(built)
        if estate is None:
            c = self.content
            extra = c.extra_soldiers.fixed.total(built)
            if extra not in self._gifts:
                self._gifts[extra] = [of_advisor(c, n, built) for n in range(len(c.advisors))]
            estate = Estate(self.appraisal, built, self._wars.ramparts(built), self._gifts[extra])
            self._estates[built] = estate
        return estate

    def projects(self, estate: Estate) -> list[Project]:
        """Building nothing, and then each single building."""
        if len(estate.singles) == 0:
            projects = [Project(estate, NOTHING, NOTHING, 0, 0, 0)]
            for b in self.content.buildings:
                if b.is_next(estate.built | self.barred):
                    projects.append(self._project(estate, b))
            estate.singles = projects
        return estate.singles

    def _project(self, estate: Estate, b: Building) -> Project:
        gold, wood, stone = fixed_price(b, estate.built)
        return Project(self.estate(estate.built | b.bit), b.site, NOTHING, gold, wood, stone)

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

    def war(self, estate: Estate, year: i64, card: i64, winter: i64 = USUAL_WINTER) -> War:
        usual = card == NOTHING and winter == USUAL_WINTER
        war = estate.wars[year - 1] if usual else None
        if war is None:
            war = self._wars.against(estate.built, estate.ramparts, year, card, winter)
            if usual:
                estate.wars[year - 1] = war
        return war

    def income(self, estate: Estate, season: i64) -> float:
        """What buildings give at the end of a season."""
        return estate.season_vp + estate.summer_tokens if season % 3 == 1 else estate.season_vp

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
                points = self.appraisal.final_points(estate.built, n)
                forecast.before.append(float(points) + TIE_BREAK * n)
        else:
            forecast.before = self._before_rolling(estate, self._building(estate, season, forecast))
        return forecast

    def _after(self, estate: Estate, season: i64) -> tuple[float, ...]:
        if len(estate.afters[season]) == 0:
            estate.afters[season] = _WORTHS.pack(*self._after_building(estate, season))
        return _WORTHS.unpack(estate.afters[season])

    def _branches(self, estate: Estate) -> list[Project]:
        if not self._is_large:
            return self.projects(estate)[1:]
        if len(estate.branches) == 0:
            for b in self._ranked:
                if len(estate.branches) < BRANCHES and b.is_next(estate.built):
                    estate.branches.append(self._project(estate, b))
        return estate.branches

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
        if estate.donation == 0:
            return [worth + income for worth in later]
        income += self.knobs.hall
        donating = [max(later[n], later[n - 1] + estate.donation) for n in range(1, MOST_GOODS + 1)]
        return [worth + income for worth in [later[0], *donating]]

    def _through_winter(self, war: War, later: list[float]) -> list[float]:
        worths: list[float] = []
        for goods in range(MOST_GOODS + 1):
            best = war.muster(0, goods, later)
            if goods >= LEVIES:
                best = max(best, war.muster(LEVIES, goods - LEVIES, later) - self.knobs.levy)
            worths.append(best)
        return worths
