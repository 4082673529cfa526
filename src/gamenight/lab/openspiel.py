"""Importing this registers every game with OpenSpiel, as `gamenight_king_of_tokyo` and so on.

Our engines draw their own dice in the middle of a move, where OpenSpiel wants chance nodes. So a
move is tried with the outcomes that are known, and waits at a chance node for each draw that it
still lacks. A history then determines its state, and a clone cannot foresee a roll.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import blake2b
from typing import Any, ClassVar

from gamenight.conformance import MAX_MOVES
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.lab.adapters.chance import MAX_OUTCOMES, Chance
from gamenight.lab.adapters.terms import every_edition, rewards, short_name
from gamenight.lab.editions import edition
from gamenight.lab.extras import needs
from gamenight.lab.runs.games import game_of

with needs("openspiel"):
    import numpy as np
    import pyspiel

__all__: list[str] = []

LARGEST_SCORE = 1000.0
CHANCE_NODES_A_MOVE = 20
"""More than any game has on average, for the bound on a history's length."""
CERTAIN = Chance((), 1)
"""The chance node of a move whose card was already drawn when its world was resampled."""


def _game_type(name: str, solo: bool = False) -> Any:
    game, kind = edition(name), pyspiel.GameType
    defaults = {key: option.default for key, option in game.options.items()} | {"variant": ""}
    return kind(
        short_name=short_name(name),
        long_name=game.name,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.GENERAL_SUM if solo else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": min(game.players, key=lambda n: abs(n - 2))} | defaults,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    edition: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_game_type(self.edition).parameter_specification, **(params or {})}
        # A comma would end the value in a game string, so a list of ids is joined by "+".
        options = {k: v.replace("+", ",") if isinstance(v, str) else v for k, v in given.items()}
        del options["players"], options["variant"]
        game = game_of(self.edition, given["variant"])
        self._sample = game.new(given["players"], 0, options)
        solo = self._sample.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=MAX_OUTCOMES,
            num_players=self._sample.players,
            min_utility=-LARGEST_SCORE if solo else -1.0,
            max_utility=LARGEST_SCORE if solo else 1.0,
            utility_sum=None if solo else 0.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(_game_type(self.edition, solo), info, given)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return CHANCE_NODES_A_MOVE * MAX_MOVES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
        asked = kind if isinstance(kind, pyspiel.IIGObservationType) else None
        if asked and asked.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise GameError("An observer sees as one seat or as a spectator, not as all seats.")
        public = bool(asked and asked.private_info == pyspiel.PrivateInfoType.NONE)
        recall = bool(asked and asked.perfect_recall)
        if recall and public:
            raise GameError("Only a seat has an information state, not a spectator.")
        return Observer(len(self._sample.observation(0)), public, recall)

    def deal(self, rng: Rng) -> State:
        state: State = self._sample.game.make_state(self._sample.setup)
        state.rng = rng
        state._start()
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (short_name(self.edition), self.get_parameters())


def _load(name: str, parameters: dict[str, Any]) -> Any:
    """Unpickling imports this module for it, which registers the games in a new process."""
    return pyspiel.load_game(name, parameters)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and saves a state through its attributes, so they hold everything."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.game_state: State | None = None
        """Our own state, secrets included; None until the set-up's chance nodes are passed."""
        self._action = 0
        self._chance: Chance | None = None
        """The draw that the set-up, or else the move `_action`, is waiting for."""
        self._memories = (b"",) * game.num_players()
        """For each seat, a digest of all that it saw and did, then its latest observation."""
        self._try(0)

    def current_player(self) -> int:
        state = self.game_state
        if state is None or self._chance:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if state.is_over else state.to_act[0]

    def is_terminal(self) -> bool:
        return self.game_state is not None and self.game_state.is_over

    def returns(self) -> list[float]:
        if self.game_state is None or not self.game_state.is_over:
            return [0.0] * len(self._memories)
        return rewards(self.game_state.result())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._chance.outcomes() if self._chance else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. Its history begins here.

        The true history holds the secrets, and even its length can tell of hidden moves. So the
        world is built from a new state, and takes only what the player knows.
        """
        world: SpielState = self.get_game().new_initial_state()
        if self.game_state is None:  # nobody has seen any of the set-up yet
            return world
        state = world.game_state = self.game_state.resample(player, repr(sampler()))
        world._chance = None
        world._memories = tuple(
            memory if seat == player else _remember(b"", state.observation(seat))
            for seat, memory in enumerate(self._memories)
        )
        if self._chance:  # some move is under way, and only its maker knows which
            mover = state.to_act[0]
            moves = [self._action] if mover == player else state.legal(mover)
            state.rng.shuffle(moves)
            tried = ((action, Chance.run(world._move(action))) for action in moves)
            draws = ((action, draw) for action, draw in tried if isinstance(draw, Chance))
            world._action, world._chance = next(draws, (moves[0], CERTAIN))
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self.game_state.legal(player) if self.game_state else []

    def _apply_action(self, action: int) -> None:
        if self._chance is None:
            self._try(action)
        elif (narrowed := self._chance.after(action)).size > 1:
            self._chance = narrowed
        else:
            self._try(self._action, (*narrowed.drawn, narrowed.low))

    def _try(self, action: int, drawn: tuple[int, ...] = ()) -> None:
        reached = Chance.run(self._move(action), drawn)
        if isinstance(reached, Chance):
            self._action, self._chance = action, reached
        else:
            self.arrive(reached, self.game_state.to_act[0] if self.game_state else None, action)

    def _move(self, action: int) -> Callable[[Rng], State]:
        state = self.game_state
        return partial(_played, state, action) if state else self.get_game().deal

    def arrive(self, state: State, mover: int | None = None, action: int = 0) -> None:
        """A seat that saw no change remembers nothing, not even that someone moved."""
        memories = []
        for seat, memory in enumerate(self._memories):
            seen = state.observation(seat)
            if seat == mover:
                memories.append(_remember(memory + b"%d" % action, seen))
            else:
                memories.append(memory if memory.endswith(seen) else _remember(memory, seen))
        self.game_state, self._memories, self._chance = state, tuple(memories), None

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"chance {action}"
        if self.game_state and action in self.game_state.legal(player):
            return self.game_state.action_name(action)
        return f"action {action}"

    def __str__(self) -> str:
        position = self.game_state.render() if self.game_state else "Setting up."
        return f"{position}\nChance has drawn {self._chance.drawn}." if self._chance else position


def _played(state: State, action: int, rng: Rng) -> State:
    after = state.copy()
    after.rng = rng
    after.apply(state.to_act[0], action)
    return after


class Observer:
    """A seat's or a spectator's view; with `recall`, a key for the seat's information set."""

    def __init__(self, size: int, public: bool, recall: bool) -> None:
        self.tensor = None if recall else np.zeros(size, np.float32)
        self.dict = {} if recall else {"observation": self.tensor}
        self._public = public
        self._recall = recall

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if state.game_state is not None:
                seen = state.game_state.observation(None if self._public else player)
                self.tensor[:] = np.frombuffer(seen, np.uint8)

    def string_from(self, state: SpielState, player: int) -> str:
        if self._recall:
            return f"{player}:{_digest(state._memories[player]).hex()}"
        seat = None if self._public else player
        return compact(state.game_state.view(seat) if state.game_state else None)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()


def _remember(past: bytes, seen: bytes) -> bytes:
    return _digest(past) + seen


for _name in every_edition():
    _class = type(short_name(_name), (SpielGame,), {"edition": _name})
    pyspiel.register_game(_game_type(_name), _class)
