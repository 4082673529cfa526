"""What cards are made of: resources, colours, and the effects that content.toml explains."""

from typing import Final

RESOURCE_IDS: Final = ("wood", "wheat", "brick", "glass", "stone")
RESOURCE_LETTERS: Final = "WHBGS"
RESOURCES: Final = 5
ANY_RESOURCE: Final = 0b11111
NONE: Final = -1
"""In place of a resource, a colour or a rule."""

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

# A card has at most one rule for its bonus. The first three hang on feeding.
RULE_IDS: Final = (
    "if-fed", "if-fed-beside", "per-fed-cottage", "if-beside", "unless-beside",
    "if-more-than-neighbour", "per-alike-in-corner", "per-alike-in-centre", "per-colour-in-town",
    "per-colour-missing", "per-largest-group", "if-alone-in-lines", "per-alike-in-line",
    "per-cottage-beside", "per-colour-beside", "per-colour-in-lines", "per-cube-stored",
)  # fmt: skip
IF_FED: Final = 0
IF_FED_BESIDE: Final = 1
PER_FED_COTTAGE: Final = 2
IF_BESIDE: Final = 3
UNLESS_BESIDE: Final = 4
IF_MORE_THAN_NEIGHBOUR: Final = 5
PER_ALIKE_IN_CORNER: Final = 6
PER_ALIKE_IN_CENTRE: Final = 7
PER_COLOUR_IN_TOWN: Final = 8
PER_COLOUR_MISSING: Final = 9
PER_LARGEST_GROUP: Final = 10
IF_ALONE_IN_LINES: Final = 11
PER_ALIKE_IN_LINE: Final = 12
PER_COTTAGE_BESIDE: Final = 13
PER_COLOUR_BESIDE: Final = 14
PER_COLOUR_IN_LINES: Final = 15
PER_CUBE_STORED: Final = 16

# Powers that a card has or lacks, as bits. Those with an amount are fields of the card.
POWER_IDS: Final = (
    "anywhere", "feeds_around", "feeds_group", "feeds_lines", "exchanges", "bars", "wild", "stores",
    "free_building", "waives_empty", "skips_naming", "unfed_score", "all_anywhere", "shelters",
)  # fmt: skip
ANYWHERE: Final = 1
FEEDS_AROUND: Final = 1 << 1
FEEDS_GROUP: Final = 1 << 2
FEEDS_LINES: Final = 1 << 3
EXCHANGES: Final = 1 << 4
BARS: Final = 1 << 5
WILD: Final = 1 << 6
STORES: Final = 1 << 7
FREE_BUILDING: Final = 1 << 8
WAIVES_EMPTY: Final = 1 << 9
SKIPS_NAMING: Final = 1 << 10
UNFED_SCORE: Final = 1 << 11
ALL_ANYWHERE: Final = 1 << 12
SHELTERS: Final = 1 << 13
MARKED: Final = EXCHANGES | BARS
