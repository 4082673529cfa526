"""Steps many games at once, and leaves their observations and masks in flat buffers.

This is the compiled loop behind `lab.batch`, which turns the buffers into arrays.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, final

from gamenight.core.errors import IllegalMove
from gamenight.core.rng import seeded
from gamenight.core.rules.state import Setup, State, holds


@final
class Place:
    """One of the batch's games. `bots` has None for each seat that the caller plays."""

    def __init__(self, number: int, state: State, bots: list[Any] | None) -> None:
        self.number = number
        self.state = state
        self.bots = bots
        self.seat = 0

    def run_on(self) -> bool:
        """Let the bots move until the caller has to. False if the game ends first."""
        state = self.state
        while state.movers != 0:
            self.seat = state.first_mover()
            bot = None if self.bots is None else self.bots[self.seat]
            if bot is None:
                return True
            state.apply(self.seat, bot.choose(state, self.seat))
        return False


@final
class Lockstep:
    """Place `i` plays the games numbered `i`, `i + size` and so on, each from its own seed."""

    def __init__(
        self, setup: Setup, size: int, seed: str, seat_bots: Callable[[int], list[Any]] | None
    ) -> None:
        self._setup = setup
        self._size = size
        self._seed = seed
        self._seat_bots = seat_bots
        self._actions: int = setup.game.num_actions
        self.places = [self._deal(number) for number in range(size)]

    def step(self, actions: list[int]) -> dict[int, Place]:
        """Gives the games that ended, by place. Each place then holds its next."""
        for at, place in enumerate(self.places):
            if not holds(place.state.moves(place.seat), actions[at]):
                why = self._setup.game.presenter.refusal(place.state, place.seat, actions[at])
                raise IllegalMove(f"In game {at} of the batch, so no game has moved: {why}")
        ended: dict[int, Place] = {}
        for at in range(self._size):
            place = self.places[at]
            place.state.step(place.seat, actions[at])
            if not place.run_on():
                ended[at] = place
                self.places[at] = self._deal(place.number + self._size)
        return ended

    def look(self) -> tuple[bytearray, bytearray, bytearray]:
        """Each game's acting seat, its observation and its mask."""
        seats: list[int] = []
        seen: list[bytes] = []
        masks, row = bytearray(self._size * self._actions), 0
        for place in self.places:
            seats.append(place.seat)
            seen.append(bytes(place.state._observe(place.seat)))
            for action in place.state.moves(place.seat):
                masks[row + action] = 1
            row += self._actions
        return bytearray(seats), bytearray().join(seen), masks

    def _deal(self, number: int) -> Place:
        while True:  # a game that ends before the caller's first move is passed over
            state: State = self._setup.game.make_state(self._setup)
            state.rng = seeded(f"{self._seed}/{number}")
            state._start()
            place = Place(number, state, self._seat_bots(number) if self._seat_bots else None)
            if place.run_on():
                return place
            number += self._size
