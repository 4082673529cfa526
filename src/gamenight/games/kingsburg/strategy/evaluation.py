"""What a province stands to score from here on, with this or that added to it."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.conditions import enjoys, varying_change
from gamenight.games.kingsburg.engine.destiny import is_doomed
from gamenight.games.kingsburg.engine.payments import price, rebate
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import foe, is_pincer, known_enemy, threats
from gamenight.games.kingsburg.engine.steps import (
    BUILD,
    KINGS_AID,
    MUSTER,
    NOTHING,
    OPENING,
    REWARD,
    SECOND_BUILD,
    WINTER,
)
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.hauls import count
from gamenight.games.kingsburg.strategy.plans import MOST_GOODS, Estate, Plans, Project, fixed_price
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS, USUAL_WINTER, War, winter_of
from gamenight.sdk import bit

HOPELESS: Final = -1e9
LEAST_GOOD: Final = 0.8


def seasons_begun(s: Position) -> i64:
    """A season begins with its roll."""
    return 3 * (s.year - 1) + min(3, (s.phase + (0 if s.task == OPENING else 1)) // 2)


def may_still_build(s: Position, p: Province) -> bool:
    if s.task in (BUILD, SECOND_BUILD):
        return s.waiting & bit(p.seat) != 0
    return s.phase != KINGS_AID and s.task <= REWARD


def likely_enemy(s: Position, p: Province) -> i64:
    """The card to plan for, or `NOTHING` for any of the year's. Of two, the likely attacker."""
    if s.phase == WINTER or not is_pincer(s):
        return known_enemy(s, p.seat)
    cards = sorted([(foe(s, card).strength, card) for card in threats(s, p.seat)])
    return cards[len(cards) // 2][1]


@final
class Evaluation:
    """Reads only what the province's owner may know. `season` is the next one to start."""

    def __init__(self, plans: Plans, s: Position, p: Province, season: i64) -> None:
        knobs = plans.knobs
        plans.trim()
        self.all_plans = plans
        years: i64 = s.year if s.extended and is_doomed(s) else s.content.years
        self.plans = plans = plans.of_sheet(p.annex.barred, years)
        self.knobs = knobs
        self.s = s
        self.p = p
        self.estate = plans.estate(p.built)
        self.season: i64 = season
        self.youth = float(plans.seasons - season) / float(plans.seasons)
        self.year: i64 = s.year
        self.card: i64 = likely_enemy(s, p)
        self.winter: i64 = winter_of(s, p) if s.extended else i64(USUAL_WINTER)
        self.soldiers: i64 = p.soldiers + p.annex.rally
        """With what buildings would add in battle just now, beyond what plans count."""
        battle = s.content.battle if self.card == NOTHING else s.content.enemies[self.card].battle
        if battle.varies:
            self.soldiers = max(0, self.soldiers + varying_change(s, p, battle))
        self.at_peace = s.phase == WINTER
        self.mustering = season == 3 * s.year and s.phase <= MUSTER
        """Winter comes before the next season does."""
        self.has_envoy = s.envoy == p.seat
        self.envoy = knobs.envoy if season < plans.seasons else 0.0
        self.token = knobs.token if season < plans.seasons else 0.0
        worths = plans.forecast(self.estate, season).before
        self.good = (worths[4] - worths[0]) / 4
        """About what one more good is worth."""
        self._gifts = [HOPELESS] * len(self.estate.gifts)
        self._likings = [HOPELESS] * len(s.content.sites)
        self._savings: dict[int, tuple[i64, i64, i64, i64]] = {}
        self._wood_pays = enjoys(s, p, s.content.more.wood_for_gold)
        self._stone_pays = enjoys(s, p, s.content.more.stone_for_gold)

    def war(self, estate: Estate) -> War:
        """The coming one."""
        return self.plans.war(estate, self.year, self.card, self.winter)

    def _saving(self, site: i64) -> tuple[i64, i64, i64, i64]:
        """The gold, wood, stone and chosen goods that it costs less than plans have it."""
        if site not in self._savings:
            b = self.s.content.sites[site]
            planned, real = fixed_price(b, self.p.built), price(self.s, self.p, b)
            gold, wood, stone = planned[0] - real[0], planned[1] - real[1], planned[2] - real[2]
            self._savings[site] = gold, wood, stone, rebate(self.s, self.p, b)
        return self._savings[site]

    def rest(
        self, estate: Estate, gold: i64, wood: i64, stone: i64, chosen: i64, soldiers: i64
    ) -> float:
        """The worth of buildings, goods and soldiers once the season's building is over."""
        knobs = self.knobs
        forecast = self.plans.forecast(estate, self.season)
        goods = gold + wood + stone + chosen
        worth = self._through_winter(estate, forecast.before, soldiers, min(goods, MOST_GOODS))
        if goods > MOST_GOODS:
            worth += 0.5 * self.good * float(goods - MOST_GOODS)
        target = forecast.target
        if target is not None:
            fitting = min(gold, target.gold) + min(wood, target.wood) + min(stone, target.stone)
            fitting = min(fitting + chosen, target.cost)
            worth += knobs.saving * float(fitting)
            worth += knobs.gold * float(gold) + knobs.wood * float(wood)
            worth += knobs.stone * float(stone) + knobs.spare * float(goods)
        return worth

    def recruiting(self) -> float:
        """What the chance to recruit adds to the province as it is."""
        war = self.war(self.estate)
        worths = self.plans.forecast(self.estate, self.season).before
        goods = min(self.p.goods(), MOST_GOODS)
        as_it_is = war.payoffs[min(self.soldiers, MOST_SOLDIERS)] + worths[goods]
        return war.muster(self.soldiers, goods, worths) - as_it_is

    def _through_winter(
        self, estate: Estate, worths: list[float], soldiers: i64, goods: i64
    ) -> float:
        """Before autumn the forecast has counted a battle, with no soldiers and no peek."""
        if self.at_peace:
            return worths[goods]
        war = self.war(estate)
        if self.mustering:
            return war.muster(soldiers, goods, worths)
        expected = self.plans.war(estate, self.year, NOTHING).outlook(0)
        return worths[goods] + self.knobs.early_army * (war.outlook(soldiers) - expected)

    def project(self, project: Project, gold: i64, wood: i64, stone: i64, haul: i64) -> float:
        """The worth of carrying a project out with these goods and the haul's chosen ones."""
        gold -= project.gold
        wood -= project.wood
        stone -= project.stone
        if self.s.extended and project.site != NOTHING:
            for site in (
                [project.site] if project.second == NOTHING else [project.site, project.second]
            ):
                saved = self._saving(site)
                gold, wood, stone = gold + saved[0], wood + saved[1], stone + saved[2]
                haul += saved[3] * hauls.ANY_GOOD
            spare = max(0, min(-gold, wood)) if self._wood_pays else i64(0)
            gold, wood = gold + spare, wood - spare
            spare = max(0, min(-gold, stone)) if self._stone_pays else i64(0)
            gold, stone = gold + spare, stone - spare
        chosen = count(haul, hauls.CHOSEN) + min(gold, 0) + min(wood, 0) + min(stone, 0)
        if chosen < 0 or -wood > count(haul, hauls.MAYBE_WOOD):
            return HOPELESS
        if -stone > count(haul, hauls.MAYBE_STONE):
            return HOPELESS
        gold, wood, stone = max(gold, 0), max(wood, 0), max(stone, 0)
        result = project.result
        soldiers = self.soldiers + count(haul, hauls.SOLDIER)
        worth = result.points - self.estate.points + self.plans.income(result, self.season - 1)
        worth += self._liking(project.site) + self._liking(project.second)
        if result.donation > 0:
            if self.p.tokens + count(haul, hauls.TOKEN) > 0:
                worth += max(0.0, result.donation - self.token)
            elif gold + wood + stone + chosen > 0:
                worth += max(0.0, result.donation - self.good)
        return worth + self.rest(result, gold, wood, stone, chosen, soldiers)

    def _liking(self, site: i64) -> float:
        if site == NOTHING:
            return 0.0
        liking = self._likings[site]
        if liking == HOPELESS:
            liking = self._likings[site] = self.plans.inputs.liking(site, self.youth)
        return liking

    def harvest(self, haul: i64, envoy: bool) -> tuple[float, Project]:
        """The worth of collecting a haul and then building at best, and what is built."""
        p = self.p
        gold = p.gold + count(haul, hauls.GOLD)
        wood = p.wood + count(haul, hauls.WOOD)
        stone = p.stone + count(haul, hauls.STONE)
        best = HOPELESS, self.plans.projects(self.estate)[0]
        best = self._better(best, gold, wood, stone, haul, envoy)
        if count(haul, hauls.ALCHEMY) > 0:
            if p.gold + count(haul, hauls.EARLY_GOLD) > 0:
                best = self._better(best, gold - 1, wood + 1, stone + 1, haul, envoy)
            if p.wood + count(haul, hauls.EARLY_WOOD) > 0:
                best = self._better(best, gold + 1, wood - 1, stone + 1, haul, envoy)
            if p.stone > 0:
                best = self._better(best, gold + 1, wood + 1, stone - 1, haul, envoy)
        return best[0] + self.extras(haul), best[1]

    def _better(
        self, best: tuple[float, Project], gold: i64, wood: i64, stone: i64, haul: i64, envoy: bool
    ) -> tuple[float, Project]:
        goods = gold + wood + stone + count(haul, hauls.CHOSEN)
        for project in self.plans.projects(self.estate):
            if project.cost <= goods:
                worth = self.project(project, gold, wood, stone, haul)
                if worth > best[0]:
                    best = worth, project
        if envoy:
            for project in self.plans.double_projects(self.estate):
                if project.cost <= goods:
                    worth = self.project(project, gold, wood, stone, haul) - self.envoy
                    if worth > best[0]:
                        best = worth, project
        return best

    def extras(self, haul: i64) -> float:
        """The worth of a haul's VP, tokens and peek."""
        worth = float(count(haul, hauls.VP) - count(haul, hauls.TOLL))
        worth += self.token * float(count(haul, hauls.TOKEN))
        if self.card == NOTHING and count(haul, hauls.PEEK) > 0:
            worth += self.knobs.peek
        return worth

    def gift(self, advisor: i64) -> float:
        """An advisor's worth without a thought for what it would build."""
        worth = self._gifts[advisor]
        if worth == HOPELESS:
            worth = self._gifts[advisor] = self._roughly(self.estate.gifts[advisor])
        return worth

    def _roughly(self, haul: i64) -> float:
        goods = count(haul, hauls.GOLD) + count(haul, hauls.WOOD) + count(haul, hauls.STONE)
        goods += count(haul, hauls.ALCHEMY) + count(haul, hauls.SOLDIER)
        chosen = float(count(haul, hauls.CHOSEN))
        return max(self.good, LEAST_GOOD) * (float(goods) + 1.2 * chosen) + self.extras(haul)

    def holding(self, gained: i64, paid: i64, soldiers: i64) -> float:
        """`rest` for the province as it is, with a haul of goods gained and another paid."""
        p = self.p
        gold = p.gold + count(gained, hauls.GOLD) - count(paid, hauls.GOLD)
        wood = p.wood + count(gained, hauls.WOOD) - count(paid, hauls.WOOD)
        stone = p.stone + count(gained, hauls.STONE) - count(paid, hauls.STONE)
        chosen = count(gained, hauls.CHOSEN)
        return self.rest(self.estate, gold, wood, stone, chosen, self.soldiers + soldiers)

    def promised(self, s: Position, first: i64) -> i64:
        """The haul of the player's groups, from the one that is paid `first`."""
        haul: i64 = 0
        for i in range(first, len(s.groups)):
            if s.groups[i].seat == self.p.seat:
                haul += self.estate.gifts[s.groups[i].advisor]
        return haul
