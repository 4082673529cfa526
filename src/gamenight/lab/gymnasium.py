"""Every game as a Gymnasium environment: one agent, and bots in the other seats.

Importing this registers `gamenight/<game id>-v0`.
"""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

from gamenight.bots.guests import Player
from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.game import Game
from gamenight.core.registry import game_ids
from gamenight.core.rules.state import State
from gamenight.lab.adapters.arena import RENDER_MODES, Arena
from gamenight.lab.adapters.terms import registered_id, rewards
from gamenight.lab.extras import needs
from gamenight.lab.runs.players import Bot, make_player

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import Env, register, spaces
    from numpy.typing import NDArray

__all__ = ["env"]

FORFEIT = -1.0
SOLO_FORFEIT = -100.0
"""Below any score, so that giving up never pays."""

IGNORES_THE_MASK = (
    "The agent chose an action outside the mask, which forfeits the episode. Choose among those "
    'that info["action_mask"] or action_masks() allows; info["illegal"] says what was wrong.'
)

Observation = NDArray[np.uint8]


def env(
    game: str | Game,
    bots: Sequence[Bot] = ("normal",),
    options: Mapping[str, object] | None = None,
    seat: int | None = None,
    render_mode: str | None = None,
    variant: Mapping[str, object] | None = None,
) -> "Match":
    """The agent plays `bots`, from `seat` or else from a seat drawn for each episode."""
    if render_mode == "rgb_array":  # Stable-Baselines3 asks every environment for it, unprompted
        render_mode = None
    arena, rivals = Arena.against(game, bots, options, seat, render_mode, variant)
    return Match(arena, rivals, seat, render_mode)


class Match(Env[Observation, SupportsIndex]):
    def __init__(
        self, arena: Arena, rivals: list[Bot], seat: int | None, render_mode: str | None
    ) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self.render_mode = render_mode
        self.observation_space = arena.observation_space()
        self.action_space = spaces.Discrete(arena.game.num_actions)
        self._arena = arena
        self._rivals = rivals
        self._fixed_seat = seat
        self._seat = 0
        self._bots: dict[int, Player] = {}
        self._state: State | None = None
        self._forfeited = False

    @property
    def game_state(self) -> State:
        """The true state, secrets included: for names of actions, not for the agent."""
        if self._state is None:
            raise GameError("Call reset() before using the environment.")
        return self._state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._forfeited = False
        while True:  # a game that ends before the agent's first move is no episode
            deal, players = self.np_random.bytes(16).hex(), self._arena.players
            drawn = int(self.np_random.integers(players))
            self._seat = drawn if self._fixed_seat is None else self._fixed_seat
            self._bots = {
                (self._seat + n) % players: make_player(spec, f"{deal}/{n}")
                for n, spec in enumerate(self._rivals, 1)
            }
            self._state = self._arena.new(deal)
            self._let_bots_move()
            if not self._state.is_over:
                return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask forfeits the episode, and `info["illegal"]` says why."""
        state = self.game_state
        if self._forfeited or state.is_over:
            raise GameError("The episode has ended; call reset() to begin another.")
        try:
            state.apply(self._seat, action)
        except IllegalMove as error:
            self._forfeited = True
            warnings.warn(IGNORES_THE_MASK, stacklevel=2)
            forfeit = FORFEIT if self._rivals else SOLO_FORFEIT
            return self._observation(), forfeit, True, False, self._info(illegal=str(error))
        self._let_bots_move()
        if not state.is_over:
            return self._observation(), 0.0, False, False, self._info()
        result, seat = state.result(), self._seat
        info = self._info(score=result.scores[seat], rank=result.ranks[seat])
        return self._observation(), rewards(result)[seat], True, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, under the name that maskable learners look for."""
        return self._arena.mask([] if self._forfeited else self.game_state.legal(self._seat))

    def encode(self, observation: Observation) -> NDArray[np.float32]:
        """An observation of this episode as a network takes it, like `Batch.encode`."""
        return self._arena.encoder([observation], [self._seat]).reshape(-1)

    def render(self) -> Any:
        """The position as the agent's seat sees it."""
        return self._arena.render(self.game_state, self._seat)

    def _let_bots_move(self) -> None:
        state = self.game_state
        while not state.is_over and self._seat not in state.to_act:
            seat = state.to_act[0]
            state.apply(seat, self._bots[seat].choose(state, seat))
        if self.render_mode == "human":
            self.render()

    def _observation(self) -> Observation:
        return self._arena.observation(self.game_state, self._seat)

    def _info(self, **more: object) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "seat": self._seat, **more}


for _game in game_ids():
    register(
        registered_id(_game),
        entry_point=f"{__name__}:env",
        vector_entry_point="gamenight.lab.vector:Matches",
        kwargs={"game": _game},
    )
