"""Seats a bot, whether it is one of our levels, a user's `module:Class` or an object."""

from collections.abc import Iterable, Mapping
from copy import copy

import cloudpickle

from gamenight.bots import guests, levels
from gamenight.bots.guests import Guest, Player, is_guest
from gamenight.bots.ladder import SIMULATIONS
from gamenight.bots.levels import bot_from_spec, split_spec
from gamenight.bots.tuned import from_file
from gamenight.core.errors import GameError
from gamenight.core.rules.state import State
from gamenight.lab.runs.clocks import ticking

HARD_SIMULATIONS = SIMULATIONS
"""What a bare `hard` gets in the lab, where a clock would make runs unrepeatable."""
OBJECT = "object:"

Bot = str | Player


class Named(str):
    """Bots' names, as results show them. Those of objects bring the objects along, pickled."""

    objects: Mapping[str, bytes] = {}

    @classmethod
    def carrying(cls, text: str, objects: Mapping[str, bytes]) -> str:
        named = cls(text)
        named.objects = objects
        return named if objects else text


class Trained:
    """A level with a file of weights. A strategy cannot be pickled, so a copy reads the file."""

    def __init__(self, bot: levels.Bot, file: str) -> None:
        self._bot, self._file = bot, file

    def choose(self, state: State, seat: int) -> int:
        return self._bot.choose(state, seat)

    def __getstate__(self) -> tuple[levels.Bot, str]:
        bare = copy(self._bot)
        bare._tuned = None
        return bare, self._file

    def __setstate__(self, saved: tuple[levels.Bot, str]) -> None:
        self._bot, self._file = saved
        self._bot._tuned = from_file(self._file)


def objects_of(name: str) -> Mapping[str, bytes]:
    return name.objects if isinstance(name, Named) else {}


def names(bots: str | Iterable[Bot]) -> list[str]:
    """One spelling for each bot. An object is called after its class, as `object:Greedy`."""
    found: list[str] = []
    seen: dict[int, str] = {}
    for bot in bots.split(",") if isinstance(bots, str) else bots:
        if not isinstance(bot, str) and id(bot) not in seen:
            name = OBJECT + type(guests.checked(bot)).__name__
            name += f"_{len(seen) + 1}" if name in seen.values() else ""
            try:
                seen[id(bot)] = Named.carrying(name, {name: cloudpickle.dumps(bot)})
            except Exception as error:
                raise GameError(f"{name} cannot be copied for each game: {error}.") from None
        found.append(spelt(bot) if isinstance(bot, str) else seen[id(bot)])
    return found


def joined(bots: list[str]) -> str:
    return Named.carrying(",".join(bots), {k: v for n in bots for k, v in objects_of(n).items()})


def make_player(bot: Bot, seed: str) -> Player:
    """An object that came pickled starts each game afresh, so any process plays it alike."""
    if not isinstance(bot, str):
        return Guest(OBJECT + type(bot).__name__, seed, guests.checked(bot))
    if bot.startswith(OBJECT):
        pickled = objects_of(bot).get(bot)
        if pickled is None:
            raise GameError(f"{bot} was an object of another program, which alone can seat it.")
        return Guest(bot, seed, cloudpickle.loads(pickled), ticking)
    if is_guest(bot):
        return Guest(bot, seed, timed=ticking)
    level, file = bot_from_spec(bot, seed, HARD_SIMULATIONS), split_spec(bot)[2]
    return Trained(level, file) if file else level


def spelt(spec: str) -> str:
    """A level has no letter case, though a class or a file has."""
    if objects_of(spec):
        return spec
    name, sign, file = spec.strip().partition("=")
    return (name if is_guest(name) else name.lower()) + sign + file


def is_timed(spec: str) -> bool:
    _, effort, _ = split_spec(spec)
    return effort.endswith("s")
