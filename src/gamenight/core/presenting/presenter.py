"""How a game shows itself: views, notation, prompts, events and text.

A presenter is plain Python and search never calls it. Wherever it writes for people,
`{0}`, `{1}`, ... stand for the names of the seats.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from gamenight.core.errors import IllegalMove
from gamenight.core.messages import say, with_names
from gamenight.core.presenting.forecast import Forecast, to_the_end
from gamenight.core.presenting.narration import Kind
from gamenight.core.presenting.printing import PrintedCard
from gamenight.core.rulebook.facts import RuleRow
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import NOBODY, State

S = TypeVar("S", bound=State)

_LISTED_MOVES = 12


class Decision(NamedTuple):
    """What a seat is asked."""

    kind: str
    text: str
    """An order to the player: "Keep the dice you like and roll the rest."."""
    secret: bool = False
    """Others at the same device must look away while it is answered."""


class Window(NamedTuple):
    """A chance to act out of turn, which a player may ask the table to pass for them."""

    passing: int
    """The action that lets it go by."""
    urgent: bool = False
    """Even a player who wants few is asked: passing may lose the game, or it is their own turn.
    Like the window itself, this rests on nothing hidden."""


class Fact(NamedTuple):
    """Something that a seat had, for balance reports: `Fact("faction", "elves", True)`."""

    kind: str
    value: str
    dealt: bool
    """It came by chance, not by choice, so its win rate shows cause."""


class Caption(NamedTuple):
    """A fact as people know it."""

    name: str
    text: str = ""
    """What its card says, with a line for each paragraph."""


class Presenter(Generic[S]):
    """One subclass per game. A `seat` that views may be `NOBODY`, a spectator."""

    wire_types: ClassVar[Mapping[str, Any]] = {}
    """The types to generate for the web client, by name: View, Move, Catalog and so on."""
    events: ClassVar[Mapping[str, Kind]] = {}
    """The kinds of event that the rules tell, by name."""
    price_unit: ClassVar[str] = ""
    """What `prices` counts: `energy`, say."""

    def __init__(self, content: Any = None) -> None:
        self.content = content

    def view(self, state: S, seat: int, /) -> Mapping[str, Any]:
        """An allow-list of what the seat sees.

        It equals the spectator's view unless the seat knows a secret: that is how a shared
        device knows when to put up its hand-over screen.
        """
        raise NotImplementedError

    def name(self, state: S, action: int, /) -> str:
        """Short, stable, lower-case notation that depends on nothing hidden."""
        raise NotImplementedError

    @staticmethod
    def meaning(content: Any, action: int, /) -> str | None:
        """What an action stands for in any position; None for a number that is never legal."""
        return f"action {action}"

    def canonical(self, state: S, text: str, /) -> str:
        """Turn another accepted spelling (lower case, single spaces) into the name."""
        return text

    def describe(self, state: S, seat: int, action: int, /) -> Mapping[str, Any]:
        """A `label` for people, and whatever the table needs to offer the move."""
        return {"label": self.name(state, action).capitalize()}

    def decision(self, state: S, seat: int, /) -> Decision:
        """What a seat that may move is asked."""
        return Decision("move", say("decision"), secret=len(state.to_act) > 1)

    @property
    def has_windows(self) -> bool:
        """Whether `window` ever gives one, with this content."""
        return False

    def window(self, state: S, seat: int, /) -> Window | None:
        """The one that a seat's decision is, if it is no more than that."""
        return None

    def why_not(self, state: S, seat: int, action: int, /) -> str | None:
        """The sentence that says why a seat to act may not play this action, if known."""
        return None

    def render(self, state: S, seat: int, /) -> str:
        """The position for a terminal."""
        view = self.view(state, seat)
        return "\n".join(f"{key}: {json.dumps(value)}" for key, value in view.items())

    def catalog(self) -> Mapping[str, Any]:
        """Fixed data for the table, such as card texts."""
        return {}

    def cards(self) -> Sequence[PrintedCard]:
        """What `print` puts on paper."""
        return []

    def rule_figures(self, data: Mapping[str, Any]) -> Mapping[str, object]:
        """What the marks in `rules.md` may name besides the paths of this checked content."""
        return {}

    def rule_tables(self, data: Mapping[str, Any]) -> Mapping[str, Sequence[RuleRow]]:
        """The rows of each table that is marked in `rules.md`."""
        return {}

    def scores(self, state: S, /) -> list[int]:
        """The running scores, as a spectator knows them."""
        return list(state.result().scores) if state.is_over else [0] * state.players

    def rounds(self, state: S, /) -> int:
        """The rounds so far, with the one under way. Given 0, the lab counts a move a seat."""
        return 0

    def eliminated(self, state: S, seat: int) -> bool:
        """Whether the seat is out of a game that goes on without it."""
        return False

    def ending(self, state: S, /) -> str:
        """A sentence on why a finished game ended, with any tie-break that decided it."""
        return say("game-over")

    def breakdown(self, state: S, seat: int, /) -> dict[str, int]:
        """The parts that add up to a final score, under snake_case keys."""
        return {"points": state.result().scores[seat]}

    def forecast(self, state: S, seat: int, /) -> Forecast:
        """What a hint or a review may give as the reason for one of the seat's moves."""
        return to_the_end(seat)

    def facts(self, state: S, seat: int, /) -> list[Fact]:
        """What the seat was dealt and what it chose, in a finished game."""
        return []

    def caption(self, fact: Fact, /) -> Caption:
        """By default from the one of the `cards` that has its id, or else the id in words."""
        return self._captions.get(fact.value) or Caption(in_words(fact.value))

    @cached_property
    def _captions(self) -> dict[str, Caption]:
        return {
            card.id: Caption(str(card.name), "\n".join(filter(None, card.paragraphs)))
            for card in reversed(self.cards())
        }

    def choices(self, state: S, seat: int, /) -> Mapping[Fact, Sequence[int]]:
        """Each fact that a seat can get by choice, with the actions that take it in this game.

        Reports list them all, with how often one of those actions was legal.
        """
        return {}

    def prices(self, state: S, /) -> Mapping[Fact, int | None]:
        """The things that `appraise` weighs under these options, with any price that they have."""
        return dict.fromkeys(self.choices(state, 0))

    def out_of_reach(self, fact: Fact, /) -> Mapping[str, Any]:
        """For a thing that bots save or plan for: changes to the content with which none would.

        `appraise` shows that variant to a bot which must go without the thing.
        """
        return {}

    def turn_order(self, state: S, /) -> Sequence[int] | None:
        """The seats in the order of their first turns, or None while that is not settled.

        It is asked at each decision, from the first, until it answers.
        """
        return clockwise(state.first_mover(), state.players)

    def tools(self) -> Mapping[str, Callable[[str], Mapping[str, Any]]]:
        """Helpers for a real table, by name: text in, JSON-ready data or `GameError` out."""
        return {}

    # Shared by all games.

    def listen(self, state: S) -> list[Event]:
        """Collect the state's events in the returned list, until its listener is unset."""
        events: list[Event] = []

        def hear(kind: str, seat: int, fields: Mapping[str, Any]) -> None:
            if self.events:
                events.append(self.events[kind].told(state, seat, fields))

        state.listener = hear
        return events

    def parse(self, state: S, text: object, seats: Sequence[int]) -> int:
        if not isinstance(text, str):
            raise IllegalMove(f"A move's name is text, not {text!r:.60}.")
        names = {self.name(state, action): action for s in seats for action in state.legal(s)}
        wanted = self.canonical(state, " ".join(text.lower().split()))
        if wanted in names:
            return names[wanted]
        alike = [name for name in names if name.replace(" ", "") == wanted.replace(" ", "")]
        if len(alike) == 1:
            return names[alike[0]]
        raise IllegalMove(f"{text!r:.60} is not a legal move now. {_options(list(names))}")

    def refusal(self, state: S, seat: Any, action: Any) -> str:
        """Why `apply` refused a move, in terms that the seat may know."""
        if state.is_over:
            return say("game-over")
        if not state.legal(seat):
            return say("refuse-not-to-act", seat=f"{seat!r:.20}", waiting=state.to_act)
        last = state.game.num_actions - 1
        if isinstance(action, bool) or not hasattr(action, "__index__") or not 0 <= action <= last:
            return f"An action is a whole number from 0 to {last}, not {action!r:.40}."
        why = self.why_not(state, int(seat), int(action))
        why = why or f"The seat is asked: {self.decision(state, int(seat)).text}"
        names = [self.name(state, legal) for legal in state.legal(seat)]
        return f"Seat {seat} may not play action {action}. {with_names(why)} {_options(names)}"


def clockwise(first: int, players: int) -> list[int]:
    """Every seat, from this one on."""
    return [(first + places) % players for places in range(players)]


def in_words(id: str) -> str:
    """`Empty squares`, for `empty_squares`."""
    return id.replace("_", " ").replace("-", " ").capitalize()


def seat_or_none(seat: int) -> int | None:
    """A seat for JSON, where `NOBODY` is null."""
    return None if seat == NOBODY else seat


def _options(names: list[str]) -> str:
    if not names:
        return "There is none."
    more = f"; and {len(names) - _LISTED_MOVES} more" if len(names) > _LISTED_MOVES else ""
    return f"Legal: {'; '.join(names[:_LISTED_MOVES])}{more}."
