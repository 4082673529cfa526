"""Switches an ability off, to see what it is worth to the seat that has it.

Who had a thing by the end of a game depends on how that game went, so comparing those seats
would credit the ability with their luck. Here the two games part only once the seat has it.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, NamedTuple

from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State
from gamenight.lab.experiments.paths import changed_at, content_at
from gamenight.lab.experiments.study import Clash, Seat, Table

ABILITIES = "abilities"
LISTED = 8


class Switch(NamedTuple):
    """Some abilities of one thing: all, those of one list, or one of a list."""

    group: str
    id: str
    key: str = ""
    place: int | None = None

    @classmethod
    def named(cls, game: Game, players: int, name: str) -> "Switch":
        """By its path, from which the group may be left out."""
        known = {switch.path: switch for switch in _switches(content_at(game, players))}
        if not known:
            raise GameError(f"{game.name} has no abilities to switch off; change a value instead.")
        short = {path: path.partition(".")[2] for path in known}
        name = name.strip().lower()
        paths = [name] if name in known else [path for path in known if short[path] == name]
        if len(paths) > 1:
            raise GameError(f"{name!r} could be {' or '.join(paths)}; give the whole path.")
        if paths:
            return known[paths[0]]
        steps = name.split(".")[:2]
        near = [path for path, switch in known.items() if switch.id in steps and switch.key]
        near = near or get_close_matches(name, {*known, *short.values()}, 1)
        advice = (
            f"try {' or '.join(near[:LISTED])}" if near else "`gamenight content` shows them all"
        )
        raise GameError(f"There is no ability at {name!r:.80}; {advice}.")

    @property
    def path(self) -> str:
        return ".".join(str(step) for step in self if step not in ("", None))

    def off(self, game: Game, players: int) -> Game:
        thing = content_at(game, players)[self.group][self.id]
        changes = {
            f"{self.group}.{self.id}.{key}": [
                ability for at, ability in enumerate(abilities) if self.place not in (None, at)
            ]
            for key, abilities in _lists(thing).items()
            if self.key in ("", key)
        }
        try:
            return changed_at(game, players, changes)
        except GameError as error:
            raise GameError(f"The game cannot do without {self.path}: {error}") from None

    def about(self, game: Game, off: Game) -> dict[str, Any]:
        """Its name, and its thing's text with it and without."""
        fact = Fact(self.group, self.id, False)
        name, text = game.presenter.caption(fact)
        # A list's key says which it is, as `level3` does, unless it is the thing's only one.
        key = re.sub(r"(?<=\D)(?=\d)", " ", self.key) if self.key != ABILITIES else ""
        if self.place is None:
            which = key or "the abilities"
        else:
            which = f"ability {self.place + 1}" + f" at {key}" * bool(key)
        return {
            "path": self.path,
            "name": name,
            "ability": f"{which} of {name}",
            "text": {"base": text, "variant": off.presenter.caption(fact).text},
        }


def _switches(content: Mapping[str, Any]) -> Iterator[Switch]:
    for group, things in content.items():
        for id, thing in things.items() if isinstance(things, dict) else ():
            if lists := _lists(thing):
                yield Switch(group, id)
            for key, abilities in lists.items():
                yield Switch(group, id, key)
                yield from (Switch(group, id, key, place) for place in range(len(abilities)))


def _lists(thing: object) -> dict[str, list[Any]]:
    """Its lists of abilities."""
    values = thing.items() if isinstance(thing, dict) else ()
    return {key: each for key, each in values if isinstance(each, list) and dict in map(type, each)}


class Pair(NamedTuple):
    """One seat that had the thing, with the ability and without."""

    base: Seat
    variant: Seat
    shared: bool
    """A rival came to have it too, in the base game."""


def holder(base: Table, off: Table, thing: Fact, number: int) -> Pair | None:
    """A thing that is dealt is forced on a seat. Any other belongs to the first seat to take it."""
    start, players = base.run.new(number), base.run.players
    arranger, seat = start.game.arranger, number // players % players  # the bots move on each game
    is_dealt = thing in arranger.deals(start)
    forced = thing if is_dealt else arranger.needs(start, thing)
    given = next((at for at, fact in base.deals if fact == forced), None)
    if forced and given is None:
        base, off = (each._replace(deals=((seat, forced), *each.deals)) for each in (base, off))
    seat = seat if given is None else given
    ways = [set(start.game.presenter.choices(start, n).get(thing, ())) for n in range(players)]
    opening, takers = list[str](), [seat] if is_dealt else []

    def watch(state: State, mover: int, action: int) -> None:
        if not takers:
            opening.append(state.action_name(action))
            takers.extend([mover] * (action in ways[mover]))

    with suppress(Clash, IllegalMove):  # as when the ability was used before anybody took the thing
        seats = base.play(number, watch)["seats"] if takers or any(ways) else []
        if takers:
            owners = sum([thing.kind, thing.value] in each["facts"] for each in seats)
            without = off.play(number, opening=opening)["seats"]
            return Pair(seats[takers[0]], without[takers[0]], owners > 1)
    return None
