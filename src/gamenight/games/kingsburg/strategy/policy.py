"""The quick policy: rules of thumb find the plausible moves, and a network picks among them."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.actions import PASS, placed
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.contest import Contest
from gamenight.games.kingsburg.strategy.hauls import count
from gamenight.games.kingsburg.strategy.judge import Judge, may_still_build
from gamenight.games.kingsburg.strategy.options import Option, best_of, plain_options
from gamenight.games.kingsburg.strategy.plans import Project
from gamenight.games.kingsburg.strategy.senses import Senses
from gamenight.games.kingsburg.strategy.splits import Splitter
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS
from gamenight.sdk import Choice, size

OTHER_MARGIN: Final = 2.5
"""A move that places no dice is left out if it seems so many VP worse than the best."""


def shortlist(judge: Judge, s: Position, margin: float) -> list[Option]:
    """`margin` is how many VP a placement may seem to lose."""
    if s.task != steps.INFLUENCE:
        return _near_best(plain_options(judge, s), OTHER_MARGIN)
    splitter = Splitter(judge, s, margin)
    options = _near_best(splitter.options(), margin)
    if len(options) > 1:
        contest = Contest(splitter, s)
        leads = [contest.after(option.group) for option in options]
        for i in range(len(options)):
            options[i].lag = max(leads) - leads[i]
    return options


def _near_best(options: list[Option], margin: float) -> list[Option]:
    floor = best_of(options).worth - margin
    return [option for option in options if option.worth >= floor]


def weighed(senses: Senses, judge: Judge, s: Position, options: list[Option]) -> Choice:
    briefing = Briefing(senses, judge, s)
    top = best_of(options).worth
    for option in options:
        briefing.add(option, top)
    return briefing.choice


def _clipped(value: i64, most: i64) -> float:
    return float(max(-most, min(most, value)))


@final
class Briefing:
    """Tells a network how a province stands, and how each option would leave it."""

    def __init__(self, senses: Senses, judge: Judge, s: Position) -> None:
        p = judge.p
        self.senses = senses
        self.judge = judge
        self.s = s
        self.season: i64 = (judge.season + 2) % 3
        self.most_vp: i64 = -99
        self.strongest: i64 = 0
        self.most_built: i64 = 0
        self.least_built: i64 = 99
        """These are of the rivals, each taken to build if it still may."""
        for rival in s.provinces:
            if rival is not p:
                built = rival.buildings + i64(may_still_build(s, rival))
                self.most_built = max(self.most_built, built)
                self.least_built = min(self.least_built, built)
                self.most_vp = max(self.most_vp, rival.vp)
                strength = rival.soldiers + s.content.battle.total(rival.built)
                self.strongest = max(self.strongest, strength)

        self.choice = choice = Choice(senses.network)
        choice.given(senses.task[s.task], 1.0)
        choice.given(senses.season[self.season], 1.0)
        choice.given(senses.youth, 2 * judge.youth - 1)
        choice.given(senses.last_year, float(s.year == s.content.years))
        choice.given(senses.duel, float(s.players == 2))
        choice.given(senses.lead, _clipped(p.vp - self.most_vp, 12) / 6)
        choice.given(senses.peeked, float(judge.card != steps.NOTHING))
        choice.given(senses.has_envoy, float(judge.has_envoy))

    def add(self, option: Option, top: float) -> None:
        senses, choice, judge = self.senses, self.choice, self.judge
        choice.move(option.action)
        choice.fact(senses.worth, option.worth - top)
        choice.fact(senses.lag_in_duel if self.s.players == 2 else senses.lag, option.lag)
        choice.fact(senses.passes, float(option.action == PASS))
        choice.fact(senses.spends_envoy, float(option.spends_envoy))
        points = option.project.result.points - judge.estate.points
        points += float(count(option.haul, hauls.VP) - count(option.haul, hauls.TOLL))
        choice.fact(senses.points, points / 4)
        choice.fact(senses.points_early, judge.youth * points / 2)
        self._buildings(option.project)
        if judge.youth > 0:
            self._stock(option)
        if not judge.at_peace:
            self._army(option)
        if self.s.task == steps.INFLUENCE and option.action != PASS:
            self._placement(option)

    def _buildings(self, project: Project) -> None:
        senses, choice = self.senses, self.choice
        added = self._site(project.site) + self._site(project.second)
        built = self.judge.p.buildings + added
        choice.fact(senses.buildings, float(added))
        choice.fact(senses.most_built[self.season], float(built >= self.most_built))
        if built <= self.least_built:
            choice.fact(senses.least_built[self.season], 1.0 if built < self.least_built else 0.5)

    def _site(self, site: i64) -> i64:
        if site == steps.NOTHING:
            return 0
        self.choice.fact(self.senses.builds[site], 1.0)
        self.choice.fact(self.senses.builds_early[site], self.judge.youth)
        return 1

    def _stock(self, option: Option) -> None:
        senses, choice, judge = self.senses, self.choice, self.judge
        p, haul, paid, project = judge.p, option.haul, option.paid, option.project
        gold = p.gold + count(haul, hauls.GOLD) - count(paid, hauls.GOLD) - project.gold
        wood = p.wood + count(haul, hauls.WOOD) - count(paid, hauls.WOOD) - project.wood
        stone = p.stone + count(haul, hauls.STONE) - count(paid, hauls.STONE) - project.stone
        goods = gold + wood + stone + count(haul, hauls.CHOSEN) + count(haul, hauls.ALCHEMY)
        gold, wood, stone = max(gold, 0), max(wood, 0), max(stone, 0)
        choice.fact(senses.kept[0], _clipped(gold, 6) / 2)
        choice.fact(senses.kept[1], _clipped(wood, 6) / 2)
        choice.fact(senses.kept[2], _clipped(stone, 6) / 2)
        choice.fact(senses.kept[3], _clipped(goods - gold - wood - stone, 6) / 2)
        choice.fact(senses.kept_early, judge.youth * _clipped(goods, 8) / 2)
        choice.fact(senses.hoard, _clipped(max(0, goods - 4), 6) / 2)
        target = judge.plans.forecast(project.result, judge.season).target
        if target is not None:
            choice.fact(senses.lacking[0], _clipped(max(0, target.gold - gold), 6) / 2)
            choice.fact(senses.lacking[1], _clipped(max(0, target.wood - wood), 6) / 2)
            choice.fact(senses.lacking[2], _clipped(max(0, target.stone - stone), 6) / 2)
        tokens = count(haul, hauls.TOKEN) - count(paid, hauls.TOKEN)
        choice.fact(senses.tokens, float(tokens))
        choice.fact(senses.tokens_early, judge.youth * float(tokens))
        choice.fact(senses.no_token, float(p.tokens + tokens == 0))

    def _army(self, option: Option) -> None:
        senses, choice, judge, season = self.senses, self.choice, self.judge, self.season
        result = option.project.result
        gained = count(option.haul, hauls.SOLDIER)
        soldiers = min(judge.p.soldiers + gained, MOST_SOLDIERS)
        war = judge.plans.war(result, judge.year, judge.card)
        choice.fact(senses.soldiers[season], _clipped(gained, 4))
        choice.fact(senses.weakness[season], 4 * war.defeats[soldiers])
        choice.fact(senses.peril[season], max(-3.0, min(0.0, war.payoffs[soldiers])))
        edge = soldiers + self.s.content.battle.total(result.built) - self.strongest
        choice.fact(senses.strongest[season], _clipped(2 * edge + 1, 3) / 3)
        if judge.card == steps.NOTHING and count(option.haul, hauls.PEEK) > 0:
            choice.fact(senses.peeks[season], 1.0)

    def _placement(self, option: Option) -> None:
        senses, choice, p = self.senses, self.choice, self.judge.p
        slots, token, advisor = placed(option.action)
        choice.fact(senses.trades, float(count(option.haul, hauls.ALCHEMY)))
        choice.fact(senses.groups, float(size(option.later)))
        choice.fact(senses.helped, float(token != 0 or shift_of(p, slots, token, advisor) != 0))
        choice.fact(senses.danger, min(3.0, 2 * option.danger))
