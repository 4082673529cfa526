"""Advice on the decision at hand."""

from collections.abc import Callable
from statistics import fmean
from typing import Any

from gamenight.bots.coach.reasons import why
from gamenight.bots.coach.turns import Judged, after, plan, whole_turn
from gamenight.bots.search import search, trials
from gamenight.core.messages import say
from gamenight.core.rng import Rng, fresh_seed, seeded
from gamenight.core.rules.state import State
from gamenight.core.strategy import Budget, Strategy

SUGGESTIONS = 3
RUNNERS_UP = 5
LONE_ROUNDS = 192
"""For the chance of a move that the search took without trying any other."""
AT_A_TIME = 8
LATER_STEP = 0.06
EXPLAINING = 0.6
"""Both are shares of the time that the first move gets."""


def advise(state: State, seat: int, seconds: float) -> list[Judged]:
    """The best few moves and the seat's chance of winning after each, the suggestion first."""
    rng, strategy = seeded(fresh_seed(), "hint"), state.game.strategy
    world = state.sample(seat, rng.fork())
    advice = search(world, seat, strategy, Budget(0, seconds), rng)[:SUGGESTIONS]
    if advice[0].chance >= 0:
        chances = _in_order([each.chance for each in advice])
        return [Judged(each.action, chance) for each, chance in zip(advice, chances, strict=True)]
    values: list[float] = []
    budget = Budget(0, seconds)
    while not values or (len(values) < LONE_ROUNDS and budget.used() < 1):
        values += trials(world, seat, [advice[0].action], strategy, AT_A_TIME, rng)[0]
    return [Judged(advice[0].action, fmean(values))]


def _in_order(chances: list[float]) -> list[float]:
    """The nearest chances that never rise down the list (isotonic regression).

    The search ranks a move below one that scored less only if it takes the lead for luck, so both
    get their mean.
    """
    pools: list[list[float]] = []
    for chance in chances:
        pools.append([chance])
        while len(pools) > 1 and fmean(pools[-2]) < fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]


def hint(state: State, seat: int, seconds: float) -> dict[str, Any]:
    """The best few turns, and why the first is, as JSON-ready data."""
    rng = seeded(fresh_seed(), "hint")
    world = state.sample(seat, rng.fork())

    def turn_from(action: int) -> list[int]:
        return whole_turn(world, seat, action, rng, lambda: Budget(0, LATER_STEP * seconds))

    distinct: dict[object, tuple[list[int], float]] = {}
    for action, chance in advise(world, seat, seconds):
        turn = turn_from(action)  # the same steps in another order are no second choice
        ending = (*sorted(turn), after(world, seat, turn).observation(seat))
        distinct.setdefault(ending, (turn, chance))
    (best, chance), *rest = distinct.values()
    if len(world.legal(seat)) == 1:
        reason: str = say("why-only")
    elif world.game.strategy.mixed(world, seat):
        reason = say("why-mixed")
    else:
        other = rest[0][0] if rest else _runner_up(world, seat, best, turn_from, rng)
        shown = (chance, rest[0][1]) if rest else None
        reason = why(world, seat, best, other, shown, rng, EXPLAINING * seconds).text
    return {
        "moves": [plan(world, seat, *each) for each in distinct.values()],
        "why": reason,
        "note": say("hint-note") if world.players > 1 else "",
    }


def _runner_up(
    world: State, seat: int, best: list[int], turn_from: Callable[[int], list[int]], rng: Rng
) -> list[int]:
    """Where the search named no second move: the best-looking that is no detour to the first."""
    strategy: Strategy = world.game.strategy
    guess = world.sample(seat, rng.fork())

    def looks(action: int) -> float:
        made = after(guess, seat, [action])
        return (strategy.outcome if made.is_over else strategy.evaluate)(made)[seat]

    others = sorted(set(world.legal(seat)) - {best[0]}, key=looks, reverse=True)
    turns = map(turn_from, others[:RUNNERS_UP])
    return next((turn for turn in turns if not set(best) <= set(turn)), None) or turn_from(
        others[0]
    )
