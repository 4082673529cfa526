"""The quick policy: rules of thumb find the plausible moves, and a network picks among them."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.actions import PASS, placed
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.contest import Contest
from gamenight.games.kingsburg.strategy.evaluation import Evaluation, may_still_build
from gamenight.games.kingsburg.strategy.hauls import count
from gamenight.games.kingsburg.strategy.options import Option, best_of, plain_options
from gamenight.games.kingsburg.strategy.plans import Project
from gamenight.games.kingsburg.strategy.policy_features import PolicyFeatures
from gamenight.games.kingsburg.strategy.splits import Splitter
from gamenight.games.kingsburg.strategy.war import MOST_SOLDIERS
from gamenight.sdk import Choice, size

QUICK: Final = 1.5
SEARCHING: Final = 2.5
"""How many VP a placement may seem to lose, and still be shown to the network."""
OTHER_MARGIN: Final = 2.5
"""A move that places no dice is left out if it seems so many VP worse than the best."""


def shortlist(evaluation: Evaluation, s: Position, margin: float) -> list[Option]:
    """`margin` is how many VP a placement may seem to lose."""
    if s.task != steps.INFLUENCE:
        return near_best(plain_options(evaluation, s), OTHER_MARGIN)
    splitter = Splitter(evaluation, s, margin)
    options = near_best(splitter.options(), margin)
    note_lags(splitter, s, options, 1.0)
    return options


def note_lags(splitter: Splitter, s: Position, options: list[Option], heed: float) -> None:
    if len(options) > 1:
        contest = Contest(splitter, s)
        leads = [contest.after(option.group) for option in options]
        for i in range(len(options)):
            options[i].lag = heed * (max(leads) - leads[i])


def is_about_building(s: Position) -> bool:
    """Whether the season's network decides, rather than that of the upkeep."""
    return s.task in (steps.INFLUENCE, steps.REWARD, steps.BUILD, steps.SECOND_BUILD)


def near_best(options: list[Option], margin: float) -> list[Option]:
    floor = best_of(options).worth - margin
    return [option for option in options if option.worth >= floor]


def weighed(
    inputs: PolicyFeatures, evaluation: Evaluation, s: Position, options: list[Option]
) -> Choice:
    briefing = Briefing(inputs, evaluation, s)
    top = best_of(options).worth
    for option in options:
        briefing.add(option, top)
    return briefing.choice


def _clipped(value: i64, most: i64) -> float:
    return float(max(-most, min(most, value)))


