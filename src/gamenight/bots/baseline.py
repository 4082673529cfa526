"""Textbook IS-MCTS with random play-outs, as the yardstick that `hard` is measured against.

Single-observer, UCB1 with availability counts (Cowling, Powley and Whitehouse, 2012). It is
compiled like the real search, so equal time is a fair match.
"""

from __future__ import annotations

from math import log, sqrt
from typing import Final, final

from gamenight.bots.playouts import play_at_random
from gamenight.core.rng import Rng
from gamenight.core.rules.state import MAX_PLAYERS, State
from gamenight.core.strategy import Budget, Strategy

EXPLORATION: Final = 0.7


@final
class Branch:
    def __init__(self, seat: int, action: int) -> None:
        self.seat = seat
        self.action = action
        self.visits = 0
        self.available = 1
        self.total = 0.0
        self.children: dict[int, Branch] = {}


def plain_ismcts(state: State, seat: int, strategy: Strategy, budget: Budget, rng: Rng) -> int:
    root = Branch(seat, -1)
    while len(root.children) == 0 or budget.used() < 1:
        world = state.sample(seat, rng.fork())
        path = [_descend(root, world, seat, rng)]
        while world.movers != 0 and path[-1].visits > 0:
            path.append(_descend(path[-1], world, world.first_mover(), rng))
        play_at_random(world, rng)
        values = strategy.outcome(world)
        for branch in path:
            branch.visits += 1
            branch.total += values[branch.seat]
        budget.spend(1)
    return max([(child.visits, child.total, child.action) for child in root.children.values()])[2]


def _descend(parent: Branch, world: State, seat: int, rng: Rng) -> Branch:
    untried: list[int] = []
    best = parent
    best_score = -1.0
    for action in world.moves(seat):
        child = parent.children.get(action * MAX_PLAYERS + seat)
        if child is None:
            untried.append(action)
            continue
        child.available += 1
        score = child.total / child.visits
        score += EXPLORATION * sqrt(log(child.available) / child.visits)
        if score > best_score:
            best = child
            best_score = score
    if untried:
        best = Branch(seat, rng.pick(untried))
        parent.children[best.action * MAX_PLAYERS + seat] = best
    world.step(seat, best.action)
    return best
