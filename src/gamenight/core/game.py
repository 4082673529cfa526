"""A game: its facts, and the way to its states, presenter, strategy and save format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.core.content import BASE, VERSION_1
from gamenight.core.errors import GameError
from gamenight.core.installed import find
from gamenight.core.messages import say
from gamenight.core.rng import fresh_seed, seeded
from gamenight.core.rules.options import Module, Option, Options, count, settle
from gamenight.core.rules.seen import Seen
from gamenight.core.rules.state import Setup, State, checked_seed

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from gamenight.core.abilities.vocabulary import Vocabulary
    from gamenight.core.arranger import Arranger
    from gamenight.core.content.head_start import Handicap
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.messages import Messages
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.events import Event
    from gamenight.core.rules.layout import Field, Part
    from gamenight.core.strategy import Strategy

    Changes = Mapping[str, Any] | str | PathLike[str]


class Game:
    """One subclass per game.

    Its `make_` methods import their parts when called, so that loading a game costs only
    the rules.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    players: ClassVar[range]
    num_actions: int
    options: ClassVar[Mapping[str, Option]] = {}
    modules: ClassVar[Mapping[str, Module]] = {}
    """Its expansions, by id."""
    vocabulary: ClassVar[Vocabulary | None] = None
    """The words of its abilities, if it has any."""
    messages: ClassVar[Messages | None] = None
    """Its words, if it has a locale file."""
    designer: ClassVar[str] = ""
    minutes: ClassVar[int] = 30
    usual_players: ClassVar[int] = 2
    first_game: ClassVar[Mapping[str, object]] = {}
    """The options for a guided first game of two."""
    usual_head_start: ClassVar[int] = 0
    """The points that the set-up first offers for a head start; 0 if the game takes none."""

    @property
    def blurb(self) -> str:
        """One sentence for the home page."""
        return self.messages("blurb") if self.messages and "blurb" in self.messages else ""

    def new(
        self,
        players: int | None = None,
        seed: int | str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> State:
        """A game at its first decision. Without a seed, one is drawn."""
        state = self._seeded(players, seed, options)
        state._start()
        return state

    def start(
        self,
        players: int | None = None,
        seed: int | str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> tuple[State, list[Event]]:
        """Like `new`, with the events of the set-up."""
        state = self._seeded(players, seed, options)
        events: list[Event] = state.game.presenter.listen(state)
        if head_start := self.head_start:
            events.append(head_start.announcement())
        state._start()
        state.listener = None
        return state, events

    def from_json(self, text: str) -> State:
        """The state that `to_json` saved, in this release or an earlier one."""
        from gamenight.core.formats import saves

        return saves.loads(self, text)

    def to_json(self, state: State) -> str:
        from gamenight.core.formats import saves

        return saves.dumps(state)

    def rulebook(self) -> str:
        """The rules as Markdown: `rules.md` beside the game's code."""
        return self.data_file("rules.md") or f"# {self.name}\n\n{self.blurb}\n"

    def content(self) -> dict[str, Any]:
        """Every card, cost and score: a copy, in nested dicts and lists as in the TOML."""
        return {}

    def content_toml(self) -> str:
        """The content as commented TOML, from which `variant` makes this game."""
        return ""

    def content_schema(self) -> dict[str, Any]:
        """What each value of the content may be, as a JSON Schema."""
        return {"type": "object", "additionalProperties": False}

    def variant(self, changes: Changes) -> Game:
        """The game with changed content: values by dotted or nested keys, or a TOML file."""
        if changes not in ({}, self.changes):
            raise GameError(say("content-none", game=self.name))
        return self

    def copy_of(self, path: str) -> dict[str, Any]:
        """The change, for `variant`, that adds a thing like the one at this dotted path."""
        raise GameError(say("content-none", game=self.name))

    def new_thing(self, group: str, name: str) -> dict[str, Any]:
        """The change that adds a plain thing of this name to a group, such as `cards`."""
        raise GameError(say("content-none", game=self.name))

    def allows(self, group: str, part: dict[str, Any]) -> bool:
        """Whether a group's things can have this part of an ability, with these modules."""
        return True

    @property
    def changes(self) -> dict[str, Any]:
        """What to store with a game: JSON from which `variant` makes it in any later release."""
        return {BASE: VERSION_1}

    def house_rules(self) -> dict[str, Any]:
        """What differs from the shipped content, by dotted path; None for what is removed."""
        return {}

    @property
    def head_start(self) -> Handicap | None:
        """The seat that a house rule gives points to, and how many."""
        return None

    @property
    def switched_on(self) -> Sequence[str]:
        """The ids of the modules that are in play."""
        return ()

    @property
    def is_shipped(self) -> bool:
        """Whether it has neither modules nor house rules."""
        return not self.switched_on and not self.house_rules()

    def added_by(self, module: str) -> list[str]:
        """The dotted paths of the content that only this module has."""
        return []

    def for_players(self, players: int) -> Game:
        """The game with any values that hold only at a table of this size. Its states have it."""
        return self

    @cached_property
    def compiled(self) -> Any:
        """The content as the rules read it, which a state finds in `setup.content`."""
        return None

    def layout(
        self, players: int | None = None, options: Mapping[str, object] | None = None
    ) -> list[Field]:
        """The fields of an observation, which cover every byte once."""
        from gamenight.core.rules.layout import placed

        players = self.usual_players if players is None else players
        return placed(self.make_layout(self.setup(players, options)))

    def action_names(self) -> list[str]:
        """A name for every action number, whatever the position."""
        meaning, content = self.presenter.meaning, self.compiled
        return [
            meaning(content, action) or f"unused {action}" for action in range(self.num_actions)
        ]

    def setup(self, players: Any, options: Mapping[str, object] | None) -> Setup:
        """Check a player count and options."""
        whole = hasattr(players, "__index__") and not isinstance(players, bool)
        if not whole or players not in self.players:
            raise GameError(
                f"{self.name} takes {count(self.players)} players, not {players!r:.40}."
            )
        if head_start := self.head_start:
            head_start.check(index(players))
        game = self.for_players(index(players))
        settled = settle(game.options, players, {} if options is None else options)
        game.check_options(players, settled)
        return Setup(game, index(players), settled, game.compiled)

    @property
    def folder(self) -> Path:
        """The one that has the game's code, and its files beside that."""
        import sys
        from pathlib import Path

        return Path(sys.modules[type(self).__module__].__file__ or "").parent

    def data_file(self, name: str) -> str | None:
        """The text of a file in that folder, if it is there."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.is_file() else None

    @cached_property
    def presenter(self) -> Presenter[Any]:
        return self.make_presenter()

    @cached_property
    def arranger(self) -> Arranger[Any]:
        return self.make_arranger()

    @cached_property
    def schema(self) -> Schema:
        return self.make_schema()

    @cached_property
    def strategy(self) -> Strategy:
        from gamenight.core.formats.weights import shipped

        return self.make_strategy(shipped(self))

    def _seeded(
        self, players: int | None, seed: int | str | None, options: Mapping[str, object] | None
    ) -> State:
        state = self.make_state(
            self.setup(self.usual_players if players is None else players, options)
        )
        state.rng = seeded(fresh_seed() if seed is None else checked_seed(seed))
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return find, (self.id,)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    # What a game fills in.

    def make_state(self, setup: Setup) -> State:
        """An empty table, not yet set up."""
        raise NotImplementedError

    def make_presenter(self) -> Presenter[Any]:
        raise NotImplementedError

    def make_schema(self) -> Schema:
        raise NotImplementedError

    def make_strategy(self, weights: Weights) -> Strategy:
        """What bots know of the game. Without it they know only what `train` teaches them."""
        from gamenight.core.general_strategy import GeneralStrategy

        return GeneralStrategy(weights, self)

    def make_arranger(self) -> Arranger[Any]:
        """Without one, experiments take positions as they come."""
        from gamenight.core.arranger import Arranger

        return Arranger()

    def make_layout(self, setup: Setup) -> list[Part]:
        """The fields that `_show` names. Bytes from `_observe` are one field."""
        from gamenight.core.rules.layout import count

        state, seen = self.new(setup.players, 0, setup.options), Seen(naming=True)
        state._show(seen, 0)
        return seen.fields() or [count("observation", "What the seat sees.", size=seen.size)]

    def check_options(self, players: int, options: Options) -> None:
        """Raise `GameError` for a combination that the rules refuse."""

    def check(self, state: Any, before: Any | None) -> None:
        """Check the rulebook's invariants with `require`; `before` is the state a move ago."""


def load(game_id: str) -> Game:
    """The game with this id."""
    game: Game = find(game_id)
    return game
