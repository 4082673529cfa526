"""Many games stepped at once, as NumPy arrays, for training agents."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from gamenight.bots.lockstep import DISABLED, NEXT_STEP, SAME_STEP, Lockstep, Look, Place
from gamenight.core.errors import GameError, unknown
from gamenight.core.game import Game
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State, checked_seed
from gamenight.lab.adapters.dealers import Dealer, LineUp, Numbered
from gamenight.lab.adapters.encoding import Encoder
from gamenight.lab.adapters.starts import Starts
from gamenight.lab.adapters.terms import rewards
from gamenight.lab.extras import needs
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.players import Bot, make_player

with needs("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Batch", "Encoder", "Step"]

LARGEST = 65_536
LISTS = (list, tuple, range)
AUTORESETS = (SAME_STEP, NEXT_STEP, DISABLED)

Seeds = int | str | Sequence[int | str | None] | None
"""One for the batch, or one for each place."""
Positions = State | Sequence[State | None] | None
"""One for every place, or one for each."""


class Step(NamedTuple):
    """`rewards` and `done` are of the game that just ended, even if its place holds the next."""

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
        *,
        variant: Mapping[str, object] | None = None,
        autoreset: str = SAME_STEP,
        max_steps: int | None = None,
    ) -> None:
        if not _is_whole(size) or not 0 < size <= LARGEST:
            raise GameError(f"A batch holds from 1 to {LARGEST:,} games, not {size!r:.40}.")
        if autoreset not in AUTORESETS:
            raise unknown("autoreset mode", autoreset, AUTORESETS)
        if max_steps is not None and not (_is_whole(max_steps) and max_steps > 0):
            raise GameError(f"A game's steps are limited to 1 or more, not {max_steps!r:.40}.")
        self.game, self.size = game_of(game, variant), int(size)
        if players is None and isinstance(bots, Sequence):
            players = len(bots)
        self._starts = Starts(self.game, players, options)
        self.players, self.options = self._starts.players, dict(self._starts.options)
        self.seed = fresh_seed() if seed is None else checked_seed(seed)
        self._line_up = LineUp(self._starts, _line_up(bots, self.players), bool(rotate), self.size)
        self._autoreset, self._max_steps = autoreset, int(max_steps or 0)
        self._dealers: dict[int, Dealer] = {}
        self._games: Lockstep | None = None
        self.ended: dict[int, Place] = {}
        """The games that the last step ended, by place: each one's `state` and your `seat`."""

    def reset(
        self, seed: Seeds = None, *, where: ArrayLike | None = None, state: Positions = None
    ) -> Step:
        """Deal the first games again, or those of another seed, or start from `state`.

        `where` marks the only places to reset. Without a seed, those go on to their next games.
        """
        places = self.marked(where)
        if is_list(seed):
            seeds = self.for_each(seed, "seed")
            given = {at: checked_seed(seeds[at]) for at in places if seeds[at] is not None}
            dealers = {} if self._games else self.numbered(self.seed, places)
            dealers |= {at: Numbered(self._line_up, own, at, own) for at, own in given.items()}
            return self.restart(places, dealers, state)
        shared = self.seed if seed is None else checked_seed(seed)
        if where is not None:
            return self.restart(
                places, {} if seed is None else self.numbered(shared, places), state
            )
        step, self.seed = self.restart(places, self.numbered(shared, places), state), shared
        return step

    def step(self, actions: ArrayLike) -> Step:
        """One action for each game. An illegal one raises `IllegalMove`, and no game moves."""
        games, given = self._running(), np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise GameError(
                f"Give one whole number for each of the {self.size} games, not an array of "
                f"{given.dtype} with shape {given.shape}."
            )
        return self._arrays(games.step(given.tolist(), lambda at: self._dealers[at].deal()))

    def encode(self, step: Step) -> NDArray[np.float32]:
        """The observations as a network takes them; see `Encoder`."""
        return self.encoder(step.observation, step.seat)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.game, self.players, self.options)

    def observe(self, seat: Any) -> NDArray[np.uint8]:
        """What one seat sees of every game, or a seat for each; None is a spectator."""
        seats = self.for_each(seat, "seat") if is_list(seat) else [seat] * self.size
        places = zip(self._running().places, seats, strict=True)
        seen = bytearray().join(place.state.observation(viewer) for place, viewer in places)
        return np.frombuffer(seen, np.uint8).reshape(self.size, -1)

    def state(self, place: int) -> State:
        """A copy of a game's true state, secrets included: for people, not for the agent."""
        if not _is_whole(place) or not -self.size <= place < self.size:
            raise GameError(f"There is no place {place!r:.40}; places are 0 to {self.size - 1}.")
        return self._running().places[place].state.copy()

    def copy(self) -> "Batch":
        """An independent batch with the same future: chance, bots and later games."""
        return deepcopy(self)

    __copy__ = copy

    # What `reset` is made of. The vector environment, which seeds in its own way, uses these too.

    def marked(self, where: ArrayLike | None) -> list[int]:
        if where is None:
            return list(range(self.size))
        self._running()
        if (marks := np.asarray(where)).shape != (self.size,) or marks.dtype != np.bool_:
            raise GameError(
                f"Mark the games to reset with one bool for each of the {self.size}, not with an "
                f"array of {marks.dtype} with shape {marks.shape}."
            )
        return [int(at) for at in np.flatnonzero(marks)]

    def for_each(self, given: Any, what: str) -> list[Any]:
        if len(given) != self.size:
            raise GameError(
                f"Give one {what}, or {self.size}, one for each game; not {len(given)}."
            )
        return list(given)

    def numbered(self, seed: int | str, places: Sequence[int]) -> dict[int, Dealer]:
        return {at: Numbered(self._line_up, seed, at) for at in places}

    def restart(self, places: list[int], dealers: Mapping[int, Dealer], state: Positions) -> Step:
        """These places get a new game, from a new dealer if one is given."""
        given = self.for_each(state, "state") if is_list(state) else [state] * self.size
        starts = {at: self._starts.position(given[at]) for at in places if given[at] is not None}
        dealers = self._dealers | dict(dealers)
        games = dict(enumerate(self._games.places if self._games else []))
        games |= {at: dealers[at].deal(starts.get(at)) for at in places}
        self._dealers = dealers
        self._games = Lockstep(list(games.values()), self._autoreset, self._max_steps)
        return self._arrays(self._games.look())

    def _running(self) -> Lockstep:
        if self._games is None:
            raise GameError("Call reset() before using the batch.")
        return self._games

    def _arrays(self, look: Look) -> Step:
        self.ended = look.ended
        paid = np.zeros((self.size, self.players), np.float32)
        if over := {at: place.state for at, place in self.ended.items() if place.state.is_over}:
            paid[list(over)] = [rewards(state.result()) for state in over.values()]
        return Step(
            np.frombuffer(look.seats, np.uint8).astype(np.int64),
            np.frombuffer(look.observations.done(), np.uint8).reshape(self.size, -1),
            np.frombuffer(look.masks, np.bool_).reshape(self.size, -1),
            paid,
            np.frombuffer(look.done, np.bool_),
        )


def is_list(given: object) -> bool:
    return given.ndim > 0 if isinstance(given, np.ndarray) else isinstance(given, LISTS)


def _is_whole(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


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
