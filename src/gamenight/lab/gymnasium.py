"""Every game as a Gymnasium environment: one agent, and bots in the other seats.

Importing this registers `gamenight/<game id>-v0`, and any later editions.
"""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

from gamenight.bots.lockstep import Place
from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.game import Game
from gamenight.core.rules.state import State
from gamenight.lab.adapters.arena import RENDER_MODES, Arena, reset_options
from gamenight.lab.adapters.dealers import Drawn
from gamenight.lab.adapters.terms import every_edition, rewards
from gamenight.lab.extras import needs
from gamenight.lab.runs.players import Bot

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
    arena, rivals = Arena.against(game, bots, options, seat, render_mode, variant)
    return Match(arena, rivals, seat)


class Match(Env[Observation, SupportsIndex]):
    def __init__(self, arena: Arena, rivals: list[Bot], seat: int | None) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self.render_mode = arena.render_mode
        self.observation_space = arena.observation_space()
        self.action_space = spaces.Discrete(arena.game.num_actions)
        self._arena = arena
        self._rivals = rivals
        self._fixed_seat = seat
        self._place: Place | None = None
        self._forfeited = False

    @property
    def game_state(self) -> State:
        """The true state, secrets included: for names of actions, not for the agent."""
        return self._playing().state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options["state"]` is a position to start from, by default in the seat that is to act."""
        [given], starts = reset_options(options, "state"), self._arena.starts
        position = None if given is None else starts.position(given)
        super().reset(seed=seed)
        self._place = Drawn(starts, self._rivals, self._fixed_seat, self.np_random).deal(position)
        self._forfeited = False
        self._show()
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
        self._playing().run_on()
        self._show()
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

    def _playing(self) -> Place:
        if self._place is None:
            raise GameError("Call reset() before using the environment.")
        return self._place

    @property
    def _seat(self) -> int:
        return self._playing().seat

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _observation(self) -> Observation:
        return self._arena.observation(self.game_state, self._seat)

    def _info(self, **more: object) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "seat": self._seat, **more}


for _game in every_edition():
    register(
        f"gamenight/{_game}",
        entry_point=f"{__name__}:env",
        vector_entry_point="gamenight.lab.vector:Matches",
        kwargs={"game": _game},
    )
