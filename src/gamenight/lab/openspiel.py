"""Importing this registers every game with OpenSpiel, as `gamenight_king_of_tokyo` and so on.

Our engines draw their own dice, where OpenSpiel wants chance nodes. So the set-up, and every
move that draws chance, waits at a chance node whose outcome reseeds the generator. A history
then determines its state, and a search that clones states cannot foresee a roll.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import Any, ClassVar

from gamenight.conformance import MAX_MOVES
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.core.game import Game
from gamenight.core.registry import game_ids, load
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.lab.adapters.terms import rewards, short_name
from gamenight.lab.extras import needs

with needs("openspiel"):
    import numpy as np
    import pyspiel

__all__: list[str] = []

OUTCOMES = 32
SET_UP_NODES = 8
"""They give 32**8 deals, and as many different streams behind every later chance node."""
LARGEST_SCORE = 1000.0
_CHANCES = [(outcome, 1 / OUTCOMES) for outcome in range(OUTCOMES)]


def _game_type(game: Game, solo: bool = False) -> Any:
    kind = pyspiel.GameType
    defaults = {key: option.default for key, option in game.options.items()}
    return kind(
        short_name=short_name(game),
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
    ours: ClassVar[Game]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_game_type(self.ours).parameter_specification, **(params or {})}
        # A comma would end the value in a game string, so a list of ids is joined by "+".
        options = {k: v.replace("+", ",") if isinstance(v, str) else v for k, v in given.items()}
        del options["players"]
        self._sample = self.ours.new(given["players"], 0, options)
        solo = self._sample.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=self.ours.num_actions,
            max_chance_outcomes=OUTCOMES,
            num_players=self._sample.players,
            min_utility=-LARGEST_SCORE if solo else -1.0,
            max_utility=LARGEST_SCORE if solo else 1.0,
            utility_sum=None if solo else 0.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(_game_type(self.ours, solo), info, given)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SET_UP_NODES + MAX_MOVES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
        asked = kind if isinstance(kind, pyspiel.IIGObservationType) else None
        if asked and asked.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise GameError("An observer sees as one seat or as a spectator, not as all seats.")
        public = bool(asked and asked.private_info == pyspiel.PrivateInfoType.NONE)
        recall = bool(asked and asked.perfect_recall)
        if recall and public:
            raise GameError("Only a seat has an information state, not a spectator.")
        return Observer(len(self._sample.observation(0)), public, recall)

    def deal(self, seed: str) -> State:
        return self.ours.new(self._sample.players, seed, self._sample.options)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and saves a state through its attributes, so they hold everything."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.game_state: State | None = None
        """Our own state, secrets included; None until the set-up's chance nodes are passed."""
        self._seed = b""
        self._waiting: int | None = None
        self._memories = (b"",) * game.num_players()
        """For each seat, a digest of all that it saw and did, then its latest observation."""

    def current_player(self) -> int:
        state = self.game_state
        if state is None or self._waiting is not None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if state.is_over else state.to_act[0]

    def is_terminal(self) -> bool:
        return self.game_state is not None and self.game_state.is_over

    def returns(self) -> list[float]:
        if self.game_state is None or not self.game_state.is_over:
            return [0.0] * len(self._memories)
        return rewards(self.game_state.result())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _CHANCES[:]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. Its `history` is still the old one."""
        world: SpielState = self.clone()
        if self.game_state is not None:
            state = world.game_state = self.game_state.resample(player, repr(sampler()))
            world._seed = state.rng.key
            world._memories = tuple(
                memory if seat == player else _remember(b"", state.observation(seat))
                for seat, memory in enumerate(self._memories)
            )
            if self._waiting is not None and state.to_act[0] != player:
                world._waiting = state.rng.pick(state.legal(state.to_act[0]))
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self.game_state.legal(player) if self.game_state else []

    def _apply_action(self, action: int) -> None:
        state = self.game_state
        if state is None or self._waiting is not None:
            return self._take_chance(action)
        after = state.copy()
        after.apply(state.to_act[0], action)
        if after.rng.drawn == state.rng.drawn:
            return self.arrive(after, state.to_act[0], action)
        self._waiting = action
        return None

    def _take_chance(self, outcome: int) -> None:
        if not 0 <= outcome < OUTCOMES:
            raise GameError(f"A chance outcome is from 0 to {OUTCOMES - 1}, not {outcome}.")
        state, action = self.game_state, self._waiting
        self._seed += bytes([outcome])
        if state is not None and action is not None:
            after = state.copy()
            after.rng = seeded(self._seed.hex())
            self._seed, self._waiting = after.rng.key, None
            after.apply(state.to_act[0], action)
            self.arrive(after, state.to_act[0], action)
        elif len(self._seed) == SET_UP_NODES:
            self.arrive(self.get_game().deal(self._seed.hex()))

    def arrive(self, state: State, mover: int | None = None, action: int = 0) -> None:
        """A seat that saw no change remembers nothing, not even that someone moved."""
        memories = []
        for seat, memory in enumerate(self._memories):
            seen = state.observation(seat)
            if seat == mover:
                memories.append(_remember(memory + b"%d" % action, seen))
            else:
                memories.append(memory if memory.endswith(seen) else _remember(memory, seen))
        self.game_state, self._memories = state, tuple(memories)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"chance {action}"
        if self.game_state and action in self.game_state.legal(player):
            return self.game_state.action_name(action)
        return f"action {action}"

    def __str__(self) -> str:
        if self.game_state is None:
            return f"Setting up: {self._seed.hex()}"
        return self.game_state.render() + ("" if self._waiting is None else "\nChance is to move.")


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


for _game in map(load, game_ids()):
    _class = type(type(_game).__name__, (SpielGame,), {"ours": _game})
    pyspiel.register_game(_game_type(_game), _class)
