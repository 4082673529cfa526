"""Helps people play better: hints during a game, and a review after it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gamenight.bots.search import Gap, search, trials
from gamenight.core.errors import IllegalMove
from gamenight.core.formats.records import Record
from gamenight.core.rng import Rng, fresh_seed, seeded
from gamenight.core.rules.state import State
from gamenight.core.strategy import Budget, Strategy

SUGGESTIONS = 3
CHART_WORLDS = 6
SCREEN_SIMULATIONS = 150
SCREEN_ROUNDS = 24
SUSPECTS = 6
CONFIRM_ROUNDS = 600
CONFIRM_ERRORS = 4.0
"""Noise passes this many standard errors about once in 30,000 tries."""
SMALLEST_MISTAKE = 0.02
MISTAKES_PER_SEAT = 3


class Judged(NamedTuple):
    action: int
    chance: float


class Mistake(NamedTuple):
    """A decision that cost a seat. `move` counts the record's moves from 1."""

    move: int
    seat: int
    played: Judged
    better: Judged

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


def advise(state: State, seat: int, seconds: float) -> list[Judged]:
    """The best few moves and the seat's chance of winning after each, the suggestion first."""
    rng, strategy = seeded(fresh_seed(), "hint"), state.game.strategy
    world = state.sample(seat, rng.fork())
    advice = search(world, seat, strategy, Budget(0, seconds), rng)[:SUGGESTIONS]
    if advice[0].chance >= 0:
        return [Judged(each.action, each.chance) for each in advice]
    values = trials(world, seat, [advice[0].action], strategy, 8 * SCREEN_ROUNDS, rng)
    return [Judged(advice[0].action, _mean(values[0]))]


def chances(record: Record) -> list[list[float]]:
    """Each seat's chance of winning at every position, on what a spectator knew."""
    return [[round(chance, 3) for chance in _outlook(step.state)] for step in record.steps]


def _outlook(state: State) -> list[float]:
    """Every position gets the same guesses at its secrets, so that they put no noise in a chart."""
    strategy: Strategy = state.game.strategy
    if state.is_over:
        return strategy.outcome(state)
    guesses = [strategy.evaluate(state.resample(None, seed)) for seed in range(CHART_WORLDS)]
    return [_mean(list(seat)) for seat in zip(*guesses, strict=True)]


def suggestion(state: State, seat: int, judged: Judged) -> dict[str, Any]:
    """A judged move as JSON-ready data."""
    label = state.game.presenter.describe(state, seat, judged.action)["label"]
    name = state.action_name(judged.action)
    return {"name": name, "label": label, "chance": round(judged.chance, 3)}


def review(record: Record, advance: Callable[[], object] = lambda: None) -> list[dict[str, Any]]:
    """The record's mistakes as JSON-ready data. `advance` is called once for each move."""
    return [
        {
            "move": move,
            "seat": seat,
            "played": suggestion(record.steps[move - 1].state, seat, played),
            "better": suggestion(record.steps[move - 1].state, seat, better),
        }
        for move, seat, played, better in _mistakes(record, advance)
    ]


def _mistakes(record: Record, advance: Callable[[], object]) -> list[Mistake]:
    """Each seat's costliest decisions, judged on what it knew then, in the order played.

    A quick search picks suspects. As picking favours lucky estimates, each is then measured
    again on fresh worlds, and counts only if its cost stands well clear of the noise.
    """
    rng = seeded(record.seed, "review")
    suspects = []
    for move in range(1, len(record.steps)):
        suspects += _screen(record, move, rng)
        advance()
    found: list[Mistake] = []
    for seat in range(record.state.players):
        worst = sorted((s for s in suspects if s.seat == seat), key=lambda s: -s.cost)[:SUSPECTS]
        confirmed = []
        for move, _, played, better in worst:
            state = record.steps[move - 1].state
            again, error = _measure(
                state, move, seat, played.action, better.action, CONFIRM_ROUNDS, rng
            )
            if again.cost >= max(SMALLEST_MISTAKE, CONFIRM_ERRORS * error):
                confirmed.append(again)
        found += sorted(confirmed, key=lambda m: -m.cost)[:MISTAKES_PER_SEAT]
    return sorted(found)


def _screen(record: Record, move: int, rng: Rng) -> list[Mistake]:
    state, step = record.steps[move - 1].state, record.steps[move]
    seat, strategy = step.seat or 0, state.game.strategy
    if len(state.legal(seat)) < 2 or strategy.mixed(state, seat):  # a bluff is no mistake
        return []
    try:
        played = state.parse_action(step.move, seat)
    except IllegalMove:  # a rule has been corrected since
        return []
    world = state.sample(seat, rng.fork())
    best = search(world, seat, strategy, Budget(SCREEN_SIMULATIONS, 0), rng)[0].action
    return (
        [] if best == played else [_measure(state, move, seat, played, best, SCREEN_ROUNDS, rng)[0]]
    )


def _measure(
    state: State, move: int, seat: int, played: int, better: int, rounds: int, rng: Rng
) -> tuple[Mistake, float]:
    """Both moves on the same worlds, and the standard error of their difference."""
    ours, theirs = trials(state, seat, [played, better], state.game.strategy, rounds, rng)
    judged = Judged(played, _mean(ours)), Judged(better, _mean(theirs))
    return Mistake(move, seat, *judged), Gap(theirs, ours).error


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)
