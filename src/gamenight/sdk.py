"""Everything that a game in another package builds on; see "Adding a game" in the manual."""

from gamenight.core.errors import require
from gamenight.core.fields import Bits, Flag, Int, ListOf, Name, Object, Schema
from gamenight.core.game import Game
from gamenight.core.options import Option
from gamenight.core.presenter import Decision, Event, Fact, Presenter, who
from gamenight.core.result import Result, ranked
from gamenight.core.rng import Rng
from gamenight.core.state import NOBODY, Setup, State
from gamenight.core.strategy import Advice, Budget, Strategy
from gamenight.core.weights import Weights

__all__ = [
    "NOBODY",
    "Advice",
    "Bits",
    "Budget",
    "Decision",
    "Event",
    "Fact",
    "Flag",
    "Game",
    "Int",
    "ListOf",
    "Name",
    "Object",
    "Option",
    "Presenter",
    "Result",
    "Rng",
    "Schema",
    "Setup",
    "State",
    "Strategy",
    "Weights",
    "ranked",
    "require",
    "who",
]
