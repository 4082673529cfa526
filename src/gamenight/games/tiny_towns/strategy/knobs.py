"""The numbers with which a bot evaluates a town. Most are in points, and all are first guesses."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS
from gamenight.games.tiny_towns.strategy.policy_features import PolicyFeatures
from gamenight.sdk import Dial

AT_A_TABLE: Final = {
    "square": 2.0, "nook": 2.0, "block": 1.0, "span": 12.0, "unfed": 1.0, "spare_food": 1.0,
    "growth": 1.5, "helper": 1.0, "run": 0.5, "ready": 0.8, "fade": 0.6, "missing": 0.1,
    "clash": 0.3, "stray": 0.8, "dead": 0.1, "variety": 0.1, "danger": 0.2, "relief": 0.5,
    "blue": 0.5, "red": -2.0, "grey": -2.0, "orange": 0.5, "green": 0.0, "yellow": 0.0,
    "black": 0.0, "monument": 2.0,
}  # fmt: skip
ALONE: Final = AT_A_TABLE | {
    "square": 3.5, "fade": 0.7, "clash": 0.2, "dead": 0.5, "danger": 0.1, "red": -1.0,
    "grey": -1.0, "green": -1.0, "yellow": -1.0, "monument": 0.5,
}  # fmt: skip
"""A player who chooses every cube can afford to be ambitious."""
_OVERLOOKED: Final = ("nook", "block", "growth", "helper", "run", "clash", "dead", "danger")
NOVICE: Final = {prefix + name: 0.0 for name in _OVERLOOKED for prefix in ("", "alone_")}
"""It sees the patterns that it has begun, but not what room and neighbours later ones will need."""


@final
class Taste:
    """The knobs of one who plays alone have names that begin with `alone_`."""

    def __init__(self, dial: Dial, alone: bool, features: PolicyFeatures) -> None:
        prefix, starts = ("alone_", ALONE) if alone else ("", AT_A_TABLE)
        knob = {name: dial.knob(prefix + name, start) for name, start in starts.items()}
        self.alone = alone
        self.features = features
        self.square = knob["square"]
        """What an unbuilt square will bring in."""
        self.nook = knob["nook"]
        """Lost for each separate patch of unbuilt squares."""
        self.block = knob["block"]
        """Gained for each unbuilt 2x2 block, as big patterns need them."""
        self.span = max(1.0, knob["span"])
        """With this much room, a promise counts in full."""
        self.unfed = knob["unfed"]
        self.spare_food = knob["spare_food"]
        self.growth = knob["growth"]
        """Scales what buildings may yet earn from their neighbours."""
        self.helper = knob["helper"]
        """Scales the worth of the black buildings' effects."""
        self.run = knob["run"]
        """The share of the next one's points that counts, for a card that scores by number."""
        self.odds = [knob["ready"] * knob["fade"] ** missing for missing in range(7)]
        """By cubes missing, the share of a pattern's gain that is counted."""

        # These are in squares' worth.
        self.missing = knob["missing"]
        self.clash = knob["clash"]
        """Two patterns wait for the same square."""
        self.stray = knob["stray"]
        """A cube that is in none of the patterns under way."""
        self.dead = knob["dead"]
        """On top of that, if no pattern could ever use it."""
        self.variety = knob["variety"]
        """Each different resource that the patterns under way would welcome."""

        self.risk = [knob["danger"] * knob["relief"] ** spare for spare in range(17)]
        """By squares to spare, the chance of filling up before the next construction."""
        self.leanings = [knob[colour] for colour in COLOUR_IDS]
        """For each building of a colour that goes up while there is room."""
