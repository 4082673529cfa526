"""How a seat stands, for judging its chance of winning."""

from math import sqrt
from typing import Final

from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import KEEPING, TAKING
from gamenight.games.tiny_towns.strategy.judge import Judge
from gamenight.games.tiny_towns.strategy.knobs import Taste
from gamenight.games.tiny_towns.strategy.policy import alone, best_plan, unguarded

FEATURES: Final = {"score": 0.8, "hopes": 0.6, "room": 0.0, "free_hand": 0.5}


def features(s: Position, seat: int, taste: Taste) -> list[float]:
    sharpness = sharpness_of(s)
    if s.places[seat]:
        return [sharpness * s.total(seat, seat), 0.0, 0.0, 0.0]
    judge = Judge(taste, s.rival_halls(seat), s.place(seat))
    # As the round began: what a rival has done since is, in a resampled world, a random guess.
    town = unguarded(s.shown[seat] if s.active() > 1 else s.towns[seat])
    if town.step not in (KEEPING, TAKING):
        town = best_plan(judge, town).town
    score = judge.layout(town).score
    room = sharpness * float(empty_squares(town) - 1) if town.empty() else 0.0
    hopes = judge.value(town) - score
    return [sharpness * score, sharpness * hopes, room, room if alone(s) else 0.0]


def sharpness_of(s: Position) -> float:
    """A lead means more as the active towns run out of room."""
    room = 0
    for seat in range(s.players):
        if s.places[seat] == 0:
            room = max(room, empty_squares(s.towns[seat]))
    return 1.0 / sqrt(1.0 + room)
