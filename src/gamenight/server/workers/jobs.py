"""The work that a worker process does: JSON-ready data in, JSON-ready data out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gamenight.bots import coach, guests
from gamenight.bots.levels import LEVELS, bot_from_spec, make_bot
from gamenight.core.errors import GameError
from gamenight.core.formats.records import Record
from gamenight.core.formats.retelling import retold
from gamenight.core.game import load
from gamenight.core.messages import say
from gamenight.core.rng import fresh_seed

if TYPE_CHECKING:
    from gamenight.server.wire import Replay


def move(game: str, world: str, seat: int, level: str, seconds: float) -> tuple[int, float]:
    """`level` is one of ours, or else a spec from the host's command line."""
    state = load(game).from_json(world)
    if level not in LEVELS:
        return _hosts(level).choose(state, seat), 0
    bot = make_bot(level, seed=world, seconds=seconds)  # which was drawn afresh for this move
    return bot.choose(state, seat), bot.allowance


def load_bot(spec: str) -> None:
    _hosts(spec)
    if guests.is_guest(spec):
        guests.load(spec)


def _hosts(spec: str) -> guests.Player:
    seed = str(fresh_seed())
    return guests.Guest(spec, seed) if guests.is_guest(spec) else bot_from_spec(spec, seed)


def hint(game: str, world: str, seat: int, seconds: float) -> dict[str, Any]:
    return coach.hint(load(game).from_json(world), seat, seconds)


def verdict(game: str, world: str, seat: int, moves: dict[str, str]) -> dict[str, Any]:
    state = load(game).from_json(world)
    actions = {role: state.parse_action(name, seat) for role, name in moves.items()}
    return coach.verdict(state, seat, **actions)


def branch(record: str, move: int, seat: int, better: str | None) -> dict[str, Any]:
    from gamenight.server.tables import branches  # as in `replay`

    game = Record.from_json(record)
    state = branches.position(game, move, seat)
    return {
        "game": state.game.id,
        "save": state.to_json(),
        "bots": [each["bot"] if isinstance(each["bot"], str) else None for each in game.seats],
        "retry": None if better is None else branches.second_try(game, move, state, seat, better),
    }


def replay(record: str, seat: int | None, retell: bool = False) -> "Replay":
    from gamenight.server import pictures  # here, so that a bot's worker starts without them
    from gamenight.server.tables.model import Seat

    game = Record.from_json(record)
    if seat is not None and seat >= game.state.players:
        raise GameError(say("refuse-no-seat-in-game", number=seat))
    told = retold(game) if retell else (step.events for step in game.steps)
    last, presenter = game.state, game.state.game.presenter
    return {
        "game": game.state.game.id,
        "details": pictures.game_details(last.game),
        "seats": [pictures.seat_info(Seat(**sitter)) for sitter in game.seats],
        "moments": [
            {
                "view": step.state.view(seat),
                "to_act": list(step.state.to_act),
                "events": pictures.visible(events, seat),
                "scores": presenter.scores(step.state),
                "chances": chances,
            }
            for step, events, chances in zip(game.steps, told, coach.chances(game), strict=True)
        ],
        "result": pictures.outcome(last, game.ending) if game.ending else None,
    }


def review(record: str, seat: int | None = None) -> dict[str, Any]:
    return {"mistakes": coach.review(Record.from_json(record), only=seat)}


def tryout(
    game: str, variant: dict[str, Any], path: str, bots: list[str], options: dict[str, Any]
) -> dict[str, Any] | None:
    from gamenight.server.workshop import tryouts  # as in `replay`

    found = tryouts.position(load(game).variant(variant), path, len(bots), options, fresh_seed())
    return found and {"save": found.state.to_json(), "name": found.name}


def trial(**plan: Any) -> dict[str, Any]:
    from gamenight.lab.experiments import trials  # the server's one way into the lab

    return trials.step(**plan)


JOBS: dict[str, Callable[..., Any]] = {
    "move": move,
    "load": load_bot,
    "hint": hint,
    "verdict": verdict,
    "branch": branch,
    "replay": replay,
    "review": review,
    "tryout": tryout,
    "trial": trial,
}
