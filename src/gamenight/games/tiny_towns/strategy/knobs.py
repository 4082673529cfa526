"""The numbers with which a bot judges a town. Most are in points."""

from typing import Final, final

from gamenight.core.formats.weights import Weights
from gamenight.core.strategy import Dial
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS

PLANNING: Final = {
    "square": 3.66, "nook": 2.35, "block": 0.81, "span": 11.47, "unfed": 1.58, "spare_food": 0.96,
    "growth": 1.27, "helper": 0.61, "monument": -0.08, "ready": 0.83, "fade": 0.67, "missing": 0.12,
    "clash": 0.17, "stray": 0.75, "dead": 0.53, "variety": 0.13, "danger": 0.13, "relief": 0.51,
    "blue": 0.53, "red": -0.75, "grey": -0.8, "orange": 1.35, "green": -1.19, "yellow": -1.49,
    "black": 0.24,
}  # fmt: skip
"""For a player who chooses every cube, and so can afford to be ambitious."""


@final
class Taste:
    """It starts as for a table at which others name most of the cubes."""

    def __init__(self, dial: Dial) -> None:
        self.square = dial.knob("square", 1.89)
        """What an unbuilt square will bring in."""
        self.nook = dial.knob("nook", 1.93)
        """Lost for each separate patch of unbuilt squares."""
        self.block = dial.knob("block", 1.12)
        """Gained for each unbuilt 2x2 block, as big patterns need them."""
        self.span = max(1.0, dial.knob("span", 11.75))
        """With this much room, a promise counts in full."""
        self.unfed = dial.knob("unfed", 1.16)
        self.spare_food = dial.knob("spare_food", 1.14)
        self.growth = dial.knob("growth", 1.4)
        """Scales what buildings may yet earn from their neighbours."""
        self.helper = dial.knob("helper", 1.11)
        """Scales the worth of the black buildings' effects."""
        monument = dial.knob("monument", 2.78)
        ready, fade = dial.knob("ready", 0.86), dial.knob("fade", 0.58)
        self.odds = [ready * fade**missing for missing in range(7)]
        """By cubes missing, the share of a pattern's gain that is counted."""

        # These are in squares' worth.
        self.missing = dial.knob("missing", 0.11)
        self.clash = dial.knob("clash", 0.35)
        """Two patterns wait for the same square."""
        self.stray = dial.knob("stray", 0.81)
        """A cube that is in none of the patterns under way."""
        self.dead = dial.knob("dead", 0.09)
        """On top of that, if no pattern could ever use it."""
        self.variety = dial.knob("variety", 0.09)
        """Each different resource that the patterns under way would welcome."""

        danger, relief = dial.knob("danger", 0.21), dial.knob("relief", 0.51)
        self.risk = [danger * relief**spare for spare in range(17)]
        """By squares to spare, the chance of filling up before the next construction."""
        starts = zip(COLOUR_IDS, (0.43, -1.91, -2.12, 0.59, 0.01, 0.28, 0.22), strict=False)
        self.leanings = [*[dial.knob(colour, start) for colour, start in starts], monument]
        """For each building of a colour that goes up while there is room."""


def planners(tuned: Weights) -> list[Taste]:
    """The planning taste, and then variants that each lean another way."""
    leanings: list[dict[str, float]] = [
        {},
        {"green": 1.5, "yellow": 1.5},
        {"blue": 1.5, "red": 1.5, "orange": 1.0},
        {"square": -0.8, "grey": -1.0},
        {"yellow": 2.5, "monument": 2.0},
        {"green": 2.5, "black": 1.5},
        {"square": 0.8, "stray": -0.2},
    ]
    policies = [{k: n + leaning.get(k, 0.0) for k, n in PLANNING.items()} for leaning in leanings]
    return [Taste(Dial(tuned._replace(policy=policy))) for policy in policies]
