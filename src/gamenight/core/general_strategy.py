"""The strategy of a game that has none of its own: all that it knows, `train` has taught it.

Its policy is told what the seat sees, and what each move changes of that in one resampled world:
an afterstate. Until it is trained, bots search with random play-outs.
"""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final, final

from gamenight.core.columns import Columns, signed_root
from gamenight.core.errors import GameError
from gamenight.core.network import Choice, softmax, weighted_sum
from gamenight.core.rng import Rng
from gamenight.core.rules.state import Setup, State
from gamenight.core.strategy import Dial, Mover, Strategy

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

SHORTLIST: Final = 5
REACH: Final = 12
AMATEUR_BLUR: Final = 4.0
UNKNOWN: Final = 0
"""The column for all that the usual options' observations lack."""


@final
class Senses:
    """The columns of a game's observations, at every size of table."""

    def __init__(self, game: Any) -> None:
        self._game = game
        self._numbers = {"(unknown)": UNKNOWN}
        for players in game.players:
            with suppress(GameError):  # house rules may rule out a size
                Columns(game.layout(players), players, 0, self._add)
        self.names = list(self._numbers)
        self._known: dict[str, list[Columns]] = {}
        self._setup: Setup | None = None
        self._latest: list[Columns] = []

    def _add(self, name: str) -> int:
        return self._numbers.setdefault(name, len(self._numbers))

    def _find(self, name: str) -> int:
        return self._numbers.get(name, UNKNOWN)

    def of(self, state: State, seat: int) -> Columns:
        if state.setup is not self._setup:
            players, options = state.players, state.setup.options
            key = repr((players, options))
            if key not in self._known:
                fields = self._game.layout(players, options)
                self._known[key] = [Columns(fields, players, n, self._find) for n in range(players)]
            self._setup, self._latest = state.setup, self._known[key]
        return self._latest[seat]


@final
class Policy:
    def __init__(self, dial: Dial, game: Any, senses: Senses) -> None:
        self._senses, self._scores = senses, game.presenter.scores
        self._network = network = dial.network("moves")
        self._seats = network.inputs("seat", range(game.players[-1]))
        self._seen = network.inputs("seen", senses.names)
        self._actions = network.inputs("action", range(game.num_actions))
        self._changes = network.inputs("change", senses.names)
        self._gain = network.input("gain", 0.5)
        self._rivals_gain = network.input("rivals' gain")
        self._again = network.input("moves again")
        self._wins = network.input("wins", 2.0)

    def choice(self, state: State, seat: int, rng: Rng) -> Choice:
        world, columns = state.sample(seat, rng.fork()), self._senses.of(state, seat)
        seen, scores = bytes(world._observe(seat)), self._scores(world)
        choice = Choice(self._network)
        choice.given(self._seats[seat], 1.0)
        for column, value in columns.read(seen):
            choice.given(self._seen[column], value)
        for move in state.moves(seat):
            after = world.copy()
            after.step(seat, move)
            choice.move(move)
            choice.fact(self._actions[move], 1.0)
            for column, value in columns.changes(seen, bytes(after._observe(seat))):
                choice.fact(self._changes[column], value)
            for each, score in enumerate(self._scores(after)):
                gain = self._gain if each == seat else self._rivals_gain
                choice.fact(gain, signed_root(score - scores[each]))
            choice.fact(self._again, float(after.may_move(seat)))
            if after.movers == 0:
                choice.fact(self._wins, 1.0 if seat in after._result().winners else -1.0)
        return choice

    def move(self, state: State, seat: int, rng: Rng) -> int:
        choice = self.choice(state, seat, rng)
        return choice.draw(rng) if len(state.to_act) > 1 else choice.pick(rng)


@final
class GeneralStrategy(Strategy):
    def __init__(self, tuned: Weights, game: Any) -> None:
        dial, self._game, self._senses = Dial(tuned), game, Senses(game)
        self._policy = Policy(dial, game, self._senses)
        names = self._senses.names
        own = [n for n, name in enumerate(names) if _is_own(name)]
        self._places = {column: place for place, column in enumerate(own, 1)}
        super().__init__(tuned, dict.fromkeys(["score", *[names[n] for n in own]], 0.0), {})
        self.networks = dial.networks
        self.trained = bool(tuned.evaluation)
        if self.trained:
            self.reach, self.expand_after = REACH, 0

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        return self._policy.move(state, seat, rng) if self.trained else -1

    def amateur(self, skill: float) -> Mover | None:
        dial = Dial(self.tuned, skill, None, AMATEUR_BLUR)
        return Policy(dial, self._game, self._senses).move if self.trained else None

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return self._policy.move(state, seat, rng) if self.trained else rng.pick(state.moves(seat))

    def candidates(self, state: State, seat: int) -> list[int]:
        if not self.trained or self.mixed(state, seat):
            return state.moves(seat)
        ranking = self._policy.choice(state, seat, state.rng.copy()).ranking()
        return [move for _, move in ranking[:SHORTLIST]]

    def features(self, state: State, seat: int) -> list[float]:
        found = [0.0] * len(self.weights)
        if self.trained:
            found[0] = float(self._game.presenter.scores(state)[seat])
            for column, value in self._senses.of(state, seat).read(bytes(state._observe(seat))):
                if column in self._places:
                    found[self._places[column]] = value
        return found

    def chances(self, standings: list[list[float]]) -> list[float]:
        """A solo seat plays against a rival of zeros."""
        if len(standings) > 1:
            return super().chances(standings)
        return softmax([weighted_sum(standings[0], self.weights), 0.0])[:1]


def _is_own(name: str) -> bool:
    """The evaluation sets seats against each other, so it reads only what tells them apart."""
    return name.endswith(("=own", "&own")) or (".own." in name and "=" not in name)
