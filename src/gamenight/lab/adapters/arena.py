"""What the PettingZoo and Gymnasium environments share: a game's positions as arrays."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from gamenight.core.errors import GameError, unknown
from gamenight.core.game import Game
from gamenight.core.rules.state import State
from gamenight.lab.adapters.starts import Starts
from gamenight.lab.extras import needs
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.players import Bot, make_player

with needs("pettingzoo"):
    import numpy as np
    from gymnasium.spaces import Box, Space
    from numpy.typing import NDArray

    from gamenight.lab.adapters.encoding import Encoder

RENDER_MODES = ["ansi", "human"]


def reset_options(given: Mapping[str, Any] | None, *known: str) -> list[Any]:
    """The value of each known key, or None."""
    for key in given or {}:
        if key not in known:
            raise unknown("option of reset", key, known)
    return [(given or {}).get(key) for key in known]


class Arena:
    """One game at one player count, with one set of options."""

    def __init__(
        self,
        game: str | Game,
        players: int | None,
        options: Mapping[str, object] | None,
        render_mode: str | None,
        variant: Mapping[str, object] | None = None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.starts = Starts(game_of(game, variant), players, options)
        self.game, self.players = self.starts.game, self.starts.players
        self.render_mode = render_mode
        self._size = len(self.starts.new(0).observation(0))

    @classmethod
    def against(
        cls,
        game: str | Game,
        bots: Bot | Sequence[Bot],
        options: Mapping[str, object] | None,
        seat: int | None,
        render_mode: str | None,
        variant: Mapping[str, object] | None,
    ) -> tuple["Arena", list[Bot]]:
        """For one agent, with its rivals as a list."""
        if (
            render_mode == "rgb_array"
        ):  # Stable-Baselines3 asks every environment for it, unprompted
            render_mode = None
        rivals = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
        arena = cls(game, len(rivals) + 1, options, render_mode, variant)
        if seat is not None and seat not in range(arena.players):
            raise GameError(f"There is no seat {seat!r}; seats are 0 to {arena.players - 1}.")
        for rival in rivals:
            make_player(rival, "")
        return arena, rivals

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.game, self.players, self.starts.options)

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
        if self.render_mode == "human":
            print(state.render(seat))
        return state.render(seat) if self.render_mode == "ansi" else None
