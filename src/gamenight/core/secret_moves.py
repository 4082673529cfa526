"""What a move reveals. Some, such as a bid, stay hidden until a simultaneous step ends."""

from collections.abc import Sequence

from gamenight.core.formats.records import Step
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State

WORLDS = 24
"""A hidden coin flip slips through this many resamples once in 16 million times."""


def drew(before: State, after: State, reseed: str | None = None) -> bool:
    chance = seeded(reseed) if reseed else before.rng
    return (chance.key, chance.drawn) != (after.rng.key, after.rng.drawn)


def shows_nothing(before: State, after: State, seat: int, action: int) -> bool:
    """Whether a move drew no chance, and looks the same to its seat whatever is hidden."""
    if drew(before, after):
        return False
    seen = after.view(seat)
    for seed in range(WORLDS):
        world = before.resample(seat, seed)
        world.apply(seat, action)
        if world.view(seat) != seen:
            return False
    return True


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
