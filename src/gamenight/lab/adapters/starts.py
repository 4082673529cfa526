"""Where an episode starts: at a seed, or at a position that the user gives."""

from collections.abc import Mapping

from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State


class Starts:
    """Of one game at one player count, with one set of options."""

    def __init__(self, game: Game, players: int | None, options: Mapping[str, object] | None):
        self._setup = game.setup(game.usual_players if players is None else players, options)
        self.game, self.players, self.options = game, self._setup.players, self._setup.options

    def new(self, seed: int | str) -> State:
        """As `game.new`, without checking the options each time."""
        state = self.game.make_state(self._setup)
        state.rng = seeded(seed)
        state._start()
        return state

    def position(self, state: object) -> State:
        """A copy of a state that can be played on here."""
        if not isinstance(state, State):
            raise GameError(f"A position to start from is a gamenight.State, not {state!r:.40}.")
        theirs = state.game
        for what, differs in (
            ("game", theirs.id != self.game.id),
            ("variant", theirs is not self.game and theirs.changes != self.game.changes),
            ("number of players", state.players != self.players),
            ("set of options", state.options != self.options),
        ):
            if differs:
                raise GameError(f"Cannot start from {state!r}: it is of another {what}.")
        if state.is_over:
            raise GameError("Cannot start from a game that is over.")
        return state.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Starts, (self.game, self.players, self.options)
