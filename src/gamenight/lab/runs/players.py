"""Seats our bots, or a user's own, named as `module:Class`."""

import inspect
import os
import sys
import traceback
from importlib import import_module
from typing import Any, Protocol

from gamenight.bots.levels import bot_from_spec, split_spec
from gamenight.core.errors import GameError
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.lab.runs.clocks import ticking

HARD_SIMULATIONS = 200
"""What a bare `hard` gets in the lab, where a clock would make runs unrepeatable."""


class Player(Protocol):
    def choose(self, state: State, seat: int) -> int: ...


class Forfeit(GameError):
    """A user's bot crashed, or chose an illegal move."""


def make_player(spec: str, seed: str) -> Player:
    return Guest(spec, seed) if is_guest(spec) else bot_from_spec(spec, seed, HARD_SIMULATIONS)


def is_guest(spec: str) -> bool:
    return ":" in spec.partition("=")[0]


def spelt(spec: str) -> str:
    """One spelling for each bot: a level has no letter case, though a class or a file has."""
    name, sign, file = spec.strip().partition("=")
    return (name if is_guest(name) else name.lower()) + sign + file


def is_timed(spec: str) -> bool:
    _, effort, _ = split_spec(spec)
    return effort.endswith("s")


class Guest:
    """A user's bot. It is made anew for each game, and handed only resampled states."""

    def __init__(self, spec: str, seed: str) -> None:
        self._spec = spec
        self._class = _find(spec)
        self._rng = seeded(seed, "guest")
        self._bot: Any = None

    def choose(self, state: State, seat: int) -> int:
        try:
            if self._bot is None:
                takes_seed = "seed" in inspect.signature(self._class).parameters
                settings = {"seed": self._rng.below(2**32)} if takes_seed else {}
                with ticking(self._spec):
                    self._bot = self._class(**settings)
            with ticking(self._spec):
                action: int = self._bot.choose(state.sample(seat, self._rng.fork()), seat)
        except (Exception, SystemExit) as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            raise Forfeit(
                f"{self._spec} crashed with {error!r} in {os.path.basename(where.filename)}, "
                f"line {where.lineno}."
            ) from None
        try:
            state.copy().apply(seat, action)
        except GameError as error:
            raise Forfeit(f"{self._spec} chose an illegal move. {error}") from None
        return action


def _find(spec: str) -> Any:
    module, _, name = spec.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), name]):
        raise GameError(f"Name your own bot as module:Class, not {spec!r}.")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found = getattr(import_module(module), name)
    except Exception as error:
        raise GameError(f"Cannot load the bot {spec}: {error}.") from None
    if not hasattr(found, "choose"):
        raise GameError(f"The bot {spec} has no method choose(state, seat).")
    return found
