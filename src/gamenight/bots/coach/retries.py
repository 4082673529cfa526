"""How a second try at a decision compares with the first, and with the best move."""

from statistics import fmean
from typing import Any

from gamenight.bots.coach.reasons import why
from gamenight.bots.coach.reviews import CONFIRM_ROUNDS
from gamenight.bots.coach.turns import Judged, suggestion, whole_turn
from gamenight.bots.search import Gap, trials
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State

NOTICEABLE = 0.01
ERRORS = 3.0


def verdict(state: State, seat: int, tried: int, played: int, better: int) -> dict[str, Any]:
    """The three moves' chances on the same worlds, and what they come to, as JSON-ready data."""
    rng = seeded(0, "verdict")
    world, actions = state.sample(seat, rng.fork()), list(dict.fromkeys([tried, played, better]))
    found = trials(world, seat, actions, world.game.strategy, CONFIRM_ROUNDS, rng)
    values = dict(zip(actions, found, strict=True))

    def beats(one: int, another: int) -> bool:
        gap = Gap(values[one], values[another])
        return gap.mean >= max(NOTICEABLE, ERRORS * gap.error)

    if tried == played:
        grade, text = "same", "That is the move that was made before."
    elif tried == better:
        grade, text = "best", "You found the best move."
    elif beats(tried, better):
        grade, text = "best", "That is even better than the review's move."
    elif not beats(better, tried):
        grade, text = "best", "That is about as good as the best move."
    elif beats(tried, played):
        grade, text = "better", "That is better than before, but not the best."
    elif beats(played, tried):
        grade, text = "worse", "That is worse than before."
    else:
        grade, text = "same", "That is about as good as the move made before."
    pair = (tried, played) if grade in ("best", "better") else (better, tried)
    turn, other = (whole_turn(world, seat, action, rng) for action in pair)
    reason = why(world, seat, turn, other, Gap(values[pair[0]], values[pair[1]]).mean, rng)
    moves = {"tried": tried, "played": played, "better": better}
    return {
        "grade": grade,
        "text": text,
        **{key: suggestion(world, seat, Judged(a, fmean(values[a]))) for key, a in moves.items()},
        "explains": "tried" if pair[0] == tried and tried != better else "better",
        "why": reason,
    }
