"""How the lab may change a game's positions, to measure what seldom comes up by itself."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State

S = TypeVar("S", bound=State)


class Arranger(Generic[S]):
    def offer(self, state: S, seat: int, fact: Fact, /) -> bool:
        """Change the position so that the seat to act can take a thing now, if that can be done.

        `appraise` asks this for things that bots seldom get the chance to take.
        """
        return False

    def prepare(self, state: S, seat: int, fact: Fact, /) -> bool:
        """Give the seat what a thing needs besides its price, such as the buildings before it."""
        return True

    def grant(self, state: S, seat: int, fact: Fact, /) -> bool:
        """For `price`: after `prepare`, offer the thing, and give the seat its whole price."""
        return False

    def deals(self, state: S, /) -> Sequence[Fact]:
        """What `deal` can force on a seat under these options: factions, say."""
        return []

    def deal(self, state: S, seat: int, fact: Fact, /) -> bool:
        """Give the seat one of the `deals`. It is asked at each decision until it says it has."""
        raise NotImplementedError
