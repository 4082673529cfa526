"""How the lab may change a game's positions, to measure what seldom comes up by itself."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State

S = TypeVar("S", bound=State)


class Arranger(Generic[S]):
    common: tuple[str, ...] = ()
    """The kinds of thing that a set-up draws for every seat to use, so that they favour none."""

    def fact(self, state: S, group: str, id: str, /) -> Fact | None:
        """What a seat has when it gets this thing of the content, if one ever can.

        By default it has the thing's id, and a kind that the group's name begins with.
        """
        known = [*self.deals(state), *state.game.presenter.prices(state)]
        alike = (fact for fact in known if fact.value == id)
        return next((fact for fact in alike if group.startswith(fact.kind.split()[0])), None)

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

    def needs(self, state: S, fact: Fact, /) -> Fact | None:
        """What `deal` must give a seat, for a thing ever to come within its reach."""
        return None

    def deal(self, state: S, seat: int, fact: Fact, /) -> bool:
        """Give the seat one of the `deals`, or `needs`. It is asked until it says that it has."""
        raise NotImplementedError
