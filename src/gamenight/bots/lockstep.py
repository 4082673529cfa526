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
        self.moves: list[int] = []

    def run_on(self) -> bool:
        """Let the bots move until the caller has to. False if the game ends first."""
        state = self.state
        while state.movers != 0:
            self.seat = state.first_mover()
            bot = None if self.bots is None else self.bots[self.seat]
            if bot is None:
                self.moves = state.moves(self.seat)
                return True
            state.apply(self.seat, bot.choose(state, self.seat))
        return False


@final
class Look:
    """Each game's acting seat, observation and mask, one after the other."""

    def __init__(self, size: int, actions: int) -> None:
        self.seats = bytearray(size)
        self.observations = bytearray()
        self.masks = bytearray(size * actions)
        self.ended: dict[int, Place] = {}
        """The games that have just ended, by place."""
        self._actions = actions

    def note(self, at: int, place: Place) -> None:
        self.seats[at] = place.seat
        self.observations.extend(place.state._observe(place.seat))
        for action in place.moves:
            self.masks[at * self._actions + action] = 1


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

    def look(self) -> Look:
        look = Look(self._size, self._actions)
        for at, place in enumerate(self.places):
            look.note(at, place)
        return look

    def step(self, actions: list[int]) -> Look:
        """Each game is looked at straight after its move, while it is in the processor's cache."""
        for at, place in enumerate(self.places):
            if not holds(place.moves, actions[at]):
                why = self._setup.game.presenter.refusal(place.state, place.seat, actions[at])
                raise IllegalMove(f"In game {at} of the batch, so no game has moved: {why}")
        look = Look(self._size, self._actions)
        for at in range(self._size):
            place = self.places[at]
            place.state.step(place.seat, actions[at])
            if not place.run_on():
                look.ended[at] = place
                place = self.places[at] = self._deal(place.number + self._size)
            look.note(at, place)
        return look

    def _deal(self, number: int) -> Place:
        while True:  # a game that ends before the caller's first move is passed over
            state: State = self._setup.game.make_state(self._setup)
            state.rng = seeded(f"{self._seed}/{number}")
            state._start()
            place = Place(number, state, self._seat_bots(number) if self._seat_bots else None)
            if place.run_on():
                return place
            number += self._size
