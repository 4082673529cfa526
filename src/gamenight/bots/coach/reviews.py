"""A finished game's costliest decisions."""

from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

from gamenight.bots.coach.reasons import why
from gamenight.bots.coach.turns import CLOSE, Judged, plan, quick, suggestion, whole_turn
from gamenight.bots.search import Gap, search, trials
from gamenight.core.errors import IllegalMove
from gamenight.core.formats.records import Record
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.state import State
from gamenight.core.secret_moves import before_secret_moves

SCREEN_ROUNDS = 24
SUSPECTS = 6
CONFIRM_ROUNDS = 600
CONFIRM_ERRORS = 4.0
"""Noise passes this many standard errors about once in 30,000 tries."""
MISTAKES_PER_SEAT = 3


class Mistake(NamedTuple):
    """A decision that cost a seat. `move` counts the record's moves from 1."""

    move: int
    seat: int
    played: Judged
    better: Judged

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


def review(
    record: Record, advance: Callable[[], object] = lambda: None, only: int | None = None
) -> list[dict[str, Any]]:
    """The record's mistakes as JSON-ready data: everyone's, or `only` one seat's.

    `advance` is called once for each move.
    """
    rng = seeded(record.seed, "review")
    mistakes = _mistakes(record, advance, only, rng)
    explained = (_explained(_faced(record, each.move), each, rng) for each in mistakes)
    return [each for each in explained if each]


def _explained(state: State, mistake: Mistake, rng: Rng) -> dict[str, Any] | None:
    """The move that was made gets the best continuation too, so that it alone is on trial.

    If it then does better further on, it was no mistake.
    """
    move, seat, played, better = mistake
    world = state.sample(seat, rng.fork())
    turn, other = (whole_turn(world, seat, each.action, rng) for each in (better, played))
    reason = why(world, seat, turn, other, (better.chance, played.chance), rng)
    if reason.disputed:
        return None
    return {
        "move": move,
        "seat": seat,
        "played": suggestion(world, seat, played),
        "better": plan(world, seat, turn, better.chance),
        "why": reason.text,
    }


def _mistakes(
    record: Record, advance: Callable[[], object], only: int | None, rng: Rng
) -> list[Mistake]:
    """Each seat's costliest decisions, judged on what it knew then, in the order played.

    A quick search picks suspects. As picking favours lucky estimates, each is then measured
    again on fresh worlds, and counts only if its cost stands well clear of the noise.
    """
    suspects, gone = [], record.resignations()
    for move in range(1, len(record.steps)):
        mover = record.steps[move].seat or 0
        if only in (None, mover) and move <= gone.get(mover, move):  # and not a stand-in's
            suspects += _screen(record, move, rng)
        advance()
    found: list[Mistake] = []
    for seat in range(record.state.players):
        worst = sorted((s for s in suspects if s.seat == seat), key=lambda s: -s.cost)[:SUSPECTS]
        confirmed = []
        for move, _, played, better in worst:
            state = _faced(record, move)
            again, error = _measure(
                state, move, seat, played.action, better.action, CONFIRM_ROUNDS, rng
            )
            if again.cost >= max(CLOSE, CONFIRM_ERRORS * error):
                confirmed.append(again)
        found += sorted(confirmed, key=lambda m: -m.cost)[:MISTAKES_PER_SEAT]
    return sorted(found)


def _faced(record: Record, move: int) -> State:
    """The decision as a second try at it has it, so that the two give the same chances."""
    return before_secret_moves(record.steps[:move], record.steps[move].seat or 0)


def _screen(record: Record, move: int, rng: Rng) -> list[Mistake]:
    step = record.steps[move]
    seat, strategy = step.seat or 0, step.state.game.strategy
    if len(record.steps[move - 1].state.legal(seat)) < 2:
        return []
    try:
        state = _faced(record, move)
        played = state.parse_action(step.move, seat)
    except IllegalMove:  # a rule has been corrected since
        return []
    if strategy.mixed(state, seat):  # a bluff is no mistake
        return []
    world = state.sample(seat, rng.fork())
    best = search(world, seat, strategy, quick(), rng)[0].action
    return (
        [] if best == played else [_measure(state, move, seat, played, best, SCREEN_ROUNDS, rng)[0]]
    )


def _measure(
    state: State, move: int, seat: int, played: int, better: int, rounds: int, rng: Rng
) -> tuple[Mistake, float]:
    """Both moves on the same worlds, and the standard error of their difference."""
    ours, theirs = trials(state, seat, [played, better], state.game.strategy, rounds, rng)
    judged = Judged(played, fmean(ours)), Judged(better, fmean(theirs))
    return Mistake(move, seat, *judged), Gap(theirs, ours).error
