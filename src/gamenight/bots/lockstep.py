"""Steps many games at once, and leaves their observations and masks in flat buffers.

This is the compiled loop behind `lab.batch`, which turns the buffers into arrays.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from gamenight.core.errors import IllegalMove
from gamenight.core.rules.seen import Seen
from gamenight.core.rules.state import NOBODY, State, holds

SAME_STEP: Final = "same-step"
NEXT_STEP: Final = "next-step"
DISABLED: Final = "disabled"


@final
class Place:
    """One of the batch's games. `bots` has None for each seat that the caller plays.

    In a simultaneous step the seats go in order, but for `first`.
    """

    def __init__(self, state: State, bots: list[Any] | None, first: int = NOBODY) -> None:
        self.state = state
        self.bots = bots
        self.first = first
        self.seat = 0
        """The caller's seat that is to act, or that acted last."""
        self.steps = 0
        self.done = False

    def run_on(self) -> bool:
        """Let the bots move until the caller has to. False if the game ends first."""
        state = self.state
        while state.movers != 0:
            seat = self.first if state.may_move(self.first) else state.first_mover()
            bot = None if self.bots is None else self.bots[seat]
            if bot is None:
                self.seat = seat
                return True
            state.apply(seat, bot.choose(state, seat))
        return False

    def __reduce__(self) -> tuple[object, ...]:
        progress = {"seat": self.seat, "steps": self.steps, "done": self.done}
        return Place, (self.state, self.bots, self.first), progress


@final
class Look:
    """Each game's acting seat, observation and mask, one after the other."""

    def __init__(self, size: int, actions: int) -> None:
        self.seats = bytearray(size)
        self.observations = Seen()
        self.masks = bytearray(size * actions)
        self.done = bytearray(size)
        self.ended: dict[int, Place] = {}
        """The games that have just ended, by place."""
        self._actions = actions

    def note(self, at: int, place: Place) -> None:
        """A game that is done ignores its action, so its mask allows any."""
        self.seats[at] = place.seat
        place.state._show(self.observations, place.seat)
        if place.done:
            self.done[at] = 1
            self.masks[at * self._actions : (at + 1) * self._actions] = b"\1" * self._actions
        else:
            for action in place.state.moves(place.seat):
                self.masks[at * self._actions + action] = 1


@final
class Lockstep:
    """`autoreset` says when a place is dealt its next game. A `max_steps` of 0 is no limit."""

    def __init__(self, places: list[Place], autoreset: str, max_steps: int) -> None:
        self.places = places
        self._autoreset = autoreset
        self._max_steps = max_steps
        self._actions: int = places[0].state.game.num_actions

    def look(self) -> Look:
        look = Look(len(self.places), self._actions)
        for at, place in enumerate(self.places):
            look.note(at, place)
        return look

    def step(self, actions: list[int], deal: Callable[[int], Place]) -> Look:
        """Each game is looked at straight after its move, while it is in the processor's cache."""
        for at, place in enumerate(self.places):
            state, seat = place.state, place.seat
            if not (place.done or (state.may_move(seat) and holds(state.moves(seat), actions[at]))):
                why = state.game.presenter.refusal(state, seat, actions[at])
                raise IllegalMove(f"In game {at} of the batch, so no game has moved: {why}")
        look = Look(len(self.places), self._actions)
        for at in range(len(self.places)):
            place = self.places[at]
            if not place.done:
                place.state.step(place.seat, actions[at])
                place.steps += 1
                if not place.run_on() or place.steps == self._max_steps:
                    place.done = True
                    look.done[at] = 1
                    look.ended[at] = place
                    if self._autoreset == SAME_STEP:
                        place = self.places[at] = deal(at)
            elif self._autoreset == NEXT_STEP:
                place = self.places[at] = deal(at)
            look.note(at, place)
        return look

    def __reduce__(self) -> tuple[object, ...]:
        return Lockstep, (self.places, self._autoreset, self._max_steps)
