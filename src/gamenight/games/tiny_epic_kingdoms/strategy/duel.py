"""War bids for `hard`: value every pair of bids, solve that game, and draw from the solution.

It never looks at the rival's die, which in a resampled world is only a guess.
"""

from typing import Final

from gamenight.games.tiny_epic_kingdoms.engine.actions import BID
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.tables import NO_BID
from gamenight.games.tiny_epic_kingdoms.strategy.bidding import useful_bids
from gamenight.sdk import Advice, Budget, Rng, Strategy, bit

ITERATIONS: Final = 300
MAX_SWEEPS: Final = 200
RARE: Final = 0.005
"""Bids with a smaller share are left over from solving, and are never played."""

Matrix = list[list[float]]


def duel(s: Position, seat: int, strategy: Strategy, budget: Budget, rng: Rng) -> list[Advice]:
    rival = s.responder + s.defender - seat
    ours = useful_bids(s, seat)
    theirs = useful_bids(s, rival)
    if len(ours) == 1:
        return [Advice(BID + ours[0], -1.0)]
    mine = [[0.0] * len(theirs) for _ in ours]
    yours = [[0.0] * len(ours) for _ in theirs]
    sweeps = 0
    while sweeps == 0 or (sweeps < MAX_SWEEPS and budget.used() * (sweeps + 1) < sweeps):
        # The first sweep stops when the turn does: it is quick, and nearly free of noise.
        last_stage = strategy.stage(s) + (1 if sweeps == 0 else strategy.horizon(s))
        chance = rng.fork()
        choices = rng.fork()
        for i in range(len(ours)):
            for j in range(len(theirs)):
                world = _unset(s, chance.copy())
                world.step(seat, BID + ours[i])
                world.step(rival, BID + theirs[j])
                values = _play_on(world, strategy, last_stage, choices.copy())
                mine[i][j] += values[seat]
                yours[j][i] += values[rival]
        budget.spend(len(ours) * len(theirs))
        sweeps += 1
    mix, reply = equilibrium(mine, yours)
    chances = [value / sweeps for value in _against(mine, reply)]
    first = rng.weighted([share if share >= RARE else 0.0 for share in mix])
    rest = sorted([(-chances[i], i) for i in range(len(ours)) if i != first])
    return [Advice(BID + ours[i], chances[i]) for i in [first, *[i for _, i in rest]]]


def _unset(s: Position, chance: Rng) -> Position:
    """A copy in which neither die is set."""
    world = s.copy()
    assert isinstance(world, Position)
    world.rng = chance
    world.attack_bid = NO_BID
    world.defence_bid = NO_BID
    world.movers = bit(s.responder) | bit(s.defender)
    return world


def _play_on(world: Position, strategy: Strategy, last_stage: int, rng: Rng) -> list[float]:
    while world.movers != 0 and strategy.stage(world) < last_stage:
        seat = world.first_mover()
        world.step(seat, strategy.probe(world, seat, rng))
    return strategy.evaluate(world) if world.movers != 0 else strategy.outcome(world)


def equilibrium(mine: Matrix, yours: Matrix) -> tuple[list[float], list[float]]:
    """Both sides' average mixes under regret matching+. Each matrix has its owner's rows."""
    my_regrets = [0.0] * len(mine)
    your_regrets = [0.0] * len(yours)
    my_total = [0.0] * len(mine)
    your_total = [0.0] * len(yours)
    for turn in range(1, ITERATIONS + 1):
        _learn(my_regrets, _against(mine, _shares(your_regrets)), my_total, turn)
        _learn(your_regrets, _against(yours, _shares(my_regrets)), your_total, turn)
    return _shares(my_total), _shares(your_total)


def _learn(regrets: list[float], values: list[float], total: list[float], weight: int) -> None:
    mix = _shares(regrets)
    expected = _dot(mix, values)
    for i in range(len(mix)):
        regrets[i] = max(0.0, regrets[i] + values[i] - expected)
        total[i] += weight * mix[i]


def _against(matrix: Matrix, mix: list[float]) -> list[float]:
    return [_dot(row, mix) for row in matrix]


def _dot(one: list[float], other: list[float]) -> float:
    total = 0.0
    for i in range(len(one)):
        total += one[i] * other[i]
    return total


def _shares(weights: list[float]) -> list[float]:
    whole = 0.0
    for weight in weights:
        whole += weight
    return [weight / whole if whole > 0 else 1 / len(weights) for weight in weights]
