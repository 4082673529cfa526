"""Lets a bot know that it may not take a thing, so that it stops saving or planning for it.

A bot knows only positions and content. So it is shown each position under a variant in which the
thing is out of reach, while the game itself goes on under its own rules.
"""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from time import process_time

from gamenight.core.formats import saves
from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import Setup, State
from gamenight.lab.experiments.paths import changed_at

KEPT_SECONDS = 15
"""Each ban is a game with all that its bots have worked out. That is slow to make anew, but grows
with the work done, so all are dropped after so much of it."""


def as_if_banned(
    state: State, seat: int, thing: Fact, taking: Collection[int]
) -> Callable[[State], State] | None:
    """What turns a later position into the one that the seat's bot is to see, if any need be.

    In this one, the seat can take the thing by the moves in `taking`.
    """
    game = _without(state.game, state.players, thing)
    if game is state.game:
        return None
    setup = game.setup(state.players, state.options)
    # A copy is far quicker than a save, but some games' copies keep the old content's cards.
    is_enough = set(taking).isdisjoint(_copied(setup, state).legal(seat))
    return partial(_copied if is_enough else _reloaded, setup)


def _without(game: Game, players: int, thing: Fact) -> Game:
    known = _known(int(process_time() // KEPT_SECONDS))
    if (key := (game, players, thing)) not in known:
        changes = game.presenter.out_of_reach(thing)
        known[key] = changed_at(game, players, changes) if changes else game
    return known[key]


@lru_cache(maxsize=1)
def _known(period: int) -> dict[tuple[Game, int, Fact], Game]:
    return {}


def _copied(setup: Setup, state: State) -> State:
    copy = type(state)(setup, state)
    copy.forget_moves()
    return copy


def _reloaded(setup: Setup, state: State) -> State:
    version = setup.game.schema.version
    head = {"game_version": version, "players": setup.players, "options": setup.options}
    return saves.restore(setup.game, head | saves.snapshot(state), saves.KIND, sealed=True)
