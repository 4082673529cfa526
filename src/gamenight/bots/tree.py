"""The information-set tree that the search grows below its root.

A node is what one seat sees at a decision, so a seat's choice can follow the dice that it
saw and never a card that it did not. Secret simultaneous choices use regret matching, which
mixes; all others use PUCT, with the strategy's order of candidates as the prior.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from gamenight.bots.playouts import play_out
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

EXPLORATION: Final = 0.5
MIXED_EXPLORATION: Final = 0.15
MAX_DEPTH: Final = 40


@final
class Node:
    def __init__(self, seat: int, actions: list[int], mixed: bool) -> None:
        self.seat = seat
        self.actions = actions
        self.mixed = mixed
        self.visits = 0
        self.total = 0.0
        self.counts = [0] * len(actions)
        self.totals = [0.0] * len(actions)
        self.regrets = [0.0] * len(actions)
        self.mix = [0.0] * len(actions)
        """The sum of the mixes played: its shares converge to an equilibrium."""

    def mean(self, i: int) -> float:
        """An action's value, shrunk towards the node's own while it has few visits."""
        return (self.totals[i] + self.total / (self.visits + 1e-9)) / (self.counts[i] + 1)

    def select(self, rng: Rng) -> int:
        if self.mixed:
            return self._by_regret(rng)
        best = 0
        best_score = -1.0
        reach = EXPLORATION * sqrt(self.visits + 1.0)
        for i in range(len(self.actions)):
            score = self.mean(i) + reach / ((i + 1) * (i + 2) * (self.counts[i] + 1))
            if score > best_score:
                best = i
                best_score = score
        return best

    def _by_regret(self, rng: Rng) -> int:
        shares = [regret if regret > 0 else 1e-9 for regret in self.regrets]
        whole = sum(shares)
        for i in range(len(shares)):
            self.mix[i] += shares[i] / whole
        if rng.uniform() < MIXED_EXPLORATION:
            return rng.below(len(shares))
        return rng.weighted(shares)

    def learn(self, chosen: int, value: float) -> None:
        if self.mixed:
            for i in range(len(self.actions)):
                if i != chosen:
                    self.regrets[i] += self.mean(i) - value
        self.visits += 1
        self.total += value
        self.counts[chosen] += 1
        self.totals[chosen] += value


@final
class Tree:
    def __init__(self, strategy: Strategy, last_stage: int) -> None:
        self.strategy = strategy
        self.last_stage = last_stage
        self.nodes: dict[bytes, Node] = {}
        self.seen: dict[bytes, int] = {}

    def simulate(self, world: State, rng: Rng) -> list[float]:
        """Walk a world down the tree, play it out, and learn from the values."""
        path: list[Node] = []
        chosen: list[int] = []
        while self.strategy.expand_after > 0 and world.movers != 0 and len(path) < MAX_DEPTH:
            if self.strategy.stage(world) >= self.last_stage:
                break
            seat = world.first_mover()
            moves = world.moves(seat)
            if len(moves) == 1:
                world.step(seat, moves[0])
                continue
            node = self._node(world, seat)
            if node is None:
                break
            i = node.select(rng)
            if node.actions[i] not in moves:  # the observation left out something that matters
                break
            path.append(node)
            chosen.append(i)
            world.step(seat, node.actions[i])
        values = play_out(world, self.strategy, self.last_stage, rng)
        for depth in range(len(path)):
            path[depth].learn(chosen[depth], values[path[depth].seat])
        return values

    def _node(self, world: State, seat: int) -> Node | None:
        """The seat's node, once the play-outs have come by often enough to fill one."""
        key = bytes(world._observe(seat)) + bytes([seat])
        node = self.nodes.get(key)
        if node is None:
            seen = self.seen.get(key, 0) + 1
            self.seen[key] = seen
            if seen > self.strategy.expand_after:
                actions = self.strategy.candidates(world, seat)
                node = Node(seat, actions, self.strategy.mixed(world, seat))
                self.nodes[key] = node
        return node
