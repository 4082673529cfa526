"""Why one turn is better than another, in a sentence.

Both are played out on the same resampled worlds with the same dice, and the game's measures are
read where each play-out stops. Of those that clearly differ in the better turn's favour, the
sentence gives the one that accounts for most of the difference in winning chance. If none
does, though the turns are not close, they are played out again to the end of the game.
"""

from collections.abc import Sequence
from statistics import fmean, linear_regression
from time import perf_counter
from typing import NamedTuple

from gamenight.bots.coach.turns import after, label
from gamenight.bots.search import Gap
from gamenight.core.presenting.forecast import Forecast, Measure, never, to_the_end
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

FEWEST_ROUNDS = 24
MOST_ROUNDS = 2500
MOVES = 30_000
"""Play-outs stop after so many moves in all, unless they are given a time."""
CLEAR = 4.0
"""Standard errors: among thirty measures, noise passes this about once in 1,000 tries."""
SMALLEST_SHARE = 0.05
SMALLEST_AMOUNT = 0.2
SMALLEST_TOTAL = 0.5
CLOSE = 0.02
"""Moves are called close if their chances of winning differ by less."""
DECIDED = 0.005


class Outcomes(NamedTuple):
    """For one turn, a number from each play-out: the seat's chance, and each measure."""

    chances: list[float]
    readings: list[list[float]]


def why(
    state: State,
    seat: int,
    better: Sequence[int],
    other: Sequence[int],
    lead: float | None,
    rng: Rng,
    seconds: float | None = None,
) -> str:
    """`lead` is the difference between the chances that the reader is shown, if both are."""
    presenter, turns = state.game.presenter, (better, other)
    forecast: Forecast = presenter.forecast(state, seat)
    ours, theirs = _play_out(state, seat, turns, forecast, rng, seconds)
    gap, rival = Gap(ours.chances, theirs.chances), f"“{label(state, seat, other[0])}”"
    if len(ours.chances) < FEWEST_ROUNDS:
        return f"There was too little time to play this out against {rival}, and so to say why."
    if gap.mean < -2 * gap.error:
        return f"The search prefers this to {rival}, but the play-outs do not: they may be close."
    close = (gap.mean if lead is None else lead) < CLOSE
    begun = after(state.sample(seat, rng.fork()), seat, better)
    found = _best_reason(forecast, ours, theirs, begun)
    if not found and not close and forecast.reached is not never:
        whole = to_the_end(seat)
        found = _best_reason(whole, *_play_out(state, seat, turns, whole, rng, seconds), begun)
    if found:
        return f"{'It is close, but compared' if close else 'Compared'} with {rival}, {found}."
    if not close:
        return f"This rates above {rival}, but no one thing in the play-outs clearly explains it."
    if not DECIDED < fmean(ours.chances + theirs.chances) < 1 - DECIDED:
        return f"The game looks decided, whether you choose this or {rival}."
    return f"This and {rival} are close: the play-outs give no clear reason to prefer it."


def _play_out(
    state: State,
    seat: int,
    turns: tuple[Sequence[int], Sequence[int]],
    forecast: Forecast,
    rng: Rng,
    seconds: float | None,
) -> tuple[Outcomes, Outcomes]:
    strategy: Strategy = state.game.strategy
    measures, started = [*forecast.measures, *forecast.totals], perf_counter()
    found = Outcomes([], [[] for _ in measures]), Outcomes([], [[] for _ in measures])
    made = 0
    for _ in range(MOST_ROUNDS):
        start, choices = state.sample(seat, rng.fork()), rng.fork()
        for turn, outcomes in zip(turns, found, strict=True):
            world, picks = after(start, seat, turn), choices.copy()
            while not world.is_over and not forecast.reached(world):
                mover = world.first_mover()
                moves = world.moves(mover)
                move = moves[0] if len(moves) == 1 else strategy.playout(world, mover, picks)
                world.step(mover, move)
                made += 1
            judge = strategy.outcome if world.is_over else strategy.evaluate
            outcomes.chances.append(judge(world)[seat])
            for measure, readings in zip(measures, outcomes.readings, strict=True):
                readings.append(float(measure.read(world)))
        if (made > MOVES) if seconds is None else (perf_counter() - started > seconds):
            break
    return found


def _best_reason(forecast: Forecast, ours: Outcomes, theirs: Outcomes, begun: State) -> str | None:
    """What the turn has already done once it has `begun` only repeats it, so that comes last."""
    reasons = []
    for i, measure in enumerate([*forecast.measures, *forecast.totals]):
        mine, others = ours.readings[i], theirs.readings[i]
        specific = i < len(forecast.measures)
        if _is_clear(measure, mine, others, SMALLEST_AMOUNT if specific else SMALLEST_TOTAL):
            slope = linear_regression(mine + others, ours.chances + theirs.chances).slope
            effect = slope * Gap(mine, others).mean
            happens = specific and measure.good and not measure.is_amount
            obvious = happens and not begun.is_over and measure.read(begun)
            if effect > 0:
                reasons.append((not obvious, specific, effect, _worded(measure, mine, others)))
    return max(reasons)[-1] if reasons else None


def _is_clear(measure: Measure, ours: list[float], theirs: list[float], least: float) -> bool:
    gap = Gap(ours, theirs) if measure.good else Gap(theirs, ours)
    smallest = least if measure.is_amount else SMALLEST_SHARE
    return len(ours) >= FEWEST_ROUNDS and gap.mean >= max(smallest, CLEAR * gap.error)


def _worded(measure: Measure, ours: list[float], theirs: list[float]) -> str:
    if not measure.is_amount:
        return f"{measure.words} {fmean(ours):.0%} of the time instead of {fmean(theirs):.0%}"
    clause = measure.words.replace("#", f"{fmean(ours):z.1f}")
    return f"{clause} on average instead of {fmean(theirs):z.1f}"
