"""Many games stepped at once, as NumPy arrays, for training agents."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gamenight.bots.lockstep import Lockstep, Look, Place
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State, checked_seed
from gamenight.lab.adapters.encoding import Encoder
from gamenight.lab.adapters.terms import rewards
from gamenight.lab.extras import needs
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.players import Bot, make_player

with needs("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Batch", "Encoder", "Step"]

LARGEST = 65_536


class Step(NamedTuple):
    """`rewards` and `done` are of the game that just ended; its place already holds the next."""

    seat: NDArray[np.int64]
    observation: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Batch:
    """Place `i` plays the games of `game.new(seed=f"{seed}/{n}")` for n = i, i + size, ...

    `bots` has, for each seat, a bot or None for a seat that you play; or it maps seats to bots.
    With `rotate`, that line-up sits one seat further on in each place and each later game.
    """

    def __init__(
        self,
        game: str | Game,
        size: int = 1024,
        players: int | None = None,
        seed: int | str | None = None,
        options: Mapping[str, object] | None = None,
        bots: Sequence[Bot | None] | Mapping[int, Bot] | None = None,
        rotate: bool = False,
    ) -> None:
        if (
            isinstance(size, bool)
            or not isinstance(size, int | np.integer)
            or not 0 < size <= LARGEST
        ):
            raise GameError(f"A batch holds from 1 to {LARGEST:,} games, not {size!r:.40}.")
        self.game, self.size = game_of(game), int(size)
        if players is None:
            players = len(bots) if isinstance(bots, Sequence) else self.game.usual_players
        self._setup = self.game.setup(players, options)
        self.players, self.options = self._setup.players, dict(self._setup.options)
        self.seed = fresh_seed() if seed is None else checked_seed(seed)
        self._bots, self._rotate = _line_up(bots, self.players), rotate
        self._games: Lockstep | None = None
        self.ended: dict[int, Place] = {}
        """The games that the last step ended, by place: each one's `state` and last `seat`."""

    def reset(self, seed: int | str | None = None) -> Step:
        """Deal the first games again, or those of another seed."""
        if seed is not None:
            self.seed = checked_seed(seed)
        seat_bots = self._seat_bots if any(bot is not None for bot in self._bots) else None
        self._games = Lockstep(self._setup, self.size, str(self.seed), seat_bots)
        return self._arrays(self._games.look())

    def step(self, actions: ArrayLike) -> Step:
        """One action for each game. An illegal one raises `IllegalMove`, and no game moves."""
        games, given = self._running(), np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise GameError(
                f"Give one whole number for each of the {self.size} games, not an array of "
                f"{given.dtype} with shape {given.shape}."
            )
        return self._arrays(games.step(given.tolist()))

    def encode(self, step: Step) -> NDArray[np.float32]:
        """The observations as a network takes them; see `Encoder`."""
        return self.encoder(step.observation, step.seat)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.game, self.players, self.options)

    def state(self, place: int) -> State:
        """A copy of a game's true state, secrets included: for people, not for the agent."""
        return self._running().places[place].state.copy()

    def _running(self) -> Lockstep:
        if self._games is None:
            raise GameError("Call reset() before using the batch.")
        return self._games

    def _seat_bots(self, number: int) -> list[Any]:
        shift = sum(divmod(number, self.size)) if self._rotate else 0
        seated = [self._bots[(seat - shift) % self.players] for seat in range(self.players)]
        return [
            None if bot is None else make_player(bot, f"{self.seed}/{number}/{seat}")
            for seat, bot in enumerate(seated)
        ]

    def _arrays(self, look: Look) -> Step:
        self.ended = look.ended
        paid, done = np.zeros((self.size, self.players), np.float32), np.zeros(self.size, np.bool_)
        if ended := list(self.ended):
            paid[ended] = [rewards(place.state.result()) for place in self.ended.values()]
            done[ended] = True
        return Step(
            np.frombuffer(look.seats, np.uint8).astype(np.int64),
            np.frombuffer(look.observations, np.uint8).reshape(self.size, -1),
            np.frombuffer(look.masks, np.bool_).reshape(self.size, -1),
            paid,
            done,
        )


def _line_up(
    bots: Sequence[Bot | None] | Mapping[int, Bot] | None, players: int
) -> list[Bot | None]:
    by_seat = dict(bots if isinstance(bots, Mapping) else enumerate(bots or [None] * players))
    whole = isinstance(bots, Mapping) or len(by_seat) == players
    if not whole or not by_seat.keys() <= set(range(players)):
        raise GameError(f"Give a bot or None for each of the {players} seats, as [None, 'easy'].")
    seated = [by_seat.get(seat) for seat in range(players)]
    if all(bot is not None for bot in seated):
        raise GameError("Leave at least one seat to yourself, as None.")
    for bot in seated:
        if bot is not None:
            make_player(bot, "")
    return seated
