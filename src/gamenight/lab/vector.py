"""Gymnasium's vector environment, on a batch."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.lab.adapters.arena import Arena
from gamenight.lab.batch import Batch, Step
from gamenight.lab.extras import needs
from gamenight.lab.runs.players import Bot

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray

Array = NDArray[Any]


class Matches(VectorEnv[Array, Array, Array]):
    """The agent plays `bots` in each. An ended game's row already holds the next one's start."""

    def __init__(
        self,
        game: str | Game,
        num_envs: int = 1,
        bots: Sequence[Bot] = ("normal",),
        options: Mapping[str, object] | None = None,
        seat: int | None = None,
        variant: Mapping[str, object] | None = None,
    ) -> None:
        arena, rivals = Arena.against(game, bots, options, seat, None, variant)
        lineup: list[Bot | None] = [None, *rivals]
        lineup = [lineup[(n - (seat or 0)) % arena.players] for n in range(arena.players)]
        self.batch = Batch(arena.game, num_envs, None, None, options, lineup, rotate=seat is None)
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.num_envs = num_envs
        self.single_observation_space = arena.observation_space()
        self.single_action_space = spaces.Discrete(arena.game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._last: Step | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        return self._shown(self.batch.reset(self.np_random.bytes(16).hex()))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """An action outside the mask raises `IllegalMove`, and no game moves."""
        seats, step = self._latest().seat, self.batch.step(actions)
        observations, info = self._shown(step)
        if self.batch.ended:
            final = np.full(self.num_envs, None)
            scores, ranks = np.zeros((2, self.num_envs), np.int64)
            for at, place in self.batch.ended.items():
                final[at] = np.frombuffer(place.state.observation(seats[at]), np.uint8)
                result = place.state.result()
                scores[at], ranks[at] = result.scores[seats[at]], result.ranks[seats[at]]
            outcome = {"score": scores, "_score": step.done, "rank": ranks, "_rank": step.done}
            info |= {"final_obs": final, "_final_obs": step.done}
            info |= {"final_info": outcome, "_final_info": step.done}
        rewards = step.rewards[np.arange(self.num_envs), seats]
        return observations, rewards, step.done, np.zeros_like(step.done), info

    def action_masks(self) -> NDArray[np.int8]:
        return self._latest().mask.view(np.int8)

    def _latest(self) -> Step:
        if self._last is None:
            raise GameError("Call reset() before using the environment.")
        return self._last

    def _shown(self, step: Step) -> tuple[Array, dict[str, Any]]:
        self._last, everywhere = step, np.ones(self.num_envs, np.bool_)
        info = {"action_mask": self.action_masks(), "seat": step.seat}
        return step.observation, info | {f"_{key}": everywhere for key in info}
