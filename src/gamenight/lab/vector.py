"""Gymnasium's vector environment, on a batch."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.bots.lockstep import DISABLED, NEXT_STEP, SAME_STEP
from gamenight.core.errors import GameError, unknown
from gamenight.core.game import Game
from gamenight.core.rules.state import State
from gamenight.lab.adapters.arena import RENDER_MODES, Arena, reset_options
from gamenight.lab.adapters.dealers import Drawn
from gamenight.lab.batch import Batch, Step, is_list
from gamenight.lab.extras import needs
from gamenight.lab.runs.players import Bot

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from gymnasium.utils import seeding
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray

Array = NDArray[Any]
Info = dict[str, Any]

MODES = {
    AutoresetMode.NEXT_STEP: NEXT_STEP,
    AutoresetMode.SAME_STEP: SAME_STEP,
    AutoresetMode.DISABLED: DISABLED,
}
FOR_EACH_GAME = ("action_masks", "game_state", "render")


class Matches(VectorEnv[Array, Array, Array]):
    """The agent plays `bots` in each game."""

    def __init__(
        self,
        game: str | Game,
        num_envs: int = 1,
        bots: Sequence[Bot] = ("normal",),
        options: Mapping[str, object] | None = None,
        seat: int | None = None,
        variant: Mapping[str, object] | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
    ) -> None:
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            raise unknown("autoreset mode", autoreset_mode, [m.value for m in MODES]) from None
        arena, rivals = Arena.against(game, bots, options, seat, render_mode, variant)
        line_up: list[Bot | None] = [None, *rivals]
        self.batch = Batch(
            arena.game,
            num_envs,
            options=options,
            bots=[line_up[(n - (seat or 0)) % arena.players] for n in range(arena.players)],
            rotate=seat is None,
            autoreset=MODES[self.autoreset_mode],
            max_steps=None if max_episode_steps == -1 else max_episode_steps,  # as in `make`
        )
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.render_mode, self.num_envs = arena.render_mode, self.batch.size
        self.single_observation_space = arena.observation_space()
        self.single_action_space = spaces.Discrete(arena.game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._arena, self._rivals, self._seat = arena, rivals, seat
        self._max_steps = max_episode_steps
        self._own_seeds: set[int] = set()
        """The places that were seeded one by one."""
        self._last: Step | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """With a list of seeds, each place plays the games of a single environment with its seed.

        `options` may have a `reset_mask`, and a `state` to start from, or one for each place.
        """
        where, state = reset_options(options, "reset_mask", "state")
        batch, places = self.batch, self.batch.marked(where)
        own, apart = dict[int, Drawn](), self._own_seeds
        if is_list(seed):
            seeds = batch.for_each(seed, "seed")
            own = {at: self._drawn(seeds[at]) for at in places if seeds[at] is not None}
        elif seed is not None:
            super().reset(seed=_checked(seed))
            apart = apart - set(places)
        shared = batch.numbered(self.np_random.bytes(16).hex(), [*set(places) - apart])
        step, self._own_seeds = batch.restart(places, shared | own, state), apart | own.keys()
        return self._shown(step)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """An action outside the mask raises `IllegalMove`, and no game moves."""
        before = self._latest()
        if self.autoreset_mode is AutoresetMode.DISABLED and before.done.any():
            raise GameError(
                f"The episode in game {before.done.argmax()} has ended; call reset() with a "
                "reset_mask to begin another."
            )
        step = self.batch.step(actions)
        observations, info = self._shown(step)
        over, cut = np.zeros((2, self.num_envs), np.bool_)
        scores, ranks = np.zeros((2, self.num_envs), np.int64)
        for at, place in self.batch.ended.items():
            over[at], cut[at] = place.state.is_over, place.steps == self._max_steps
            if over[at]:
                result = place.state.result()
                scores[at], ranks[at] = result.scores[place.seat], result.ranks[place.seat]
        outcome = _marked(over, score=scores, rank=ranks) if over.any() else {}
        if self.autoreset_mode is not AutoresetMode.SAME_STEP:
            info |= outcome
        elif self.batch.ended:
            info |= self._finals(step.done, outcome)
        return observations, step.rewards[np.arange(self.num_envs), before.seat], over, cut, info

    @property
    def game_state(self) -> tuple[State, ...]:
        """Copies of the true states, secrets included: for names of actions, not for the agent."""
        return tuple(map(self.batch.state, range(self.num_envs)))

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. An ended game ignores its action, so its row allows any."""
        return self._latest().mask.view(np.int8)

    def encode(self, observations: Array) -> NDArray[np.float32]:
        """The latest observations as a network takes them, like `Batch.encode`."""
        return self.batch.encoder(observations, self._latest().seat)

    def render(self) -> Any:
        """Each position as the agent's seat sees it."""
        return tuple(map(self._arena.render, self.game_state, self._latest().seat))

    def call(self, name: str) -> tuple[Any, ...]:
        """A member of each game, as from Gymnasium's own vector environments."""
        if name not in FOR_EACH_GAME:
            raise unknown("member of each game", name, FOR_EACH_GAME)
        found = getattr(self, name)
        return tuple(found() if callable(found) else found)

    get_attr = call

    def _drawn(self, seed: object) -> Drawn:
        rng, _ = seeding.np_random(_checked(seed))
        return Drawn(self._arena.starts, self._rivals, self._seat, rng)

    def _latest(self) -> Step:
        if self._last is None:
            raise GameError("Call reset() before using the environment.")
        return self._last

    def _shown(self, step: Step) -> tuple[Array, Info]:
        self._last, everywhere = step, np.ones(self.num_envs, np.bool_)
        if self.render_mode == "human":
            self.render()
        info = _marked(everywhere, action_mask=self.action_masks(), seat=step.seat.copy())
        return step.observation, info

    def _finals(self, done: Array, outcome: Info) -> Info:
        """The last observation and info of the games whose places already hold the next."""
        seen, seats = np.full(self.num_envs, None), np.zeros(self.num_envs, np.int64)
        masks = np.zeros_like(self.action_masks())
        for at, place in self.batch.ended.items():
            seen[at], seats[at] = self._arena.observation(place.state, place.seat), place.seat
            masks[at, place.state.legal(place.seat)] = 1
        info = _marked(done, action_mask=masks, seat=seats) | outcome
        return _marked(done, final_obs=seen, final_info=info)


def _marked(where: Array, **values: object) -> Info:
    """Beside each key of a vector's info, `_key` says which games have it."""
    return values | {f"_{key}": where for key in values}


def _checked(seed: object) -> int:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise GameError(f"Gymnasium's seeds are whole numbers from 0, not {seed!r:.40}.")
    return int(seed)
