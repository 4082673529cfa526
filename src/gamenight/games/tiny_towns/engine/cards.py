"""What cards are made of: resources and colours."""

from typing import Final

RESOURCE_IDS: Final = ("wood", "wheat", "brick", "glass", "stone")
RESOURCE_LETTERS: Final = "WHBGS"
RESOURCES: Final = 5
ANY_RESOURCE: Final = 0b11111
NONE: Final = -1
"""In place of a resource, a colour or a word of the vocabulary."""

COLOUR_IDS: Final = ("blue", "red", "grey", "orange", "green", "yellow", "black", "monument")
BLUE: Final = 0
RED: Final = 1
GREY: Final = 2
ORANGE: Final = 3
GREEN: Final = 4
YELLOW: Final = 5
BLACK: Final = 6
MONUMENT: Final = 7
COMMON_COLOURS: Final = 7
ANY_COMMON: Final = 0b1111111

SEED_WORDS: Final = ("seed", "tree")
"""Either names the seed's square for the scorer (TT-305)."""
