"""Plays a position out twice on the same dice: taking a thing, and going without it."""

from collections.abc import Collection
from typing import NamedTuple

from gamenight.core.presenting.presenter import Fact
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State
from gamenight.lab.experiments.bans import as_if_banned
from gamenight.lab.runs.games import Run, rounds_of


class Branch(NamedTuple):
    end: Result
    rounds: int


def fork(
    run: Run, number: int, state: State, seat: int, taking: Collection[int], thing: Fact
) -> tuple[float, int]:
    """What the seat gains, in wins and in score, by one of these moves over its best other.

    In the other branch those moves stay closed to it, or it would often just take the thing next.
    The dice are new ones, since those of the game itself had a hand in choosing this position.
    """
    took, went = (
        play_on(run, number, state, seat, taking, takes, thing.value, thing).end
        for takes in (True, False)
    )
    return took.win_of(seat) - went.win_of(seat), took.scores[seat] - went.scores[seat]


def play_on(
    run: Run,
    number: int,
    state: State,
    seat: int,
    taking: Collection[int],
    takes: bool,
    name: str,
    thing: Fact | None = None,
) -> Branch:
    """One branch. The same `name` gives the same dice.

    Given the `thing`, a seat that goes without it knows that it must.
    """
    seed = f"{run.seed}/{number}/{name}"
    world, players, rng = state.copy(), run.seat_players(number), seeded(seed, "fork")
    world.rng, moves = seeded(seed), 0
    if takes:
        world.apply(
            seat, best_among(world, seat, [m for m in world.legal(seat) if m in taking], rng)
        )
    shown = as_if_banned(state, seat, thing, taking) if thing and not takes else None
    while not world.is_over:
        mover = world.to_act[0]
        seen = shown(world) if shown and mover == seat and len(world.moves(seat)) > 1 else world
        action = players[mover].choose(seen if seen.legal(mover) else world, mover)
        if not takes and mover == seat and (action in taking or action not in world.moves(seat)):
            others = [move for move in world.legal(seat) if move not in taking]
            action = best_among(world, seat, others or [action], rng)
        world.apply(mover, action)
        moves += 1
    return Branch(world.result(), rounds_of(world, moves))


def best_among(state: State, seat: int, moves: list[int], rng: Rng) -> int:
    """What `normal` would play if it had only these; failing that, what it evaluates highest."""
    if len(moves) == 1:
        return moves[0]
    strategy, world = state.game.strategy, state.sample(seat, rng.fork())
    limited = world.copy()
    limited.offer(seat, sorted(moves))
    limited.movers = world.movers
    if (action := strategy.normal(limited, seat, rng)) in moves:
        return int(action)

    def worth(move: int) -> tuple[float, int]:
        after = world.copy()
        after.step(seat, move)
        chances = strategy.outcome(after) if after.is_over else strategy.evaluate(after)
        return chances[seat], rng.byte()

    return max(moves, key=worth)
