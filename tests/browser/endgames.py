"""Finds the last few moves of a duel that the first seat throws away, under any rules."""

from statistics import fmean
from typing import NamedTuple

from gamenight.bots.levels import make_bot
from gamenight.bots.search import trials
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State

SHORTEST, LONGEST = 4, 16
"""A review costs by the move, so a longer endgame is taken only as the seeds go by."""
BLUNDER = 0.3
"""The chance of winning that it costs at least, so that no review can miss it."""
ROUNDS = 48
TRIED = 3
"""How many of a position's moves are tried as the blunder."""


class Endgame(NamedTuple):
    start: State
    moves: list[tuple[int, str]]
    """Each seat and move to the end. The first is the blunder, and it is not the last."""
    end: State


def thrown_away(game):
    for seed in range(500):
        steps = _play_out(end := game.new(2, seed), 2000)
        if not end.is_over or 0 not in end.result().winners:
            continue
        most = min(LONGEST, SHORTEST + seed // 2)
        for start, seat, good in reversed(steps[-most:]):
            if seat == 0 and (found := _spoil(start, good, most)):
                return found
    raise AssertionError(f"no duel of {game.name} could be thrown away at its end")


def _spoil(start, good, most):
    strategy = start.game.strategy
    for bad in start.legal(0)[-TRIED:]:
        end = start.copy()
        end.apply(0, bad)
        rest = _play_out(end, most - 1)
        if rest and end.is_over and end.result().winners == (1,) and not strategy.mixed(start, 0):
            best, worst = trials(start, 0, [good, bad], strategy, ROUNDS, seeded("endgame"))
            if fmean(best) - fmean(worst) > BLUNDER:
                steps = [(start, 0, bad), *rest]
                return Endgame(start, [(seat, at.action_name(a)) for at, seat, a in steps], end)
    return None


def _play_out(state, most):
    """Lets bots move on the state. Gives each position, and who did what there."""
    bot, steps = make_bot("normal", seed=0), []
    while state.to_act and len(steps) < most:
        seat = state.to_act[0]
        steps.append((state.copy(), seat, action := bot.choose(state, seat)))
        state.apply(seat, action)
    return steps
