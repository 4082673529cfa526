"""The position from which a table starts when somebody plays on from a finished game."""

import json

from gamenight.core.errors import GameError
from gamenight.core.formats.records import Record
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State
from gamenight.core.secret_moves import before_secret_moves


def position(record: Record, move: int, seat: int) -> State:
    """The game after so many moves, with all that the seat did not know then drawn afresh."""
    if move >= len(record.steps):
        raise GameError(f"This game has only {len(record.steps) - 1} moves.")
    if seat >= record.state.players:
        raise GameError(f"This game has no seat {seat}.")
    state = record.steps[move].state
    if state.is_over:
        raise GameError("The game is over at that point. Choose an earlier move.")
    if state.game.presenter.eliminated(state, seat):
        raise GameError("That seat is out of the game by then. Choose an earlier move.")
    _check(state)
    return before_secret_moves(record.steps[: move + 1], seat).resample(seat, fresh_seed())


def second_try(record: Record, move: int, state: State, seat: int, better: str) -> dict[str, str]:
    """The fields of a `Retry`, for the decision that follows so many moves."""
    if move + 1 >= len(record.steps) or record.steps[move + 1].seat != seat:
        raise GameError(f"Move {move + 1} was not that seat's, so it cannot be tried again.")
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
