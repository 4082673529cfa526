"""Playing a world on, inside compiled code."""

from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy


def play_out(
    world: State, strategy: Strategy, last_stage: int, rng: Rng, probing: bool = False
) -> list[float]:
    """Play by the quick policy until the end or `last_stage`; give each seat's value there."""
    left = strategy.reach or -1
    while world.movers != 0:
        if left == 0 or strategy.stage(world) >= last_stage:
            return strategy.evaluate(world)
        left -= 1
        seat = world.first_mover()
        moves = world.moves(seat)
        if len(moves) == 1:
            world.step(seat, moves[0])
        elif probing:
            world.step(seat, strategy.probe(world, seat, rng))
        else:
            world.step(seat, strategy.playout(world, seat, rng))
    return strategy.outcome(world)


def play_at_random(world: State, rng: Rng) -> int:
    """Finish the game with random moves, and count the decisions that had a real choice."""
    choices = 0
    while world.movers != 0:
        seat = world.first_mover()
        moves = world.moves(seat)
        if len(moves) > 1:
            choices += 1
        world.step(seat, rng.pick(moves))
    return choices
