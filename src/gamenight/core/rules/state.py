"""The state of a game: the public contract, and the hooks that a game fills in."""

from __future__ import annotations

from collections.abc import Callable
from operator import index
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, final

from mypy_extensions import mypyc_attr

from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.result import Result
from gamenight.core.rules.seen import Seen

if TYPE_CHECKING:
    from gamenight.core.rules.events import Event

MAX_PLAYERS: Final = 8
NOBODY: Final = -1
"""In place of a seat: no one, or a spectator."""

Listener = Callable[[str, int, dict[str, object]], None]


def _seat_tuples() -> list[tuple[int, ...]]:
    tuples: list[tuple[int, ...]] = [()]
    for seat in range(MAX_PLAYERS):
        tuples += [(*seats, seat) for seats in tuples]
    return tuples


_SEATS: Final = _seat_tuples()
_NO_MOVES: Final[list[int]] = []
_UNSEEDED: Final = Rng(b"")


@final
class Setup:
    """What is fixed for a whole game. Every copy of a state shares one."""

    def __init__(self, game: Any, players: int, options: dict[str, Any], content: Any) -> None:
        self.game = game
        self.players = players
        self.options = options
        self.content = content


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A position, at a decision or at the end.

    A game's constructor takes `(setup, source)`: with a source it copies it, and without
    one it makes an empty table for `_start` or a save to fill.
    """

    def __init__(self, setup: Setup, source: State | None = None) -> None:
        self.setup = setup
        self.players = setup.players
        self.listener: Listener | None = None
        self.rng: Rng = _UNSEEDED if source is None else source.rng.copy()
        self.movers: int = 0 if source is None else source.movers
        """A bit for each seat that may move. The game is over when it is 0."""
        self._offered_to: int = NOBODY if source is None else source._offered_to
        self._offered: list[int] = _NO_MOVES if source is None else source._offered

    # The public contract.

    @property
    def game(self) -> Any:
        """The `Game`. It builds on this class, so its type cannot be named here."""
        return self.setup.game

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.setup.options)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move: several in a simultaneous step, none at the end."""
        return _SEATS[self.movers]

    @property
    def is_over(self) -> bool:
        return self.movers == 0

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The seat's actions, sorted; empty if it is not to act."""
        number = _whole(seat)
        return self.moves(number).copy() if self.may_move(number) else []

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Play an action and run on to the next decision, or raise `IllegalMove`."""
        who = _whole(seat)
        what = _whole(action)
        if not self.may_move(who) or not holds(self.moves(who), what):
            raise IllegalMove(self.game.presenter.refusal(self, seat, action))
        self.step(who, what)

    def play(self, seat: SupportsIndex, action: SupportsIndex) -> list[Event]:
        """Like `apply`, and return what happened."""
        events: list[Event] = self.game.presenter.listen(self)
        try:
            self.apply(seat, action)
        finally:
            self.listener = None
        return events

    def copy(self) -> State:
        """An independent state with the same future chance."""
        raise NotImplementedError

    def result(self) -> Result:
        if self.movers != 0:
            raise GameError("The game is not over, so it has no result yet.")
        return self._result()

    def view(self, seat: SupportsIndex | None = None) -> Any:
        """JSON-ready data that this seat may see; `None` for a spectator."""
        return self.game.presenter.view(self, self._viewer(seat))

    def observation(self, seat: SupportsIndex | None) -> bytes:
        """The seat's view as small numbers; the length is fixed for a whole game."""
        return bytes(self._observe(self._viewer(seat)))

    def resample(self, seat: SupportsIndex | None, seed: SupportsIndex | str) -> State:
        """A state that this seat cannot tell from this one, all else being drawn afresh."""
        return self.sample(self._viewer(seat), seeded(checked_seed(seed), "resample"))

    def to_json(self) -> str:
        """The whole state, secrets included, for `game.from_json`."""
        return str(self.game.to_json(self))

    def action_name(self, action: SupportsIndex) -> str:
        """The notation for an action that is legal now."""
        number = _whole(action)
        for seat in self.to_act:
            if holds(self.moves(seat), number):
                return str(self.game.presenter.name(self, number))
        raise IllegalMove(f"Action {action!r} is not legal now, so it has no name.")

    def parse_action(self, text: object, seat: int | None = None) -> int:
        """The legal action with this name, in any case and spacing; of one seat, if given."""
        return int(self.game.presenter.parse(self, text, self.to_act if seat is None else (seat,)))

    def render(self, seat: SupportsIndex | None = None) -> str:
        """The position as text, as this seat sees it."""
        return str(self.game.presenter.render(self, self._viewer(seat)))

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return self.game.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<{self.game.name}, {self.players} players, to act: {self.to_act}>"

    # For rules and search: fast, and unchecked.

    @final
    def may_move(self, seat: int) -> bool:
        return 0 <= seat < self.players and (self.movers >> seat) & 1 == 1

    @final
    def first_mover(self) -> int:
        return _SEATS[self.movers][0]

    @final
    def moves(self, seat: int) -> list[int]:
        """The actions of a seat that may move. The list is shared: never change it."""
        if self._offered_to != seat:
            self._offered = self._legal(seat)
            self._offered_to = seat
        return self._offered

    @final
    def offer(self, seat: int, moves: list[int]) -> None:
        """Stop at one seat's decision, keeping the moves that the rules just worked out."""
        self.movers = 1 << seat
        self._offered = moves
        self._offered_to = seat

    @final
    def forget_moves(self) -> None:
        """Call this after changing fields from outside the rules."""
        self._offered_to = NOBODY

    @final
    def step(self, seat: int, action: int) -> None:
        """Play an action that is known to be legal."""
        self._offered_to = NOBODY
        self._play(seat, action)

    @final
    def sample(self, seat: int, rng: Rng) -> State:
        """`resample` with a stream, which the new state takes over."""
        world = self.copy()
        world.rng = rng
        world._offered_to = NOBODY
        world._redraw(seat)
        return world

    @final
    def tell(self, kind: str, seat: int = NOBODY, **fields: object) -> None:
        """Report an event of a kind that the presenter declares, with its fields.

        Call it under `if self.listener:`, and search does not even work out the arguments.
        """
        if self.listener is not None:
            self.listener(kind, seat, fields)

    def _viewer(self, seat: object) -> int:
        if seat is None:
            return NOBODY
        number = _whole(seat)
        if not 0 <= number < self.players:
            raise GameError(f"There is no seat {seat!r}; seats are 0 to {self.players - 1}.")
        return number

    # What a game fills in, besides `copy`.

    def _start(self) -> None:
        """Set the game up, and run on to the first decision."""
        raise NotImplementedError

    def _legal(self, seat: int) -> list[int]:
        """A new sorted list of the actions of a seat that may move."""
        raise NotImplementedError

    def _play(self, seat: int, action: int) -> None:
        """Play a legal action, run on to the next decision and set `movers`."""
        raise NotImplementedError

    def _result(self) -> Result:
        raise NotImplementedError

    def _redraw(self, seat: int) -> None:
        """Replace all that is hidden from the seat (or `NOBODY`), drawing from `rng`.

        The outcome must not depend on the hidden values that it replaces. Draw chance only
        when someone first sees it, and keep unseen piles sorted: then there is little to
        redraw, and a new `rng` alone gives a fresh future after an undo.
        """

    def _observe(self, seat: int) -> list[int] | bytearray:
        """What the seat (or `NOBODY`) sees, as a fixed number of values from 0 to 255."""
        seen = Seen()
        self._show(seen, seat)
        return seen.done()

    def _show(self, seen: Seen, seat: int) -> None:
        """Or in place of `_observe`: name and write them, the same fields in any position."""
        seen.extend(bytes(self._observe(seat)))


def checked_seed(seed: object) -> int | str:
    if isinstance(seed, str):
        return seed
    if isinstance(seed, int) or hasattr(seed, "__index__"):
        return index(seed)
    raise GameError(f"A seed is a whole number, not {seed!r}.")


def _whole(value: object) -> int:
    """An int or a NumPy integer as an int; -1, which is never valid, for anything else."""
    if isinstance(value, bool):
        return -1
    if isinstance(value, int):
        return value
    return index(value) if hasattr(value, "__index__") else -1


def holds(moves: list[int], action: int) -> bool:
    """Whether a sorted list has the action."""
    low = 0
    high = len(moves)
    while low < high:
        middle = (low + high) >> 1
        if moves[middle] < action:
            low = middle + 1
        else:
            high = middle
    return low < len(moves) and moves[low] == action
