"""Gives a place one game after another, each with its bots seated and at the caller's move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gamenight.bots.lockstep import Place
from gamenight.core.errors import GameError
from gamenight.core.rules.state import State
from gamenight.lab.adapters.starts import Starts
from gamenight.lab.runs.players import Bot, make_player

if TYPE_CHECKING:
    from numpy.random import Generator

ENDS_TOO_SOON = "From this position, the bots end the game before you have a move."


class Dealer(Protocol):
    def deal(self, position: State | None = None) -> Place:
        """The next game, or this position. A game that ends before the caller moves is skipped."""


class LineUp(NamedTuple):
    """What a batch's places share. `bots` has None for each seat that the caller plays."""

    starts: Starts
    bots: list[Bot | None]
    rotate: bool
    size: int


@dataclass(slots=True)
class Numbered:
    """The games of the seeds `seed/number`, `seed/(number + size)` and so on."""

    line_up: LineUp
    seed: int | str
    number: int
    first_seed: int | str | None = None
    """If given, the first game has this seed instead."""

    def deal(self, position: State | None = None) -> Place:
        starts, bots, rotate, size = self.line_up
        while True:
            name, shift = f"{self.seed}/{self.number}", sum(divmod(self.number, size))
            if position is None:
                state = starts.new(name if self.first_seed is None else self.first_seed)
            else:
                state, shift = position, position.first_mover() - bots.index(None)
            self.number, self.first_seed = self.number + size, None
            seated = _seated(bots, shift * rotate, name) if bots.count(None) < len(bots) else None
            if (place := Place(state, seated)).run_on():
                return place
            if position is not None:
                raise GameError(ENDS_TOO_SOON)


def _seated(bots: list[Bot | None], shift: int, seed: str) -> list[object]:
    turned = (bots[(seat - shift) % len(bots)] for seat in range(len(bots)))
    return [
        None if bot is None else make_player(bot, f"{seed}/{seat}")
        for seat, bot in enumerate(turned)
    ]


class Drawn(NamedTuple):
    """The games of one Gymnasium environment: its generator draws each deal, and the seat."""

    starts: Starts
    rivals: Sequence[Bot]
    seat: int | None
    rng: "Generator"

    def deal(self, position: State | None = None) -> Place:
        players = self.starts.players
        while True:
            seed, drawn = self.rng.bytes(16).hex(), int(self.rng.integers(players))
            usual = drawn if position is None else position.first_mover()
            seat = usual if self.seat is None else int(self.seat)
            bots = [None, *(make_player(b, f"{seed}/{n}") for n, b in enumerate(self.rivals, 1))]
            state = self.starts.new(seed) if position is None else position
            place = Place(state, [bots[(n - seat) % players] for n in range(players)], seat)
            if place.run_on():
                return place
            if position is not None:
                raise GameError(ENDS_TOO_SOON)
