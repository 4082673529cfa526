"""What the network sees of a plan, beyond the evaluator's estimate."""

from math import sqrt

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import grid
from gamenight.games.tiny_towns.engine.cards import MONUMENT, RESOURCES
from gamenight.games.tiny_towns.engine.content import NO_CARD
from gamenight.games.tiny_towns.engine.grid import beside, count, first_group
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.strategy.evaluation import Plan
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.policy_features import PolicyFeatures
from gamenight.games.tiny_towns.strategy.promise import hope_of
from gamenight.sdk import Choice, Input, bit


def inputs(features: PolicyFeatures, town: Town) -> list[Input]:
    """One for each of the numbers that `traits` gives."""
    found = features.traits.copy()
    for colour in range(_colours(town)):
        card = town.card(colour).number
        found += [features.builds[card], features.repeats[card], features.begun[card]]
    return found + features.coins


def tell_differences(
    choice: Choice, what: list[Input], ours: list[float], others: list[float]
) -> None:
    for i in range(len(what)):
        choice.fact(what[i], ours[i] - others[i])


def traits(plan: Plan, taste: Taste, say: float, coming: i64) -> list[float]:
    """`say` is the share of the cubes that the player names, and `coming` the likely next ones."""
    town = plan.town
    empty, free = town.empty(), grid.ALL & ~town.built
    hope = hope_of(count(free), taste) if empty != 0 else 0.0
    built = float(count(town.built))
    alive = float(empty != 0)
    slack = count(empty) - plan.nearest if empty != 0 else grid.SQUARES
    dumps = count(empty & ~plan.awaited)
    foreseen = _share(plan.welcome, coming)
    values = [
        plan.layout.score / 3,
        1.0 - alive,
        built,
        built * hope,
        built * say,
        float(count(town.filled)) / 2,
        float(count(plan.strays)),
        float(count(plan.dead)),
        float(count(plan.strays & grid.CENTRE)),
        hope * float(count(town.filled & grid.CENTRE)),
        hope * float(count(town.built & grid.CENTRE)),
        hope * float(count(town.built & grid.CORNERS)),
        float(count(empty & ~beside(empty))),
        alive * float(count(beside(town.built) & free)) / 2,
        alive * float(_largest_patch(free & ~plan.strays)) / 2,
        alive * sqrt(float(len(plan.layout.open.lays))) / 2,
        alive * float(count(plan.colours & ~bit(MONUMENT))) / 2,
        hope * float(plan.colours >> MONUMENT),
        float(count(plan.begun)),
        alive * float(min(plan.nearest, 4)),
        float(slack <= 0),
        float(slack == 1),
        float(slack == 2),
        float(min(dumps, 4)) / 2,
        alive * float(dumps == 0),
        float(count(plan.welcome)),
        float(count(plan.finishing)),
        foreseen,
        _share(plan.finishing, coming),
        alive * (1.0 - foreseen) * 2 / float(1 + dumps * dumps),
    ]
    for resource in range(i64(RESOURCES)):
        values.append(float(plan.welcome >> resource & 1))
    for colour in range(_colours(town)):
        n = float(count(town.of(colour)))
        begun = taste.odds[plan.missing(colour)] if plan.begun >> colour & 1 != 0 else 0.0
        values.append(hope * (n + begun))
        values.append(hope * n * (n - 1 + 2 * begun) / 4)
        values.append(2 * begun)
    if town.content.has_coins:
        values += [hope * float(town.coins()), (1 - hope) * float(town.coins())]
    return values


def _colours(town: Town) -> i64:
    return MONUMENT if town.monument is NO_CARD else MONUMENT + 1


def _share(resources: i64, coming: i64) -> float:
    return float(count(resources & coming)) / float(count(coming)) if coming != 0 else 0.0


def _largest_patch(squares: i64) -> i64:
    largest: i64 = 0
    while squares != 0:
        patch = first_group(squares)
        largest = max(largest, count(patch))
        squares &= ~patch
    return largest