@final
class Briefing:
    """Tells a network how a province stands, and how each option would leave it."""

    def __init__(self, inputs: PolicyFeatures, evaluation: Evaluation, s: Position) -> None:
        p = evaluation.p
        self.inputs = inputs
        self.evaluation = evaluation
        self.s = s
        self.season: i64 = (evaluation.season + 2) % 3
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
                strength = rival.soldiers + s.content.battle.fixed.total(rival.built)
                self.strongest = max(self.strongest, strength)

        self.choice = choice = Choice(inputs.network)
        choice.given(inputs.task[s.task], 1.0)
        choice.given(inputs.season[self.season], 1.0)
        choice.given(inputs.youth, 2 * evaluation.youth - 1)
        choice.given(inputs.last_year, float(s.year == evaluation.plans.years))
        choice.given(inputs.duel, float(s.players == 2))
        choice.given(inputs.lead, _clipped(p.vp - self.most_vp, 12) / 6)
        choice.given(inputs.peeked, float(evaluation.card != steps.NOTHING))
        choice.given(inputs.has_envoy, float(evaluation.has_envoy))

    def add(self, option: Option, top: float) -> None:
        inputs, choice, evaluation = self.inputs, self.choice, self.evaluation
        choice.move(option.action)
        choice.fact(inputs.worth, option.worth - top)
        choice.fact(inputs.lag_in_duel if self.s.players == 2 else inputs.lag, option.lag)
        choice.fact(inputs.passes, float(option.action == PASS))
        choice.fact(inputs.spends_envoy, float(option.spends_envoy))
        points = option.project.result.points - evaluation.estate.points
        points += float(count(option.haul, hauls.VP) - count(option.haul, hauls.TOLL))
        choice.fact(inputs.points, points / 4)
        choice.fact(inputs.points_early, evaluation.youth * points / 2)
        self._buildings(option.project)
        if evaluation.youth > 0:
            self._stock(option)
        if not evaluation.at_peace:
            self._army(option)
        if self.s.task == steps.INFLUENCE and option.action != PASS:
            self._placement(option)

    def _buildings(self, project: Project) -> None:
        inputs, choice = self.inputs, self.choice
        added = self._site(project.site) + self._site(project.second)
        built = self.evaluation.p.buildings + added
        choice.fact(inputs.buildings, float(added))
        choice.fact(inputs.most_built[self.season], float(built >= self.most_built))
        if built <= self.least_built:
            choice.fact(inputs.least_built[self.season], 1.0 if built < self.least_built else 0.5)

    def _site(self, site: i64) -> i64:
        if site == steps.NOTHING:
            return 0
        self.choice.fact(self.inputs.builds[site], 1.0)
        self.choice.fact(self.inputs.builds_early[site], self.evaluation.youth)
        return 1

    def _stock(self, option: Option) -> None:
        inputs, choice, evaluation = self.inputs, self.choice, self.evaluation
        p, haul, paid, project = evaluation.p, option.haul, option.paid, option.project
        gold = p.gold + count(haul, hauls.GOLD) - count(paid, hauls.GOLD) - project.gold
        wood = p.wood + count(haul, hauls.WOOD) - count(paid, hauls.WOOD) - project.wood
        stone = p.stone + count(haul, hauls.STONE) - count(paid, hauls.STONE) - project.stone
        goods = gold + wood + stone + count(haul, hauls.CHOSEN) + count(haul, hauls.ALCHEMY)
        gold, wood, stone = max(gold, 0), max(wood, 0), max(stone, 0)
        choice.fact(inputs.kept[0], _clipped(gold, 6) / 2)
        choice.fact(inputs.kept[1], _clipped(wood, 6) / 2)
        choice.fact(inputs.kept[2], _clipped(stone, 6) / 2)
        choice.fact(inputs.kept[3], _clipped(goods - gold - wood - stone, 6) / 2)
        choice.fact(inputs.kept_early, evaluation.youth * _clipped(goods, 8) / 2)
        choice.fact(inputs.hoard, _clipped(max(0, goods - 4), 6) / 2)
        target = evaluation.plans.forecast(project.result, evaluation.season).target
        if target is not None:
            choice.fact(inputs.lacking[0], _clipped(max(0, target.gold - gold), 6) / 2)
            choice.fact(inputs.lacking[1], _clipped(max(0, target.wood - wood), 6) / 2)
            choice.fact(inputs.lacking[2], _clipped(max(0, target.stone - stone), 6) / 2)
        tokens = count(haul, hauls.TOKEN) - count(paid, hauls.TOKEN)
        choice.fact(inputs.tokens, float(tokens))
        choice.fact(inputs.tokens_early, evaluation.youth * float(tokens))
        choice.fact(inputs.no_token, float(p.tokens + tokens == 0))

    def _army(self, option: Option) -> None:
        inputs, choice, evaluation, season = self.inputs, self.choice, self.evaluation, self.season
        result = option.project.result
        gained = count(option.haul, hauls.SOLDIER)
        soldiers = min(evaluation.soldiers + gained, MOST_SOLDIERS)
        war = evaluation.war(result)
        choice.fact(inputs.soldiers[season], _clipped(gained, 4))
        choice.fact(inputs.weakness[season], 4 * war.defeats[soldiers])
        choice.fact(inputs.peril[season], max(-3.0, min(0.0, war.payoffs[soldiers])))
        edge = soldiers + self.s.content.battle.fixed.total(result.built) - self.strongest
        choice.fact(inputs.strongest[season], _clipped(2 * edge + 1, 3) / 3)
        if evaluation.card == steps.NOTHING and count(option.haul, hauls.PEEK) > 0:
            choice.fact(inputs.peeks[season], 1.0)

    def _placement(self, option: Option) -> None:
        inputs, choice, p = self.inputs, self.choice, self.evaluation.p
        slots, token, door = placed(option.action)
        advisor = self.s.content.advisors[door].number
        choice.fact(inputs.trades, float(count(option.haul, hauls.ALCHEMY)))
        choice.fact(inputs.groups, float(size(option.later)))
        choice.fact(inputs.helped, float(token != 0 or shift_of(p, slots, token, advisor) != 0))
        choice.fact(inputs.danger, min(3.0, 2 * option.danger))
