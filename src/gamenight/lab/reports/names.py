"""What people call the things that results know by their ids."""

from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.core.presenting.presenter import Caption, Fact, in_words
from gamenight.lab.runs.games import TURN_ORDER

BOT, SEAT = "bot", "seat"
OF_THE_TABLE = {TURN_ORDER: "No. {} to play", SEAT: "Seat {}", BOT: "{}"}
"""The kinds of fact that are no part of a game's content."""


def caption(game: Game | None, kind: str, value: str) -> Caption:
    """A result file may be of a game that is not installed."""
    if kind in OF_THE_TABLE:
        return Caption(OF_THE_TABLE[kind].format(value))
    return game.presenter.caption(Fact(kind, value, False)) if game else Caption(in_words(value))


def some_of(names: list[str], most: int = 5) -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    return say("list", items=names)
