"""One information-set search for every game.

At the root all candidate moves are tried on the same resampled worlds with the same dice,
so that luck cancels out of their differences, and the worse half is dropped at intervals
(sequential halving). Below the root, the quick policy plays on, after a tree if the game has one.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from gamenight.bots.tree import Node, Tree
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Advice, Budget, Strategy

FIRST_LOOK: Final = 48
"""Rounds before the search first asks whether the choice is already plain."""
SURE: Final = 4.0
"""A lead of this many standard errors ends the search early."""
NEGLIGIBLE: Final = 0.0005
EXPLORING: Final = 0.15
RARE: Final = 0.04
"""A mixed choice drops moves with a smaller share: they are left over from exploring."""


@final
class Gap:
    """How much better one move did than another on the same worlds."""

    def __init__(self, ours: list[float], theirs: list[float]) -> None:
        n = min(len(ours), len(theirs))
        total = 0.0
        squares = 0.0
        for i in range(n):
            difference = ours[i] - theirs[i]
            total += difference
            squares += difference * difference
        self.mean = total / n
        self.error = sqrt(max(0.0, squares / n - self.mean * self.mean) / (n - 1)) if n > 1 else 0.1


def search(state: State, seat: int, strategy: Strategy, budget: Budget, rng: Rng) -> list[Advice]:
    """The seat's best moves, the one to play first. `state` is a resampled world."""
    advice = strategy.specialist(state, seat, budget, rng)
    if advice is not None:
        return advice
    actions = strategy.candidates(state, seat)
    tree = Tree(strategy, strategy.stage(state) + strategy.horizon(state))
    if len(actions) == 1:
        return [Advice(actions[0], -1.0)]
    if strategy.mixed(state, seat):
        return _mix(state, seat, actions, tree, budget, rng)
    return _race(state, seat, actions, tree, budget, rng)


def trials(
    state: State, seat: int, actions: list[int], strategy: Strategy, rounds: int, rng: Rng
) -> list[list[float]]:
    """For each action, the seat's value on each of the same fresh worlds."""
    tree = Tree(strategy, strategy.stage(state) + strategy.horizon(state))
    values: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds):
        world = state.sample(seat, rng.fork())
        choices = rng.fork()
        for i in range(len(actions)):
            values[i].append(_try(world, seat, actions[i], tree, choices))
    return values


def _try(world: State, seat: int, action: int, tree: Tree, choices: Rng) -> float:
    branch = world.copy()
    branch.step(seat, action)
    return tree.simulate(branch, choices.copy())[seat]


def _race(
    state: State, seat: int, actions: list[int], tree: Tree, budget: Budget, rng: Rng
) -> list[Advice]:
    values: list[list[float]] = [[] for _ in actions]
    running = list(range(len(actions)))
    dropped: list[int] = []
    trust = tree.strategy.lead_needed()
    phases = (len(actions) - 1).bit_length()
    phase = 1
    look = FIRST_LOOK
    while True:
        world = state.sample(seat, rng.fork())
        choices = rng.fork()
        for i in running:
            values[i].append(_try(world, seat, actions[i], tree, choices))
            budget.spend(1)
            if budget.used() >= 1:
                break
        used = budget.used()
        if used >= 1:
            break
        if used * phases >= phase and len(running) > 2:
            phase += 1
            running = _standings(running, values, trust)
            keep = (len(running) + 1) // 2
            dropped = running[keep:] + dropped
            running = running[:keep]
        if len(values[running[0]]) >= look:
            look += look // 2
            running = _standings(running, values, trust)
            beaten = [i for i in running[1:] if _settled(Gap(values[running[0]], values[i]))]
            dropped = beaten + dropped
            running = [i for i in running if i not in beaten]
            if len(running) == 1:
                break
    order = _standings([i for i in running if values[i]], values, trust) + dropped
    best = values[order[0]]
    chance = sum(best) / len(best)
    return [
        Advice(actions[i], min(1.0, max(0.0, chance - Gap(best, values[i]).mean))) for i in order
    ]


def _settled(gap: Gap) -> bool:
    return gap.mean > SURE * gap.error or abs(gap.mean) + 2 * gap.error < NEGLIGIBLE


def _standings(running: list[int], values: list[list[float]], trust: float) -> list[int]:
    """Best first. To pass the strategy's own favourite, a move must beat the noise."""
    favourite = values[min(running)]
    leads: list[tuple[float, int]] = []
    for i in running:
        gap = Gap(values[i], favourite)
        leads.append((0.0 if values[i] is favourite else trust * gap.error - gap.mean, i))
    return [i for _, i in sorted(leads)]


def _mix(
    state: State, seat: int, actions: list[int], tree: Tree, budget: Budget, rng: Rng
) -> list[Advice]:
    """Regret matching: the sum of the mixes that it plays converges to an equilibrium."""
    root = Node(actions)
    regrets, mix = [0.0] * len(actions), [0.0] * len(actions)
    while root.visits == 0 or budget.used() < 1:
        shares = [regret if regret > 0 else 1e-9 for regret in regrets]
        tried = rng.below(len(shares)) if rng.uniform() < EXPLORING else rng.weighted(shares)
        value = _try(state.sample(seat, rng.fork()), seat, actions[tried], tree, rng.fork())
        whole = sum(shares)
        for i in range(len(actions)):
            mix[i] += shares[i] / whole
            regrets[i] += 0.0 if i == tried else root.mean(i) - value
        root.learn(tried, value)
        budget.spend(1)
    floor = min(RARE * sum(mix), max(mix))
    first = rng.weighted([share if share >= floor else 0.0 for share in mix])
    rest = sorted([(-mix[i], i) for i in range(len(actions)) if i != first])
    return [Advice(actions[i], root.mean(i)) for i in [first, *[i for _, i in rest]]]
