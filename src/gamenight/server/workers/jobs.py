"""The work that a worker process does: JSON-ready data in, JSON-ready data out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gamenight.bots import coach
from gamenight.bots.levels import make_bot
from gamenight.core.errors import GameError
from gamenight.core.formats.records import Record
from gamenight.core.registry import load

if TYPE_CHECKING:
    from gamenight.server.wire import Replay


def move(game: str, world: str, seat: int, level: str, seconds: float) -> int:
    return make_bot(level, seconds=seconds).choose(load(game).from_json(world), seat)


def hint(game: str, world: str, seat: int, seconds: float) -> dict[str, Any]:
    state = load(game).from_json(world)
    best = coach.advise(state, seat, seconds=seconds)
    return {"moves": [coach.suggestion(state, seat, advice) for advice in best]}


def replay(record: str, seat: int | None) -> "Replay":
    from gamenight.server import pictures  # here, so that a bot's worker starts without them
    from gamenight.server.tables.model import Seat

    game = Record.from_json(record)
    if seat is not None and seat >= game.state.players:
        raise GameError(f"This game has no seat {seat}.")
    last, presenter = game.state, game.state.game.presenter
    return {
        "game": game.state.game.id,
        "details": pictures.game_details(last.game),
        "seats": [pictures.seat_info(Seat(**sitter)) for sitter in game.seats],
        "moments": [
            {
                "view": step.state.view(seat),
                "to_act": list(step.state.to_act),
                "events": pictures.visible(step.events, seat),
                "scores": presenter.scores(step.state),
                "chances": chances,
            }
            for step, chances in zip(game.steps, coach.chances(game), strict=True)
        ],
        "result": pictures.outcome(last, last.result(), presenter.ending(last))
        if last.is_over
        else None,
    }


def review(record: str) -> dict[str, Any]:
    return {"mistakes": coach.review(Record.from_json(record))}


JOBS: dict[str, Callable[..., Any]] = {
    "move": move,
    "hint": hint,
    "replay": replay,
    "review": review,
}
