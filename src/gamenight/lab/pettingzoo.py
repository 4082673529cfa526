"""Every game as a PettingZoo AEC environment. Importing this registers `gamenight/<id>-v0`."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.rng import fresh_seed
from gamenight.core.rules.state import State, checked_seed
from gamenight.lab.adapters.arena import RENDER_MODES, Arena
from gamenight.lab.adapters.terms import every_edition, rewards, short_name
from gamenight.lab.extras import needs

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv, register

__all__ = ["env"]

Observation = dict[str, Any]


def env(
    game: str | Game,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    variant: Mapping[str, object] | None = None,
) -> "Table":
    """Agents `player_0`, `player_1`, ... take the seats. Simultaneous steps go in seat order."""
    return Table(Arena(game, players, options, render_mode, variant))


class Table(AECEnv[str, Observation, SupportsIndex]):  # type: ignore[misc]
    def __init__(self, arena: Arena) -> None:
        name = short_name(arena.game.id)
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = arena.render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(arena.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = arena.game.num_actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=arena.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }
        self._arena = arena
        self._state: State | None = None
        self._seed: int | str = fresh_seed()
        self._episode = -1

    @property
    def game_state(self) -> State:
        """The true state, secrets included: for bots and for names of actions, not for agents."""
        if self._state is None:
            raise GameError("Call reset() before using the environment.")
        return self._state

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game of `game.new(seed=seed)`, and fixes the episodes after it.

        `options["state"]` is a position to start from. PettingZoo wants other keys passed over.
        """
        given = (options or {}).get("state")
        position = None if given is None else self._arena.starts.position(given)
        self._episode += 1
        if seed is not None:
            self._seed, self._episode = checked_seed(seed), 0
        self._state = position or self._arena.starts.new(
            f"{self._seed}/{self._episode}" if self._episode else self._seed
        )
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._state.to_act[0]]

    def observe(self, agent: str) -> Observation:
        state, seat = self.game_state, self._seats[agent]
        legal = state.legal(seat) if agent == self.agent_selection else []
        return {
            "observation": self._arena.observation(state, seat),
            "action_mask": self._arena.mask(legal),
        }

    def step(self, action: Any) -> None:
        """An action outside the mask raises `IllegalMove` and changes nothing."""
        state = self.game_state
        if state.is_over:
            self._was_dead_step(action)
            return
        state.apply(self._seats[self.agent_selection], action)
        if state.is_over:
            result = state.result()
            self.rewards = dict(zip(self.agents, rewards(result), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            for agent, seat in self._seats.items():
                self.infos[agent] = {"score": result.scores[seat], "rank": result.ranks[seat]}
        else:
            self.agent_selection = self.agents[state.to_act[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The position as a spectator sees it."""
        return self._arena.render(self.game_state, None)

    def close(self) -> None:
        """There is nothing to release."""


for _game in every_edition():
    register("aec", f"gamenight/{_game}", f"{__name__}:env", kwargs={"game": _game})
