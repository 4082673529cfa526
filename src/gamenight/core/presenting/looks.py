"""What a designer adds to a thing that the rules never read: an icon, and a line of flavour."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gamenight.core.content.icons import ICONS
from gamenight.core.content.shipped import usual
from gamenight.core.game import Game
from gamenight.core.presenting.printing import PrintedCard


class Look(NamedTuple):
    icon: str = ""
    """Its drawing, as an SVG path."""
    flavour: str = ""


def looks(game: Game) -> dict[str, Look]:
    """By path, for the things that have one."""
    return {path: look for path, thing in _things(game) if any(look := _look(thing))}


def cards(game: Game) -> list[PrintedCard]:
    """Its presenter's, each with the path and the look of its thing."""
    things, found = dict(_things(game)), []
    paths = {path.partition(".")[2]: path for path in things}
    for card in game.presenter.cards():
        path = card.path or paths.get(card.id, "")
        thing = things.get(path, {})
        given = thing.get("name", "")  # which the rules may have no use for
        name = card.name if given in ("", card.name) else given
        icon, flavour = _look(thing)
        found.append(card._replace(name=name, path=path, icon=icon, flavour=flavour))
    return found


def _look(thing: dict[str, Any]) -> Look:
    """A plug-in whose tables are no `Thing` may mean something else by these keys."""
    icon, flavour = thing.get("icon"), thing.get("flavour")
    return Look(ICONS.get(str(icon), ""), flavour if isinstance(flavour, str) else "")


def _things(game: Game) -> Iterator[tuple[str, dict[str, Any]]]:
    for group, table in usual(game.content()).items():
        for id, thing in table.items() if isinstance(table, dict) else ():
            if isinstance(thing, dict):
                yield f"{group}.{id}", thing
