"""The numbers with which a bot judges a town. Most are in points."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS

KNOBS: Final = {
    "square": 1.89,
    "nook": 1.93,
    "block": 1.12,
    "span": 11.75,
    "unfed": 1.16,
    "spare_food": 1.14,
    "growth": 1.4,
    "helper": 1.11,
    "monument": 2.78,
    "ready": 0.86,
    "fade": 0.58,
    "missing": 0.11,
    "clash": 0.35,
    "stray": 0.81,
    "dead": 0.09,
    "variety": 0.09,
    "danger": 0.21,
    "relief": 0.51,
    "blue": 0.43,
    "red": -1.91,
    "grey": -2.12,
    "orange": 0.59,
    "green": 0.01,
    "yellow": 0.28,
    "black": 0.22,
}
"""Starting values for a table at which others name most of the cubes."""

PLANNING: Final = {
    "square": 3.66,
    "nook": 2.35,
    "block": 0.81,
    "span": 11.47,
    "unfed": 1.58,
    "spare_food": 0.96,
    "growth": 1.27,
    "helper": 0.61,
    "monument": -0.08,
    "ready": 0.83,
    "fade": 0.67,
    "missing": 0.12,
    "clash": 0.17,
    "stray": 0.75,
    "dead": 0.53,
    "variety": 0.13,
    "danger": 0.13,
    "relief": 0.51,
    "blue": 0.53,
    "red": -0.75,
    "grey": -0.8,
    "orange": 1.35,
    "green": -1.19,
    "yellow": -1.49,
    "black": 0.24,
}
"""For a player who chooses every cube, and so can afford to be ambitious."""


@final
class Taste:
    def __init__(self, knobs: dict[str, float]) -> None:
        self.square = knobs["square"]
        """What an unbuilt square will bring in."""
        self.nook = knobs["nook"]
        """Lost for each separate patch of unbuilt squares."""
        self.block = knobs["block"]
        """Gained for each unbuilt 2x2 block, as big patterns need them."""
        self.span = max(1.0, knobs["span"])
        """With this much room, a promise counts in full."""
        self.unfed = knobs["unfed"]
        self.spare_food = knobs["spare_food"]
        self.growth = knobs["growth"]
        """Scales what buildings may yet earn from their neighbours."""
        self.helper = knobs["helper"]
        """Scales the worth of the black buildings' effects."""
        self.leanings = [knobs[colour] for colour in COLOUR_IDS]
        """For each building of a colour that goes up while there is room."""
        self.odds = [knobs["ready"] * knobs["fade"] ** missing for missing in range(7)]
        """By cubes missing, the share of a pattern's gain that is counted."""

        # These are in squares' worth.
        self.missing = knobs["missing"]
        self.clash = knobs["clash"]
        """Two patterns wait for the same square."""
        self.stray = knobs["stray"]
        """A cube that is in none of the patterns under way."""
        self.dead = knobs["dead"]
        """On top of that, if no pattern could ever use it."""
        self.variety = knobs["variety"]
        """Each different resource that the patterns under way would welcome."""

        self.risk = [knobs["danger"] * knobs["relief"] ** spare for spare in range(17)]
        """By squares to spare, the chance of filling up before the next construction."""


def planners() -> list[Taste]:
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
    return [
        Taste({name: value + leaning.get(name, 0.0) for name, value in PLANNING.items()})
        for leaning in leanings
    ]
