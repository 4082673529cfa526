"""The bots that users ask for by level."""

from __future__ import annotations

import re
from functools import partial
from os import PathLike
from typing import Final

from gamenight.bots.baseline import plain_ismcts
from gamenight.bots.ladder import HARD, LADDER, SIMULATIONS, simulations_at, skill_of
from gamenight.bots.search import search
from gamenight.bots.tuned import for_variant, from_file
from gamenight.core.errors import GameError, IllegalMove, unknown
from gamenight.core.game import Game
from gamenight.core.rng import Rng, fresh_seed, seeded
from gamenight.core.rules.state import State, checked_seed
from gamenight.core.strategy import Budget, Strategy

LEVELS: Final = ("random", "easy", "normal", "hard", *LADDER)
SKILL: Final = "skill"
"""`skill@0.4` is a point of the scale that the ladder's levels stand on."""
BASELINE: Final = "ismcts"
DEFAULT_SECONDS: Final = 1.0
STAND_IN_SIMULATIONS: Final = {"easy": 12, "normal": SIMULATIONS}
"""For a game whose strategy has no policy of its own at these levels."""


class Bot:
    """Chooses moves from what a seat may know, and nothing else."""

    def __init__(self, level: str, rng: Rng, simulations: int, seconds: float) -> None:
        self.level = level
        self.allowance = 0.0
        """The simulations that its last search had time for, whether it needed them or not."""
        self._rng = rng
        self._simulations = simulations
        self._seconds = seconds
        self._skill = 1.0
        self._memory: dict[str, float] = {}
        self._tuned: tuple[Game, Strategy] | None = None

    def choose(self, state: State, seat: int) -> int:
        """A legal action for a seat that is to act."""
        moves = state.legal(seat)
        if not moves:
            raise IllegalMove(f"Seat {seat!r} is not to act, so a bot cannot choose for it.")
        if len(moves) == 1 or self.level == "random":
            return self._rng.pick(moves)
        seat = int(seat)
        world = state.sample(seat, self._rng.fork())
        game, strategy = self._tuned or (state.game, state.game.strategy)
        if game.id != state.game.id:
            raise GameError(f"This bot's weights are for {game.id}, not for {state.game.id}.")
        if game is not state.game:
            strategy = for_variant(strategy, state.game)
        action, simulations = -1, self._simulations
        if self.level in STAND_IN_SIMULATIONS:
            policy = strategy.easy if self.level == "easy" else strategy.normal
            action, simulations = policy(world, seat, self._rng), STAND_IN_SIMULATIONS[self.level]
        elif self.level not in (*HARD, BASELINE):
            skill = self._skill if self.level == SKILL else skill_of(game.id, self.level)
            action = strategy.with_skill(skill, world, seat, self._rng) if skill <= 1 else -1
            simulations = simulations_at(skill)
        if action >= 0:
            return action
        budget = Budget(simulations, self._seconds)
        budget.memory = self._memory
        if self.level == BASELINE:
            return plain_ismcts(world, seat, strategy, budget, self._rng)
        advice = search(world, seat, strategy, budget, self._rng)
        self.allowance = budget.spent / budget.used() if budget.spent else 0.0
        if leeway := strategy.leeway(world) * min(advice[0].chance, 1 - advice[0].chance):
            return max(advice, key=lambda each: each.chance + leeway * self._rng.uniform()).action
        return advice[0].action

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def make_bot(
    level: str,
    *,
    seed: int | str | None = None,
    simulations: int | None = None,
    seconds: float | None = None,
    weights: str | PathLike[str] | None = None,
    tuned: tuple[Game, Strategy] | None = None,
) -> Bot:
    if level not in (*LEVELS, BASELINE):
        raise unknown("bot", level, LEVELS)
    if simulations is not None and seconds is not None:
        raise GameError("Give a bot simulations or seconds, not both.")
    if simulations is not None and not (type(simulations) is int and simulations > 0):
        raise GameError(f"simulations must be a whole number above 0, not {simulations!r}.")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < 1e6):
        raise GameError(f"seconds must be a number above 0, not {seconds!r}.")
    rng = seeded(fresh_seed() if seed is None else checked_seed(seed), "bot")
    bot = Bot(level, rng, simulations or 0, float(seconds or DEFAULT_SECONDS))
    bot._tuned = tuned if weights is None else from_file(weights)
    return bot


def split_spec(spec: str) -> tuple[str, str, str]:
    """The level, effort and file of `LEVEL[@EFFORT][=FILE]`; a part that is left out is empty."""
    name, _, file = spec.strip().partition("=")
    level, _, effort = name.lower().partition("@")
    return level, effort, file


def bot_from_spec(spec: str, seed: int | str | None, simulations: int | None = None) -> Bot:
    """A bot as the command line names it; `simulations` is for one that names no effort.

    `hard`, `hard@500` (simulations), `hard@50ms` or `skill@0.4`, and then perhaps `=WEIGHTS_FILE`.
    """
    level, effort, file = split_spec(spec)
    if level == SKILL:
        if not re.fullmatch(r"[01]?\.\d+|[012]|2\.0+", effort):
            raise GameError(f"A skill is from 0 to 2, as in skill@0.4; not {spec!r}.")
        bot = make_bot("normal", seed=seed, weights=file or None)
        bot.level, bot._skill = SKILL, float(effort)
        return bot
    make = partial(make_bot, level, seed=seed, weights=file or None)
    try:
        if effort.endswith("ms"):
            return make(seconds=float(effort[:-2]) / 1000)
        if effort.endswith("s"):
            return make(seconds=float(effort[:-1]))
        return make(simulations=int(effort) if effort else simulations)
    except ValueError:
        raise GameError(
            f"Cannot read the effort in {spec!r}; write hard@500 (simulations) or hard@50ms."
        ) from None
