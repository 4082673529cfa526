"""A tree below the search's root, for a game whose play-outs are too random to find a best reply.

A node is what one seat sees at a decision, so a seat's choice can follow the dice that it saw
and never a card that it did not. It chooses by PUCT, with the order of candidates as the prior.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from gamenight.bots.playouts import play_out
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.strategy import Strategy

EXPLORATION: Final = 0.5
MAX_DEPTH: Final = 40


@final
class Node:
    def __init__(self, actions: list[int]) -> None:
        self.actions = actions
        self.visits = 0
        self.total = 0.0
        self.counts = [0] * len(actions)
        self.totals = [0.0] * len(actions)

    def mean(self, i: int) -> float:
        """An action's value, shrunk towards the node's own while it has few visits."""
        return (self.totals[i] + self.total / (self.visits + 1e-9)) / (self.counts[i] + 1)

    def select(self) -> int:
        reach = EXPLORATION * sqrt(self.visits + 1.0)
        scores = [
            self.mean(i) + reach / ((i + 1) * (i + 2) * (self.counts[i] + 1))
            for i in range(len(self.actions))
        ]
        return scores.index(max(scores))

    def learn(self, chosen: int, value: float) -> None:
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

    def simulate(self, world: State, rng: Rng, depth: int = 0) -> list[float]:
        """Walk a world down the tree, play it out, and learn from the values."""
        node = self._node(world) if self.strategy.expand_after > 0 and depth < MAX_DEPTH else None
        if node is not None:
            seat, i = world.first_mover(), node.select()
            if node.actions[i] in world.moves(seat):  # unless the observation left something out
                world.step(seat, node.actions[i])
                values = self.simulate(world, rng, depth + 1)
                node.learn(i, values[seat])
                return values
        return play_out(world, self.strategy, self.last_stage, rng, probing=True)

    def _node(self, world: State) -> Node | None:
        """Of the next real choice, if it is an open one that play-outs have often come by."""
        while world.movers != 0 and self.strategy.stage(world) < self.last_stage:
            seat = world.first_mover()
            moves = world.moves(seat)
            if len(moves) == 1:
                world.step(seat, moves[0])
                continue
            key = bytes(world._observe(seat)) + bytes([seat])
            self.seen[key] = self.seen.get(key, 0) + 1
            ripe = self.seen[key] == self.strategy.expand_after + 1
            if ripe and not self.strategy.mixed(world, seat):
                self.nodes[key] = Node(self.strategy.candidates(world, seat))
            return self.nodes.get(key)
        return None
