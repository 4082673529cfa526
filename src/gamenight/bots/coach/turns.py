"""A move, and the rest of the turn that it begins."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gamenight.bots.search import search
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Budget, Strategy

LONGEST = 24
WORLDS = 12
"""A step is foreseeable if it leaves the seat with the same view in this many worlds."""
QUICK_SIMULATIONS = 150
CLOSE = 0.02
"""Moves are called close if the chances that are shown for them differ by less."""


class Judged(NamedTuple):
    action: int
    chance: float


def percent(chance: float) -> int:
    """As a reader is shown it."""
    return round(100 * chance)


def beats(chance: float, other: float) -> bool:
    return percent(chance) - percent(other) >= 100 * CLOSE


def quick() -> Budget:
    return Budget(QUICK_SIMULATIONS, 0)


def whole_turn(
    state: State, seat: int, first: int, rng: Rng, budget: Callable[[], Budget] = quick
) -> list[int]:
    """`first` and the best moves after it, until chance, a secret or a rival has a say."""
    strategy: Strategy = state.game.strategy
    worlds = [state.sample(seat, rng.fork()) for _ in range(WORLDS)]
    turn = [first]
    while len(turn) < LONGEST and _goes_on(worlds, seat, turn[-1]):
        world = worlds[0].sample(seat, rng.fork())
        if strategy.stage(world) != strategy.stage(state):
            break
        moves = world.legal(seat)
        if len(moves) > 1:
            moves = [search(world, seat, strategy, budget(), rng)[0].action]
        turn.append(moves[0])
    return turn


def _goes_on(worlds: Sequence[State], seat: int, action: int) -> bool:
    """Play the action in every world. Is the seat asked again, having learnt nothing?"""
    for world in worlds:
        drawn = world.rng.drawn
        world.apply(seat, action)
        if world.rng.drawn != drawn or not world.may_move(seat):
            return False
    return len({(world.observation(seat), *world.legal(seat)) for world in worlds}) == 1


def after(world: State, seat: int, turn: Sequence[int]) -> State:
    """A copy with the turn played, or with as much of it as this world allows."""
    world = world.copy()
    for action in turn:
        if action not in world.legal(seat):
            break
        world.step(seat, action)
    return world


def label(state: State, seat: int, action: int) -> str:
    words: str = state.game.presenter.describe(state, seat, action)["label"]
    return words


def suggestion(state: State, seat: int, judged: Judged) -> dict[str, Any]:
    """A judged move as JSON-ready data."""
    return {
        "name": state.action_name(judged.action),
        "label": label(state, seat, judged.action),
        "chance": percent(judged.chance) / 100,
    }


def plan(state: State, seat: int, turn: Sequence[int], chance: float) -> dict[str, Any]:
    """The suggestion of a turn's first move, with all its `steps` as a table would offer them."""
    steps, now = [], state.copy()
    for action in turn:
        described = now.game.presenter.describe(now, seat, action)
        steps.append({**described, "name": now.action_name(action)})
        now.apply(seat, action)
    return suggestion(state, seat, Judged(turn[0], chance)) | {"steps": steps}
