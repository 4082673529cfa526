"""Moves that stay hidden until a simultaneous step ends, such as a bid."""

from collections.abc import Sequence

from gamenight.core.formats.records import Step
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State


def drew(before: State, after: State, reseed: str | None = None) -> bool:
    chance = seeded(reseed) if reseed else before.rng
    return (chance.key, chance.drawn) != (after.rng.key, after.rng.drawn)


def unseen(before: State, after: State, reseed: str | None = None) -> bool:
    """Whether a move stayed inside a simultaneous step, where others cannot act on it."""
    if drew(before, after, reseed):
        return False
    if before.movers == after.movers:
        return bool(before.view(None) == after.view(None))
    return set() < set(after.to_act) < set(before.to_act)


def before_secret_moves(steps: Sequence[Step], seat: int) -> State:
    """The last position without rivals' secret moves, which resampling would make at random."""
    start = len(steps) - 1
    while start > 0 and unseen(steps[start - 1].state, steps[start].state, steps[start].reseed):
        start -= 1
    later = steps[start + 1 :]
    if all(step.seat == seat for step in later):
        return steps[-1].state
    state = steps[start].state.copy()
    for step in later:
        if step.seat == seat:
            state.apply(seat, state.parse_action(step.move, seat))
    return state
