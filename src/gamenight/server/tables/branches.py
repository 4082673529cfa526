"""The position from which a table starts when somebody plays on from a finished game."""

import json

from gamenight.core.errors import GameError
from gamenight.core.formats.records import Record
from gamenight.core.messages import say
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State
from gamenight.core.secret_moves import before_secret_moves


def position(record: Record, move: int, seat: int) -> State:
    """The game after so many moves, with all that the seat did not know then drawn afresh."""
    if move >= len(record.steps):
        raise GameError(say("refuse-past-the-end", moves=len(record.steps) - 1))
    if seat >= record.state.players:
        raise GameError(say("refuse-no-seat-in-game", number=seat))
    state = record.steps[move].state
    if state.is_over:
        raise GameError(say("refuse-branch-over"))
    if state.game.presenter.eliminated(state, seat):
        raise GameError(say("refuse-branch-out"))
    _check(state)
    return before_secret_moves(record.steps[: move + 1], seat).resample(seat, fresh_seed())


def second_try(record: Record, move: int, state: State, seat: int, better: str) -> dict[str, str]:
    """The fields of a `Retry`, for the decision that follows so many moves."""
    if move + 1 >= len(record.steps) or record.steps[move + 1].seat != seat:
        raise GameError(say("refuse-retry-seat", move=move + 1))
    played, best = (
        state.parse_action(name, seat) for name in (record.steps[move + 1].move, better)
    )
    return {
        "played": state.action_name(played),
        "label": state.game.presenter.describe(state, seat, played)["label"],
        "better": state.action_name(best),
    }


def _check(state: State) -> None:
    """Anyone can seal a record. Without its checksum, a save has to pass the invariants."""
    save = json.loads(state.to_json())
    del save["checksum"]
    state.game.from_json(json.dumps(save))
