"""Everything that a game in another package builds on; see "Adding a game" in the manual."""

from gamenight.core.errors import require
from gamenight.core.formats.fields import Bits, Flag, Int, ListOf, Name, Object, Schema
from gamenight.core.formats.weights import Weights
from gamenight.core.game import Game
from gamenight.core.network import Choice
from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.core.presenting.narration import COUNT, FLAG, SEAT, WORD, Slot, declared, event
from gamenight.core.presenting.presenter import Decision, Fact, Presenter
from gamenight.core.presenting.words import who
from gamenight.core.rng import Rng
from gamenight.core.rules import layout
from gamenight.core.rules.events import Event
from gamenight.core.rules.options import Option
from gamenight.core.rules.result import Result, ranked
from gamenight.core.rules.state import NOBODY, Setup, State
from gamenight.core.strategy import Advice, Budget, Dial, Strategy

__all__ = [
    "COUNT",
    "FLAG",
    "NOBODY",
    "SEAT",
    "WORD",
    "Advice",
    "Bits",
    "Budget",
    "Choice",
    "Decision",
    "Dial",
    "Event",
    "Fact",
    "Flag",
    "Forecast",
    "Game",
    "Int",
    "ListOf",
    "Measure",
    "Name",
    "Object",
    "Option",
    "Presenter",
    "Result",
    "Rng",
    "Schema",
    "Setup",
    "Slot",
    "State",
    "Strategy",
    "Weights",
    "declared",
    "event",
    "layout",
    "ranked",
    "require",
    "who",
]
