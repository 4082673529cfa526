"""The quick policy: the most appealing tile, then the claims that are worth their price."""

from gamenight.core.rng import Rng
from gamenight.games.the_realm.engine.actions import PASS
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import NO_TILE
from gamenight.games.the_realm.strategy.claiming import best_plan, first_step
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.paving import Paver


def choose(s: Position, seat: int, knobs: Knobs, blur: float, rng: Rng) -> int:
    """The best move, each tile being misjudged by up to `blur` of the strongest pull."""
    p = s.seats[seat]
    if s.tile == NO_TILE:
        return first_step(s, p, best_plan(s, p, knobs))
    paver = Paver(s, p, knobs)
    noise = blur * paver.strongest / 255
    best = PASS
    most = -1e9
    for move in s.moves(seat):
        if move < PASS:
            appeal = paver.appeal(move) + (noise * rng.byte() if blur > 0 else 0.0)
            if appeal > most:
                best, most = move, appeal
    return best


def ranking(s: Position, seat: int, knobs: Knobs) -> list[tuple[float, int]]:
    """Each way to build after its appeal, the best first."""
    paver = Paver(s, s.seats[seat], knobs)
    moves = [move for move in s.moves(seat) if move <= PASS]
    return sorted([(paver.appeal(move), move) for move in moves], reverse=True)
