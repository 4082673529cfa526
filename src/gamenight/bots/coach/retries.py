"""How a second try at a decision compares with the first, and with the best move."""

from itertools import permutations
from statistics import fmean
from typing import Any

from gamenight.bots.coach.reasons import why
from gamenight.bots.coach.reviews import CONFIRM_ROUNDS
from gamenight.bots.coach.turns import Judged, beats, suggestion, whole_turn
from gamenight.bots.search import Gap, trials
from gamenight.core.messages import say
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.state import State

ERRORS = 3.0
MOST_BATCHES = 4


def verdict(state: State, seat: int, tried: int, played: int, better: int) -> dict[str, Any]:
    """The three moves' chances on the same worlds, and what they come to, as JSON-ready data."""
    rng = seeded(0, "verdict")
    world, actions = state.sample(seat, rng.fork()), list(dict.fromkeys([tried, played, better]))
    chance = dict(zip(actions, _chances(world, seat, actions, rng), strict=True))

    if tried == played:
        grade, text = "same", say("retry-same")
    elif beats(chance[played], chance[tried]):
        grade, text = "worse", say("retry-worse")
    elif tried == better:
        grade, text = "best", say("retry-found")
    elif beats(chance[tried], chance[better]):
        grade, text = "best", say("retry-even-better")
    elif not beats(chance[better], chance[tried]):
        grade, text = "best", say("retry-as-good")
    elif beats(chance[tried], chance[played]):
        grade, text = "better", say("retry-better")
    else:
        grade, text = "same", say("retry-no-better")
    pair = (tried, played) if grade in ("best", "better") else (better, tried)
    turn, other = (whole_turn(world, seat, action, rng) for action in pair)
    reason = why(world, seat, turn, other, (chance[pair[0]], chance[pair[1]]), rng).text
    moves = {"tried": tried, "played": played, "better": better}
    return {
        "grade": grade,
        "text": text,
        **{key: suggestion(world, seat, Judged(a, chance[a])) for key, a in moves.items()},
        "explains": "tried" if pair[0] == tried and tried != better else "better",
        "why": reason,
    }


def _chances(world: State, seat: int, actions: list[int], rng: Rng) -> list[float]:
    """Measured for longer while a difference that would count could still be luck."""
    values: list[list[float]] = [[] for _ in actions]
    for _ in range(MOST_BATCHES):
        batch = trials(world, seat, actions, world.game.strategy, CONFIRM_ROUNDS, rng)
        values = [old + new for old, new in zip(values, batch, strict=True)]
        gaps = [Gap(a, b) for a, b in permutations(values, 2) if beats(fmean(a), fmean(b))]
        if all(gap.mean >= ERRORS * gap.error for gap in gaps):
            break
    return list(map(fmean, values))
