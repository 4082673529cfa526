"""Users' own bots: an object, or a class named as `module:Class` or `module:Class=ARGUMENT`."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib import import_module
from typing import Any, Protocol

from gamenight.core.errors import GameError
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State


class Player(Protocol):
    def choose(self, state: State, seat: int) -> int: ...


class Forfeit(GameError):
    """A user's bot crashed, or chose an illegal move."""


def is_guest(spec: str) -> bool:
    return ":" in spec.partition("=")[0]


def checked(bot: object) -> Player:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise GameError(f"A bot is a name, or an object with choose(state, seat); not {bot!r:.60}.")
    return bot  # type: ignore[return-value]


class Guest:
    """A user's bot, which is handed only resampled states.

    A class is made anew for each game; one with an argument, only once in each process.
    """

    def __init__(
        self,
        name: str,
        seed: str,
        bot: Player | None = None,
        timed: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._name = name
        self._class: Any = _find(name) if bot is None else None
        self._rng = seeded(seed, "guest")
        self._bot = bot
        self._timed = timed

    def choose(self, state: State, seat: int) -> int:
        try:
            if self._bot is None:
                with self._timed(self._name):
                    self._bot = self._make()
            with self._timed(self._name):
                action = self._bot.choose(state.sample(seat, self._rng.fork()), seat)
        except (Exception, SystemExit) as error:
            raise _crashed(self._name, error) from None
        try:
            state.copy().apply(seat, action)
        except GameError as error:
            raise Forfeit(f"{self._name} chose an illegal move. {error}") from None
        return int(action)

    def _make(self) -> Player:
        if "=" in self._name:
            return _loaded(self._name)
        takes_seed = "seed" in inspect.signature(self._class).parameters
        settings = {"seed": self._rng.below(2**32)} if takes_seed else {}
        return checked(self._class(**settings))


def load(spec: str) -> None:
    """Find out now, and not at its first move, whether a bot and its argument can be loaded."""
    _find(spec)
    try:
        if "=" in spec:
            _loaded(spec)
    except (Exception, SystemExit) as error:
        raise _crashed(spec, error) from None


@cache
def _loaded(spec: str) -> Player:
    return checked(_find(spec)(spec.partition("=")[2]))


def _crashed(name: str, error: BaseException) -> Forfeit:
    where = traceback.extract_tb(error.__traceback__)[-1]
    file = os.path.basename(where.filename)
    return Forfeit(f"{name} crashed with {error!r} in {file}, line {where.lineno}.")


def _find(spec: str) -> Any:
    module, _, name = spec.partition("=")[0].partition(":")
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
