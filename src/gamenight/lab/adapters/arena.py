"""What the PettingZoo and Gymnasium environments share: a game's positions as arrays."""

from collections.abc import Mapping
from typing import Any

from gamenight.core.errors import unknown
from gamenight.core.registry import load
from gamenight.core.rules.state import State
from gamenight.lab.extras import needs

with needs("pettingzoo"):
    import numpy as np
    from gymnasium.spaces import Box, Space
    from numpy.typing import NDArray

RENDER_MODES = ["ansi", "human"]


class Arena:
    """One game at one player count, with one set of options."""

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, object] | None,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.game = load(game)
        sample = self.game.new(players, 0, options)
        self.players = sample.players
        self._options = sample.options
        self._size = len(sample.observation(0))
        self._render_mode = render_mode

    def new(self, seed: int | str) -> State:
        return self.game.new(self.players, seed, self._options)

    def observation_space(self) -> Space[Any]:
        return Box(0, 255, (self._size,), np.uint8)

    def observation(self, state: State, seat: int) -> NDArray[np.uint8]:
        return np.frombuffer(bytearray(state.observation(seat)), np.uint8)

    def mask(self, legal: list[int]) -> NDArray[np.int8]:
        mask = bytearray(self.game.num_actions)
        for action in legal:
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def render(self, state: State, seat: int | None) -> str | None:
        if self._render_mode == "human":
            print(state.render(seat))
        return state.render(seat) if self._render_mode == "ansi" else None
