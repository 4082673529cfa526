"""Why one turn is better than another, in a sentence.

The chances that the reader is shown give the verdict: better, or close. For the reason, both
turns are played out on the same resampled worlds with the same dice, and the game's measures are
read where each play-out stops. Of those that clearly differ in the better turn's favour, the
sentence gives the one that accounts for most of the difference in winning chance. If none does,
though the turns are not close, it gives what the better one does at once, or else they are played
out again to the end of the game.
"""

from collections.abc import Sequence
from statistics import fmean, linear_regression
from time import perf_counter
from typing import NamedTuple

from gamenight.bots.coach.turns import CLOSE, after, beats, label, percent
from gamenight.bots.search import Gap
from gamenight.core.messages import say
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
OVERTIME = 3
"""Play-outs may take so many times their allowance, if that will bring the fewest rounds."""


class Outcomes(NamedTuple):
    """For one turn, a number from each play-out: the seat's chance, and each measure."""

    chances: list[float]
    readings: list[list[float]]


class Reason(NamedTuple):
    text: str
    disputed: bool
    """The other turn did clearly better in the play-outs."""


def why(
    state: State,
    seat: int,
    better: Sequence[int],
    other: Sequence[int],
    chances: tuple[float, float] | None,
    rng: Rng,
    seconds: float | None = None,
) -> Reason:
    """`chances` are those that the reader is shown for the two turns, if both are."""
    turns, rival = (better, other), label(state, seat, other[0])
    forecast: Forecast = state.game.presenter.forecast(state, seat)
    ours, theirs = _play_out(state, seat, turns, forecast, rng, seconds)
    gap = Gap(ours.chances, theirs.chances) if len(theirs.chances) >= FEWEST_ROUNDS else None
    close = not beats(*chances) if chances else gap is not None and gap.mean < CLOSE
    world = state.sample(seat, rng.fork())
    begun = after(world, seat, better)
    found = _best_reason(forecast, ours, theirs, begun, chances)
    if not found and not chances and gap and gap.mean < CLEAR * gap.error:
        close = True
    if not found and not close:
        found = _plain_to_see(forecast, begun, after(world, seat, other))
    if not found and not close and gap and forecast.reached is not never:
        whole = to_the_end(seat)
        found = _best_reason(whole, *_play_out(state, seat, turns, whole, rng, seconds), begun)
    if found:
        text = say("why-close" if close else "why", rival=rival, reason=found)
    elif not chances and not gap:
        text = say("why-sensible", rival=rival)
    elif not close:
        text = say("why-no-one-thing", rival=rival)
    elif chances and set(map(percent, chances)) in ({0}, {100}):
        text = say("why-decided", rival=rival)
    else:
        text = say("why-equal", rival=rival)
    return Reason(text, gap is not None and gap.mean < -2 * gap.error)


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

    def used() -> float:
        return made / MOVES if seconds is None else (perf_counter() - started) / seconds

    for rounds in range(1, MOST_ROUNDS + 1):
        start, choices = state.sample(seat, rng.fork()), rng.fork()
        for turn, outcomes in zip(turns, found, strict=True):
            world, picks = after(start, seat, turn), choices.copy()
            while not world.is_over and not forecast.reached(world):
                if used() > OVERTIME:
                    return found
                mover = world.first_mover()
                moves = world.moves(mover)
                move = moves[0] if len(moves) == 1 else strategy.playout(world, mover, picks)
                world.step(mover, move)
                made += 1
            judge = strategy.outcome if world.is_over else strategy.evaluate
            outcomes.chances.append(judge(world)[seat])
            for measure, readings in zip(measures, outcomes.readings, strict=True):
                readings.append(float(measure.read(world)))
        if used() > 1 and (rounds >= FEWEST_ROUNDS or used() * FEWEST_ROUNDS / rounds > OVERTIME):
            break
    return found


def _plain_to_see(forecast: Forecast, ours: State, theirs: State) -> str | None:
    for measure in forecast.at_once:
        mine, others = measure.read(ours), measure.read(theirs)
        if mine > others if measure.good else mine < others:
            if not measure.is_amount:
                return measure.words
            return say("reason-at-once", measure=measure.at(mine), other=others)
    return None


def _best_reason(
    forecast: Forecast,
    ours: Outcomes,
    theirs: Outcomes,
    begun: State,
    shown: tuple[float, float] | None = None,
) -> str | None:
    """What the turn has already done once it has `begun` only repeats it, so that comes last.

    Nothing is said that belies the chances that are `shown`.
    """
    if len(theirs.chances) < FEWEST_ROUNDS:
        return None
    reasons = []
    for i, measure in enumerate([*forecast.measures, *forecast.totals]):
        mine, others = ours.readings[i], theirs.readings[i]
        specific = i < len(forecast.measures)
        if _is_clear(measure, mine, others, SMALLEST_AMOUNT if specific else SMALLEST_TOTAL):
            slope = linear_regression(mine + others, ours.chances + theirs.chances).slope
            effect = slope * Gap(mine, others).mean
            happens = specific and measure.good and not measure.is_amount
            obvious = happens and not begun.is_over and measure.read(begun)
            belies = shown and (
                (effect >= SMALLEST_SHARE and not beats(*shown))
                or _too_often(mine, ours.chances, shown[0])
                or _too_often(others, theirs.chances, shown[1])
            )
            if effect > 0 and not belies:
                reasons.append((not obvious, specific, effect, _worded(measure, mine, others)))
    return max(reasons)[-1] if reasons else None


def _too_often(readings: list[float], chances: list[float], shown: float) -> bool:
    """Whether it is a way to win, or to lose, that is clearly likelier than the chance allows."""
    ends = {chance for reading, chance in zip(readings, chances, strict=True) if reading}
    if ends not in ({0}, {1}) or not set(readings) <= {0, 1}:
        return False
    return fmean(readings) - (shown if 1 in ends else 1 - shown) >= SMALLEST_SHARE


def _is_clear(measure: Measure, ours: list[float], theirs: list[float], least: float) -> bool:
    gap = Gap(ours, theirs) if measure.good else Gap(theirs, ours)
    smallest = least if measure.is_amount else SMALLEST_SHARE
    return gap.mean >= max(smallest, CLEAR * gap.error)


def _worded(measure: Measure, ours: list[float], theirs: list[float]) -> str:
    if not measure.is_amount:
        shares = percent(fmean(ours)), percent(fmean(theirs))
        return say("reason-share", measure=measure.words, share=shares[0], other=shares[1])
    mine, other = (say("tenths", n=round(fmean(each), 1) or 0) for each in (ours, theirs))
    return say("reason-average", measure=measure.at(mine), other=other)
