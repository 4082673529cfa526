"""The moves of a decision, each with what it leads to and its worth in VP by rule of thumb."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import actions, steps
from gamenight.games.kingsburg.engine.dice import face, first_slot
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES, chosen
from gamenight.games.kingsburg.engine.payments import price
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.winter import tokens_paid
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.evaluation import HOPELESS, Evaluation
from gamenight.games.kingsburg.strategy.plans import Project, fixed_price

FAIR_FACE: Final = 4.5
"""Below this, three of a kind are worth breaking up."""
PIP: Final = 0.3
FRESH_ROLL: Final = 1.5


@final
class Option:
    def __init__(self, action: i64, project: Project) -> None:
        self.action: i64 = action
        self.project = project
        self.worth = 0.0
        """Only differences between options mean anything."""
        self.haul: i64 = 0
        self.paid: i64 = 0
        """A haul, besides the project's cost."""
        self.spends_envoy = False

        self.group: i64 = action
        """A placement as its split has it, which may be with other dice of the same faces."""

        # For a placement, of the groups that are meant to follow it.
        self.later: i64 = 0
        """Their advisors."""
        self.danger = 0.0
        self.lag = 0.0
        """The VP by which the contest for advisors would end worse than after the best one."""


def best_of(options: list[Option]) -> Option:
    best = options[0]
    for option in options:
        if option.worth > best.worth:
            best = option
    return best


def plain_options(evaluation: Evaluation, s: Position) -> list[Option]:
    """For every task but placing dice."""
    idle = evaluation.plans.projects(evaluation.estate)[0]
    options = [Option(action, idle) for action in s.moves(evaluation.p.seat)]
    for option in options:
        if s.task == steps.REWARD:
            _reward(evaluation, s, option)
        elif s.task in (steps.BUILD, steps.SECOND_BUILD):
            _building(evaluation, s, option)
        elif s.task == steps.REROLL:
            option.worth = _reroll(evaluation, option.action)
        else:
            _exchange(evaluation, s, option)
    return options


def _reroll(evaluation: Evaluation, action: i64) -> float:
    if action == actions.PASS:
        return 0.0
    if action == actions.REROLL_ALL:
        return FRESH_ROLL
    return PIP * (FAIR_FACE - float(face(evaluation.p.dice, first_slot(evaluation.p.dice))))


def _exchange(evaluation: Evaluation, s: Position, option: Option) -> None:
    action = option.action
    if action >= actions.LOSE:
        option.paid = hauls.of_bundle(chosen(action - actions.LOSE))
    elif action >= actions.ENLIST:
        option.paid = hauls.of_bundle(chosen(action - actions.ENLIST))
        option.haul = 1 << hauls.SOLDIER
        tokens = tokens_paid(s, evaluation.p, action)
        option.paid += tokens << hauls.TOKEN
        option.worth -= evaluation.token * float(tokens)
    elif action >= actions.TAKE:
        option.haul = hauls.of_bundle(chosen(action - actions.TAKE))
    elif action >= actions.DONATE:
        option.paid = hauls.of_bundle(SINGLES[action - actions.DONATE])
        option.worth = evaluation.estate.donation
    elif action == actions.DONATE_TOKEN:
        option.paid = 1 << hauls.TOKEN
        option.worth = evaluation.estate.donation - evaluation.token
    elif s.task == steps.RECRUIT:
        option.worth = -evaluation.recruiting()
    option.worth += evaluation.holding(
        option.haul, option.paid, hauls.count(option.haul, hauls.SOLDIER)
    )


def _reward(evaluation: Evaluation, s: Position, option: Option) -> None:
    p, action = evaluation.p, option.action
    gift = s.content.advisors[s.groups[s.cursor].advisor].gift
    given: i64 = 0
    option.haul = evaluation.promised(s, s.cursor + 1)
    if action == actions.TAKE_TOKEN:
        tokens = s.content.advisors[s.groups[s.cursor].advisor].or_tokens
        option.haul += min(tokens, hauls.MOST) << hauls.TOKEN
    elif action >= actions.TAKE:
        option.haul += hauls.of_bundle(gift.sure + chosen(action - actions.TAKE))
        option.haul += hauls.besides_goods(s.content, gift, p.built)
    elif action != actions.PASS:
        given = SINGLES[action - actions.TRADE]
        option.haul += hauls.of_bundle(ONE_OF_EACH - given)
        option.paid = hauls.of_bundle(given)
    p.pay(given)
    option.worth, option.project = evaluation.harvest(option.haul, evaluation.has_envoy)
    p.gain(given)


def _building(evaluation: Evaluation, s: Position, option: Option) -> None:
    p, second = evaluation.p, s.task == steps.SECOND_BUILD
    site = steps.NOTHING if option.action == actions.PASS else actions.erected(option.action)
    gold, wood, stone = p.gold, p.wood, p.stone
    if site != steps.NOTHING and s.content.sites[site].discounts.vary and not s.extended:
        b = s.content.sites[site]
        planned, real = fixed_price(b, p.built), price(s, p, b)
        gold += planned[0] - real[0]
        wood += planned[1] - real[1]
        stone += planned[2] - real[2]
    option.worth = HOPELESS
    projects = evaluation.plans.projects(evaluation.estate)
    if evaluation.has_envoy and not second:
        projects = projects + evaluation.plans.double_projects(evaluation.estate)
    for project in projects:
        if project.site == site:
            envoy = project.second != steps.NOTHING or (second and site != steps.NOTHING)
            worth = evaluation.project(project, gold, wood, stone, 0)
            worth -= evaluation.envoy if envoy else 0.0
            if worth > option.worth:
                option.worth, option.project, option.spends_envoy = worth, project, envoy
